package lang

var (
	otherSystem = word("system", wordSystem).named()
	patchField  = word("field", wordField)
	coord       = input("coord", typePoint)
	where       = input("where", typeBool).named()
	breed       = input("breed", typeF32).named()
	radius      = input("radius", typeF32)
	slot        = input("slot", typeF32)
	agentID     = input("idx", typeF32)
	writeMode   = choice("mode", "overwrite", "add", "subtract", "multiply", "divide").optional()
	someParts   = word("channels", wordChannels).optional()
)

func unary(name, category, arg, result, help string) *Operation {
	return call(name, category, result, help, input("arg", arg)).variantOf("unary", "op")
}

func binary(name, category, args, result, help string) *Operation {
	return call(name, category, result, help, input("lhs", args), input("rhs", args)).variantOf("binary", "op")
}

func function(name, category, help string) *Operation {
	return unary(name, category, typeNumeric, typeSame, help)
}

func arithmetic(name, help string) *Operation {
	return binary(name, "math", typeNumeric, typeSame, help)
}

func comparison(name, symbol, help string) *Operation {
	return binary(name, "logic", typeF32, typeBool, help).operator(symbol, precCompare)
}

func constant(kind, syntax, typ, help string) *Operation {
	return special(kind, syntax, "values", typ, help, Field{Name: "value", Role: RoleValue, Type: typ})
}

func vector(typ string, size int) *Operation {
	fields := []Field{input("x", typeNumeric)}
	for _, name := range []string{"y", "z", "w"}[:size-1] {
		fields = append(fields, input(name, typeNumeric).optional())
	}
	return call(typ, "vectors", typ, "Joins numbers and shorter vectors. A single number fills every component.", fields...)
}

func neighborQuery(query, result, help string, more ...Field) *Operation {
	fields := append(append([]Field{radius}, more...), where, breed, otherSystem)
	return call("neighbor."+query, "neighbors", result, help, fields...).variantOf("neighbor", "query").in(readsOthers)
}

func neighborReduce(op, value, result, help string) *Operation {
	return call("neighbor."+op, "neighbors", result, help, radius, input("value", value), where, breed, otherSystem).
		variantOf("neighborReduce", "op").in(readsOthers)
}

func linkReduce(op, help string) *Operation {
	return call("link."+op, "links", typeSame, help, input("value", typeNumeric).optional(), word("attr", wordAttribute).optional().at(elsewhere), where).
		variantOf("linkReduce", "op").in(readsOthers)
}

func patchReduce(op, help string, more ...Field) *Operation {
	return call(op, "patches", typeF32, help, append([]Field{patchField}, more...)...).variantOf("patchReduce", "op").in(inCells)
}

