package lang_test

import (
	"encoding/json"
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/mote-sim/mote/sim/lang"
)

// seeded makes rapid repeat its cases, unless -rapid.seed says otherwise.
func seeded(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := flag.Set("rapid.seed", "1"); err != nil {
			t.Fatal(err)
		}
	}
}

var words = map[string][]any{
	"attribute": {"position", "energy", "link", "θ"}, "variable": {"k"}, "param": {"gravity"}, "metric": {"infected", "mean speed", "7"},
	"system": {"prey", "red \"sparks\"", "step", "3"}, "field": {"heat", 1}, "entity": {"sun", "a\\b"}, "channels": {"x", "rgb"},
	"whole": {0, 42}, "flag": {false}, "text": {"", "a // b", " indented"},
}

// drawNode builds a JSON node from the table alone, whatever its types.
func drawNode(t *rapid.T, action bool, depth int) map[string]any {
	rows := slices.DeleteFunc(slices.Clone(lang.Operations), func(op *lang.Operation) bool {
		isLeaf := !slices.ContainsFunc(op.Fields, func(f lang.Field) bool { return f.Role == lang.RoleInput })
		return op.Action != action || depth <= 0 && !isLeaf
	})
	if operators := slices.DeleteFunc(slices.Clone(rows), func(op *lang.Operation) bool {
		return op.Symbol == "" && op.Kind != "swizzle" && op.Kind != "constF32" && op.Kind != "if"
	}); len(operators) > 0 && rapid.Bool().Draw(t, "operator") {
		rows = operators
	}
	op := rows[rapid.Uint64().Draw(t, "row")*2654435761>>8%uint64(len(rows))]
	node := map[string]any{"kind": op.Kind, "parens": rapid.IntRange(0, 5).Draw(t, "parens") == 3, "gap": rapid.Bool().Draw(t, "gap")}
	node["spelling"] = rapid.SampledFrom([]string{"", "call", "bare", "time", "1.0"}).Draw(t, "spelling")
	if op.Selector != "" {
		node[op.Selector] = op.Variant
	}
	if action && op.Kind != "comment" && rapid.Bool().Draw(t, "commented") {
		node["comment"] = "why"
	}
	for _, field := range op.Fields {
		if !field.Optional || field.Name == "value" || strings.HasPrefix(op.Kind, "vec") || rapid.Bool().Draw(t, field.Name) {
			node[field.Name] = drawField(t, field, depth-1)
		}
	}
	if op.Kind == "linkReduce" && node["attr"] != nil {
		delete(node, "value")
	}
	return node
}

func drawField(t *rapid.T, field lang.Field, depth int) any {
	number := rapid.OneOf(rapid.SampledFrom([]float64{1, -1, 0.1}), rapid.Float64Range(-1e30, 1e30))
	switch {
	case field.Role == lang.RoleInput:
		return drawNode(t, false, depth)
	case field.Role == lang.RoleBlock:
		return drawProgram(t, depth)
	case field.Choices != nil:
		return rapid.SampledFrom(field.Choices).Draw(t, "choice")
	case field.Role == lang.RoleWord:
		return rapid.SampledFrom(words[field.Type]).Draw(t, "word")
	case field.Type == "bool":
		return rapid.Bool().Draw(t, "bool")
	case field.Type == "f32":
		return number.Draw(t, "number")
	}
	width := int(field.Type[3] - '0')
	return rapid.SliceOfN(number, width, width).Draw(t, "vector")
}

func drawProgram(t *rapid.T, depth int) []any {
	program := []any{}
	for i := range rapid.IntRange(0, 3).Draw(t, "actions") {
		node := drawNode(t, true, depth)
		node["gap"] = node["gap"] == true && i > 0
		program = append(program, node)
	}
	return program
}

func TestAnyTreeSurvivesTextAndJSON(t *testing.T) {
	seeded(t)
	rapid.Check(t, func(t *rapid.T) {
		for range 3 {
			declaration := map[string]any{"kind": "setVariable", "name": "k", "value": 1}
			code := readJSON(t, append([]any{declaration}, drawProgram(t, 4)...), lang.FormProgram)
			for form, again := range map[string]lang.Code{
				"text":  readText(t, code.Text(), lang.FormProgram),
				"lines": readJSON(t, code.Lines(), lang.FormProgram),
				"tree":  throughJSON(t, code, lang.FormProgram),
			} {
				if diff := cmp.Diff(code, again, ignorePlaces); diff != "" {
					t.Fatalf("through its %s:\n%s\n%s", form, code.Text(), diff)
				}
			}
		}
	})
}

// meaning is a tree without the way in which it was written.
func meaning(code lang.Code) string {
	var text strings.Builder
	for _, root := range append(slices.Clone(code.Program), code.Expr) {
		lang.Walk(root, func(node *lang.Node) {
			if node.Kind != "comment" {
				summary, _ := json.Marshal([]any{node.Kind, node.Words, len(node.Inputs), len(node.Value)})
				text.Write(summary)
			}
		})
	}
	return text.String()
}

func FuzzParser(f *testing.F) {
	for _, program := range chunks(f, "*.mote") {
		f.Add(program)
		for line := range strings.Lines(program) {
			f.Add(line)
		}
	}
	f.Add("min(1, // one\n2) // two")
	f.Add("if a // one\n{ x = 1 + // two\n2 } // three\n// four\nelse { spawn(1) { // five\n} }")
	f.Fuzz(func(t *testing.T, text string) {
		code, err := lang.ReadText(text, lang.FormEither, names, limits)
		if err != nil {
			return
		}
		again := readText(t, code.Text(), lang.FormEither)
		if meaning(again) != meaning(code) {
			t.Fatalf("printing changed the meaning:\n%s", code.Text())
		}
		if strings.ToValidUTF8(text, "") == text && throughJSON(t, code, lang.FormEither).Text() != code.Text() {
			t.Fatalf("the tree changed the text:\n%s", code.Text())
		}
	})
}
