package simulation_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/mote-sim/mote/sim/lang"
)

// writer makes random well-typed scenes. Engines agree only to rounding, and a comparison can turn the last bit into
// any difference at all. So every value here is a small whole number, which floats hold exactly: each operation that
// could leave them is rounded or reduced at once, and the engines must then agree to the bit.
type writer struct {
	*rapid.T
	where lang.Context
	// variables has the names in scope, by width; bools have width 0.
	variables [5][]string
	names     int
	// inside is the kind of reduction being written, if any.
	inside string
	loops  int
	// spawned lists the systems that need a capacity.
	spawned map[string]bool
}

type object = map[string]any

func (w *writer) allows(kind string) bool { return lang.Allowed(kind)&w.where != 0 }

// choices are forms of text, each with the kind of node that decides whether it is allowed.
type choices [][2]string

// choose picks a form that is allowed here, and fills its holes: $B a bool, $1 to $4 a value of that width, $N one of
// the given width, $L a leaf, $F a field, $S a system, $R a radius, $O a value about other, and $W optional filters.
func (w *writer) choose(from choices, width, depth int) string {
	form := pick(w.T, slices.DeleteFunc(slices.Clone(from), func(c [2]string) bool {
		return c[0] != "" && !w.allows(c[0]) || w.inside != "" && strings.Contains(c[1], "$W")
	})...)
	parts := strings.Split(form[1], "$")
	about := func(write func() string) string {
		defer func() { w.inside = "" }()
		w.inside = form[0]
		return write()
	}
	for i, part := range parts[1:] {
		var text string
		switch part[0] {
		case 'B':
			text = w.condition(depth - 1)
		case 'N':
			text = w.value(width, depth-1)
		case 'L':
			text = w.value(1, 0)
		case 'F':
			text = pick(w.T, "f", "g")
		case 'S':
			text = pick(w.T, "p", "q")
		case 'R':
			text = pick(w.T, "1.5", "2.5", "3.5", "inf", "k + 0.5", "abs(e) + 0.5")
		case 'O':
			// A link reduction takes a bare name for an attribute of other.
			text = "0 + " + about(func() string { return w.value(width, depth-1) })
		case 'W':
			if pick(w.T, false, true) {
				text = ", where: " + about(func() string { return w.condition(depth - 1) })
			}
			if form[0] != "linkReduce" {
				text += pick(w.T, "", "", ", breed: 1", ", system: p", ", system: q")
			}
		default:
			text = w.value(int(part[0]-'0'), depth-1)
		}
		parts[i+1] = text + part[1:]
	}
	return strings.Join(parts, "")
}

var anyWidth = choices{
	{"", "(($N + $N) % 17 - 8)"}, {"", "(($N - $1) % -9)"}, {"", "(($1 * $N) % 13 - 6)"}, {"", "floor($N / (abs($1) + 1))"}, {"", "(-$N)"},
	{"", "min($N, $N)"}, {"", "max($N, $1)"}, {"", "clamp($N, -3, abs($N))"}, {"", "($B ? $N : $N)"}, {"", "(mix($N, $N, $1) % 7)"},
	{"", "sign($N)"}, {"", "round($N / 2)"}, {"", "ceil($N / 4)"}, {"", "trunc($N / 4)"}, {"", "(4 * fract($N / 4))"}, {"", "($N ^ 2 % 11)"},
	{"", "(clamp($N, -3, 3) ^ ($1 % 3))"}, {"", "(2 * smoothstep(-1, 1, $N))"}, {"", "round(4 * sin($N))"}, {"", "round(5 * tanh($N))"},
	{"", "floor(random($N * 0 - 4, 4))"}, {"", "floor(random(-4, abs($N), global))"}, {"", "floor(random($N * 0, 8, perParticle, 2))"},
	{"neighborReduce", "(neighbor.sum($R, $O$W) % 9)"}, {"neighborReduce", "min(neighbor.min($R, $O$W), 9)"},
	{"neighborReduce", "max(neighbor.max($R, $O$W), -9)"}, {"neighborReduce", "floor(neighbor.mean($R, $O$W))"},
	{"linkReduce", "(link.sum($O$W) % 9)"}, {"linkReduce", "min(link.min($O$W), 9)"}, {"linkReduce", "floor(link.mean($O$W))"},
	{"linkReduce", "max(link.max($O$W), -link.count())"},
}

