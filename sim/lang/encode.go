package lang

import (
	"math"
	"strconv"

	"github.com/mote-sim/mote/sim/jsonc"
)

// deepestTree is where the JSON form turns to text, so that a sum of a thousand terms stays within the nesting limit.
const deepestTree = 200

// Tree returns the JSON form, for jsonc.Write or json.Marshal. withPlaces adds each node's place as "at".
func (c Code) Tree(withPlaces bool) any {
	e := encoder{withPlaces}
	if c.Expr != nil {
		return e.node(c.Expr, 0)
	}
	return e.program(c.Program, 0)
}

type encoder struct{ withPlaces bool }

func (e encoder) program(program Program, depth int) any {
	if depth > deepestTree {
		return PrintProgram(program)
	}
	actions := make([]any, len(program))
	for i, action := range program {
		actions[i] = e.node(action, depth+1)
	}
	return actions
}

func (e encoder) node(node *Node, depth int) any {
	op := operationOf(node)
	if depth > deepestTree && !op.Action {
		return PrintExpr(node)
	}
	object := jsonc.Of("kind", node.Kind)
	if op.Selector != "" {
		object = object.With(op.Selector, op.Variant)
	}
	for _, field := range op.Fields {
		if node.has(field.Name) || !field.Optional {
			object = object.With(field.Name, e.field(node, field, depth+1))
		}
	}
	if node.Spelling != "" {
		object = object.With("spelling", node.Spelling)
	}
	if node.Comment != "" {
		object = object.With("comment", node.Comment)
	}
	if node.Parens {
		object = object.With("parens", true)
	}
	if node.Gap {
		object = object.With("gap", true)
	}
	if e.withPlaces {
		object = object.With("at", jsonc.Of("line", node.At.Line, "column", node.At.Column, "path", node.At.Path))
	}
	return object
}

func (e encoder) field(node *Node, field Field, depth int) any {
	text := node.Words[field.Name]
	switch {
	case field.Role == RoleInput:
		return e.node(node.Inputs[field.Name], depth)
	case field.Role == RoleBlock:
		return e.program(node.Blocks[field.Name], depth)
	case field.Type == typeBool:
		return node.Value[0] != 0
	case field.Type == typeF32 && math.IsInf(node.Value[0], 1):
		return "inf"
	case field.Type == typeF32:
		return node.Value[0]
	case field.Role == RoleValue:
		return node.Value
	case field.Type == wordFlag:
		return true
	}
	if number, err := strconv.Atoi(text); err == nil && strconv.Itoa(number) == text && (field.Type == wordWhole || field.Type == wordField) {
		return number
	}
	return text
}
