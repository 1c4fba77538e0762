package jsonc

import (
	"fmt"
	"math"
	"strconv"

	"github.com/tailscale/hujson"
)

// lineWidth is the longest list or object that Write keeps on one line.
const lineWidth = 110

// Object is a JSON object that keeps its order. Values are Object, []any, Lines, Raw, string, bool, int, float64, []float64 and []string.
type Object []Member

// Member is one key of an Object.
type Member struct {
	Key   string
	Value any
}

// Raw is JSON that is written as it stands.
type Raw string

// Lines is a list of strings that is written one to a line.
type Lines []string

// With returns the object with one more member.
func (o Object) With(key string, value any) Object {
	return append(o[:len(o):len(o)], Member{key, value})
}

// Of makes an object from keys and values in turn.
func Of(pairs ...any) Object {
	object := make(Object, 0, len(pairs)/2)
	for i := 0; i+1 < len(pairs); i += 2 {
		object = append(object, Member{pairs[i].(string), pairs[i+1]})
	}
	return object
}

// MarshalJSON implements json.Marshaler.
func (o Object) MarshalJSON() ([]byte, error) {
	flat, _ := appendFlat(nil, o, math.MaxInt)
	return flat, nil
}

// FormatNumber spells a finite number in the fewest digits that read back the same.
func FormatNumber(number float64) string { return string(hujson.Float(number)) }

// Write lays a value out for reading. Lines after the first start with indent.
func Write(value any, indent string) []byte { return appendValue(nil, value, indent) }

func appendValue(out []byte, value any, indent string) []byte {
	flat, fits := appendFlat(out, value, len(out)+lineWidth)
	items, brackets := itemsOf(value)
	if _, isLines := value.(Lines); len(items) == 0 || fits && !isLines {
		return flat
	}
	_, isNumbers := value.([]float64)
	out = append(out, brackets[0])
	inner, lineStart := indent+"  ", 0
	for i, item := range items {
		if i > 0 {
			out = append(out, ',')
		}
		if isNumbers && i > 0 && len(out)-lineStart < lineWidth {
			out = append(out, ' ')
		} else {
			out = append(append(out, '\n'), inner...)
			lineStart = len(out)
		}
		out = appendValue(appendKey(out, item, brackets), item.Value, inner)
	}
	return append(append(append(out, '\n'), indent...), brackets[1])
}

// appendFlat writes a value on one line, and gives up once the output is longer than limit.
func appendFlat(out []byte, value any, limit int) ([]byte, bool) {
	switch value := value.(type) {
	case Raw:
		out = append(out, value...)
	case string:
		out = append(out, hujson.String(value)...)
	case bool:
		out = strconv.AppendBool(out, value)
	case int:
		out = strconv.AppendInt(out, int64(value), 10)
	case float64:
		out = append(out, FormatNumber(value)...)
	default:
		items, brackets := itemsOf(value)
		if brackets == "" {
			panic(fmt.Sprintf("jsonc: cannot write a %T", value))
		}
		out = append(out, brackets[0])
		for i, item := range items {
			if i > 0 {
				out = append(out, ", "...)
			}
			if out = appendKey(out, item, brackets); len(out) > limit {
				return out, false
			}
			out, _ = appendFlat(out, item.Value, limit)
		}
		out = append(out, brackets[1])
	}
	return out, len(out) <= limit
}

func appendKey(out []byte, item Member, brackets string) []byte {
	if brackets != "{}" {
		return out
	}
	return append(append(out, hujson.String(item.Key)...), ": "...)
}

func itemsOf(value any) (items []Member, brackets string) {
	switch value := value.(type) {
	case Object:
		return value, "{}"
	case []any:
		return unnamed(value), "[]"
	case []float64:
		return unnamed(value), "[]"
	case []string:
		return unnamed(value), "[]"
	case Lines:
		return unnamed(value), "[]"
	}
	return nil, ""
}

func unnamed[T any](list []T) []Member {
	items := make([]Member, len(list))
	for i, value := range list {
		items[i].Value = value
	}
	return items
}
