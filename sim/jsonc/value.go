package jsonc

import (
	"bytes"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/mote-sim/mote/sim/diag"
)

// Kind is a JSON type.
type Kind string

// The kinds, as messages name them.
const (
	Null   Kind = "null"
	Bool   Kind = "true or false"
	Number Kind = "a number"
	String Kind = "a string"
	List   Kind = "a list"
	Map    Kind = "an object"
)

// Value is one value of a document. Its readers report a value of the wrong kind, and return zero for it.
type Value struct {
	Faults *diag.Collector
	// Key is the value's name in its object.
	Key string

	text      *diag.Text
	raw, name *hujson.Value
	parent    *Value
	index     int
	isDefault bool
}

// Kind returns the value's JSON type.
func (v *Value) Kind() Kind {
	switch v.raw.Value.Kind() {
	case 't', 'f':
		return Bool
	case '0':
		return Number
	case '"':
		return String
	case '[':
		return List
	case '{':
		return Map
	}
	return Null
}

// Default stands in for a key that an object lacks; it has the object's place. The literal must be valid JSON.
func (v *Value) Default(key, literal string) *Value {
	raw, err := hujson.Parse([]byte(literal))
	if err != nil {
		panic(err)
	}
	return &Value{Faults: v.Faults, Key: key, text: v.text, raw: &raw, parent: v, isDefault: true}
}

// Place returns where the value starts.
func (v *Value) Place() diag.Place { return v.placeAt(v.raw.StartOffset) }

// KeyPlace returns where the value's key starts.
func (v *Value) KeyPlace() diag.Place {
	if v.name == nil {
		return v.Place()
	}
	return v.placeAt(v.name.StartOffset)
}

// Span returns the value's range of bytes in the document.
func (v *Value) Span() (start, end int) { return v.raw.StartOffset, v.raw.EndOffset }

// KeySpan returns the range of bytes of a member's key.
func (v *Value) KeySpan() (start, end int) { return v.name.StartOffset, v.name.EndOffset }

func (v *Value) placeAt(offset int) diag.Place {
	if v.isDefault {
		return v.parent.Place()
	}
	place := v.text.Place(offset)
	var room [96]byte
	place.Path = string(v.appendPath(room[:0]))
	return place
}

func (v *Value) appendPath(path []byte) []byte {
	if v.parent == nil {
		return path
	}
	path = v.parent.appendPath(path)
	switch {
	case v.name == nil:
		return append(strconv.AppendInt(append(path, '['), int64(v.index), 10), ']')
	case v.Key == "" || len(v.Key) > 64 || strings.ContainsFunc(v.Key, breaksPath):
		return append(append(append(path, '['), diag.Quote(v.Key)...), ']')
	case len(path) > 0:
		path = append(path, '.')
	}
	return append(path, v.Key...)
}

func breaksPath(r rune) bool { return r <= ' ' || r == '.' || r == '[' || r == ']' || r == '"' }

// Report records a fault at the value.
func (v *Value) Report(format string, args ...any) { v.Faults.Report(v.Place(), format, args...) }

// Mismatch reports that the value is not what was expected.
func (v *Value) Mismatch(expected string) {
	found := string(v.Kind())
	switch v.Kind() {
	case String:
		found = diag.Quote(v.String())
	case Number, Bool:
		found = strings.Trim(diag.Quote(v.Literal()), `"`)
	case List:
		found = "a list of " + strconv.Itoa(v.Len())
	}
	v.Report("expected %s, found %s", expected, found)
}

// Expect reports a value of another kind.
func (v *Value) Expect(kind Kind) bool {
	if v.Kind() != kind {
		v.Mismatch(string(kind))
		return false
	}
	return true
}

// Literal returns a number, a string or a bool as it was written.
func (v *Value) Literal() string {
	literal, _ := v.raw.Value.(hujson.Literal)
	return string(literal)
}

// Bool reads true or false.
func (v *Value) Bool() bool { return v.Expect(Bool) && v.Literal() == "true" }

