// Package diag describes what is wrong with a scene, and where.
package diag

import (
	"fmt"
	"strings"
)

// Place is a position in a scene document.
type Place struct {
	// Line and Column count from 1, in characters, and reach inside formulas.
	Line   int `json:"line"`
	Column int `json:"column"`
	// Path is the JSON path of the value, such as systems[0].update[2].
	Path string `json:"path"`
}

// Diagnostic is one fault in a scene.
type Diagnostic struct {
	Place
	Message    string `json:"message"`
	Suggestion string `json:"suggestion,omitempty"`
}

// List is the error that decoding and checking return.
type List []Diagnostic

func (d Diagnostic) String() string {
	text := d.Message
	if d.Line > 0 {
		text = fmt.Sprintf("%d:%d: %s", d.Line, d.Column, text)
	}
	if d.Suggestion != "" {
		text += "; " + d.Suggestion
	}
	if d.Path != "" {
		text += " (at " + d.Path + ")"
	}
	return text
}

func (l List) Error() string {
	lines := make([]string, len(l))
	for i, d := range l {
		lines[i] = d.String()
	}
	return strings.Join(lines, "\n")
}
