package core

import "math"

// walkWriter writes the one walk that computes a group of folds.
type walkWriter struct {
	*Builder
	body   []*Node
	placed map[*Node]bool
	// wins says whether this neighbour beats the best so far, by condition and key.
	wins map[[2]*Node]*Node
}

// expand returns the statements that compute the folds, and makes each fold a read of its accumulator.
func expand(folds []*Node) []*Node {
	w := walkWriter{Builder: NewBuilder(), placed: map[*Node]bool{}, wins: map[[2]*Node]*Node{}}
	first := folds[0]
	radius, limit := first.Args[foldRadius], first.Args[foldLimit]
	for _, fold := range folds {
		radius, limit = w.Max(radius, fold.Args[foldRadius]), w.Max(limit, fold.Args[foldLimit])
	}
	walk := &Node{Op: Walk, Grid: first.Grid, Word: first.Word & 1, Args: append([]*Node{radius, limit}, first.Args[foldCentre:]...)}
	for _, fold := range folds {
		counts := fold.Args[foldWhere]
		if !Same(fold.Args[foldLimit], limit) {
			counts = w.And(w.AtMost(Leaf(Distance, F32, 0), fold.Args[foldLimit]), counts)
		}
		*fold = Node{Op: Get, Type: fold.Type, Var: w.accumulate(fold, counts), pinned: true}
	}
	walk.Body = w.body
	return append(append(w.block, walk), folds...)
}

func (w *walkWriter) accumulate(fold, counts *Node) *Node {
	combine, value := Combine(fold.Word>>1), fold.Args[foldValue]
	if combine == best {
		total, current := w.accumulator(Constant(value.Type, 0))
		w.update(total, w.Select(w.beats(counts, fold.Args[foldKey]), value, current))
		return total
	}
	total, current := w.accumulator(F(combine.Identity()))
	w.update(total, w.Select(counts, w.Op(combine.Op(), current, value), current))
	return total
}

func (w *walkWriter) beats(counts, key *Node) *Node {
	if found := w.wins[[2]*Node{counts, key}]; found != nil {
		return found
	}
	keyVar, bestKey := w.accumulator(F(math.Inf(1)))
	idVar, bestID := w.accumulator(U(-1))
	id := Leaf(OtherID, U32, 0)
	wins := w.And(counts, w.Or(w.Less(key, bestKey), w.And(w.Equal(key, bestKey), w.Less(id, bestID))))
	w.update(keyVar, w.Select(wins, key, bestKey))
	w.update(idVar, w.Select(wins, id, bestID))
	w.wins[[2]*Node{counts, key}] = wins
	return wins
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