// Float reads a number that a 32-bit float can hold.
func (v *Value) Float() float64 {
	if !v.Expect(Number) {
		return 0
	}
	number, _ := strconv.ParseFloat(v.Literal(), 64) // out of range gives an infinity
	if math.IsInf(float64(float32(number)), 0) {
		v.Mismatch("a number within ±3.4e38")
		return 0
	}
	return number
}

func (v *Value) String() string {
	if !v.Expect(String) {
		return ""
	}
	return unquote(v.raw.Value.(hujson.Literal))
}

func unquote(literal hujson.Literal) string {
	if bytes.IndexByte(literal, '\\') < 0 {
		return string(literal[1 : len(literal)-1])
	}
	return literal.String()
}

// Choice reads one of some strings, or "".
func (v *Value) Choice(choices []string) string {
	choice := v.String()
	if slices.Contains(choices, choice) {
		return choice
	}
	if v.Kind() == String {
		v.Faults.Advise(v.Place(), diag.SuggestOrList(choice, choices), "unknown %s %s", v.Key, diag.Quote(choice))
	}
	return ""
}

// Len is the length of a list, and 0 for anything else.
func (v *Value) Len() int {
	if list, ok := v.raw.Value.(*hujson.Array); ok {
		return len(list.Elements)
	}
	return 0
}

// At returns an element of a list.
func (v *Value) At(index int) *Value {
	raw := &v.raw.Value.(*hujson.Array).Elements[index]
	return &Value{Faults: v.Faults, Key: v.Key, text: v.text, raw: raw, parent: v, index: index, isDefault: v.isDefault}
}

// Elements reads a list.
func (v *Value) Elements() iter.Seq2[int, *Value] {
	return func(yield func(int, *Value) bool) {
		v.Expect(List)
		for i := range v.Len() {
			if !yield(i, v.At(i)) {
				return
			}
		}
	}
}

func (v *Value) member(m *hujson.ObjectMember) *Value {
	key := unquote(m.Name.Value.(hujson.Literal))
	return &Value{Faults: v.Faults, Key: key, text: v.text, raw: &m.Value, name: &m.Name, parent: v, isDefault: v.isDefault}
}

// Get returns an object's member, or nil. It reports nothing.
func (v *Value) Get(key string) *Value {
	if object, ok := v.raw.Value.(*hujson.Object); ok {
		for i := range object.Members {
			if m := &object.Members[i]; unquote(m.Name.Value.(hujson.Literal)) == key {
				return v.member(m)
			}
		}
	}
	return nil
}

// FirstMembers returns up to most of an object's members. It reports nothing.
func (v *Value) FirstMembers(most int) (members []*Value) {
	if object, ok := v.raw.Value.(*hujson.Object); ok {
		for i := range min(most, len(object.Members)) {
			members = append(members, v.member(&object.Members[i]))
		}
	}
	return members
}

// Members reads an object. A repeated key is reported and left out.
func (v *Value) Members() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		if !v.Expect(Map) {
			return
		}
		members := v.raw.Value.(*hujson.Object).Members
		seen := map[string]int{}
		for i := range members {
			member := v.member(&members[i])
			if first, repeated := seen[member.Key]; repeated {
				v.Faults.Report(member.KeyPlace(), "repeated key %s: it is also on line %d", diag.Quote(member.Key), v.text.Place(first).Line)
				continue
			}
			seen[member.Key] = member.name.StartOffset
			if !yield(member) {
				return
			}
		}
	}
}

// Unknown reports that a member's key is none of the known ones.
func (v *Value) Unknown(known []string) {
	v.Faults.Advise(v.KeyPlace(), diag.SuggestOrList(v.Key, known), "unknown key %s", diag.Quote(v.Key))
}

// Object reads an object whose keys must be among the known ones.
func (v *Value) Object(known []string) map[string]*Value {
	members := map[string]*Value{}
	for member := range v.Members() {
		if slices.Contains(known, member.Key) {
			members[member.Key] = member
		} else {
			member.Unknown(known)
		}
	}
	return members
}
