package scene_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/jsonc"
	"github.com/mote-sim/mote/sim/lang"
	"github.com/mote-sim/mote/sim/scene"
)

// These write the generated parts of the manual.

type markdown struct{ strings.Builder }

func (m *markdown) table(title string, columns ...string) {
	fmt.Fprintf(&m.Builder, "\n### %s\n\n", title)
	m.row(columns...)
	m.WriteString(strings.Repeat("|---", len(columns)) + "|\n")
}

func (m *markdown) row(cells ...string) {
	for _, cell := range cells {
		m.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
	}
	m.WriteString("|\n")
}

func code(text string) string { return "`" + text + "`" }

func operationsReference() string {
	var m markdown
	m.table("Built-in attributes", "Name", "Type", "Meaning")
	for _, b := range lang.Builtins {
		m.row(code(b.Name), b.Type+map[bool]string{false: ", read-only"}[b.Writable], b.Help)
	}
	var categories []string
	rows := map[string][]*lang.Operation{}
	for _, op := range lang.Operations {
		if rows[op.Category] == nil {
			categories = append(categories, op.Category)
		}
		rows[op.Category] = append(rows[op.Category], op)
	}
	for _, category := range categories {
		m.table(strings.ToUpper(category[:1])+category[1:], "Text", "Gives", "Meaning", "JSON kind")
		for _, op := range rows[category] {
			m.row(code(op.Syntax), resultOf(op), op.Help+placesOf(op), nodeOf(op))
		}
	}
	return m.String()
}

func resultOf(op *lang.Operation) string {
	return cmp.Or(map[string]string{"": "action", "same": "as given", "any": "its type", "number": "f32 or vector"}[op.Result], op.Result)
}

func placesOf(op *lang.Operation) string {
	switch everywhere := lang.Allowed("constF32"); op.Allowed {
	case everywhere:
		return ""
	case everywhere &^ lang.InGlobal:
		return " *Not in " + lang.InGlobal.String() + ".*"
	}
	return " *In " + op.Allowed.String() + ".*"
}

func nodeOf(op *lang.Operation) string {
	var fields []string
	if op.Selector != "" {
		fields = append(fields, op.Selector+" "+code(op.Variant))
	}
	for _, field := range op.Fields {
		fields = append(fields, field.Name+map[bool]string{true: "?"}[field.Optional])
	}
	return strings.TrimSuffix(code(op.Kind)+": "+strings.Join(fields, ", "), ": ")
}

func keysReference(t *testing.T) string {
	k := keyTables{schema: scene.Schema(), written: map[string]string{}}
	if err := jsonc.Read(diag.NewText(k.schema), 100, func(root *jsonc.Value) { k.object("", root) }); err != nil {
		t.Fatal(err)
	}
	return k.String()
}

type keyTables struct {
	markdown
	schema []byte
	// written maps each object that has a table to its path, so that one used in two places is shown once.
	written map[string]string
}

// inner returns the object or union that a key's value is made of, if any, and the path to it.
func inner(path string, schema *jsonc.Value) (string, *jsonc.Value) {
	switch {
	case schema.Get("properties") != nil || schema.Get("oneOf") != nil:
		return path, schema
	case schema.Get("items") != nil:
		return inner(path+"[]", schema.Get("items"))
	case schema.Get("additionalProperties") != nil:
		return inner(path+".NAME", schema.Get("additionalProperties"))
	case schema.Get("anyOf") != nil:
		return inner(path, schema.Get("anyOf").At(1))
	}
	return "", nil
}

func (k *keyTables) source(v *jsonc.Value) string {
	start, end := v.Span()
	return strings.Join(strings.Fields(string(k.schema[start:end])), " ")
}

func (k *keyTables) object(path string, schema *jsonc.Value) {
	cases := schema.Get("oneOf")
	identity := k.source(cmp.Or(cases, schema.Get("properties")))
	if first, done := k.written[identity]; done {
		fmt.Fprintf(&k.Builder, "\n%s has the keys of %s.\n", code(path), code(first))
		return
	}
	k.written[identity] = path
	k.table(cmp.Or(strings.TrimPrefix(code(path), "``"), "The document"), "Key", "Type", "Default", "Meaning")
	if cases != nil {
		k.variants(schema.Get("x-tag").String(), cases)
		return
	}
	for property := range schema.Get("properties").Members() {
		k.key(schema, property)
	}
	for property := range schema.Get("properties").Members() {
		if below, object := inner(strings.TrimPrefix(path+"."+property.Key, "."), property); object != nil {
			k.object(below, object)
		}
	}
}

// variants lists the keys that all of them share once, at the top.
func (k *keyTables) variants(tag string, cases *jsonc.Value) {
	uses := map[string]int{}
	for _, variant := range cases.Elements() {
		for property := range variant.Get("properties").Members() {
			if uses[k.source(property)]++; uses[k.source(property)] == cases.Len() {
				k.key(variant, property)
			}
		}
	}
	for _, variant := range cases.Elements() {
		k.row(fmt.Sprintf("**`%s: %s`**", tag, variant.Get("title")), "", "", variant.Get("description").String())
		for property := range variant.Get("properties").Members() {
			if property.Key != tag && uses[k.source(property)] < cases.Len() {
				k.key(variant, property)
			}
		}
	}
}

func (k *keyTables) key(object, property *jsonc.Value) {
	fallback := ""
	if written := property.Get("default"); written != nil && k.source(written) != "{}" {
		fallback = code(k.source(written))
	} else if strings.Contains(k.source(object.Get("required")), `"`+property.Key+`"`) {
		fallback = "required"
	}
	k.row(code(property.Key), typeOf(property), fallback, property.Get("description").String())
}

func typeOf(schema *jsonc.Value) string {
	var parts []string
	switch {
	case schema.Get("$ref") != nil:
		return strings.NewReplacer("#/$defs/", "", "OrF", " or f").Replace(schema.Get("$ref").String())
	case schema.Get("x-param") != nil:
		return typeOf(schema.Get("anyOf").At(0)) + " or param"
	case schema.Get("enum") != nil:
		for _, choice := range schema.Get("enum").Elements() {
			parts = append(parts, code(choice.String()))
		}
		return strings.Join(parts, " ")
	case schema.Get("anyOf") != nil:
		return typeOf(schema.Get("anyOf").At(0)) + "; or " + typeOf(schema.Get("anyOf").At(1))
	case schema.Get("items") != nil:
		return "list of " + typeOf(schema.Get("items"))
	case schema.Get("type") != nil:
		return schema.Get("type").String()
	}
	return "object"
}
