package simulation_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
)

const printed = `{"dt": 0.5, "entities": [{"name": "moon", "position": [5, 0, 0]}], "patchFields": [{"name": "heat", "size": [2, 1], "init": "cellX"}],
	"systems": [{"name": "=ball, \"red\"", "count": 2, "attributes": {"energy": 3, "home": [1, 2]}, "scratch": {"slotsPerAgent": 1}, "links": {"edges": [[0, 1]]},
		"update": "if id == 0 { kill() }; y = 1; energy = energy / 0; color = #f00", "events": [{"name": "Hit", "when": "true", "actions": [{"type": "pause"}]}]}],
	"metrics": {"+alive": {"system": "=ball, \"red\"", "op": "count"}, "undefined": {"expr": "1 / (step - 1)"}}}`

func parseJSON(t tester, text []byte) (value map[string]any) {
	t.Helper()
	must(t, json.Unmarshal(text, &value))
	return value
}

func TestStateAsJSON(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		r := start(t, engine, printed).step(9)
		want := parseJSON(t, []byte(`{"step": 1, "time": 0.5, "paused": true, "engine": "`+engine.Info().Engine+`",
			"systems": {"=ball, \"red\"": {"alive": 1, "dropped": 0, "nonFinite": 0, "id": [1], "position": [[0, 1, 0]], "velocity": [[0, 0, 0]],
				"rgb": [[1, 0, 0]], "color": [[1, 0, 0, 0]], "breed": [0], "alpha": [1], "size": [1], "rotation": [0], "mass": [1],
				"age": [0.5], "max_age": [0], "normalized_age": [0], "energy": [null], "home": [[1, 2]], "scratch": [[0]], "links": [[-1]]}},
			"patchFields": {"heat": {"size": [2, 1], "values": [0, 1]}},
			"entities": {"moon": {"position": [5, 0, 0], "rotation": [0, 0, 0, 1], "scale": [1, 1, 1]}},
			"metrics": {"+alive": 1, "undefined": null},
			"events": [{"system": "=ball, \"red\"", "id": 1, "name": "Hit", "particle": 1, "step": 1, "time": 0.5, "position": [0, 1, 0]}]}`))
		if diff := cmp.Diff(want, parseJSON(t, r.json())); diff != "" {
			t.Error(diff)
		}
		for _, part := range []string{"systems", "patchFields", "entities"} {
			delete(want, part)
		}
		if diff := cmp.Diff(want, parseJSON(t, r.json("events", "metrics"))); diff != "" {
			t.Error(diff)
		}
		_, err := r.State("metric")
		wantError(t, err, `did you mean "metrics"?`)
	})
}

func TestEmptyPartsAreEmptyAndNotNull(t *testing.T) {
	want := `{"step":0,"paused":false,"time":0,"engine":"reference","systems":{},"patchFields":{},"entities":{},"metrics":{},"events":[]}` + "\n"
	if got := string(start(t, referenceEngine, `{}`).json()); got != want {
		t.Error(got)
	}
}

func csvRows(r run, only ...string) (lines []string) {
	var text bytes.Buffer
	must(r.t, r.state(only...).WriteCSV(&text, true))
	rows, err := csv.NewReader(&text).ReadAll()
	must(r.t, err)
	for _, row := range rows {
		lines = append(lines, strings.Join(row, "|"))
	}
	return lines
}

func TestStateAsCSV(t *testing.T) {
	r := start(t, referenceEngine, printed).step(1)
	for part, want := range map[string][]string{
		"systems": {
			"step|system|id|x|y|z|vx|vy|vz|r|g|b|breed|alpha|size|rotation|mass|age|max_age|energy|home.x|home.y|scratch.0|links.0",
			`1|'=ball, "red"|1|0|1|0|0|0|0|1|0|0|0|1|1|0|1|0.5|0||1|2|0|-1`,
		},
		"patchFields": {"step|field|cellX|cellZ|value", "1|heat|0|0|0", "1|heat|1|0|1"},
		"metrics":     {"step|time|'+alive|undefined", "1|0.5|1|"},
	} {
		if diff := cmp.Diff(want, csvRows(r, part)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestSystemsShareTheColumnsOfACSV(t *testing.T) {
	rows := csvRows(start(t, referenceEngine, `{"systems": [{"name": "a", "count": 1, "attributes": {"r": 7}}, {"name": "b", "count": 1, "attributes": {"k": 8}}]}`))
	for i, ending := range []string{"|r.x|k", "|7|", "||8"} {
		if !strings.HasSuffix(rows[i], ending) {
			t.Errorf("want %q at the end of %s", ending, rows[i])
		}
	}
}

func TestNoAttributeCanShadowAKeyOfTheState(t *testing.T) {
	for _, name := range []string{"alive", "dropped", "nonFinite", "id", "scratch", "links"} {
		_, err := scene.Decode([]byte(`{"systems": [{"name": "p", "attributes": {"`+name+`": 1}}]}`), scene.DefaultLimits)
		wantError(t, err, name)
	}
}

func TestNumbersReadBackAsTheSameBits(t *testing.T) {
	property(t, 20, func(t *rapid.T) {
		some := rapid.SliceOfN(rapid.Float32Range(-math.MaxFloat32, math.MaxFloat32), 1, 50).Draw(t, "numbers")
		values := slices.Repeat(some, pick(t, 1, 1000))
		state := simulation.State{Parts: []string{"patchFields"}, PatchFields: []simulation.FieldState{{Name: "f", Values: values}}}
		var text bytes.Buffer
		must(t, state.WriteJSON(&text))
		var read struct {
			PatchFields map[string]struct{ Values []float32 }
		}
		must(t, json.Unmarshal(text.Bytes(), &read))
		wantNear(t, "values", widen(read.PatchFields["f"].Values...), 0, widen(values...)...)
	})
}

type brokenPipe struct{}

func (brokenPipe) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestAFailedWriteIsReported(t *testing.T) {
	state := start(t, referenceEngine, `{"systems": [{"name": "p", "count": 5000}]}`).state()
	wantError(t, state.WriteJSON(brokenPipe{}), io.ErrClosedPipe.Error())
	wantError(t, state.WriteCSV(brokenPipe{}, false), io.ErrClosedPipe.Error())
}
