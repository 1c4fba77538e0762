package scene_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/mote-sim/mote/sim/scene"
)

const commented = `// note1
{
  "entities": [
    {"name": "sun"}, // note2
    {"name": "moon", "behaviors": [
      {"type": "orbit"},
      {"type": "spin"}, // note3
    ]},
  ],
  "systems": [{
    "name": "a", /* note4 */
    "init": "x = 1 // note5",
    "update": [
      // note6
      "y = 2", // note7
      {"kind": "setAttribute", /* note8 */ "attr": "z", "value": {"kind": "constVec2", "value": [1, /* note9 */ 2]}},
    ],
    "forces": [{"vec": [0, "-g // noteA", /* noteB */ 0]}],
  }],
}
`

func expectComments(t *testing.T, source []byte) {
	t.Helper()
	for _, digit := range "123456789AB" {
		if count := strings.Count(string(source), "note"+string(digit)); count != 1 {
			t.Errorf("note%c is there %d times:\n%s", digit, count, source)
		}
	}
}

func TestFormatKeepsComments(t *testing.T) {
	tree := format(t, []byte(commented), scene.AsTree)
	text := format(t, tree, scene.AsText)
	expectComments(t, tree)
	expectComments(t, text)
	if strings.Contains(string(tree), "y = 2") || strings.Contains(string(text), `"kind"`) {
		t.Errorf("a program kept its old form:\n%s\n%s", tree, text)
	}
	expect(t, string(format(t, tree, scene.AsTree)), string(tree))
	expect(t, string(format(t, text, scene.AsText)), string(text))
}

func idsOf(t *testing.T, doc *scene.Scene, entity string) (ids []string) {
	t.Helper()
	stack, err := doc.BehaviorsOf(entity)
	if err != nil {
		t.Fatal(err)
	}
	for _, b := range stack {
		ids = append(ids, b.ID)
	}
	return ids
}

func TestEditsKeepCommentsAndIDs(t *testing.T) {
	doc, limits := decode(t, commented), scene.DefaultLimits
	edit := func(edited *scene.Scene, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		doc = edited
		expectComments(t, doc.Source)
	}
	edit(doc.RemoveBehavior("moon", "orbit_0", limits))
	expect(t, idsOf(t, doc, "moon"), []string{"spin_1"})
	for entity, want := range map[string]string{"moon": "bob_2", "sun": "bob_0", "camera": "bob_0"} {
		edited, id, err := doc.AddBehavior(entity, []byte(`{"type": "bob", "amplitude": 2}`), 1.5, limits)
		edit(edited, err)
		expect(t, id, want)
	}
	listed, err := json.Marshal(doc.Camera.Behaviors)
	expect(t, []any{string(listed), err}, []any{`[{"type":"bob","axis":[0,1,0],"amplitude":2,"frequency":0.5,"phase":0,"id":"bob_0","start":1.5}]`, nil})

	edit(doc.RemoveBehavior("camera", "", limits))
	expect(t, idsOf(t, doc, "camera"), []string(nil))
	edit(doc.AddEntity([]byte(`{"name": "star"}`), limits))
	expect(t, len(doc.Entities), 3)
	edit(doc.RemoveEntity("star", limits))
	edit(doc.Patch([]byte(`[{"op": "add", "path": "/seed", "value": 7}]`), limits))
	expect(t, []any{len(doc.Entities), doc.Seed}, []any{2, uint64(7)})
}

func TestRejectedEditsSayWhyAndChangeNothing(t *testing.T) {
	doc, limits := decode(t, commented), scene.DefaultLimits
	_, _, noEntity := doc.AddBehavior("mon", []byte(`{"type": "spin"}`), 0, limits)
	_, _, badKey := doc.AddBehavior("moon", []byte(`{"type": "spin", "sped": 1}`), 0, limits)
	_, noBehavior := doc.RemoveBehavior("moon", "spin_0", limits)
	_, twice := doc.AddEntity([]byte(`{"name": "sun"}`), limits)
	_, badPatch := doc.Patch([]byte(`[{"op": "remove", "path": "/entities/0"}, {"op": "remove", "path": "/nothing"}]`), limits)
	for want, err := range map[string]error{`"moon"?`: noEntity, `"speed"?`: badKey, `"spin_1"?`: noBehavior, "already called": twice, "patch": badPatch} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	expect(t, string(doc.Source), commented)
}

func TestAPatchCannotGrowWithoutBound(t *testing.T) {
	var steps []string
	for i := range 60 {
		steps = append(steps, fmt.Sprintf(`{"op": "copy", "from": "/layout", "path": "/layout/%d"}`, i))
	}
	limits := scene.DefaultLimits
	limits.DocumentBytes = 1 << 16
	_, err := decode(t, `{"layout": {"a": 1}}`).Patch([]byte("["+strings.Join(steps, ",")+"]"), limits)
	if err == nil || !strings.Contains(err.Error(), "max-document-bytes") {
		t.Errorf("got %v", err)
	}
}
