package compile

import (
	"fmt"
	"hash/fnv"
	"math"

	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/lang"
)

// Random values are hashes of who asks, where and when. There is no generator state, so order cannot matter.

// scramble is the finaliser of SplitMix64.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

const golden = 0x9e3779b97f4a7c15

func hashText(parts ...any) uint32 {
	h := fnv.New64a()
	_, _ = fmt.Fprintln(h, parts...)
	return uint32(scramble(h.Sum64()))
}

// keys are two words that depend on the seed and, if asked, on the step.
func (c *compiler) keys(perStep bool) (first, second *core.Node) {
	key := func(shift int) *core.Node {
		return c.input(fmt.Sprint("key ", perStep, shift), core.U32, func(m *Moment) uint32 {
			state := scramble(m.Seed + golden)
			if perStep {
				state += uint64(m.Step+1) * golden
			}
			return uint32(scramble(state) >> shift)
		})
	}
	return key(0), key(32)
}

func (t *thread) xor(a, b *core.Node) *core.Node { return t.Op(core.BitXor, a, b) }
func (t *thread) mask(x *core.Node, bits int) *core.Node {
	return t.Op(core.BitAnd, x, core.U(bits))
}
func (t *thread) shiftRight(x *core.Node, by int) *core.Node {
	return t.Op(core.ShiftRight, x, core.U(by))
}

// The multipliers of Chris Wellons's public-domain lowbias32.
const firstMultiplier, secondMultiplier = 0x7feb352d, 0x846ca68b

func (t *thread) hash(x *core.Node) *core.Node {
	x = t.Mul(t.xor(x, t.shiftRight(x, 16)), core.U(firstMultiplier))
	x = t.Mul(t.xor(x, t.shiftRight(x, 15)), core.U(secondMultiplier))
	return t.xor(x, t.shiftRight(x, 16))
}

// site numbers a call by its order within its owner, which formatting does not change.
func (t *thread) site(n *lang.Node) uint32 {
	if seed, ok := n.Words["seed"]; ok {
		return hashText("seed", seed)
	}
	if _, ok := t.sites[n]; !ok {
		t.sites[n] = hashText(t.owner, t.siteCounts[t.owner])
		t.siteCounts[t.owner]++
	}
	return t.sites[n]
}

// draw is uniform in [0, 1).
func (t *thread) draw(mode string, site uint32) *core.Node {
	state, key := t.keys(mode != "perParticle")
	if mode != "global" {
		who := t.id()
		if t.cell != nil {
			who = t.cellIndex()
		}
		state = t.hash(t.Add(state, who))
		if mode == "perParticle" && t.self != nil {
			state = t.hash(t.Add(state, t.birthStep()))
		}
		for _, loop := range t.loops {
			if mode != "perParticle" {
				state = t.hash(t.Add(state, loop.index))
			}
		}
		if t.other != nil {
			state = t.hash(t.Add(state, t.other.id))
		}
	}
	bits := t.hash(t.xor(state, t.Add(key, core.Constant(core.U32, site))))
	return t.Mul(t.Float(t.shiftRight(bits, 8)), core.F(0x1p-24))
}

// between maps a draw to [low, high), with the same bits on every engine.
func (t *thread) between(u, low, high *core.Node) *core.Node {
	if core.Same(low, high) {
		return low
	}
	if low.Is(0) && high.Is(1) {
		return u
	}
	x := t.Add(low, t.Op(core.Rounded, t.Mul(t.Op(core.Rounded, t.Sub(high, low)), u)))
	return t.Select(t.Equal(x, high), low, x)
}

func (t *thread) random(n *lang.Node) value {
	bound := func(input string, absent *core.Node) value {
		if n.Inputs[input] == nil {
			return value{absent}
		}
		return t.numbers(n.Inputs[input], inputTitle(n, input))
	}
	site, low, high := t.site(n), bound("min", zero), bound("max", one)
	return build(t.commonWidth(n, low, high), func(i int) *core.Node {
		return t.between(t.draw(n.Words["mode"], site+uint32(i)*0x9e3779b9), low.at(i), high.at(i))
	})
}

// normal is the Box-Muller transform.
func (t *thread) normal(n *lang.Node) value {
	site := t.site(n)
	squared := t.Mul(core.F(-2), t.Op(core.Log, t.Sub(one, t.draw("perStep", site))))
	return value{t.Mul(t.Op(core.Sqrt, t.Max(squared, zero)), t.Cos(t.Mul(core.F(2*math.Pi), t.draw("perStep", ^site))))}
}

// shuffleRounds leaves an element where it was, without ever moving it, once in 2^24.
const shuffleRounds = 24

// shuffle is the swap-or-not cipher of Hoang, Morris and Rogaway, which permutes any range without a search.
func (t *thread) shuffle(n *lang.Node) value {
	i := t.Op(core.Round, t.scalarInput(n, "i"))
	count := t.Max(t.index(t.scalarInput(n, "n"), idLimit+1), core.U(1))
	x := t.Min(t.Whole(i, idLimit), t.Sub(count, core.U(1)))
	key, _ := t.keys(false)
	if n.Inputs["key"] != nil {
		key = t.hash(t.Add(key, t.Op(core.FloorWhole, t.Op(core.Round, t.scalarInput(n, "key")))))
	}
	for round := range shuffleRounds {
		roundKey := t.hash(t.xor(key, core.Constant(core.U32, hashText("shuffle", round))))
		partner := t.Sub(t.Mod(roundKey, count), x)
		partner = t.Min(partner, t.Add(partner, count))
		x = t.Select(t.Less(t.hash(t.xor(roundKey, t.Max(x, partner))), core.U(1<<31)), partner, x)
	}
	return value{t.Float(x)}
}