var byWidth = [5]choices{
	1: {
		{"", "f32($B)"}, {"", "$3.z"}, {"", "$4.a"}, {"", "(dot($2, $2) % 9)"}, {"", "floor(length($3))"}, {"", "floor(distance($2, $2))"},
		{"", "shuffle($1, 7)"}, {"", "round(atan2($1, $1))"}, {"", "round(normal())"}, {"", "round(3 * noise($3 * 0.37))"},
		{"", "round(exp($1 % 3) + log(abs($L) + 1) + log2(abs($L) + 1) + log10(abs($L) + 1) + sqrt(abs($L)))"},
		{"", "round(cos($1) + tan($L % 2) + asin($L % 2) + acos($L % 2) + atan($L) + sinh($L % 3) + cosh($L % 3))"},
		{"patchSample", "(sample($F, $3) % 9)"}, {"patchSample", "(floor(sample(f, $2, bilinear)) % 9)"},
		{"patchCell", "(cell($F, $1, $L) % 9)"}, {"patchReduce", "(mooreSum($F) % 9)"}, {"patchReduce", "mooreCountGt($F, $1)"}, {"patchReduce", "(vonNeumannSum($F) % 9)"},
		{"neighbor", "(neighbor.count($R$W) % 9)"}, {"neighbor", "(neighbor.coneCount($R, 1$W) % 9)"}, {"neighborReduce", "neighbor.argmin($R, $O$W)"},
		{"agentAttr", "agent($1, system: $S).e"}, {"agentAttr", "agent(id + 1).age"}, {"scratchAt", "agent($1).scratch[$L]"}, {"scratchGet", "scratch[$1]"},
		{"neighbor", "linkSlot($1, $L, system: $S)"}, {"neighbor", "linkWeight(id, $1)"},
	},
	2: {{"", "vec2($1, $1)"}, {"", "$3.zx"}},
	3: {
		{"", "vec3($2, $1)"}, {"", "$2.xyx"}, {"", "(cross($3, $3) % 7 - 3)"}, {"", "hsv($1 / 2, 1, $1)"}, {"", "round(normalize($3) * 1.01)"},
		{"neighbor", "(neighbor.nearest($R$W) % 9)"}, {"neighbor", "floor(neighbor.meanVel($R$W))"}, {"neighbor", "(floor(neighbor.meanPos($R$W)) % 9)"},
		{"agentAttr", "(agent($1).position % 9)"}, {"neighbor", "(round(1.01 * neighbor.sep($R$W)) % 9)"}, {"", "round(curlNoise($3 * 0.37))"},
	},
	4: {{"", "vec4($3, $1)"}, {"", "vec4($1)"}},
}

func (w *writer) leaves(width int) []string {
	leaves := slices.Concat(w.variables[width], [][]string{1: {"«0»", "«1»", "«3»", "«-2»", "k", "step", "t", "dt"}, {"«[1, -2]»"}, {"[0, 2, -1]", `entity("post").position`}, {"[1, 0, 2, 3]"}}[width])
	switch {
	case w.inside != "":
		about := [][]string{1: {"other.e", "other.id", "other.breed", "floor(other.distance)", "e"}, {"other.u"}, {"(other.offset % 9)", "other.velocity"}, {"other.color"}}[width]
		leaves = slices.Concat(about, about, leaves)
	case w.allows("particleId"):
		own := [][]string{1: {"e", "id", "size", "breed", "age", "vx", "(z % 9)", "(metric.m0 % 9)"}, {"u"}, {"(position % 9)", "velocity", "rgb", "emitterOrigin"}, {"color"}}[width]
		leaves = slices.Concat(own, own, leaves)
	case width == 1 && w.allows("patchCell"):
		leaves = append([]string{"(value % 9)", "cellX", "cellZ", "(f % 9)"}, leaves...)
	}
	if width == 1 && w.where&(lang.InUpdate|lang.InEvent) != 0 {
		leaves = append(leaves, "claimedBy", "f32(won)")
	}
	return leaves
}

func (w *writer) value(width, depth int) string {
	switch {
	case depth <= 0 || pick(w.T, true, false, false, false):
		return pick(w.T, w.leaves(width)...)
	case pick(w.T, true, false):
		return w.choose(byWidth[width], width, depth)
	}
	return w.choose(anyWidth, width, depth)
}

