// Package splice edits JSON with comments in place: all that an edit does not touch stays as it was written.
// Paths are spelled as in diagnostics, such as systems[0].emitter.rate. Values are those that jsonc.Write takes.
package splice

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tailscale/hujson"

	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/jsonc"
)

// maxNesting only guards the stack; a scene's own, lower limit is applied when it is decoded.
const maxNesting = 10000

// place is how far a path reaches into a document.
type place struct {
	source        []byte
	parent, value *hujson.Value
	// index is value's position in parent.
	index int
	// missing is the rest of the path below value.
	missing []step
}

func locate(source []byte, path string) (place, error) {
	steps, err := parsePath(path)
	if err != nil {
		return place{}, err
	}
	root, err := jsonc.Parse(diag.NewText(source), maxNesting)
	at := place{source: source, value: &root, missing: steps}
	for err == nil && len(at.missing) > 0 {
		child, index := childOf(at.value, at.missing[0])
		if child == nil {
			break
		}
		at = place{source, at.value, child, index, at.missing[1:]}
	}
	return at, err
}

func childOf(value *hujson.Value, next step) (*hujson.Value, int) {
	switch composite := value.Value.(type) {
	case *hujson.Array:
		if next.index >= 0 && next.index < len(composite.Elements) {
			return &composite.Elements[next.index], next.index
		}
	case *hujson.Object:
		for i := range composite.Members {
			if next.index < 0 && composite.Members[i].Name.Value.(hujson.Literal).String() == next.key {
				return &composite.Members[i].Value, i
			}
		}
	}
	return nil, 0
}

// locateEntry is locate for a path that must name an existing element or member.
func locateEntry(source []byte, path string) (place, error) {
	at, err := locate(source, path)
	if err == nil && (len(at.missing) > 0 || at.parent == nil) {
		err = fmt.Errorf("the document has no %s", path)
	}
	return at, err
}

// Set writes a value, creating the objects above it. An index just past the end of a list appends.
func Set(source []byte, path string, value any) ([]byte, error) {
	at, err := locate(source, path)
	if err != nil {
		return nil, err
	}
	if len(at.missing) == 0 {
		start := at.value.StartOffset
		return replace(source, start, at.value.EndOffset, string(jsonc.Write(value, IndentAt(source, start)))), nil
	}
	for _, above := range slices.Backward(at.missing[1:]) {
		switch above.index {
		case -1:
			value = jsonc.Of(above.key, value)
		case 0:
			value = []any{value}
		default:
			return nil, fmt.Errorf("the document has no list for %s", path)
		}
	}
	next, parent, key := at.missing[0], takeApart(source, at.value), ""
	switch kind := at.value.Value.Kind(); {
	case kind == '{' && next.index < 0:
		key = string(hujson.String(next.key)) + ": "
	case kind != '[' || next.index != len(parent.entries):
		return nil, fmt.Errorf("the document has no place for %s", path)
	}
	parent.insert(len(parent.entries), func(indent string) string { return key + string(jsonc.Write(value, indent)) })
	return parent.putBack(), nil
}

// Append adds an element to the list at path, which it creates if need be, and returns the element's path.
func Append(source []byte, path string, value any) (edited []byte, added string, err error) {
	at, err := locate(source, path)
	if err != nil {
		return nil, "", err
	}
	added = Index(path, 0)
	if list, ok := at.value.Value.(*hujson.Array); ok && len(at.missing) == 0 {
		added = Index(path, len(list.Elements))
	}
	edited, err = Set(source, added, value)
	return edited, added, err
}

// Remove deletes a value with the comments above and beside it. A path that names nothing changes nothing.
func Remove(source []byte, path string) ([]byte, error) {
	at, err := locate(source, path)
	switch {
	case err != nil || len(at.missing) > 0:
		return source, err
	case at.parent == nil:
		return nil, errors.New("the whole document cannot be removed")
	}
	parent := takeApart(source, at.parent)
	removed := parent.entries[at.index]
	parent.entries = slices.Delete(parent.entries, at.index, at.index+1)
	// The next entry of the same line now starts it.
	if at.index < len(parent.entries) && isInline(parent.entries[at.index].lead) && !isInline(removed.lead) {
		parent.entries[at.index].lead = "\n" + IndentAt([]byte(removed.lead), len(removed.lead))
	}
	return parent.putBack(), nil
}

// Move gives an element, with its comments, another index in its list.
func Move(source []byte, path string, to int) ([]byte, error) {
	at, err := locateEntry(source, path)
	if err != nil {
		return nil, err
	}
	parent := takeApart(source, at.parent)
	if to < 0 || to >= len(parent.entries) {
		return nil, fmt.Errorf("%s cannot move to place %d of %d", path, to+1, len(parent.entries))
	}
	moved := parent.entries[at.index]
	parent.entries = slices.Insert(slices.Delete(parent.entries, at.index, at.index+1), to, moved)
	return parent.putBack(), nil
}

// RenameKey gives a member another key.
func RenameKey(source []byte, path, key string) ([]byte, error) {
	at, err := locateEntry(source, path)
	if err != nil {
		return nil, err
	}
	object, ok := at.parent.Value.(*hujson.Object)
	if !ok {
		return nil, fmt.Errorf("%s has no key", path)
	}
	name := object.Members[at.index].Name
	return replace(source, name.StartOffset, name.EndOffset, string(hujson.String(key))), nil
}
