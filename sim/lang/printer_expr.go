package lang

import (
	"cmp"
	"slices"
	"strconv"
)

func (p *printer) expr(node *Node) { p.enclosed(node, node.Parens) }

func (p *printer) operand(parent *Node, name string) {
	operand := parent.Inputs[name]
	p.enclosed(operand, operand.Parens || needsParens(parent, name, operand))
}

func (p *printer) enclosed(node *Node, parens bool) {
	if !parens {
		p.bare(node)
		return
	}
	p.write("(")
	p.bare(node)
	p.write(")")
}

// bare writes an expression without parentheses around it.
func (p *printer) bare(node *Node) {
	op := operationOf(node)
	switch name := bareName(node); {
	case name != "":
		p.write(name)
	case node.Value != nil:
		p.write(cmp.Or(node.Spelling, plainConstant(node)))
	case op.called && (op.precedence == 0 || node.Spelling == spellingCall):
		p.call(op.Name, op, node)
	case node.Kind == "unary":
		p.write(op.Symbol)
		p.operand(node, "arg")
	case node.Kind == "binary":
		p.operand(node, "lhs")
		p.write(" ", op.Symbol, " ")
		p.operand(node, "rhs")
	case node.Kind == "select":
		p.operand(node, "cond")
		p.write(" ? ")
		p.operand(node, "whenTrue")
		p.write(" : ")
		p.operand(node, "whenFalse")
	case node.Kind == "swizzle":
		p.operand(node, "arg")
		p.write(".", node.Words["channels"])
	case node.Kind == "scratchAt":
		p.call("agent", op, node)
		p.write(".")
		p.scratch(node)
	case node.Kind == "scratchGet":
		p.scratch(node)
	default:
		p.write(cmp.Or(node.Spelling, op.title()))
		p.member(op, node)
	}
}

func (p *printer) call(name string, op *Operation, node *Node) {
	p.write(name, "(")
	separator, inOrder := "", !positionIsAmbiguous(node)
	if node.Kind == "linkReduce" && node.has("attr") {
		p.write(node.Words["attr"])
		separator = ", "
	}
	for _, field := range op.fieldsAt(positional, byName) {
		inOrder = inOrder && field.place == positional && node.has(field.Name)
		if !node.has(field.Name) {
			continue
		}
		p.write(separator)
		separator = ", "
		if !inOrder {
			p.write(field.Name, ": ")
		}
		if field.Role == RoleWord {
			p.word(field, node)
		} else {
			p.expr(node.Inputs[field.Name])
		}
	}
	p.write(")")
	p.member(op, node)
}

func (p *printer) member(op *Operation, node *Node) {
	for _, field := range op.fieldsAt(afterDot) {
		p.write(".")
		p.word(field, node)
	}
}

func (p *printer) word(field Field, node *Node) {
	text := node.Words[field.Name]
	if field.Type == wordEntity || !IsName(text) && (!isWhole(text) || field.place == afterDot) {
		text = strconv.Quote(text)
	}
	p.write(text)
}

// positionIsAmbiguous reports whether a first argument would be read as something else without its name.
func positionIsAmbiguous(node *Node) bool {
	value := node.Inputs["value"]
	return node.Kind == "random" && !node.has("max") || node.Kind == "linkReduce" && value != nil && value.Kind == "attribute" && !value.Parens
}

// bareName returns the text of a node that is one of a scene's names, or "".
func bareName(node *Node) string {
	if node.Spelling == spellingBare || slices.Contains([]string{"attribute", "variable", "param"}, node.Kind) {
		return node.Words["attr"] + node.Words["name"] + node.Words["field"]
	}
	return ""
}
