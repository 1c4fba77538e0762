package lang

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind int

const (
	tokenEnd tokenKind = iota
	tokenName
	tokenNumber
	tokenColor
	tokenString
	tokenSymbol
	tokenComment
)

type token struct {
	kind   tokenKind
	text   string
	offset int
	// newline is set for the first token of a line; gap, when a blank line is just above it.
	newline, gap bool
	// comments are those between the previous token and this one.
	comments []token
}

func (t *token) is(text string) bool {
	return t.text == text && (t.kind == tokenSymbol || t.kind == tokenName)
}

// lexer finds tokens on demand, so that a huge text meets the node limit before it costs any memory.
type lexer struct {
	source string
	offset int
}

var pairedSymbols = []string{"<=", ">=", "==", "!=", "&&", "||", "+=", "-=", "*=", "/=", "**"}

func (l *lexer) scan() token {
	rest := strings.TrimLeftFunc(l.source[l.offset:], unicode.IsSpace)
	start := len(l.source) - len(rest)
	lineEnds := strings.Count(l.source[l.offset:start], "\n")
	kind, length := measureToken(rest)
	t := token{kind: kind, text: rest[:length], offset: start, newline: lineEnds > 0 || l.offset == 0, gap: lineEnds > 1}
	l.offset = start + length
	return t
}

// measureToken takes any character that starts nothing else as a symbol, for the parser to refuse.
func measureToken(text string) (tokenKind, int) {
	switch {
	case text == "":
		return tokenEnd, 0
	case strings.HasPrefix(text, "//"):
		line, _, _ := strings.Cut(text, "\n")
		return tokenComment, len(line)
	case text[0] == '#':
		return tokenColor, len(text) - len(strings.TrimLeftFunc(text[1:], func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }))
	case text[0] == '"' || text[0] == '\'':
		return tokenString, stringLength(text)
	}
	if length := nameLength(text); length > 0 {
		return tokenName, length
	}
	if length := NumberLength(text); length > 0 {
		return tokenNumber, length
	}
	for _, symbol := range pairedSymbols {
		if strings.HasPrefix(text, symbol) {
			return tokenSymbol, len(symbol)
		}
	}
	_, length := utf8.DecodeRuneInString(text)
	return tokenSymbol, length
}

// stringLength measures a quoted string, up to the end of its line if it is not closed.
func stringLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case text[0]:
			return i + 1
		case '\n':
			return i
		case '\\':
			i++
		}
	}
	return len(text)
}

func commentText(comment token) string {
	return strings.TrimRightFunc(strings.TrimPrefix(comment.text[2:], " "), unicode.IsSpace)
}
