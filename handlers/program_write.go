package handlers

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"

	"github.com/mote-sim/mote/sim/fault"
	"github.com/mote-sim/mote/sim/jsonc"
	"github.com/mote-sim/mote/sim/lang"
	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/splice"
)

// codeStyle is the form in which an author wrote some code, and in which an edit is written back.
type codeStyle string

const (
	styleText   codeStyle = "text"   // a string; a program that grows past one line becomes lines
	styleString codeStyle = "string" // a string with line breaks in it
	styleLines  codeStyle = "lines"
	styleTree   codeStyle = "tree"
	styleNumber codeStyle = "number"
	styleList   codeStyle = "list" // a vector as [x, y, z]
	styleVec    codeStyle = "vec"  // a vector as {"vec": [x, y, z]}
)

func styleOf(site *codeSite) codeStyle {
	if site.value == nil {
		return styleText
	}
	text, isText := writtenText(site)
	switch kind := site.value.Kind(); {
	case kind == jsonc.String && strings.Contains(text, "\n"):
		return styleString
	case kind == jsonc.String || kind == jsonc.Bool:
		return styleText
	case isText:
		return styleLines
	case kind == jsonc.Number:
		return styleNumber
	case kind == jsonc.List && site.form == lang.FormExpression:
		return styleList
	case site.value.Get("vec") != nil:
		return styleVec
	}
	return styleTree
}

// programEdit changes the code at a path, from Text or from Tree, and its entry in the scene's layout. All are optional.
type programEdit struct {
	// Style outlasts the document's own, since a text with faults in it can be stored only as text.
	Style  codeStyle       `json:"style"`
	Text   *string         `json:"text"`
	Tree   json.RawMessage `json:"tree"`
	Layout json.RawMessage `json:"layout"`
}

// apply stores a faulty text as it stands, so that a draft is never lost, but refuses a faulty tree.
func (edit programEdit) apply(source []byte, path string, limits scene.Limits) ([]byte, error) {
	var editErr error
	err := atSite(source, path, limits, func(site *codeSite) {
		if edit.Text != nil || edit.Tree != nil {
			source, editErr = edit.writeCode(source, site, limits.Code())
		}
		if editErr == nil && edit.Layout != nil {
			source, editErr = writeLayout(source, site.layoutPath, edit.Layout)
		}
	})
	return source, cmp.Or(err, editErr)
}

func (edit programEdit) writeCode(source []byte, site *codeSite, limits lang.Limits) ([]byte, error) {
	style := cmp.Or(edit.Style, styleOf(site))
	var code lang.Code
	var text string
	var err error
	switch {
	case edit.Text != nil:
		text = *edit.Text
		code, err = lang.ReadText(text, site.form, site.names(), limits)
	case string(edit.Tree) != "null":
		if code, err = lang.ReadJSON(edit.Tree, site.form, site.names(), limits); err != nil {
			return nil, err
		}
		text = code.Text()
	}

	blank := strings.TrimSpace(text) == ""
	switch parts := vectorParts(code.Expr); {
	case blank && site.optional && site.value == nil:
		return source, nil
	case blank && site.optional && site.form == lang.FormExpression:
		return splice.Remove(source, site.path)
	case blank || err != nil:
	case style == styleTree:
		return splice.Set(source, site.path, code.Tree(false))
	case style == styleNumber && isJSONNumber(text):
		return splice.Set(source, site.path, jsonc.Raw(text))
	case style == styleList && parts != nil:
		return splice.Set(source, site.path, parts)
	case style == styleVec && parts != nil && site.value.Get("vec") != nil:
		return splice.Set(source, splice.Key(site.path, "vec"), parts)
	case style == styleVec && parts != nil:
		return splice.Set(source, site.path, jsonc.Of("vec", parts))
	}
	asLines := style == styleLines || style != styleString && strings.Contains(text, "\n")
	if asLines && site.form != lang.FormExpression {
		return splice.Set(source, site.path, jsonc.Lines(strings.Split(text, "\n")))
	}
	return splice.Set(source, site.path, text)
}

func isJSONNumber(text string) bool {
	var number *float64
	return json.Unmarshal([]byte(text), &number) == nil && number != nil && text == strings.TrimSpace(text)
}

// vectorParts returns the components of a plain vec3(x, y, z) as a list holds them, or nil.
func vectorParts(node *lang.Node) (parts []any) {
	if node == nil || node.Kind != "vec3" || len(node.Inputs) != 3 || node.Comment != "" {
		return nil
	}
	for _, name := range []string{"x", "y", "z"} {
		if text := lang.PrintExpr(node.Inputs[name]); isJSONNumber(text) {
			parts = append(parts, jsonc.Raw(text))
		} else {
			parts = append(parts, text)
		}
	}
	return parts
}

// writeLayout keeps each program's layout on one line, out of the reader's way.
func writeLayout(source []byte, path string, layout json.RawMessage) ([]byte, error) {
	var compact bytes.Buffer
	if err := json.Compact(&compact, layout); err != nil || compact.Bytes()[0] != '{' {
		return nil, fault.New(fault.Invalid, "the layout must be an object")
	}
	return splice.Set(source, path, jsonc.Raw(compact.String()))
}
