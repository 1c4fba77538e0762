package handlers

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/mote-sim/mote/templates"
)

// apiReference draws the OpenAPI document on the server, so that the page works offline and under our content policy.
func (s *Server) apiReference(w http.ResponseWriter, r *http.Request) {
	var sections []templates.APISection
	for _, operation := range s.operations {
		if len(sections) == 0 || sections[len(sections)-1].Title != operation.Tags[0] {
			sections = append(sections, templates.APISection{Title: operation.Tags[0]})
		}
		last := &sections[len(sections)-1]
		last.Calls = append(last.Calls, s.describeCall(operation))
	}
	s.showPage(w, r, http.StatusOK, templates.APIReference(sections))
}

func (s *Server) describeCall(operation *huma.Operation) templates.APICall {
	status := slices.Min(slices.Collect(maps.Keys(operation.Responses)))
	answer := operation.Responses[status].Content
	call := templates.APICall{
		ID: operation.OperationID, Method: operation.Method, Path: strings.TrimPrefix(operation.Path, apiPrefix), Summary: operation.Summary,
		NeedsToken: operation.Security != nil, Answers: status,
	}
	if len(answer) > 0 {
		call.Answers += " with " + strings.ReplaceAll(strings.Join(slices.Sorted(maps.Keys(answer)), " or "), "; charset=utf-8", "")
	}
	query := templates.APIPart{Title: "Query"}
	for _, parameter := range operation.Parameters {
		if parameter.In == "query" {
			query.Fields = append(query.Fields, describeField(parameter.Name, parameter.Schema, parameter.Required))
		}
	}
	if len(query.Fields) > 0 {
		call.Parts = append(call.Parts, query)
	}
	if operation.RequestBody != nil {
		for _, media := range operation.RequestBody.Content {
			call.Parts = append(call.Parts, s.describePart("Body", cmp.Or(media.Schema, &huma.Schema{Description: "A file."}), true))
		}
	}
	if media := answer[jsonType]; media != nil && media.Schema != nil {
		call.Parts = append(call.Parts, s.describePart("Answer", media.Schema, false))
	}
	return call
}

func (s *Server) describePart(title string, schema *huma.Schema, markRequired bool) templates.APIPart {
	if schema.Ref != "" {
		schema = s.api.OpenAPI().Components.Schemas.SchemaFromRef(schema.Ref)
	}
	part := templates.APIPart{Title: title, Note: cmp.Or(schema.Description, typeInWords(schema))}
	for _, name := range slices.Sorted(maps.Keys(schema.Properties)) {
		part.Fields = append(part.Fields, describeField(name, schema.Properties[name], markRequired && slices.Contains(schema.Required, name)))
	}
	return part
}

func describeField(name string, schema *huma.Schema, required bool) templates.APIField {
	return templates.APIField{Name: name, Type: typeInWords(schema), Description: schema.Description, Required: required}
}

func typeInWords(schema *huma.Schema) string {
	var choices []string
	for _, choice := range schema.Enum {
		choices = append(choices, fmt.Sprint(choice))
	}
	for _, choice := range schema.OneOf {
		choices = append(choices, typeInWords(choice))
	}
	values, _ := schema.AdditionalProperties.(*huma.Schema)
	switch {
	case len(choices) > 0:
		return strings.Join(choices, " | ")
	case schema.Items != nil:
		return "list of " + typeInWords(schema.Items)
	case values != nil && values.Type != "":
		return "name → " + typeInWords(values)
	case schema.Ref != "":
		return huma.TypeObject
	}
	return cmp.Or(schema.Type, "any")
}
