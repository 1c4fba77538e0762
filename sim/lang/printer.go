package lang

import (
	"cmp"
	"strings"

	"github.com/mote-sim/mote/sim/jsonc"
)

type printer struct {
	strings.Builder
	indent int
}

// PrintProgram returns a program's text, one statement a line.
func PrintProgram(program Program) string {
	var p printer
	p.program(program)
	return strings.TrimPrefix(p.String(), "\n")
}

// PrintExpr returns an expression's text, followed by the comments in it.
func PrintExpr(node *Node) string {
	if node == nil {
		return ""
	}
	var p printer
	p.expr(node)
	p.trail(commentsIn(node))
	return p.String()
}

// Text returns the text form.
func (c Code) Text() string {
	if c.Expr != nil {
		return PrintExpr(c.Expr)
	}
	return PrintProgram(c.Program)
}

// Lines returns the text form as a scene holds it: a string, or a list of lines for a longer program.
func (c Code) Lines() any {
	text := c.Text()
	if c.Expr != nil || !strings.Contains(text, "\n") {
		return text
	}
	return jsonc.Lines(strings.Split(text, "\n"))
}

func (p *printer) write(texts ...string) {
	for _, text := range texts {
		p.WriteString(text)
	}
}

func (p *printer) newline() { p.write("\n", strings.Repeat("  ", p.indent)) }

func (p *printer) comment(line string) { p.write(strings.TrimSpace("// " + line)) }

// trail writes comments from the end of the current line on.
func (p *printer) trail(lines []string) {
	for i, line := range lines {
		if i == 0 {
			p.write(" ")
		} else {
			p.newline()
		}
		p.comment(line)
	}
}

func linesOf(comment string) []string {
	if comment == "" {
		return nil
	}
	return strings.Split(comment, "\n")
}

func commentsIn(expression *Node) (lines []string) {
	Walk(expression, func(node *Node) { lines = append(lines, linesOf(node.Comment)...) })
	return lines
}

// commentsOf splits the comments of an action and its expressions into those above it and the one on its line.
func commentsOf(action *Node) (above, trailing []string) {
	for _, field := range operationOf(action).Fields {
		above = append(above, commentsIn(action.Inputs[field.Name])...)
	}
	own := linesOf(action.Comment)
	if len(own) == 1 && action.Kind != "comment" {
		return above, own
	}
	return append(own, above...), nil
}

func (p *printer) program(program Program) {
	for i, action := range program {
		if action.Gap && i > 0 {
			p.write("\n")
		}
		above, trailing := commentsOf(action)
		if action.Kind == "comment" {
			above = append(strings.Split(action.Words["text"], "\n"), above...)
		}
		for _, line := range above {
			p.newline()
			p.comment(line)
		}
		if action.Kind != "comment" {
			p.newline()
			p.action(action, trailing)
		}
	}
}

func (p *printer) action(node *Node, trailing []string) {
	switch op := operationOf(node); node.Kind {
	case "if":
		p.conditional(node, trailing, false)
		return
	case "repeat":
		p.write("for ", cmp.Or(node.Words["index"], "_"), " in ")
		p.expr(node.Inputs["count"])
	case "setAttribute", "setVariable", "setScratch":
		p.assignment(node)
	case "break", "sync":
		p.write(node.Kind)
	default:
		p.call(op.title(), op, node)
	}
	if hasBraces(node) {
		p.block(node.Blocks["body"], trailing, true)
	} else {
		p.trail(trailing)
	}
}

func (p *printer) conditional(node *Node, trailing []string, chained bool) {
	otherwise := node.Blocks["else"]
	p.write("if ")
	p.expr(node.Inputs["cond"])
	p.block(node.Blocks["then"], trailing, otherwise == nil && !chained)
	if otherwise == nil {
		return
	}
	p.write(" else")
	if above, trailing := commentsOf(otherwise[0]); len(otherwise) == 1 && otherwise[0].Kind == "if" && above == nil {
		p.write(" ")
		p.conditional(otherwise[0], trailing, true)
		return
	}
	p.block(otherwise, nil, false)
}

// block writes braces; with mayInline, one short statement stays on the line.
func (p *printer) block(block Program, trailing []string, mayInline bool) {
	const longestInline = 80
	if len(block) == 0 && trailing == nil {
		p.write(" {}")
		return
	}
	if mayInline && len(block) == 1 && trailing == nil && !hasBraces(block[0]) {
		if text := PrintProgram(block); len(p.currentLine())+len(text) <= longestInline && !strings.Contains(text, "//") {
			p.write(" { ", text, " }")
			return
		}
	}
	p.write(" {")
	p.trail(trailing)
	p.indent++
	p.program(block)
	p.indent--
	p.newline()
	p.write("}")
}

func (p *printer) currentLine() string {
	text := p.String()
	return text[strings.LastIndexByte(text, '\n')+1:]
}

func (p *printer) assignment(node *Node) {
	if node.has("declare") {
		p.write("let ")
	}
	p.write(node.Words["attr"], node.Words["name"])
	if node.Kind == "setScratch" {
		p.scratch(node)
	}
	if node.has("channels") {
		p.write(".", node.Words["channels"])
	}
	for symbol, mode := range assignModes {
		if mode == cmp.Or(node.Words["mode"], "overwrite") {
			p.write(" ", symbol, " ")
		}
	}
	p.expr(node.Inputs["value"])
}

func (p *printer) scratch(node *Node) {
	p.write("scratch[")
	p.expr(node.Inputs["slot"])
	p.write("]")
}
