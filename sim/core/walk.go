package core

import (
	"maps"
	"math"
	"slices"
)

// walkWriter writes the one walk that computes a group of folds.
type walkWriter struct {
	*Builder
	body   []*Node
	placed map[*Node]bool
	// assumed has values as they are when the condition around them is known to hold.
	assumed map[*Node]*Node
	// wins says, by key, whether this neighbour beats the best so far.
	wins map[*Node]*Node
}

// expand returns the statements that compute the folds, and makes each fold a read of its accumulator.
func expand(folds []*Node) []*Node {
	w := walkWriter{Builder: NewBuilder(nil), placed: map[*Node]bool{}}
	first := folds[0]
	radius, limit := first.Args[foldRadius], first.Args[foldLimit]
	for _, fold := range folds {
		radius, limit = w.Max(radius, fold.Args[foldRadius]), w.Max(limit, fold.Args[foldLimit])
	}
	walk := &Node{Op: Walk, Grid: first.Grid, Word: first.Word & 1, Args: append([]*Node{radius, limit}, first.Args[foldCentre:]...)}
	var conditions []*Node
	byCondition := map[*Node][]*Node{}
	for _, fold := range folds {
		counts := fold.Args[foldWhere]
		if !Same(fold.Args[foldLimit], limit) {
			counts = w.And(w.AtMost(Leaf(Distance, F32, 0), fold.Args[foldLimit]), counts)
		}
		if byCondition[counts] == nil {
			conditions = append(conditions, counts)
		}
		byCondition[counts] = append(byCondition[counts], fold)
	}
	for _, counts := range conditions {
		w.guard(counts, byCondition[counts])
	}
	walk.Body = w.body
	return slices.Concat(w.block, []*Node{walk}, folds)
}

// guard accumulates the folds for the neighbours that meet a condition.
func (w *walkWriter) guard(condition *Node, folds []*Node) {
	w.place(condition)
	w.assumed, w.wins = map[*Node]*Node{}, map[*Node]*Node{}
	if !condition.Is(1) {
		outer, placed := w.body, maps.Clone(w.placed)
		w.body = nil
		w.assume(condition)
		defer func() {
			outer = append(outer, &Node{Op: If, Args: []*Node{condition}, Body: w.body})
			w.body, w.placed = outer, placed
		}()
	}
	for _, fold := range folds {
		*fold = Node{Op: Get, Type: fold.Type, Var: w.accumulate(fold), pinned: true}
	}
}

func (w *walkWriter) assume(condition *Node) {
	if w.assumed[condition] = B(true); condition.Op == And {
		w.assume(condition.Args[0])
		w.assume(condition.Args[1])
	}
}

// simplified drops the tests that the guard has already made, such as normalize's for a zero offset.
func (w *walkWriter) simplified(n *Node) *Node {
	if w.assumed[n] != nil {
		return w.assumed[n]
	}
	if w.assumed[n] = n; n.Inner && n.Op > Walk {
		args := make([]*Node, len(n.Args))
		for i, arg := range n.Args {
			args[i] = w.simplified(arg)
		}
		if !slices.Equal(args, n.Args) {
			w.assumed[n] = w.Op(n.Op, args...)
		}
	}
	return w.assumed[n]
}

func (w *walkWriter) accumulate(fold *Node) *Node {
	combine, value := Combine(fold.Word>>1), w.simplified(fold.Args[foldValue])
	if combine == best {
		total, current := w.accumulator(Constant(value.Type, 0))
		w.update(total, w.Select(w.beats(w.simplified(fold.Args[foldKey])), value, current))
		return total
	}
	total, current := w.accumulator(F(combine.Identity()))
	w.update(total, w.Op(combine.Op(), current, value))
	return total
}

func (w *walkWriter) beats(key *Node) *Node {
	if w.wins[key] == nil {
		keyVar, bestKey := w.accumulator(F(math.Inf(1)))
		idVar, bestID := w.accumulator(U(-1))
		id := Leaf(OtherID, U32, 0)
		w.wins[key] = w.Or(w.Less(key, bestKey), w.And(w.Equal(key, bestKey), w.Less(id, bestID)))
		w.update(keyVar, w.Select(w.wins[key], key, bestKey))
		w.update(idVar, w.Select(w.wins[key], id, bestID))
	}
	return w.wins[key]
}

// accumulator declares a variable before the walk, and returns it with its value inside.
func (w *walkWriter) accumulator(initial *Node) (variable, current *Node) {
	variable = w.Var(initial)
	return variable, &Node{Op: Get, Type: variable.Type, Var: variable, Inner: true}
}

func (w *walkWriter) update(variable, value *Node) {
	w.place(&Node{Op: Set, Var: variable, Args: []*Node{value}, Inner: true})
}

func (w *walkWriter) place(n *Node) {
	if !n.Inner || n.IsLeaf() || w.placed[n] {
		return
	}
	w.placed[n] = true
	for _, arg := range n.Args {
		w.place(arg)
	}
	w.body = append(w.body, n)
}
