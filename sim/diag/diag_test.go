package diag_test

import (
	"strings"
	"testing"

	"github.com/mote-sim/mote/sim/diag"
)

func TestSuggest(t *testing.T) {
	known := []string{"count", "capacity", "max_age", "patchFields", "position", "vx"}
	for name, want := range map[string]string{
		"cuont": "count", "Count": "count", "maxAge": "max_age", "patchfield": "patchFields", "pos": "position", "gravity": "", "q": "", "": "",
	} {
		if want != "" {
			want = `did you mean "` + want + `"?`
		}
		if got := diag.Suggest(name, known); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func TestPlacesCountCharacters(t *testing.T) {
	source := strings.Repeat("aé→😀 \r\nlonger line, ", 40)
	text, line, column := diag.NewText([]byte(source)), 1, 1
	for offset, r := range source {
		if got := text.Place(offset); got.Line != line || got.Column != column {
			t.Fatalf("byte %d is at %d:%d, want %d:%d", offset, got.Line, got.Column, line, column)
		}
		if column++; r == '\n' {
			line, column = line+1, 1
		}
	}
}

func TestReadText(t *testing.T) {
	for _, data := range []string{"é", "\xef\xbb\xbfé", "\xff\xfe\xe9\x00", "\xfe\xff\x00\xe9"} {
		if text, err := diag.ReadText([]byte(data)); err != nil || string(text.Bytes) != "é" {
			t.Errorf("%q: %v", data, err)
		}
	}
	if _, err := diag.ReadText([]byte("a\ncaf\xe9")); err == nil || !strings.HasPrefix(err.Error(), "2:4: the file is not UTF-8") {
		t.Errorf("Windows-1252: %v", err)
	}
}
