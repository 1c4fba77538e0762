package lang

import (
	"slices"
	"strings"

	"github.com/mote-sim/mote/sim/diag"
)

// assignModes maps each assignment symbol to its mode.
var assignModes = map[string]string{"=": "overwrite", "+=": "add", "-=": "subtract", "*=": "multiply", "/=": "divide"}

func (t *token) assigns() bool { return t.kind == tokenSymbol && assignModes[t.text] != "" }

// startsStatement tells a statement from an expression by its first tokens.
func (p *parser) startsStatement() bool {
	first := p.peek(0)
	if first.kind != tokenName {
		return false
	}
	op := operationsByName[first.text]
	return slices.Contains(keywords, first.text) || p.peek(1).assigns() || p.peek(1).is(".") && p.peek(3).assigns() ||
		op != nil && op.Action && op.called && p.peek(1).is("(")
}

// statements reads up to a closing brace or the end, and carries on after a faulty statement.
func (p *parser) statements() Program {
	var program Program
	for {
		if p.accept(";") {
			continue
		}
		first := p.peek(0)
		program = append(program, p.commentNodes(append(p.passed, first.comments...))...)
		first.comments = nil
		if first.kind == tokenEnd || first.is("}") {
			break
		}
		parsed := p.attempt(func() {
			node := p.statement()
			if t := p.peek(0); !hasBraces(node) && !t.newline && t.kind != tokenEnd && !t.is("}") && !p.accept(";") {
				p.unexpected("the end of the statement")
			}
			// A comment in the middle of a statement moves above it.
			actions := append(p.commentNodes(p.passed), node)
			actions[0].Gap = first.gap
			if !hasBraces(node) {
				node.addComment(p.trailingComment())
			}
			program = append(program, actions...)
		})
		if !parsed {
			p.skipStatement(first)
		}
	}
	if len(program) > 0 {
		program[0].Gap = false
	}
	return program
}

func hasBraces(node *Node) bool {
	return node.Kind == "if" || node.Kind == "repeat" || node.has("body")
}

func (p *parser) commentNodes(comments []token) Program {
	var nodes Program
	for _, comment := range comments {
		node := &Node{Kind: "comment", At: p.locate(comment.offset), Gap: comment.gap}
		node.setWord("text", commentText(comment))
		nodes = append(nodes, node)
	}
	p.passed = nil
	return nodes
}

func (p *parser) trailingComment() string {
	t := p.peek(0)
	if len(t.comments) == 0 || t.comments[0].newline {
		return ""
	}
	text := commentText(t.comments[0])
	t.comments = t.comments[1:]
	return text
}

// skipStatement moves past the rest of a faulty statement, blocks included.
func (p *parser) skipStatement(first *token) {
	for braces := 0; p.peek(0).kind != tokenEnd; p.next() {
		switch t := p.peek(0); {
		case braces == 0 && t != first && (t.is("}") || t.is(";") || p.startsLine()):
			return
		case t.is("{"):
			braces++
		case t.is("}"):
			braces--
		}
	}
}

// startsLine guesses whether the next token begins a new statement, rather than carrying on a faulty one.
func (p *parser) startsLine() bool {
	t := p.peek(0)
	unfinished := strings.ContainsAny(p.source[max(p.previousEnd-1, 0):p.previousEnd], "+-*/%^<>=&|?:,([")
	return t.newline && t.kind == tokenName && !t.is("else") && (!unfinished || p.startsStatement())
}

func (p *parser) statement() *Node {
	first, at := p.peek(0), p.here()
	switch {
	case first.kind != tokenName || first.is("else") || first.is("in"):
		p.fail(at, "", "expected a statement, found %s", diag.Quote(first.text))
	case p.accept("break"), p.accept("sync"):
		if p.accept("(") {
			p.expect(")")
		}
		return p.newNode(operationsByName[first.text], at)
	case p.accept("if"):
		return p.conditional(at)
	case p.accept("for"):
		return p.loop(at)
	case p.accept("let"):
		node := p.newNode(operationsByName["setVariable"], p.here())
		p.word(node, word("name", wordVariable))
		node.setWord("declare", "true")
		p.expect("=")
		node.setInput("value", p.expr())
		return p.finish(node)
	case first.is("scratch") && p.peek(1).is("["):
		p.next()
		node := p.newNode(operationsByName["setScratch"], at)
		node.setInput("slot", p.index())
		return p.assignment(node)
	case p.peek(1).is("("):
		return p.actionCall()
	case first.is("other") && p.peek(1).is(".") && p.inScope["other"] == 0:
		p.fail(at, "let it read this one instead, or use claim", "a particle cannot change another")
	}
	node := p.newNode(operationsByName["setAttribute"], at)
	p.word(node, word("attr", wordAttribute))
	if p.accept(".") {
		p.word(node, someParts)
	}
	return p.assignment(node)
}

