// Package shaders holds the hand-written WGSL, as templates whose slots take generated code.
package shaders

import (
	"embed"
	"strings"
	"text/template"
)

//go:embed *.wgsl
var files embed.FS

var templates = template.Must(template.New("").Option("missingkey=error").ParseFS(files, "*.wgsl"))

// Slots are the values that a template takes.
type Slots = map[string]any

// Fill returns the named template with its slots filled.
func Fill(name string, slots Slots) string {
	var text strings.Builder
	if err := templates.ExecuteTemplate(&text, name, slots); err != nil {
		panic(err)
	}
	return text.String()
}
