package behavior_test

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/mote-sim/mote/sim/behavior"
	"github.com/mote-sim/mote/sim/scene"
)

type vec = [3]float64

func newStage(t *testing.T, entities string) (*behavior.Stage, error) {
	t.Helper()
	doc, err := scene.Decode([]byte(`{"camera": {"position": [0, 0, 9], "target": [9, 0, 9]}, "entities": [`+entities+`]}`), scene.DefaultLimits)
	if err != nil {
		t.Fatal(err)
	}
	return behavior.New(doc)
}

func stage(t *testing.T, entities string) *behavior.Stage {
	t.Helper()
	s, err := newStage(t, entities)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func moving(behaviors string) string {
	return `{"name": "it", "position": [1, 2, 3], "behaviors": [` + behaviors + `]}`
}

func near(t *testing.T, what string, got, want any, margin float64) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, margin)); diff != "" {
		t.Errorf("%s:\n%s", what, diff)
	}
}

func TestPositions(t *testing.T) {
	const square = `{"type": "path_follow", "waypoints": [[0, 0, 0], [4, 0, 0], [4, 0, 0], [4, 0, 3]], "mode": `
	const turned = `, {"name": "base", "position": [10, 0, 0], "rotation": [0, 90, 0], "scale": 2}`
	half := math.Sqrt(0.5)
	for _, c := range []struct {
		entities string
		at       float64
		want     vec
	}{
		{moving(`{"type": "orbit"}`), 0, vec{5, 0, 0}},
		{moving(`{"type": "orbit"}`), 2.5, vec{0, 0, -5}},
		{moving(`{"type": "orbit"}`), 1e9 + 2.5, vec{0, 0, -5}},
		{moving(`{"type": "orbit", "axis": [2, 0, 0], "phase": 90, "center_point": [1, 1, 1]}`), 0, vec{1, 1, 6}},
		{moving(`{"type": "orbit", "axis": [1, 1, 0], "radius": 1}`), 0, vec{half, -half, 0}},
		{moving(`{"type": "orbit", "tilt": 30, "radius": 2}`), 2.5, vec{0, 1, -math.Sqrt(3)}},
		{moving(`{"type": "bob"}`), 0.5, vec{1, 2.5, 3}},
		{moving(`{"type": "bob", "axis": [0, 0, 5], "phase": 90, "amplitude": 2}`), 0, vec{1, 2, 5}},
		{moving(`{"type": "orbit", "speed": 180}, {"type": "bob"}`), 0.5, vec{0, 0.5, -5}},
		{moving(`{"type": "bob"}, {"type": "orbit", "speed": 180}`), 0.5, vec{0, 0, -5}},
		{moving(`{"type": "orbit", "start": 4}`), 3, vec{1, 2, 3}},
		{moving(`{"type": "orbit", "start": 4}`), 6.5, vec{0, 0, -5}},
		{moving(square + `"loop"}`), 4.75, vec{2, 0, 1.5}},
		{moving(square + `"loop"}`), 7, vec{2, 0, 0}},
		{moving(square + `"ping_pong"}`), 4.5, vec{4, 0, 1}},
		{moving(square + `"once"}`), 99, vec{4, 0, 3}},
		{moving(`{"type": "path_follow", "waypoints": [[7, 7, 7]]}`), 1, vec{7, 7, 7}},
		{moving(`{"type": "bounce", "surface_y": 1}`), 0.5, vec{1, 4 - 4.9/4, 3}},
		{moving(`{"type": "bounce", "damping": 1, "height": 4.9}`), 2000, vec{1, 4.9, 3}},
		{moving(`{"type": "bounce", "damping": 0}`), 1, vec{1, 0, 3}},
		{moving(`{"type": "orbit", "center": "planet", "radius": 1, "speed": 72}`) + `, {"name": "planet", "behaviors": [{"type": "orbit"}]}`, 2.5, vec{-1, 0, -5}},
		{moving(`{"type": "orbit", "center": "camera"}`), 0, vec{5, 0, 9}},
		{`{"name": "it", "parent": "base", "position": [1, 0, 0]}` + turned, 0, vec{10, 0, -2}},
		{`{"name": "it", "parent": "base", "behaviors": [{"type": "orbit"}, {"type": "bounce"}]}` + turned, 0, vec{10, 6, -10}},
		{`{"name": "it", "parent": "base", "behaviors": [{"type": "orbit", "center": "base"}]}` + turned, 0, vec{15, 0, 0}},
	} {
		near(t, c.entities, stage(t, c.entities).Poses(c.at)[0].Position, c.want, 1e-9)
	}
}

