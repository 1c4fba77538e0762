package compile

import (
	"fmt"

	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/lang"
)

// claims is a phase's contest for particles and cells. Each target has a word that keeps the highest lot drawn for it.
// A lot is a seeded permutation of the claimant's id, so there are no ties, and undoing it names the winner.
type claims struct {
	lots *core.Table
	// starts has where each system's or field's words begin. Word 0 stands for no claim.
	starts map[any]int
	salt   uint32
}

func (c *compiler) claimRange(target any, size int) *core.Node {
	if c.phase.claims == nil {
		number := c.phase.number
		c.phase.claims = &claims{c.table("lots", fmt.Sprint("claims ", number), 1), map[any]int{}, hashText("claims", number)}
	}
	contest := c.phase.claims
	if contest.starts[target] == 0 {
		contest.starts[target] = contest.lots.Len
		contest.lots.Len += size
	}
	return core.U(contest.starts[target])
}

func (t *thread) claimTarget(n *lang.Node) {
	var start, place, ok *core.Node
	if n.Inputs["coord"] != nil {
		field := t.field(n)
		start = t.claimRange(field, field.Values.Len)
		place, ok = t.cellUnder(field, t.coordinate(n))
	} else {
		s := t.target(n)
		start = t.claimRange(s, s.Core.Capacity)
		place, ok = t.exactID(s, t.scalarInput(n, "agent"))
	}
	t.Set(t.claim.variable, t.Select(ok, t.Add(start, place), core.U(0)))
}

// lodgeClaim enters the particle's last claim of the phase.
func (t *thread) lodgeClaim() {
	if contest := t.phase.claims; t.claim != nil && contest != nil {
		target := t.Get(t.claim.variable)
		t.If(t.Less(core.U(0), target), func() { t.Atomic(core.AtomicMax, contest.lots, target, t.lot(contest)) })
	}
}

// settleClaims sets won and claimedBy from the phase that has just ended.
func (t *thread) settleClaims(contest *claims) {
	if contest == nil {
		return
	}
	if t.claim != nil {
		t.Set(t.won.variable, t.Equal(t.Load(core.U32, contest.lots, t.Get(t.claim.variable)), t.lot(contest)))
		t.claim = nil
	}
	if start := contest.starts[t.self]; start > 0 {
		lot := t.Load(core.U32, contest.lots, t.Add(core.U(start), t.id()))
		winner := t.claimant(contest, lot)
		id := winner
		for _, s := range t.Systems {
			id = t.Select(t.AtMost(core.U(s.firstID), winner), t.Sub(winner, core.U(s.firstID)), id)
		}
		t.Set(t.claimedBy.variable, t.Select(t.Equal(lot, core.U(0)), core.F(-1), t.Float(id)))
	}
}

// Lots permute 31 bits; the top bit is set so that a lot is never the zero that means no claim.
const lotBits = 1<<31 - 1

var lotMultipliers = [3]uint32{firstMultiplier, secondMultiplier, 0x9e3779b1}

func (t *thread) lotKeys(contest *claims) [3]*core.Node {
	first, second := t.keys(true)
	salt := core.Constant(core.U32, contest.salt)
	return [3]*core.Node{t.xor(first, salt), t.hash(t.Add(second, salt)), t.hash(t.xor(first, second))}
}

func (t *thread) lot(contest *claims) *core.Node {
	x := t.Add(t.id(), core.U(t.self.firstID))
	for round, key := range t.lotKeys(contest) {
		x = t.mask(t.Mul(t.Add(x, key), core.Constant(core.U32, lotMultipliers[round])), lotBits)
		x = t.xor(x, t.shiftRight(x, 16))
	}
	return t.Op(core.BitOr, x, core.U(1<<31))
}

func (t *thread) claimant(contest *claims, lot *core.Node) *core.Node {
	x, keys := t.mask(lot, lotBits), t.lotKeys(contest)
	for round := len(keys) - 1; round >= 0; round-- {
		x = t.xor(x, t.shiftRight(x, 16))
		x = t.mask(t.Sub(t.Mul(x, core.Constant(core.U32, inverse(lotMultipliers[round]))), keys[round]), lotBits)
	}
	return x
}

// inverse undoes multiplication by an odd number modulo 2^32. Each of Newton's steps doubles the bits that are right.
func inverse(odd uint32) uint32 {
	x := odd
	for range 4 {
		x *= 2 - odd*x
	}
	return x
}
