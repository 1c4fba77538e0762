package scene_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/mote-sim/mote/sim/scene"
)

func exampleSources(t testing.TB) map[string][]byte {
	t.Helper()
	paths, err := filepath.Glob("../examples/*/*.json")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no examples: %v", err)
	}
	sources := map[string][]byte{}
	for _, path := range paths {
		if sources[filepath.Base(path)], err = os.ReadFile(path); err != nil {
			t.Fatal(err)
		}
	}
	return sources
}

func format(t testing.TB, source []byte, styles ...scene.Style) []byte {
	t.Helper()
	for _, style := range styles {
		formatted, err := scene.Format(source, style, scene.DefaultLimits)
		if err != nil {
			t.Fatalf("as %s: %v\n%s", style, err, source)
		}
		source = formatted
	}
	return source
}

func TestExamplesSurviveConversion(t *testing.T) {
	for name, source := range exampleSources(t) {
		t.Run(name, func(t *testing.T) {
			direct, throughTree := format(t, source, scene.AsText), format(t, source, scene.AsTree, scene.AsText)
			if got, want := codeOf(t, throughTree), codeOf(t, direct); got != want {
				t.Errorf("through a tree:\n%s\ndirectly:\n%s", got, want)
			}
		})
	}
}

func codeOf(t testing.TB, source []byte) (text string) {
	t.Helper()
	for _, site := range decode(t, string(source)).Sites {
		text += site.Path + ":\n" + site.Code.Text() + "\n"
	}
	return text
}

func decode(t testing.TB, source string) *scene.Scene {
	t.Helper()
	doc, err := scene.Decode([]byte(source), scene.DefaultLimits)
	if err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	return doc
}