const (
	goForward = "write position += vec3(cos(rotation), 0, sin(rotation))"
	turn      = "add radians to rotation to turn right, or subtract them to turn left"
)

// netLogoCommands are the ones that its users type first, with what to write instead.
var netLogoCommands = map[string]string{
	"set": "write name = value", "die": "write kill()", "hatch": "write spawn(1)", "ifelse": "write if … { … } else { … }",
	"ask": "a program already runs for every particle, so write just the commands",
	"fd":  goForward, "forward": goForward, "rt": turn, "right": turn, "lt": turn, "left": turn,
}

func (p *parser) assignment(node *Node) *Node {
	if !p.peek(0).assigns() {
		name := node.Words["attr"]
		switch op := operationsByName[name]; {
		case op != nil && op.Action && op.called:
			p.fail(node.At, "write "+op.Syntax, "%s is a call", name)
		case name == "var" || name == "const":
			p.fail(node.At, "declare a variable with let", "unknown statement %q", name)
		case name == "while" || name == "repeat":
			p.fail(node.At, "write for i in 100 { … }, and leave it with break", "unknown statement %q", name)
		case netLogoCommands[name] != "" && !p.peek(0).is("=="):
			p.fail(node.At, netLogoCommands[name], "%s is a NetLogo command", name)
		}
		p.unexpected("an assignment (=, +=, -=, *= or /=)")
	}
	node.setWord("mode", assignModes[p.next().text])
	node.setInput("value", p.expr())
	return p.finish(node)
}

func (p *parser) actionCall() *Node {
	at := p.here()
	op := p.callee(at, p.next().text, true)
	// claim(field, coord) starts with a word and a comma that no argument name follows.
	if op.Name == "claim" && (p.peek(2).is(",") && !p.peek(3).is("system") || p.peek(2).is(":") && (p.peek(1).is("field") || p.peek(1).is("coord"))) {
		op = operationsByName["claimCell"]
	}
	node := p.newNode(op, at)
	p.arguments(node, op)
	if _, hasBody := op.field("body"); hasBody && p.peek(0).is("{") {
		node.setBlock("body", p.block(node))
	}
	return p.finish(node)
}

func (p *parser) conditional(at diag.Place) *Node {
	node := p.newNode(operationsByName["if"], at)
	node.setInput("cond", p.expr())
	node.setBlock("then", p.block(node))
	if !p.accept("else") {
		return p.finish(node)
	}
	if at = p.here(); p.accept("if") {
		p.descend()
		node.setBlock("else", Program{p.conditional(at)})
		p.depth--
	} else {
		node.setBlock("else", p.block(nil))
	}
	return p.finish(node)
}

func (p *parser) loop(at diag.Place) *Node {
	defer p.closeScope(len(p.variables))
	node := p.newNode(operationsByName["repeat"], at)
	if !p.accept("_") {
		p.word(node, word("index", wordVariable))
	}
	p.expect("in")
	node.setInput("count", p.expr())
	if node.has("index") {
		p.declareVariable(node.Words["index"])
	}
	node.setBlock("body", p.block(node))
	return p.finish(node)
}

// block reads braces. A comment just after the opening one belongs to owner, if there is one.
func (p *parser) block(owner *Node) Program {
	defer p.closeScope(len(p.variables))
	opening := p.here()
	p.expect("{")
	if owner != nil {
		owner.addComment(p.trailingComment())
	}
	p.descend()
	program := p.statements()
	p.depth--
	if !p.accept("}") {
		p.fail(opening, "", `this "{" is never closed`)
	}
	return program
}
