package scene_test

import (
	"flag"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the generated parts of the manual")

func page(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestGeneratedReferenceIsFresh(t *testing.T) {
	const opening = "<!-- generated: go test ./sim/scene -update -->\n"
	for name, reference := range map[string]string{"scene.md": keysReference(t), "language.md": operationsReference()} {
		written, generated, _ := strings.Cut(page(t, name), opening)
		if *update {
			if err := os.WriteFile("../../docs/"+name, []byte(written+opening+reference), 0o644); err != nil {
				t.Fatal(err)
			}
		} else if generated != reference {
			t.Errorf("docs/%s is out of date; run: go test ./sim/scene -update", name)
		}
	}
}