func (w *writer) condition(depth int) string {
	forms := choices{{"", "($1 < $1)"}, {"", "($1 >= $L)"}, {"", "($1 % 3 == 0)"}, {"", "(random() < 0.3)"}, {"", "($2 != $2)"}, {"alive", "alive($1, system: $S)"}}
	if depth > 0 {
		forms = append(forms, choices{{"", "($B && $B)"}, {"", "($B || !$B)"}, {"", "($B == $B)"}, {"", "true"}, {"", "(«0» > 0)"}, {"", "(«0» <= 0)"}, {"", "pointer.pressed"}}...)
	}
	for _, name := range w.variables[0] {
		forms = append(forms, [2]string{"", name})
	}
	return w.choose(forms, 1, depth)
}

var actions = choices{
	{"particleId", "e = $1"}, {"particleId", "u = $2"}, {"particleId", "size = $1"}, {"particleId", "breed = $1 % 2"}, {"particleId", "color = $3"},
	{"particleId", "velocity = $3 % 5 - 2"}, {"particleId", "position.zx += $2 % 3 - 1"}, {"particleId", "y = $1"}, {"particleId", "u.y -= 1; u = u % 7"},
	{"particleId", "if $B { max_age = abs($1) }"}, {"particleId", "age = abs($1)"},
	{"kill", "if random() < 0.2 && $B { kill() }"}, {"pause", "if $B { pause() }"}, {"patchCell", "value = $1"}, {"patchCell", "value += $1"},
	{"deposit", "deposit($F, $3, $1)"}, {"deposit", "deposit($F, position, k)"}, {"setPatch", "setPatch($F, $2, $1)"},
	{"setScratch", "scratch[$1] = $1"}, {"setLink", "setLink($L, $1)"}, {"setLink", "setLink($L, id + 1, $1)"},
	{"claim", "claim($1, system: $S)"}, {"claim", "claim($F, position)"},
}

func (w *writer) block(depth int) string {
	outer := w.variables
	defer func() { w.variables = outer }()
	return strings.Join(w.statements(depth, 3), "; ")
}

func (w *writer) statements(depth, most int) (lines []string) {
	for range rapid.IntRange(1, most).Draw(w.T, "statements") {
		lines = append(lines, w.statement(depth))
	}
	return lines
}

func (w *writer) statement(depth int) string {
	width := rapid.IntRange(0, 4).Draw(w.T, "width")
	typed := func() string {
		if width == 0 {
			return w.condition(1)
		}
		return w.value(width, 2)
	}
	w.names++
	name := fmt.Sprint("n", w.names)
	switch kind := pick(w.T, "act", "act", "act", "let", "assign", "if", "for", "break", "spawn"); {
	case kind == "let":
		line := "let " + name + " = " + typed()
		w.variables[width] = append(slices.Clip(w.variables[width]), name)
		return line
	case kind == "assign" && len(w.variables[width]) > 0:
		return pick(w.T, w.variables[width]...) + " = " + typed()
	case kind == "if" && depth > 0:
		return "if " + w.condition(1) + " { " + w.block(depth-1) + " } else { " + w.block(depth-1) + " }"
	case kind == "for" && depth > 0:
		outer := w.variables
		defer func() { w.variables, w.loops = outer, w.loops-1 }()
		w.variables[1], w.loops = append(slices.Clip(outer[1]), name), w.loops+1
		return "for " + name + " in " + pick(w.T, "2", "k") + " { " + w.block(depth-1) + " }"
	case kind == "break" && w.loops > 0:
		return "if " + w.condition(0) + " { break }"
	case kind == "spawn" && depth > 0 && w.allows("spawn"):
		target, where, loops := pick(w.T, "p", "q"), w.where, w.loops
		head := "spawn(" + w.value(1, 1) + " % 2, " + target + ")"
		defer func() { w.where, w.loops = where, loops }()
		w.where, w.loops, w.spawned[target] = lang.InSpawn, 0, true
		return head + " { " + w.block(0) + " }"
	}
	return w.choose(actions, 1, 3)
}

func (w *writer) in(where lang.Context) *writer {
	w.where, w.variables = where, [5][]string{}
	return w
}

func (w *writer) sometimes(o object, key string, value func() any) {
	if pick(w.T, false, true) {
		o[key] = value()
	}
}