func TestDirections(t *testing.T) {
	for entities, want := range map[string]vec{
		moving(`{"type": "spin"}`):                {-1, 0, 0},
		`{"name": "it", "rotation": [90, 90, 0]}`: {-1, 0, 0},
		`{"name": "it", "rotation": [90, 0, 0], "behaviors": [{"type": "spin", "axis": [0, 0, 1]}]}`:                          {0, 1, 0},
		moving(`{"type": "look_at", "target": "b"}`) + `, {"name": "b", "position": [3, 5, 9]}`:                               {2. / 7, 3. / 7, 6. / 7},
		moving(`{"type": "look_at", "target": "b"}`) + `, {"name": "b", "position": [1, 9, 3]}`:                               {0, 1, 0},
		moving(`{"type": "look_at", "target": "b"}`) + `, {"name": "b", "position": [1, 2, 3]}`:                               {0, 0, -1},
		moving(`{"type": "look_at", "target": "camera"}`) + `, {"name": "camera", "position": [0, 2, 3]}`:                     {-1, 0, 0},
		moving(`{"type": "path_follow", "waypoints": [[0, 0, 0], [1.5, 0, 0]], "mode": "ping_pong", "orient_to_path": true}`): {-1, 0, 0},
		``: {1, 0, 0}, // the camera
	} {
		near(t, entities, stage(t, entities).Poses(1)[0].Forward(), want, 1e-12)
	}
}

func TestPulseScalesChildren(t *testing.T) {
	poses := stage(t, `{"name": "a", "scale": [1, 2, 3], "behaviors": [{"type": "pulse"}]}, {"name": "b", "parent": "a", "scale": 2}`).Poses(0.5)
	near(t, "scales", []vec{poses[0].Scale, poses[1].Scale}, []vec{{1.1, 2.2, 3.3}, {2.2, 4.4, 6.6}}, 1e-12)
}

func TestBounceMatchesFlightByFlight(t *testing.T) {
	s := stage(t, moving(`{"type": "bounce"}`))
	landing, peak := math.Sqrt(2*3/9.8), 3.0
	for range 30 {
		peak *= 0.7
		rise := math.Sqrt(2 * peak / 9.8)
		near(t, "ground", s.Poses(landing)[0].Position[1], 0.0, 1e-9)
		near(t, "halfway", s.Poses(landing + rise/2)[0].Position[1], 0.75*peak, 1e-9)
		near(t, "peak", s.Poses(landing + rise)[0].Position[1], peak, 1e-9)
		landing += 2 * rise
	}
	near(t, "at rest", s.Poses(100)[0].Position, vec{1, 0, 3}, 0)
}

func TestVelocities(t *testing.T) {
	s := stage(t, moving(`{"type": "orbit", "start": 1}`))
	near(t, "just before the start", s.Velocities(1 - 1e-9)[0], vec{}, 0)
	near(t, "at the start", s.Velocities(1)[0], vec{0, 0, -math.Pi}, 1e-8)
	near(t, "an hour on", s.Velocities(3603.5)[0], vec{-math.Pi, 0, 0}, 1e-6)
}

func TestUnknownNamesAndCycles(t *testing.T) {
	for entities, want := range map[string]string{
		`{"name": "moon", "parent": "mon"}`:                                            `unknown entity "mon"; did you mean "moon"? (at entities[0].parent)`,
		moving(`{"type": "look_at", "target": "it"}`):                                  `cycle: "it" → "it"`,
		moving(`{"type": "orbit", "center": "b"}`) + `, {"name": "b", "parent": "it"}`: `cycle: "it" → "b" → "it" (at entities[1].parent)`,
	} {
		if _, err := newStage(t, entities); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
