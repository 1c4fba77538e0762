package core

import "math"

// Combine says how a reduction joins its values.
type Combine uint8

// The ways to combine.
const (
	Sum Combine = iota
	Least
	Greatest
	// best keeps the value of the neighbour with the lowest key, and of those the lowest id.
	best
)

// Op is the operation that joins two values.
func (c Combine) Op() Op { return [...]Op{FAdd, FMin, FMax}[c] }

// Identity is the result over nothing.
func (c Combine) Identity() float64 { return [...]float64{0, math.Inf(1), math.Inf(-1)}[c] }

// Query is a set of neighbours.
type Query struct {
	Grid *Grid
	// Centre has a coordinate for each of the grid's axes.
	Centre   []*Node
	Radius   *Node
	Where    *Node
	SkipSelf bool
}

// SquaredDistance is the leaf for the neighbour's squared distance, which a constant radius bounds.
func (q Query) SquaredDistance() *Node {
	if !q.Radius.IsConst() {
		return Leaf(Distance, F32, 0)
	}
	n := Leaf(Distance, F32, int(q.Radius.Word))
	n.magnitude = q.Radius.magnitude * q.Radius.magnitude
	return n
}

// The arguments of a Fold.
const (
	foldRadius = iota
	foldLimit
	foldWhere
	foldValue
	foldKey
	foldCentre
)

// Fold combines a value over a query's neighbours.
func (b *Builder) Fold(q Query, combine Combine, value *Node) *Node {
	if combine == Sum && value.Is(0) {
		return value
	}
	return b.fold(q, combine, value, F(0))
}

// Best is the value at the neighbour with the lowest key and then the lowest id, or zero when there is none.
func (b *Builder) Best(q Query, key, value *Node) *Node {
	if value.Is(0) {
		return value
	}
	return b.fold(q, best, value, key)
}

func (b *Builder) fold(q Query, combine Combine, value, key *Node) *Node {
	limit := b.Select(b.AtMost(F(0), q.Radius), b.Mul(q.Radius, q.Radius), F(-1))
	args := append([]*Node{b.Max(q.Radius, F(0)), limit, q.Where, value, key}, q.Centre...)
	return b.pure(&Node{Op: Fold, Type: value.Type, Grid: q.Grid, Args: args, Word: uint32(combine)<<1 | truth(q.SkipSelf)})
}

// fuseRatio is how far apart two constant radii may be and still share a walk.
const fuseRatio = 4

func canShareWalk(a, b *Node) bool {
	if a.Grid != b.Grid {
		return false
	}
	for i := foldCentre; i < len(a.Args); i++ {
		if a.Args[i] != b.Args[i] {
			return false
		}
	}
	x, y := a.Args[foldRadius], b.Args[foldRadius]
	return !x.IsConst() || !y.IsConst() || max(x.Float(), y.Float()) <= fuseRatio*min(x.Float(), y.Float())
}

// fuse turns a block's folds into walks. Later folds join the first when all that they need can be computed before it.
func fuse(block []*Node) []*Node {
	var out []*Node
	ahead := make(map[*Node]bool, len(block))
	for _, n := range block {
		ahead[n] = true
	}
	for i, n := range block {
		switch {
		case !ahead[n]:
		case n.Op == Fold:
			h := hoister{ahead: ahead, stuck: map[*Node]bool{}, seen: map[*Node]bool{}}
			group := []*Node{n}
			for _, later := range block[i+1:] {
				if later.Op == Fold && ahead[later] && !later.pinned && canShareWalk(n, later) && !h.needsStuck(later) {
					group = append(group, later)
				}
			}
			for _, fold := range group {
				out = h.hoist(out, fold)
				delete(ahead, fold)
			}
			out = append(out, expand(group)...)
		default:
			n.Body, n.Else = fuse(n.Body), fuse(n.Else)
			out = append(out, n)
			delete(ahead, n)
		}
	}
	return out
}

// hoister moves values up a block. Ahead holds the block's nodes that are not placed yet.
type hoister struct{ ahead, stuck, seen map[*Node]bool }

func (h hoister) needsStuck(n *Node) bool {
	for _, arg := range n.Args {
		if !h.ahead[arg] && !arg.Inner {
			continue
		}
		stuck, decided := h.stuck[arg]
		if !decided {
			stuck = arg.pinned || arg.Op == Fold || h.needsStuck(arg)
			h.stuck[arg] = stuck
		}
		if stuck {
			return true
		}
	}
	return false
}

func (h hoister) hoist(out []*Node, n *Node) []*Node {
	for _, arg := range n.Args {
		if h.seen[arg] || !h.ahead[arg] && !arg.Inner {
			continue
		}
		h.seen[arg] = true
		out = h.hoist(out, arg)
		if !arg.Inner {
			out = append(out, arg)
			delete(h.ahead, arg)
		}
	}
	return out
}
