// Package lang holds program trees, their text and JSON forms, and the table of operations.
package lang

import "github.com/mote-sim/mote/sim/diag"

// Node is an expression or an action. Its kind's table row says which words, inputs and blocks it has;
// their keys are the JSON field names, and an optional one that was not written is absent.
type Node struct {
	Kind string
	At   diag.Place
	// Value holds the components of a constant.
	Value  []float64
	Words  map[string]string
	Inputs map[string]*Node
	Blocks map[string]Program

	// The rest is how the author wrote it, and never changes the meaning.

	// Spelling is a constant's own text, or "time", "call" or "bare" for a node with two text forms.
	Spelling string
	Comment  string
	// Parens marks parentheses that precedence does not need; Gap, a blank line before an action.
	Parens, Gap bool
}

// Program is a list of actions.
type Program []*Node

// Code is a program or, when Expr is set, an expression.
type Code struct {
	Program Program
	Expr    *Node
}

// Walk visits a node and all below it, parents first, in the order of the table's fields.
func Walk(node *Node, visit func(*Node)) {
	if node == nil {
		return
	}
	visit(node)
	for _, field := range operationOf(node).Fields {
		Walk(node.Inputs[field.Name], visit)
		for _, action := range node.Blocks[field.Name] {
			Walk(action, visit)
		}
	}
}

func (n *Node) setWord(name, word string) {
	if n.Words == nil {
		n.Words = map[string]string{}
	}
	n.Words[name] = word
}

func (n *Node) setInput(name string, input *Node) {
	if n.Inputs == nil {
		n.Inputs = map[string]*Node{}
	}
	n.Inputs[name] = input
}

func (n *Node) setBlock(name string, block Program) {
	if len(block) == 0 {
		return
	}
	if n.Blocks == nil {
		n.Blocks = map[string]Program{}
	}
	n.Blocks[name] = block
}

func (n *Node) has(name string) bool {
	_, isWord := n.Words[name]
	return isWord || n.Inputs[name] != nil || n.Blocks[name] != nil
}

func (n *Node) addComment(text string) {
	if n.Comment != "" && text != "" {
		n.Comment += "\n"
	}
	n.Comment += text
}
