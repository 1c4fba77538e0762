package lang

import (
	"slices"

	"github.com/mote-sim/mote/sim/jsonc"
)

func ref(name string) jsonc.Object { return jsonc.Of("$ref", "#/$defs/"+name) }

// SchemaDefinitions returns the JSON Schema $defs of code: expression, program, programOrFormula and their nodes.
func SchemaDefinitions() jsonc.Object {
	parts := jsonc.Of("type", "array", "items", ref("expression"), "minItems", 2, "maxItems", 4)
	text := jsonc.Of("type", "string")
	return jsonc.Of(
		"expression", jsonc.Of("description", "A number, a formula or a node.", "anyOf", []any{
			jsonc.Of("type", []string{"number", "string", "boolean"}), parts,
			jsonc.Of("type", "object", "required", []string{"vec"}, "properties", jsonc.Of("vec", parts)), ref("expressionNode"),
		}),
		"program", jsonc.Of("description", "A text, or a list of lines and actions.", "anyOf", []any{
			text, jsonc.Of("type", "array", "items", jsonc.Of("anyOf", []any{text, ref("actionNode")})), ref("actionNode"),
		}),
		"programOrFormula", jsonc.Of("anyOf", []any{ref("program"), ref("expression")}),
		"expressionNode", nodeSchema(false),
		"actionNode", nodeSchema(true),
	)
}

// nodeSchema chooses by if and then: a validator tries every branch of a union, which is exponential on a tree.
func nodeSchema(action bool) jsonc.Object {
	var cases []any
	for _, kind := range kindsOf(action) {
		cases = append(cases, jsonc.Of(
			"if", jsonc.Of("properties", jsonc.Of("kind", jsonc.Of("const", kind)), "required", []string{"kind"}),
			"then", kindSchema(operationsByKind[kind]),
		))
	}
	return jsonc.Of("type", "object", "required", []string{"kind"},
		"properties", jsonc.Of("kind", jsonc.Of("enum", kindsOf(action))), "allOf", cases)
}

func kindSchema(rows []*Operation) jsonc.Object {
	properties, required := jsonc.Of("kind", true), []string{}
	if selector := rows[0].Selector; selector != "" {
		properties, required = properties.With(selector, jsonc.Of("enum", variantsOf(rows))), append(required, selector)
	}
	for _, row := range rows {
		for _, field := range row.Fields {
			if slices.ContainsFunc(properties, func(m jsonc.Member) bool { return m.Key == field.Name }) {
				continue
			}
			properties = properties.With(field.Name, fieldSchema(field))
			canLack := func(op *Operation) bool {
				f, has := op.field(field.Name)
				return !has || f.Optional || f.Role == RoleBlock
			}
			if !slices.ContainsFunc(rows, canLack) {
				required = append(required, field.Name)
			}
		}
	}
	for _, key := range styleKeys {
		properties = properties.With(key, true)
	}
	schema := jsonc.Of("properties", properties, "required", required, "additionalProperties", false)
	if len(rows) == 1 {
		schema = schema.With("description", rows[0].Help)
	}
	return schema
}

func fieldSchema(field Field) jsonc.Object {
	switch {
	case field.Role == RoleInput:
		return ref("expression")
	case field.Role == RoleBlock:
		return ref("program")
	case field.Type == wordChoice:
		return jsonc.Of("enum", field.Choices)
	case field.Type == wordFlag, field.Type == typeBool:
		return jsonc.Of("type", "boolean")
	case field.Type == wordWhole, field.Type == wordField, field.Type == typeF32:
		return jsonc.Of("type", []string{"number", "string"})
	case field.Role == RoleValue:
		return jsonc.Of("type", []string{"array", "string"}, "items", jsonc.Of("type", "number"))
	}
	return jsonc.Of("type", "string")
}
