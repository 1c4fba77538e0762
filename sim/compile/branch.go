package compile

import (
	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/lang"
)

// longChain is where a chain of else-ifs is laid out flat, since some drivers cannot nest blocks deeply.
const longChain = 8

func (t *thread) branch(n *lang.Node) {
	chain, rest := []*lang.Node{n}, n.Blocks["else"]
	for len(rest) == 1 && rest[0].Kind == "if" {
		chain, rest = append(chain, rest[0]), rest[0].Blocks["else"]
	}
	if len(chain) < longChain {
		t.IfElse(t.branchCondition(n), func() { t.block(n.Blocks["then"]) }, func() { t.block(n.Blocks["else"]) })
		return
	}
	undecided := t.Var(core.B(true))
	for _, link := range chain {
		t.If(t.Get(undecided), func() {
			t.If(t.branchCondition(link), func() {
				t.Set(undecided, core.B(false))
				t.block(link.Blocks["then"])
			})
		})
	}
	t.If(t.Get(undecided), func() { t.block(rest) })
}

// branchCondition is true in place of a faulty one, so that the branches are still checked.
func (t *thread) branchCondition(n *lang.Node) *core.Node {
	condition := core.B(true)
	t.attempt(func() { condition = t.condition(n.Inputs["cond"], "the condition of an if") })
	return condition
}
