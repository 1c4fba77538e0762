package lang

import (
	"cmp"
	"slices"
	"strings"
)

// precedenceOf returns how tightly a node's text holds together.
func precedenceOf(node *Node) int {
	switch op := operationOf(node); {
	case strings.HasPrefix(numberText(node), "-"):
		return precUnary
	case op.precedence == 0 || node.Spelling == spellingCall:
		return precAtom
	default:
		return op.precedence
	}
}

// numberText returns the text of a scalar constant, or "".
func numberText(node *Node) string {
	if node.Kind != "constF32" {
		return ""
	}
	return cmp.Or(node.Spelling, plainConstant(node))
}

// needsParens reports whether an operand would be read differently without parentheses.
func needsParens(parent *Node, name string, operand *Node) bool {
	inner, isDigits := precedenceOf(operand), NumberLength(numberText(operand)) > 0
	if parent.Kind == "swizzle" {
		return inner < precAtom || isDigits || slices.Contains(namespaces, bareName(operand))
	}
	switch outer := precedenceOf(parent); outer {
	case precAtom:
		return false
	case precSelect:
		return name == "cond" && inner == precSelect
	case precUnary: // -2 is a constant
		return inner < precUnary || isDigits && parent.Words["op"] == "neg"
	case precPower:
		return name == "lhs" && inner < precAtom || inner < precUnary
	default:
		return inner < outer || inner == outer && name == "rhs"
	}
}
