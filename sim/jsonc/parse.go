// Package jsonc reads JSON with comments into values that know their place, and writes ordered, readable JSON.
package jsonc

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/mote-sim/mote/sim/diag"
)

// Read parses a document and hands its root to read. The error is a diag.List of all that was reported.
func Read(text *diag.Text, maxNesting int, read func(root *Value)) error {
	return diag.Collect(func(faults *diag.Collector) {
		root, err := Parse(text, maxNesting)
		var syntax diag.List
		if errors.As(err, &syntax) {
			faults.Advise(syntax[0].Place, syntax[0].Suggestion, "%s", syntax[0].Message)
			return
		}
		read(&Value{Faults: faults, text: text, raw: &root})
	})
}

// Parse returns the syntax tree of a document. The error is a diag.List.
func Parse(text *diag.Text, maxNesting int) (hujson.Value, error) {
	// hujson recurses without a bound, so the depth is measured first.
	if offset := tooDeep(text.Bytes, maxNesting); offset >= 0 {
		message := fmt.Sprintf("the nesting is deeper than %d levels (limit max-nesting)", maxNesting)
		return hujson.Value{}, diag.List{{Place: text.Place(offset), Message: message}}
	}
	source := text.Bytes
	if !bytes.HasSuffix(source, []byte("\n")) {
		source = append(slices.Clip(source), '\n') // hujson wants a last comment to end its line
	}
	root, err := hujson.Parse(source)
	if err != nil {
		return root, diag.List{syntaxFault(text, err)}
	}
	return root, nil
}

// tooDeep returns the offset of the first bracket beyond the limit, or -1.
func tooDeep(source []byte, limit int) int {
	depth := 0
	for i := 0; i < len(source); i++ {
		switch source[i] {
		case '[', '{':
			if depth++; depth > limit {
				return i
			}
		case ']', '}':
			depth--
		case '"':
			for i++; i < len(source) && source[i] != '"'; i++ {
				if source[i] == '\\' {
					i++
				}
			}
		case '/':
			i += max(commentLength(source[i:])-1, 0)
		}
	}
	return -1
}

// commentLength measures the comment that source starts with, without its line end; 0 if there is none.
func commentLength(source []byte) int {
	switch {
	case bytes.HasPrefix(source, []byte("//")):
		line, _, _ := bytes.Cut(source, []byte("\n"))
		return len(line)
	case bytes.HasPrefix(source, []byte("/*")):
		inside, _, _ := bytes.Cut(source[2:], []byte("*/"))
		return min(len(inside)+4, len(source))
	}
	return 0
}

func syntaxFault(text *diag.Text, err error) diag.Diagnostic {
	line, column := 1, 1
	_, _ = fmt.Sscanf(err.Error(), "hujson: line %d, column %d:", &line, &column) // its only record of the place
	offset := 0
	for range line - 1 {
		offset += bytes.IndexByte(text.Bytes[offset:], '\n') + 1
	}
	offset = min(offset+column-1, len(text.Bytes))

	message := errors.Unwrap(err).Error()
	fault := diag.Diagnostic{Place: text.Place(offset), Message: "not valid JSON: " + message}
	literal, isLiteral := strings.CutPrefix(message, "invalid literal: ")
	switch {
	case len(bytes.TrimSpace(text.Bytes)) == 0:
		fault.Place, fault.Message = text.Place(0), "the document is empty"
	case strings.HasSuffix(message, "unexpected EOF"):
		fault.Place = text.Place(len(bytes.TrimRight(text.Bytes, " \t\r\n")))
		fault.Message, fault.Suggestion = "the document ends too soon", "close every bracket, string and comment"
	case isLiteral && strings.HasPrefix(literal, `"`):
		fault.Message = "this string has a line break, a tab or a stray backslash in it"
		fault.Suggestion = "close it on the same line; write a long program as a list of lines"
	case isLiteral && (strings.ContainsAny(literal[:1], "0123456789+-.") || literal == "NaN" || literal == "Infinity"):
		fault.Message, fault.Suggestion = diag.Quote(literal)+" is not a JSON number", "write numbers like 0.5, -2 or 1e-3"
	case isLiteral:
		fault.Message, fault.Suggestion = diag.Quote(literal)+" is not a JSON value", "put keys and text in double quotes; write true and false in lower case"
	case strings.ContainsAny(message, "“”„‘’") || strings.Contains(message, `'\''`):
		fault.Suggestion = `use straight double quotes (")`
	case strings.Contains(message, "'`'"):
		fault.Suggestion = "remove the Markdown fence around the document"
	case strings.Contains(message, `'\u00a0'`):
		fault.Suggestion = "replace the no-break spaces, which come from copying a web page, with plain ones"
	case strings.Contains(message, "expecting ','"):
		fault.Suggestion = "is a comma missing before it?"
	}
	return fault
}
