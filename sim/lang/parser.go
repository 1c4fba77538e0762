package lang

import (
	"slices"
	"strings"

	"github.com/mote-sim/mote/sim/diag"
)

// parser reads one text. Only a name can start a statement, so an expression may break across lines anywhere.
type parser struct {
	*Reader
	lexer
	locate func(offset int) diag.Place
	ahead  []*token
	// previousEnd is the offset just after the last token taken.
	previousEnd int
	// passed holds comments inside the statement being read.
	passed []token
}

// syntaxFault unwinds to the statement being read.
type syntaxFault struct{}

// text reads a whole text. Its variables stay in scope, for the actions that follow it in a list.
func (r *Reader) text(source string, locate func(int) diag.Place, form Form) Code {
	p := &parser{Reader: r, lexer: lexer{source: source}, locate: locate}
	if form == FormExpression || form == FormEither && p.peek(0).kind != tokenEnd && !p.startsStatement() {
		return Code{Expr: p.formula()}
	}
	program := p.statements()
	for p.peek(0).kind != tokenEnd {
		r.faults.Report(locate(p.next().offset), `this "}" closes nothing`)
		program = append(program, p.statements()...)
	}
	return Code{Program: program}
}

func (p *parser) formula() (node *Node) {
	p.attempt(func() {
		node = p.expr()
		p.accept(";")
		if p.peek(0).kind != tokenEnd {
			p.unexpected("the end of the formula")
		}
		var lines []string
		for _, comment := range append(p.passed, p.peek(0).comments...) {
			lines = append(lines, commentText(comment))
		}
		node.addComment(strings.Trim(strings.Join(lines, "\n"), "\n"))
	})
	return node
}

// attempt reports whether parse met no syntax fault.
func (p *parser) attempt(parse func()) (ok bool) {
	depth := p.depth
	defer func() {
		if cause := recover(); cause != nil && cause != (syntaxFault{}) {
			panic(cause)
		}
		p.depth = depth
	}()
	parse()
	return true
}

func (p *parser) peek(distance int) *token {
	for len(p.ahead) <= distance {
		var comments []token
		t := p.scan()
		for ; t.kind == tokenComment; t = p.scan() {
			p.Count(p.locate(t.offset))
			comments = append(comments, t)
		}
		t.comments = comments
		p.ahead = append(p.ahead, &t)
	}
	return p.ahead[distance]
}

func (p *parser) next() *token {
	t := p.peek(0)
	p.ahead = slices.Delete(p.ahead, 0, 1)
	p.passed = append(p.passed, t.comments...)
	p.previousEnd = t.offset + len(t.text)
	return t
}

func (p *parser) accept(text string) bool {
	if !p.peek(0).is(text) {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.unexpected(diag.Quote(text))
	}
}

func (p *parser) here() diag.Place { return p.locate(p.peek(0).offset) }

func (p *parser) fail(at diag.Place, suggestion, format string, args ...any) {
	p.faults.Advise(at, suggestion, format, args...)
	panic(syntaxFault{})
}

// habits are the spellings of other languages.
var habits = map[string]string{
	"**": "write a power as a ^ b", "=": "compare with ==", "&": "write &&", "and": "write &&", "|": "write ||", "or": "write ||",
	",": "write decimals with a point", "−": "use a plain - sign", "–": "use a plain - sign",
	"×": "multiply with *", "·": "multiply with *", "then": "write if x > 1 { … }",
}

// unexpected blames the end of the line when the next token is on a later one.
func (p *parser) unexpected(expected string) {
	t := p.peek(0)
	switch {
	case t.kind == tokenEnd:
		p.fail(p.locate(p.previousEnd), "", "expected %s, found the end of the text", expected)
	case t.newline && p.previousEnd > 0 && t.kind == tokenName:
		p.fail(p.locate(p.previousEnd), "", "expected %s, found the end of the line", expected)
	}
	suggestion := habits[t.text]
	if t.offset == p.previousEnd && t.offset > 0 && (t.kind == tokenName || t.is("(")) && NumberLength(p.source[t.offset-1:]) > 0 {
		suggestion = "write a product with *, as in 2 * x"
	}
	p.fail(p.here(), suggestion, "expected %s, found %s", expected, diag.Quote(t.text))
}

// descend counts one level of nesting; the caller gives it back with p.depth--.
func (p *parser) descend() {
	if p.depth++; p.depth > p.limits.Nesting {
		p.faults.Stop(p.here(), "the nesting is deeper than %d levels (limit max-nesting)", p.limits.Nesting)
	}
}
