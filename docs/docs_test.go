package docs_test

import (
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tailscale/hujson"

	"github.com/mote-sim/mote/sim/examples"
	"github.com/mote-sim/mote/sim/importer"
	"github.com/mote-sim/mote/sim/jsonc"
	"github.com/mote-sim/mote/sim/manual"
	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
)

var repository = os.DirFS("..")

// pages has the README and the manual, by their paths in the repository.
func pages(t *testing.T) map[string]*manual.Page {
	t.Helper()
	files, _ := fs.Glob(repository, "docs/*.md")
	all := map[string]*manual.Page{}
	for _, file := range append(files, "README.md") {
		page, err := manual.Read(repository, file)
		if err != nil {
			t.Error(err)
			continue
		}
		all[file] = page
	}
	return all
}

func read(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// sceneAround has the names that the manual's programs use, and these updates for its system and its field.
func sceneAround(system, field string) []byte {
	return jsonc.Write(jsonc.Of(
		"params", jsonc.Of("reach", 2, "contagion", 1),
		"patchFields", []any{jsonc.Of("name", "grass", "size", []float64{8, 8}, "update", field)},
		"systems", []any{jsonc.Of(
			"name", "agents", "count", 10, "capacity", 100, "attributes", jsonc.Of("energy", 1), "scratch", jsonc.Of("slotsPerAgent", 8),
			"links", jsonc.Of("generate", jsonc.Of("kind", "ring")), "update", system,
		)},
	), "")
}

// play imports a scene or another tool's file, and takes its first steps.
func play(source []byte) error {
	source, _, err := importer.Import("", source, scene.DefaultLimits)
	if err != nil {
		return err
	}
	doc, err := scene.Decode(source, scene.DefaultLimits)
	if err != nil {
		return err
	}
	engine, err := simulation.OpenEngine("reference")
	if err != nil {
		return err
	}
	sim, err := simulation.New(engine, doc, simulation.Options{})
	if err != nil {
		return err
	}
	defer sim.Close()
	return sim.Step(2)
}

// A fence of json, csv or rle holds a whole scene, one of mote a system's update, and one of "json data" any other JSON.
func TestSnippetsRun(t *testing.T) {
	played := 0
	for file, page := range pages(t) {
		for _, snippet := range page.Snippets {
			var err error
			switch snippet.Info {
			case "json", "csv", "rle":
				err, played = play([]byte(snippet.Code)), played+1
			case "mote":
				err = play(sceneAround(snippet.Code, "value"))
			case "json data":
				_, err = hujson.Parse([]byte(snippet.Code))
			case "":
				t.Errorf("%s: this fence names no language:\n%s", file, snippet.Code)
			}
			if err != nil {
				t.Errorf("%s: %v\n%s", file, err, snippet.Code)
			}
		}
	}
	if played == 0 {
		t.Error("found no scenes")
	}
}

func TestNetLogoEquivalentsRun(t *testing.T) {
	_, tables, _ := strings.Cut(read(t, "netlogo.md"), "| In a system's `update` |")
	tables, _, _ = strings.Cut(tables, "\n## ")
	system, field, _ := strings.Cut(tables, "| In a field's `update` |")
	statement := regexp.MustCompile(`^(\w+ \+?= |for |kill|spawn|set|deposit)`)
	program := func(table string) string {
		var lines []string
		for _, row := range regexp.MustCompile(`(?m)^\| .* \| (.*) \|$`).FindAllStringSubmatch(table, -1) {
			for _, span := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(row[1], -1) {
				if !statement.MatchString(span[1]) {
					span[1] = "let result = " + span[1]
				}
				lines = append(lines, "if reach > 0 { "+span[1]+" }")
			}
		}
		if len(lines) == 0 {
			t.Error("found no rows")
		}
		return strings.Join(lines, "\n")
	}
	if err := play(sceneAround(program(system), program(field))); err != nil {
		t.Error(err)
	}
}

func TestLinksResolve(t *testing.T) {
	all := pages(t)
	for file, page := range all {
		for _, link := range page.Links {
			address, err := url.Parse(link)
			if err != nil {
				t.Fatalf("%s: %v", file, err)
			}
			if address.IsAbs() {
				continue
			}
			target := file
			if address.Path != "" {
				target = path.Join(path.Dir(file), address.Path)
			}
			named := func(heading manual.Heading) bool { return heading.ID == address.Fragment }
			switch _, err := fs.Stat(repository, target); {
			case err != nil:
				t.Errorf("%s: %s leads nowhere", file, link)
			case path.Dir(file) == "docs" && path.Dir(target) != "docs":
				t.Errorf("%s: %s is outside the manual, so the server cannot show it", file, link)
			case address.Fragment != "" && (all[target] == nil || !slices.ContainsFunc(all[target].Headings, named)):
				t.Errorf("%s: %s names no heading", file, link)
			}
		}
	}
}

func TestEveryExampleHasARow(t *testing.T) {
	page := read(t, "examples.md")
	for _, example := range examples.Gallery() {
		if !strings.Contains(page, "\n| `"+example.Name+"` |") {
			t.Errorf("examples.md leaves out %s", example.Name)
		}
	}
}
