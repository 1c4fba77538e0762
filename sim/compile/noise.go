package compile

import (
	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/lang"
)

// noise lowers noise(p), and curlNoise(p), the curl of three such fields.
func (t *thread) noise(n *lang.Node) value {
	p := t.numbers(n.Inputs["p"], inputTitle(n, "point"))
	if len(p) > 3 || n.Kind == "curlNoise" && len(p) != 3 {
		t.fail(n.At, "build one with vec3(…)", "%s cannot take %s", n.Kind, p.typeName())
	}
	if n.Kind == "noise" {
		height, _ := t.gradientNoise(p, 0)
		return value{t.Clamp(height, core.F(-1), one)}
	}
	var slopes [3]value
	for i := range slopes {
		_, slopes[i] = t.gradientNoise(p, i+1)
	}
	return build(3, func(i int) *core.Node {
		j, k := (i+1)%3, (i+2)%3
		return t.Sub(slopes[k][j], slopes[j][k])
	})
}

// noiseGain spreads the noise over most of ±1.
const noiseGain = 1.4

// gradientNoise blends a seeded slope at each corner of the unit lattice, and returns the height with its exact gradient.
func (t *thread) gradientNoise(p value, layer int) (*core.Node, value) {
	inside := p.each(func(x *core.Node) *core.Node { return t.Sub(x, t.Op(core.Floor, x)) })
	fade := inside.each(func(f *core.Node) *core.Node {
		return t.Mul(t.power(f, core.F(3)), t.MulAdd(f, t.MulAdd(f, core.F(6), core.F(-15)), core.F(10)))
	})
	fadeRate := inside.each(func(f *core.Node) *core.Node {
		return t.Mul(core.F(30), t.power(t.Mul(f, t.Sub(one, f)), core.F(2)))
	})
	_, key := t.keys(false)
	var blend func(axis int, state *core.Node, offset value) (*core.Node, value)
	blend = func(axis int, state *core.Node, offset value) (*core.Node, value) {
		if axis == len(p) {
			slope := build(len(p), func(i int) *core.Node {
				return t.MulAdd(t.Float(t.mask(t.shiftRight(state, 10*i), 1023)), core.F(2*noiseGain/1023), core.F(-noiseGain))
			})
			return t.dot(slope, offset), slope
		}
		corner := t.Add(state, t.Op(core.FloorWhole, p[axis]))
		low, lowSlope := blend(axis+1, t.hash(corner), append(offset[:axis:axis], inside[axis]))
		high, highSlope := blend(axis+1, t.hash(t.Add(corner, core.U(1))), append(offset[:axis:axis], t.Sub(inside[axis], one)))
		slope := zip(lowSlope, highSlope, func(a, b *core.Node) *core.Node { return t.mix(a, b, fade[axis]) })
		slope[axis] = t.MulAdd(t.Sub(high, low), fadeRate[axis], slope[axis])
		return t.mix(low, high, fade[axis]), slope
	}
	return blend(0, t.xor(key, core.Constant(core.U32, hashText("noise", layer))), nil)
}
