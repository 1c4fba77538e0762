package editor

import (
	"slices"
	"strings"
	"sync"

	"github.com/mote-sim/mote/sim/jsonc"
	"github.com/mote-sim/mote/sim/scene"
)

// shape is the part of the scene's JSON Schema that describes one value.
type shape struct{ schema *jsonc.Value }

var sceneShape = sync.OnceValue(func() shape { return shape{parse(scene.Schema(), scene.DefaultLimits)} })

func (s shape) word(key string) string { return text(get(s.schema, key)) }
func (s shape) part(key string) shape  { return shape{get(s.schema, key)} }
func (s shape) exists() bool           { return is(s.schema, jsonc.Map) }
func (s shape) help() string           { return s.word("description") }
func (s shape) fallback() *jsonc.Value { return get(s.schema, "default") }
func (s shape) takesParam() bool       { return get(s.schema, "x-param") != nil }

// definition names the shared shape that this one refers to, such as color or program.
func (s shape) definition() string { return strings.TrimPrefix(s.word("$ref"), "#/$defs/") }

func (s shape) isCode() bool {
	return slices.Contains([]string{"program", "programOrFormula", "expression"}, s.definition())
}

func (s shape) isWhole() bool {
	return s.word("type") == "integer" || slices.ContainsFunc(s.cases("anyOf"), shape.isWhole)
}

func (s shape) cases(key string) (cases []shape) {
	for _, one := range elements(get(s.schema, key)) {
		cases = append(cases, shape{one})
	}
	return cases
}

// like returns the shape itself or, among its alternatives, the first that passes a test.
func (s shape) like(test func(shape) bool) shape {
	for _, one := range append([]shape{s}, s.cases("anyOf")...) {
		if test(one) {
			return one
		}
	}
	return shape{}
}

// vector returns the alternative that is a short list of numbers, if there is one.
func (s shape) vector() shape {
	vector := s.like(func(one shape) bool { return one.definition() == "vec3" || get(one.schema, "maxItems") != nil })
	if vector.definition() != "" {
		return sceneShape().part("$defs").part("vec3")
	}
	return vector
}

// object returns the alternative that has keys; for a union, the variant that value names.
func (s shape) object(value *jsonc.Value) shape {
	for _, variant := range s.cases("oneOf") {
		if variant.word("title") == text(get(value, s.word("x-tag"))) {
			return variant
		}
	}
	return s.like(func(one shape) bool { return one.word("type") == "object" })
}

func (s shape) keys() (keys []string) {
	for _, property := range members(get(s.schema, "properties")) {
		keys = append(keys, property.Key)
	}
	return keys
}

// member is the shape of one of an object's keys.
func (s shape) member(key string) shape {
	if property := s.part("properties").part(key); property.exists() {
		return property
	}
	return s.part("additionalProperties")
}

func (s shape) requires(key string) bool {
	return slices.ContainsFunc(elements(get(s.schema, "required")), func(name *jsonc.Value) bool { return text(name) == key })
}

// walk visits each value of a document that the schema describes, but not the inside of code.
func walk(s shape, value *jsonc.Value, visit func(shape, *jsonc.Value)) {
	visit(s, value)
	switch {
	case s.isCode():
	case is(value, jsonc.Map):
		object := s.object(value)
		for _, member := range members(value) {
			if inner := object.member(member.Key); inner.exists() {
				walk(inner, member, visit)
			}
		}
	case is(value, jsonc.List):
		item := s.like(func(one shape) bool { return one.word("type") == "array" }).part("items")
		for _, element := range elements(value) {
			walk(item, element, visit)
		}
	}
}