// Operations is the whole language, sorted by name.
var Operations = []*Operation{
	function("abs", "math", "The absolute value."),
	function("acos", "trigonometry", "The angle, in radians, with this cosine."),
	arithmetic("add", "The sum.").operator("+", precSum),
	call("agent", "agents", typeAny, "An attribute of the particle with this id, rounded and clamped. A dead slot reads zeros.",
		agentID, otherSystem, word("attr", wordAttribute).at(afterDot)).kind("agentAttr").in(readsOthers),
	call("alive", "agents", typeBool, "Whether this id is in range and its particle is alive.", agentID, otherSystem).in(readsOthers),
	binary("and", "logic", typeBool, typeBool, "True when both are.").operator("&&", precAnd),
	function("asin", "trigonometry", "The angle, in radians, with this sine."),
	function("atan", "trigonometry", "The angle, in radians, with this tangent."),
	binary("atan2", "trigonometry", typeNumeric, typeSame, "The angle of the point (rhs, lhs), from -pi to pi. atan2(0, 0) is 0."),
	special("attribute", "position", "values", typeAny, "An attribute of this particle, or a value of this cell.", word("attr", wordAttribute)),
	special("break", "break", "control", "", "Leaves the innermost loop."),
	function("ceil", "math", "Rounds up."),
	call("cell", "patches", typeF32, "A field's value at an offset from this cell. A field's bare name is its value here.",
		patchField, input("dx", typeF32).optional(), input("dz", typeF32).optional()).kind("patchCell").in(inCells),
	call("claim", "agents", "", "Bids for a particle. After the next sync, won is true for one bidder, whose id the target reads in claimedBy.",
		input("agent", typeF32), otherSystem).in(InUpdate),
	call("claimCell", "patches", "", "Bids for the cell under a point. After the next sync, won is true for one bidder.",
		patchField, coord).kind("claim").spelled("claim").in(InUpdate),
	call("clamp", "math", typeSame, "Keeps a value between two bounds.", input("value", typeNumeric), input("min", typeNumeric), input("max", typeNumeric)),
	special("comment", "// text", "control", "", "A note for the reader.", word("text", wordText).optional()),
	constant("constBool", "true", typeBool, "true or false."),
	constant("constF32", "1.5", typeF32, "A number, pi or inf."),
	constant("constVec2", "[1, 2]", typeVec2, "Two fixed numbers."),
	constant("constVec3", "[1, 2, 3]", typeVec3, "Three fixed numbers, or a colour such as #ff8800."),
	constant("constVec4", "[1, 2, 3, 4]", typeVec4, "Four fixed numbers."),
	function("cos", "trigonometry", "The cosine of an angle in radians."),
	function("cosh", "trigonometry", "The hyperbolic cosine."),
	binary("cross", "vectors", typeVec3, typeVec3, "The cross product."),
	call("curlNoise", "random", typeVec3, "A smooth swirling flow with no sources or sinks.", input("p", typeVec3)),
	special("deltaTime", "dt", "values", typeF32, "The length of a step, in seconds.").spelled("dt"),
	call("deposit", "patches", "", "Adds to the cell under a point, at the end of the phase.", patchField, coord, input("value", typeF32)).in(InInit | afterBirth),
	binary("distance", "vectors", typeNumeric, typeF32, "The straight distance between two points."),
	arithmetic("div", "The quotient; exact for whole numbers that divide.").operator("/", precProduct),
	binary("dot", "vectors", typeVector, typeF32, "The dot product."),
	special("emitterOrigin", "emitterOrigin", "values", typeVec3, "Where the system's emitter is now.").in(inParticles),
	call("entity", "values", typeVec3, "The world position, velocity, forward direction or scale of an entity.",
		word("name", wordEntity), choice("attr", "position", "velocity", "forward", "scale").at(afterDot)),
	binary("eq", "logic", typeAny, typeBool, "True when the two are equal.").operator("==", precEqual),
	function("exp", "math", "e to this power."),
	unary("f32", "logic", typeBool, typeF32, "1 for true, 0 for false."),
	function("floor", "math", "Rounds down."),
	function("fract", "math", "The value less its floor."),
	comparison("ge", ">=", "Greater than or equal."),
	comparison("gt", ">", "Greater than."),
	call("hsv", "vectors", typeVec3, "A colour from hue, saturation and value, each from 0 to 1.", input("h", typeF32), input("s", typeF32), input("v", typeF32)),
	special("if", "if cond { … } else { … }", "control", "", "Runs one block or the other.", input("cond", typeBool), block("then"), block("else").optional()),
	call("kill", "agents", "", "Removes this particle and ends its program. Others see it from the next phase.").in(InInit | afterBirth),
	comparison("le", "<=", "Less than or equal."),
	unary("length", "vectors", typeNumeric, typeF32, "The length of a vector."),
	call("link.count", "links", typeF32, "The number of live linked particles.", where).variantOf("linkReduce", "op").in(readsOthers),
	linkReduce("max", "The largest, over linked particles, of an attribute or of an expression of other. -1e30 with none."),
	linkReduce("mean", "The mean, over linked particles, of an attribute or of an expression of other. 0 with none."),
	linkReduce("min", "The smallest, over linked particles, of an attribute or of an expression of other. 1e30 with none."),
	linkReduce("sum", "The sum, over linked particles, of an attribute or of an expression of other."),
	call("linkSlot", "links", typeF32, "The id in one of a particle's link slots, or -1.", agentID, slot, otherSystem).in(InInit | readsOthers),
	call("linkWeight", "links", typeF32, "The weight of one of a particle's link slots.", agentID, slot, otherSystem).in(InInit | readsOthers),
	function("log", "math", "The natural logarithm."),
	function("log10", "math", "The logarithm to base 10."),
	function("log2", "math", "The logarithm to base 2."),
	comparison("lt", "<", "Less than."),
	arithmetic("max", "The larger of two values."),
	special("metric", "metric.name", "values", typeF32, "A metric's value at the end of the previous step.", word("name", wordMetric).at(afterDot)),
	arithmetic("min", "The smaller of two values."),
	call("mix", "math", typeSame, "Blends from a, at t = 0, to b, at t = 1.", input("a", typeNumeric), input("b", typeNumeric), input("t", typeNumeric)),
	arithmetic("mod", "The remainder, with the sign of the divisor.").operator("%", precProduct),
	patchReduce("mooreCountGt", "How many of the 8 cells around this one are above a threshold.", input("threshold", typeF32)),
	patchReduce("mooreSum", "The sum of the 8 cells around this one."),
	arithmetic("mul", "The product, component by component.").operator("*", precProduct),
	binary("ne", "logic", typeAny, typeBool, "True when the two differ.").operator("!=", precEqual),
	function("neg", "math", "The negative.").operator("-", precUnary),
	neighborReduce("argmin", typeF32, typeF32, "The id of the neighbour with the smallest value, or -1."),
	neighborQuery("coneCount", typeF32, "The number of neighbours within a half angle, in radians, of the velocity.", input("coneHalfAngle", typeF32)),
	neighborQuery("count", typeF32, "The number of other live particles within the radius."),
	neighborReduce("max", typeNumeric, typeSame, "The largest of an expression of other over the neighbours. -1e30 with none."),
	neighborReduce("mean", typeNumeric, typeSame, "The mean of an expression of other over the neighbours. 0 with none."),
	neighborQuery("meanPos", typeVec3, "The neighbours' centre, across wrapped edges. Own position with none."),
	neighborQuery("meanVel", typeVec3, "The neighbours' mean velocity. 0 with none."),
	neighborReduce("min", typeNumeric, typeSame, "The smallest of an expression of other over the neighbours. 1e30 with none."),
	neighborQuery("nearest", typeVec3, "The offset to the closest neighbour, the lowest id on a tie. 0 with none."),
	neighborQuery("sep", typeVec3, "The sum of unit vectors pointing away from each neighbour."),
	neighborReduce("sum", typeNumeric, typeSame, "The sum of an expression of other over the neighbours."),
	call("noise", "random", typeF32, "Smooth, seeded noise within about ±1, which varies over one unit.", input("p", typeNumeric)),
	call("normal", "random", typeF32, "A Gaussian draw with mean 0 and deviation 1.").in(everywhere &^ InGlobal),
	unary("normalize", "vectors", typeNumeric, typeSame, "The same direction at length 1. normalize(0) is 0."),
	unary("not", "logic", typeBool, typeBool, "The opposite.").operator("!", precUnary),
	binary("or", "logic", typeBool, typeBool, "True when either is.").operator("||", precOr),
	special("other", "other.attr", "neighbors", typeAny, "Inside a reduction: the other particle's attribute, id, offset, distance or link weight.",
		word("attr", wordAttribute).at(afterDot)),
	special("param", "gravity", "values", typeF32, "A param's current value.", word("name", wordParam)),
	special("particleId", "id", "values", typeF32, "This particle's id, fixed for its life.").spelled("id").in(inParticles),
	call("pause", "control", "", "Pauses the run at the end of this step.").in(afterBirth | InField),
	special("pointer", "pointer.attr", "values", typeAny, "Where the pointer is in the world (a vec3), or whether it is pressed (a bool).",
		choice("attr", "position", "pressed").at(afterDot)),
	arithmetic("pow", "The power. (-2)^2 is 4, and 0^0 is 1.").operator("^", precPower),
	call("random", "random", typeSame, "A uniform draw in [min, max), or [0, 1), for each component. Draws with the same seed are equal.",
		input("min", typeNumeric).optional(), input("max", typeNumeric).optional(),
		choice("mode", "perStep", "perParticle", "global").optional(), word("seed", wordWhole).optional()),
	special("repeat", "for index in count { … }", "control", "", "Runs a block a constant or a param number of times, counting from 0.",
		word("index", wordVariable).optional(), input("count", typeF32), block("body")).spelled("for"),
	function("round", "math", "Rounds to the nearest whole number, halves away from zero."),
	call("sample", "patches", typeF32, "A field's value under a point: a vec3 (x and z are used) or a vec2.",
		patchField, coord, choice("filter", "nearest", "bilinear").optional()).kind("patchSample").in(everywhere &^ InGlobal),
	special("scratchAt", "agent(agent).scratch[slot]", "scratch", typeF32, "A slot of another particle's scratch array.",
		input("agent", typeF32), otherSystem, slot.at(elsewhere)).spelled("agent(…).scratch").in(readsOthers),
	special("scratchGet", "scratch[slot]", "scratch", typeF32, "A slot of this particle's scratch array.", slot).spelled("scratch").in(inParticles),
	call("select", "logic", typeSame, "One of two values. The one not chosen has no effect.",
		input("cond", typeBool), input("whenTrue", typeAny), input("whenFalse", typeAny)).operator("?:", precSelect),
	special("setAttribute", "attr = value", "assignment", "", "Writes an attribute, or some of its channels. Also += -= *= /=.",
		word("attr", wordAttribute), someParts, writeMode, input("value", typeNumeric)),
	call("setLink", "links", "", "Points one of this particle's link slots at an id; -1 clears it.",
		slot, input("value", typeF32), input("weight", typeF32).optional()).in(writesOwnSlots),
	call("setPatch", "patches", "", "Writes the cell under a point at the end of the phase. The lowest id wins, and deposits land afterwards.",
		patchField, coord, input("value", typeF32)).in(InInit | afterBirth),
	special("setScratch", "scratch[slot] = value", "scratch", "", "Writes a slot of this particle's scratch array.",
		writeMode, slot, input("value", typeF32)).spelled("scratch").in(writesOwnSlots),
	special("setVariable", "let name = value", "assignment", "", "Declares a variable for the rest of its block or, without let, changes one.",
		word("name", wordVariable), word("declare", wordFlag).optional(), someParts, writeMode, input("value", typeAny)),
	call("shuffle", "random", typeF32, "Element i of a seeded permutation of 0 to n-1. Each key gives another permutation.",
		input("i", typeF32), input("n", typeF32), input("key", typeF32).optional()),
	function("sign", "math", "-1, 0 or 1."),
	function("sin", "trigonometry", "The sine of an angle in radians."),
	function("sinh", "trigonometry", "The hyperbolic sine."),
	call("smoothstep", "math", typeSame, "Eases from 0 to 1 as x goes from edge0 to edge1.",
		input("edge0", typeNumeric), input("edge1", typeNumeric), input("x", typeNumeric)),
	call("spawn", "agents", "", "Makes children that copy this particle, run the block and join at the end of the step.",
		input("count", typeF32), word("system", wordSystem).optional(), block("body").optional()).in(afterBirth),
	function("sqrt", "math", "The square root."),
	special("step", "step", "values", typeF32, "The number of the step being taken."),
	arithmetic("sub", "The difference.").operator("-", precSum),
	special("swizzle", "arg.xz", "vectors", typeNumeric, "Picks one to four channels of a vector, from xyzw or rgba.",
		input("arg", typeVector), word("channels", wordChannels)),
	special("sync", "sync", "control", "", "Ends a phase for all systems, so that what follows sees their writes. Top level only.").in(InUpdate),
	function("tan", "trigonometry", "The tangent of an angle in radians."),
	function("tanh", "trigonometry", "The hyperbolic tangent."),
	special("time", "t", "values", typeF32, "The simulated time, in seconds. Also spelled time.").spelled("t"),
	function("trunc", "math", "Rounds toward zero."),
	special("variable", "k", "values", typeAny, "A variable made by let or for.", word("name", wordVariable)),
	vector(typeVec2, 2),
	vector(typeVec3, 3),
	vector(typeVec4, 4),
	patchReduce("vonNeumannSum", "The sum of the 4 cells beside this one."),
}
