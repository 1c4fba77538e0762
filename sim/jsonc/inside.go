package jsonc

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/tailscale/hujson"

	"github.com/mote-sim/mote/sim/diag"
)

// Locator maps a byte of a string's decoded text to its place in the document.
func (v *Value) Locator() func(offset int) diag.Place {
	literal := v.raw.Value.(hujson.Literal)
	path := v.Place().Path
	start := v.raw.StartOffset + 1
	inside := literal[1 : len(literal)-1]
	var sourceOf []int32
	if bytes.IndexByte(inside, '\\') >= 0 {
		sourceOf = sourceOffsets(inside)
	}
	return func(offset int) diag.Place {
		if sourceOf != nil {
			offset = int(sourceOf[min(offset, len(sourceOf)-1)])
		}
		place := v.text.Place(start + min(offset, len(inside)))
		place.Path = path
		return place
	}
}

// sourceOffsets gives, for each decoded byte of a valid string literal and for its end, the offset in the literal.
func sourceOffsets(literal []byte) []int32 {
	offsets := make([]int32, 0, len(literal)+1)
	for i := 0; i < len(literal); {
		written, decoded := 1, 1
		if r, ok := unicodeEscape(literal[i:]); ok {
			written, decoded = 6, utf8.RuneLen(r)
			if utf16.IsSurrogate(r) {
				low, _ := unicodeEscape(literal[i+6:])
				pair := utf16.DecodeRune(r, low)
				if decoded = utf8.RuneLen(pair); pair != utf8.RuneError {
					written = 12
				}
			}
		} else if literal[i] == '\\' {
			written = 2
		}
		for range decoded {
			offsets = append(offsets, int32(i))
		}
		i += written
	}
	return append(offsets, int32(len(literal)))
}

func unicodeEscape(text []byte) (rune, bool) {
	if len(text) < 6 || text[0] != '\\' || text[1] != 'u' {
		return 0, false
	}
	code, err := strconv.ParseUint(string(text[2:6]), 16, 16)
	return rune(code), err == nil
}

// Comment is one line of a comment, without its slashes.
type Comment struct {
	Text string
	// Trailing is set when it shares its line with what came before.
	Trailing bool
}

// CommentsBefore returns the comments between a list's element and the one before; index Len() gives those after the last.
func (v *Value) CommentsBefore(index int) []Comment {
	list := v.raw.Value.(*hujson.Array)
	var found []Comment
	if index > 0 {
		found = appendComments(found, list.Elements[index-1].AfterExtra)
	}
	if index < len(list.Elements) {
		return appendComments(found, list.Elements[index].BeforeExtra)
	}
	return appendComments(found, list.AfterExtra)
}

// Comments returns those directly inside a list or an object.
func (v *Value) Comments() []Comment {
	var found []Comment
	switch composite := v.raw.Value.(type) {
	case *hujson.Array:
		for i := range len(composite.Elements) + 1 {
			found = append(found, v.CommentsBefore(i)...)
		}
	case *hujson.Object:
		for _, m := range composite.Members {
			found = appendComments(found, m.Name.BeforeExtra, m.Name.AfterExtra, m.Value.BeforeExtra, m.Value.AfterExtra)
		}
		found = appendComments(found, composite.AfterExtra)
	}
	return found
}

func appendComments(found []Comment, extras ...hujson.Extra) []Comment {
	for _, extra := range extras {
		trailing := true
		for len(extra) > 0 {
			length := commentLength(extra)
			if length == 0 {
				trailing = trailing && extra[0] != '\n'
				extra = extra[1:]
				continue
			}
			text := string(extra[2:length])
			if extra[1] == '*' {
				text = strings.TrimSuffix(text, "*/")
			}
			for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
				found = append(found, Comment{strings.TrimSpace(line), trailing})
				trailing = false
			}
			extra = extra[length:]
		}
	}
	return found
}
