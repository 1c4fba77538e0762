package wgsl

import "github.com/mote-sim/mote/sim/core"

// Lavapipe silently runs both sides of any branch that lies more than 80 blocks deep. Its compiler also puts all that
// follows an early return one block deeper.
const (
	// softwareNesting leaves room for the frame, the arithmetic helpers and looseReturns.
	softwareNesting = 56
	looseReturns    = 12
	// walkNesting is how deep a walk's own loops and tests put its body.
	walkNesting = 7
)

func nesting(block []*core.Node) (depth int) {
	for _, n := range block {
		switch n.Op {
		case core.If, core.Loop:
			depth = max(depth, 1+nesting(n.Body), 1+nesting(n.Else))
		case core.Walk:
			depth = max(depth, walkNesting+nesting(n.Body))
		}
	}
	return depth
}

// body writes the kernel's statements. Where it has many returns, they clear a flag that each later effect tests.
func (w *kernelWriter) body() {
	returns, walks := 0, 0
	core.Visit(w.kernel.Body, func(n *core.Node) {
		switch n.Op {
		case core.Return:
			returns++
		case core.Walk:
			walks++
		}
	})
	// A walk returns when it is over its budget.
	w.command.nesting = nesting(w.kernel.Body) + walks
	if w.flagged = w.Software && returns > looseReturns; w.flagged {
		w.line("var running = true;")
	}
	w.block(w.kernel.Body)
}

// guard writes a statement so that it has no effect after a return.
func (w *kernelWriter) guard(n *core.Node, write func()) {
	switch n.Op {
	case core.Return:
		w.line("running = false;")
	case core.AtomicAdd, core.AtomicMax, core.AtomicOr:
		old := w.name(n)
		w.line("var %s = 0u;", old)
		w.line("if running {")
		write()
		w.line("%s = %s; }", old, w.names[n])
		w.names[n] = old
	case core.Store, core.AtomicSwapIf, core.SetColumn, core.SetAlive, core.Resize, core.Reduce, core.Walk:
		w.line("if running {")
		write()
		w.line("}")
	default:
		write()
	}
}
