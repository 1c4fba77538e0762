package handlers

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/mote-sim/mote/sim/scene"
)

func systemWith(keys string) []byte {
	return []byte(`{"params": {"g": 1}, /* kept */ "systems": [{"name": "a", ` + keys + `}]}`)
}

func editProgram(t *testing.T, source []byte, path string, edit programEdit) []byte {
	t.Helper()
	edited, err := edit.apply(source, path, scene.DefaultLimits)
	if err != nil {
		t.Fatal(err)
	}
	return edited
}

func mustView(t *testing.T, source []byte, path string) *programView {
	t.Helper()
	view, err := viewProgram(source, path, nil, scene.DefaultLimits)
	if err != nil {
		t.Fatal(err)
	}
	return view
}

func TestProgramEditsKeepTheAuthorsForm(t *testing.T) {
	const kill = `[{"kind": "kill"}]`
	for _, c := range []struct{ name, before, key, text, after string }{
		{"absent", `"count": 1`, "update", "x = 1", `"count": 1, "update": "x = 1"`},
		{"text", `"update": "x = 1"`, "update", "x  =  2 // two", `"update": "x  =  2 // two"`},
		{"text that grows", `"update": "x = 1"`, "update", "x = 1\ny = 2", `"update": [ "x = 1", "y = 2" ]`},
		{"text with line breaks", `"update": "x = 1\ny = 1"`, "update", "x = 1\ny = 2", `"update": "x = 1\ny = 2"`},
		{"lines", `"update": ["x = 1", "y = 1"]`, "update", "x = 2", `"update": [ "x = 2" ]`},
		{"tree", `"update": ` + kill, "update", "pause() // wait", `"update": [{"kind": "pause", "comment": "wait"}]`},
		{"tree with a fault", `"update": ` + kill, "update", "x = (", `"update": "x = ("`},
		{"vec", `"forces": [{"id": 1, "vec": [0, 1, 0]}]`, "forces[0]", "vec3(0, -g, 2)", `"forces": [{"id": 1, "vec": [0, "-g", 2]}]`},
		{"vec that is one no longer", `"forces": [{"vec": [0, 1, 0]}]`, "forces[0]", "-velocity", `"forces": ["-velocity"]`},
		{"list", `"forces": [[0, 1, 0]]`, "forces[0]", "vec3(x, 1, 0)", `"forces": [["x", 1, 0]]`},
		{"number", `"forces": [1]`, "forces[0]", "1e-3", `"forces": [1e-3]`},
		{"formula on two lines", `"forces": ["x"]`, "forces[0]", "x +\ny", `"forces": ["x +\ny"]`},
		{"emptied condition", `"events": [{"id": 1, "when": "won"}]`, "events[0].when", " ", `"events": [{"id": 1}]`},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := editProgram(t, systemWith(c.before), "systems[0]."+c.key, programEdit{Text: &c.text})
			squeezed := func(source []byte) string { return strings.Join(strings.Fields(string(source)), " ") }
			if want := systemWith(c.after); squeezed(got) != squeezed(want) {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		})
	}
}

func TestMendedTextGoesBackToATree(t *testing.T) {
	text := "kill()"
	got := editProgram(t, systemWith(`"update": "kill("`), "systems[0].update", programEdit{Text: &text, Style: styleTree})
	if want := systemWith(`"update": [{"kind": "kill"}]`); string(got) != string(want) {
		t.Errorf("got %s", got)
	}
}

func TestCommentsBetweenLinesReachTheText(t *testing.T) {
	for _, line := range []string{"x = 1", "x = ("} {
		view := mustView(t, systemWith("\"update\": [\n// why\n\""+line+"\"]"), "systems[0].update")
		if want := "// why\n" + line; view.Text != want {
			t.Errorf("text %q, want %q", view.Text, want)
		}
	}
}

func TestMarksTieDocumentPlacesToTheText(t *testing.T) {
	source := []byte("{\"systems\": [{\"name\": \"a\", \"update\": [\n  \"x = 1\",\n  \"size = entity(\\\"é\\\").scale.x + nope\"\n]}]}")
	doc, err := scene.Decode(source, scene.DefaultLimits)
	if err != nil {
		t.Fatal(err)
	}
	nope := doc.Systems[0].Update[1].Inputs["value"].Inputs["rhs"]
	marks := mustView(t, source, "systems[0].update").Marks
	if last := marks[len(marks)-1]; last.At != nope.At || last.Line != 2 || last.Column != 30 {
		t.Errorf("the last mark is %+v, want %+v at 2:30", last, nope.At)
	}
}

func TestScopeOfABrokenScene(t *testing.T) {
	source := []byte(`{"typo": 1, "params": {"g": 1, "g": 2}, "entities": 3, "patchFields": [{"name": "heat"}, 4],
		"metrics": {"mean heat": {"field": "heat"}, "m": {"system": "b"}},
		"systems": [{"name": "a", "attributes": {"own": 1}}, {"name": "b", "attributes": {"tint": "#fff", "uv": [0, 0]}}]}`)
	for path, want := range map[string]string{
		"systems[0].init":         "init own:f32",
		"metrics.m.where":         "metric uv:vec2",
		`metrics["mean heat"].of`: "fieldMetric cellZ:f32",
		"patchFields[0].update":   "field cellZ:f32",
		"systems[1].update":       "update uv:vec2",
	} {
		scope := mustView(t, source, path).Scope
		last := scope.Attributes[len(scope.Attributes)-1]
		if got := scope.Context + " " + last.Name + ":" + last.Type; got != want || len(scope.Params) != 1 || len(scope.Fields) != 1 {
			t.Errorf("%s: %s with %v and %v, want %s", path, got, scope.Params, scope.Fields, want)
		}
	}
}

func TestLayoutIsKeptUnderTheOwnersName(t *testing.T) {
	source := editProgram(t, systemWith(`"update": "x  = 1"`), "systems[0].update", programEdit{Layout: json.RawMessage(`{"root": [1, 2]}`)})
	if !strings.Contains(string(source), `"a.update": {"root":[1,2]}`) || !strings.Contains(string(source), "x  = 1") {
		t.Errorf("got %s", source)
	}
	if layout := mustView(t, source, "systems[0].update").Layout; string(layout) != `{"root":[1,2]}` {
		t.Errorf("the layout reads back as %s", layout)
	}
}

func TestProgramEditsThatAreRefused(t *testing.T) {
	good := systemWith(`"update": "x = 1"`)
	for _, c := range []struct {
		source []byte
		path   string
		edit   programEdit
		want   string
	}{
		{good, "systems[0].name", programEdit{}, "not the path of a program"},
		{good, "systems[3].update", programEdit{}, "the scene has no systems[3].update"},
		{good, "systems[0].forces[0]", programEdit{}, "the scene has no systems[0].forces[0]"},
		{[]byte(`{"systems": [`), "systems[0].update", programEdit{}, "ends too soon"},
		{good, "systems[0].update", programEdit{Tree: json.RawMessage(`[{"kind": "kil"}]`)}, `did you mean "kill"`},
		{good, "systems[0].update", programEdit{Layout: json.RawMessage(`[]`)}, "must be an object"},
	} {
		if _, err := c.edit.apply(c.source, c.path, scene.DefaultLimits); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.path, err, c.want)
		}
	}
}
