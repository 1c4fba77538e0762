package compile

import (
	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/lang"
)

// expr checks and lowers an expression.
func (t *thread) expr(n *lang.Node) value {
	t.checkAllowed(n)
	v := t.lowerExpr(n)
	t.probe(n, v)
	return v
}

func (t *thread) checkAllowed(n *lang.Node) {
	if allowed := lang.Allowed(n.Kind); allowed&t.where == 0 {
		suggestion := ""
		if n.Kind == "patchCell" && t.self != nil {
			suggestion = "write sample(" + n.Words["field"] + ", position)"
		}
		t.fail(n.At, suggestion, "%s is not allowed in %s; it is allowed in %s", lang.Title(n), t.where, allowed)
	}
}

func (t *thread) lowerExpr(n *lang.Node) value {
	switch n.Kind {
	case "constF32", "constVec2", "constVec3", "constVec4":
		return constants(n.Value...)
	case "constBool":
		return value{core.B(n.Value[0] != 0)}
	case "attribute", "variable", "param":
		return t.named(n)
	case "metric":
		return t.metric(n)
	case "time":
		return value{t.time()}
	case "deltaTime":
		return constants(t.Scene.Dt)
	case "step":
		return value{t.Float(t.stepNumber())}
	case "particleId":
		return value{t.Float(t.id())}
	case "emitterOrigin":
		return t.emitterOrigin()
	case "pointer":
		return t.pointer(n)
	case "entity":
		return t.entity(n)
	case "random":
		return t.random(n)
	case "normal":
		return t.normal(n)
	case "shuffle":
		return t.shuffle(n)
	case "noise", "curlNoise":
		return t.noise(n)
	case "hsv":
		return t.hsv(n)
	case "unary":
		return t.unary(n)
	case "binary":
		return t.binary(n)
	case "clamp", "mix", "smoothstep":
		return t.ternary(n)
	case "select":
		return t.selection(n)
	case "vec2", "vec3", "vec4":
		return t.construct(n)
	case "swizzle":
		v := t.numbers(n.Inputs["arg"], "what a swizzle picks from")
		indices := t.channels(n, len(v))
		return build(len(indices), func(i int) *core.Node { return v[indices[i]] })
	}
	return t.lowerRead(n)
}

// lowerRead lowers the expressions that reach beyond the particle's own attributes.
func (t *thread) lowerRead(n *lang.Node) value {
	switch n.Kind {
	case "neighbor":
		return t.neighbor(n)
	case "neighborReduce":
		return t.neighborReduce(n)
	case "other":
		return t.otherAttribute(n.At, n.Words["attr"])
	case "linkReduce":
		return t.linkReduce(n)
	case "linkSlot", "linkWeight":
		return t.linkSlot(n)
	case "agentAttr":
		return t.agentAttribute(n)
	case "alive":
		return t.alive(n)
	case "scratchGet":
		return value{t.Read(core.F32, t.self.Scratch, t.inRow(t.self, t.scratchSlot(n, t.self), t.id()))}
	case "scratchAt":
		return t.scratchAt(n)
	case "patchSample":
		return t.sample(n)
	case "patchCell":
		return t.patchCell(n)
	case "patchReduce":
		return t.patchReduce(n)
	}
	t.fail(n.At, "", "%s is an action, not a value", lang.Title(n))
	return nil
}

func (t *thread) selection(n *lang.Node) value {
	condition := t.condition(n.Inputs["cond"], "the condition of a choice")
	a, b := t.expr(n.Inputs["whenTrue"]), t.expr(n.Inputs["whenFalse"])
	if a.isBool() != b.isBool() {
		t.fail(n.At, "", "the two sides of a choice must have one type, but they are %s and %s", a.typeName(), b.typeName())
	}
	t.commonWidth(n, a, b)
	return t.choose(condition, a, b)
}

func (t *thread) construct(n *lang.Node) value {
	width := int(n.Kind[3] - '0')
	var parts value
	for _, input := range []string{"x", "y", "z", "w"} {
		if n.Inputs[input] != nil {
			parts = append(parts, t.numbers(n.Inputs[input], "a part of "+n.Kind)...)
		}
	}
	if len(parts) != 1 && len(parts) != width {
		t.fail(n.At, "", "%s takes %d components, or one for all, but has %d", n.Kind, width, len(parts))
	}
	return build(width, parts.at)
}

// probe records an expression's value for the particle being inspected.
func (t *thread) probe(n *lang.Node, v value) {
	if t.self == nil || t.self.Name != t.Probe || t.kernel.Creates || t.other != nil || t.probed[n] {
		return
	}
	t.probed[n] = true
	t.ProbeTable = t.table("probe", "probe", 1)
	word := t.ProbeTable.Len
	t.ProbeTable.Len += 1 + len(v)
	t.Probes = append(t.Probes, Probe{Place: n.At, Kind: n.Kind, Type: v.typeName(), Word: word, Width: len(v)})
	t.If(t.Equal(t.id(), t.wholeInput("probe", func(m *Moment) int { return m.ProbeID })), func() {
		t.Store(t.ProbeTable, core.U(word), core.U(1))
		for i, part := range v {
			if v.isBool() {
				part = t.Float(part)
			}
			t.Store(t.ProbeTable, core.U(word+1+i), part)
		}
	})
}
