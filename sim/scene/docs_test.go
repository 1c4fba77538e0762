package scene_test

import (
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/mote-sim/mote/sim/importer"
	"github.com/mote-sim/mote/sim/jsonc"
	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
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

// sceneAround has what the programs in the manual refer to.
func sceneAround(program string) []byte {
	return jsonc.Write(jsonc.Of("params", jsonc.Of("reach", 2), "systems", []any{jsonc.Of(
		"name", "agents", "count", 10, "capacity", 100, "attributes", jsonc.Of("energy", 1), "scratch", jsonc.Of("slotsPerAgent", 8),
		"links", jsonc.Of("generate", jsonc.Of("kind", "ring")), "update", program,
	)}), "")
}

func TestSnippetsInTheManualCompile(t *testing.T) {
	for _, name := range []string{"scene.md", "language.md", "import.md"} {
		snippets := regexp.MustCompile("(?s)```(json|mote|csv)\n(.*?)```").FindAllStringSubmatch(page(t, name), -1)
		if len(snippets) == 0 {
			t.Errorf("%s has no snippets", name)
		}
		for _, snippet := range snippets {
			source := []byte(snippet[2])
			if snippet[1] == "mote" {
				source = sceneAround(snippet[2])
			}
			source, _, err := importer.Import("", source, scene.DefaultLimits)
			if err == nil {
				err = simulation.Check(decode(t, string(source)), simulation.Options{})
			}
			if err != nil {
				t.Errorf("%s: %v\n%s", name, err, snippet[2])
			}
		}
	}
}
