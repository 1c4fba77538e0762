package lang

import (
	"cmp"
	"slices"
	"strings"
)

// Operation is a row of the table: one thing that a program can say.
type Operation struct {
	Name string `json:"name"`
	Kind string `json:"kind"`
	// Rows that share a kind differ in one word: their nodes have Words[Selector] == Variant.
	Selector string `json:"selector,omitempty"`
	Variant  string `json:"variant,omitempty"`
	// Symbol is how text spells it, when that is not its name.
	Symbol   string  `json:"symbol,omitempty"`
	Action   bool    `json:"action"`
	Syntax   string  `json:"syntax"`
	Category string  `json:"category"`
	Help     string  `json:"help"`
	Result   string  `json:"result,omitempty"`
	Allowed  Context `json:"allowed"`
	Fields   []Field `json:"fields"`

	// called is set when the text form is name(arguments); precedence, when it is an operator.
	called     bool
	precedence int
}

// Role says where a node keeps a field.
type Role string

// The roles of fields.
const (
	RoleInput Role = "input"
	RoleWord  Role = "word"
	RoleBlock Role = "block"
	RoleValue Role = "value"
)

// Field is one key of a node.
type Field struct {
	Name     string   `json:"name"`
	Role     Role     `json:"role"`
	Type     string   `json:"type,omitempty"`
	Optional bool     `json:"optional,omitempty"`
	Choices  []string `json:"choices,omitempty"`

	place placement
}

// placement is where the text form of a call has a field.
type placement int

const (
	positional placement = iota
	byName               // name: value
	afterDot             // call(…).value
	elsewhere            // in syntax of its own
)

// Types of inputs and results. Same is the widest of an operation's Numeric, Vector or Any inputs.
const (
	typeF32     = "f32"
	typeBool    = "bool"
	typeVec2    = "vec2"
	typeVec3    = "vec3"
	typeVec4    = "vec4"
	typeNumeric = "number"
	typeVector  = "vector"
	typePoint   = "point"
	typeAny     = "any"
	typeSame    = "same"
)

// Types of words.
const (
	wordChoice    = "choice"
	wordAttribute = "attribute"
	wordVariable  = "variable"
	wordParam     = "param"
	wordMetric    = "metric"
	wordSystem    = "system"
	wordField     = "field"
	wordEntity    = "entity"
	wordChannels  = "channels"
	wordWhole     = "whole"
	wordFlag      = "flag"
	wordText      = "text"
)

// Precedences, loosest first.
const (
	precSelect = iota + 1
	precOr
	precAnd
	precEqual
	precCompare
	precSum
	precProduct
	precUnary
	precPower
	precAtom
)

func input(name, typ string) Field { return Field{Name: name, Role: RoleInput, Type: typ} }
func word(name, typ string) Field  { return Field{Name: name, Role: RoleWord, Type: typ} }
func block(name string) Field      { return Field{Name: name, Role: RoleBlock, place: elsewhere} }

func choice(name string, choices ...string) Field {
	return Field{Name: name, Role: RoleWord, Type: wordChoice, Choices: choices}
}

func (f Field) optional() Field          { f.Optional = true; return f }
func (f Field) named() Field             { return f.optional().at(byName) }
func (f Field) at(place placement) Field { f.place = place; return f }

// special makes a row with syntax of its own.
func special(kind, syntax, category, result, help string, fields ...Field) *Operation {
	return &Operation{
		Name: kind, Kind: kind, Syntax: syntax, Category: category, Result: result, Action: result == "",
		Help: help, Allowed: everywhere, Fields: append([]Field{}, fields...),
	}
}

// call makes a row that is written name(arguments). An action has no result.
func call(name, category, result, help string, fields ...Field) *Operation {
	var arguments []string
	after := ""
	for _, field := range fields {
		switch {
		case field.place == positional && field.Optional:
			arguments = append(arguments, field.Name+"?")
		case field.place == positional:
			arguments = append(arguments, field.Name)
		case field.place == byName:
			arguments = append(arguments, field.Name+":")
		case field.place == afterDot:
			after = "." + field.Name
		case field.Role == RoleBlock:
			after = " { … }"
		}
	}
	op := special(name, name+"("+strings.Join(arguments, ", ")+")"+after, category, result, help, fields...)
	op.called = true
	return op
}

func (op *Operation) kind(kind string) *Operation   { op.Kind = kind; return op }
func (op *Operation) in(allowed Context) *Operation { op.Allowed = allowed; return op }

func (op *Operation) spelled(symbol string) *Operation {
	op.Symbol, op.Syntax = symbol, strings.Replace(op.Syntax, op.Name+"(", symbol+"(", 1)
	return op
}

// variantOf files a row under a shared kind, by the last part of its name.
func (op *Operation) variantOf(kind, selector string) *Operation {
	op.Kind, op.Selector, op.Variant = kind, selector, op.Name[strings.LastIndexByte(op.Name, '.')+1:]
	return op
}

func (op *Operation) operator(symbol string, precedence int) *Operation {
	op.Symbol, op.precedence, op.Syntax = symbol, precedence, "lhs "+symbol+" rhs"
	switch precedence {
	case precUnary:
		op.Syntax = symbol + "arg"
	case precSelect:
		op.Syntax = "cond ? whenTrue : whenFalse"
	}
	return op
}

func (op *Operation) field(name string) (Field, bool) {
	i := slices.IndexFunc(op.Fields, func(f Field) bool { return f.Name == name })
	if i < 0 {
		return Field{}, false
	}
	return op.Fields[i], true
}

func (op *Operation) fieldsAt(places ...placement) []Field {
	return slices.DeleteFunc(slices.Clone(op.Fields), func(f Field) bool { return !slices.Contains(places, f.place) })
}

func (op *Operation) title() string { return cmp.Or(op.Symbol, op.Name) }

var (
	operationsByName = map[string]*Operation{}
	operationsByKind = map[string][]*Operation{}
	infixOperators   = map[string]*Operation{}
)

func init() {
	for _, op := range Operations {
		operationsByName[op.Name] = op
		operationsByKind[op.Kind] = append(operationsByKind[op.Kind], op)
		if op.Kind == "binary" && op.Symbol != "" {
			infixOperators[op.Symbol] = op
		}
	}
}

// operationOf returns a node's row; for a node that the table lacks, an empty one.
func operationOf(node *Node) *Operation {
	if node.Kind == "claim" && node.has("field") {
		return operationsByName["claimCell"]
	}
	for _, op := range operationsByKind[node.Kind] {
		if node.Words[op.Selector] == op.Variant {
			return op
		}
	}
	return &Operation{Name: node.Kind}
}

// Allowed returns where a kind of node may be used.
func Allowed(kind string) Context {
	if rows := operationsByKind[kind]; len(rows) > 0 {
		return rows[0].Allowed
	}
	return 0
}

// Title returns how a message names a node, such as "neighbor.count" or "+".
func Title(node *Node) string {
	op := operationOf(node)
	switch {
	case op.called && node.Spelling == spellingCall:
		return op.Name
	case op.called && node.Spelling != spellingBare || op.Action || len(node.Inputs) > 0:
		return op.title()
	}
	var p printer
	p.bare(node)
	return p.String()
}