func (w *writer) event() any {
	event := object{"repeat": pick(w.T, false, true), "actions": []object{{"type": "run", "program": w.in(lang.InEvent).block(1)}}}
	if pick(w.T, false, true) {
		event["when"] = w.in(lang.InEvent).condition(1)
	} else {
		event["conditions"] = []object{{"variable": pick(w.T, "x", "y", "e", "vz", "t"), "operator": pick(w.T, "==", "!=", "<", ">="), "value": 2}}
	}
	return []object{event}
}

func (w *writer) system(name string) object {
	update := w.in(lang.InUpdate).statements(2, 4)
	for range pick(w.T, 0, 1, 2) {
		update = slices.Concat(update, []string{"sync"}, w.statements(2, 3))
	}
	system := object{
		"name": name, "count": pick(w.T, 20, 0, 1, 70), "attributes": object{"e": 1, "u": []any{0, "k"}}, "integrator": "euler", "update": update,
		"scratch": object{"slotsPerAgent": 2}, "links": object{"slotsPerAgent": 2, "generate": object{"kind": "ring"}},
		"init": []string{
			"// This changes nothing, but leaves no attribute a constant once the zero is hidden.",
			"let nil = «0» * id; e += nil; u += nil; color += nil; size += nil; mass += nil; max_age += nil",
			"position = floor(random(vec3(0), vec3(8))); velocity = floor(random(vec3(-2), vec3(3)))", w.in(lang.InInit).block(1),
		},
	}
	w.sometimes(system, "emitter", func() any { return object{"rate": 2.5, "lifetime": pick(w.T, 0, 3)} })
	w.sometimes(system, "forces", func() any { return []string{w.in(lang.InForce).value(3, 2) + " % 3 - 1"} })
	w.sometimes(system, "events", w.event)
	w.sometimes(system, "ground", func() any { return object{"y": 1} })
	w.sometimes(system, "spatialHash", func() any { return object{} })
	if system["count"] != 0 {
		w.sometimes(system, "particles", func() any { return []object{{"e": 5, "events": w.event()}} })
	}
	return system
}

// scene marks some constants as «c».
func (w *writer) scene() object {
	w.spawned = map[string]bool{}
	systems := []object{w.system("p"), w.system("q")}
	for _, system := range systems {
		if w.spawned[system["name"].(string)] || system["emitter"] != nil {
			system["capacity"] = 80
		}
	}
	fields := []object{{"name": "f", "size": []int{4, 8}}, {"name": "g", "size": []int{8, 2}}}
	for _, field := range fields {
		field["init"] = "floor(random(0, 5))"
		w.sometimes(field, "update", func() any { return w.in(lang.InField).block(1) })
	}
	return object{
		"dt": 1, "params": object{"k": 2, "nought": 0}, "systems": systems, "patchFields": fields, "entities": []object{{"name": "post", "position": []int{1, 2, 3}}},
		"world": object{"min": []int{0, 0, 0}, "max": []int{8, pick(w.T, 0, 8), 8}, "edges": pick(w.T, "open", "wrap", "bounce", "clamp")},
		"metrics": object{
			"m0": object{"system": "p", "op": pick(w.T, "sum", "min", "max"), "of": w.in(lang.InMetric).value(1, 2), "where": w.condition(0)},
			"m1": object{"field": "g", "op": pick(w.T, "sum", "max", "count"), "where": w.in(lang.InFieldMetric).condition(1)},
		},
	}
}

// drawScene returns a scene, and a twin that means the same but gives the compiler no short cuts: its constants are
// hidden behind a param, and a bystander's reads keep the parts of a step from sharing a kernel.
func drawScene(t *rapid.T) (source, twin string) {
	doc := (&writer{T: t}).scene()
	write := func(opening string) string {
		text, err := json.Marshal(doc)
		must(t, err)
		return strings.NewReplacer(`\u003c`, "<", `\u003e`, ">", `\u0026`, "&", "«", opening, "»", ")").Replace(string(text))
	}
	source = write("(")
	t.Log(source)
	doc["systems"] = append(doc["systems"].([]object), object{
		"name": "bystander", "integrator": "rk4", "forces": []string{"agent(0).position"}, "events": []object{{"when": "alive(0)"}},
	})
	return source, write("(nought + ")
}
