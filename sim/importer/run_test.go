package importer_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
)

func run(t *testing.T, doc *scene.Scene, steps int) *simulation.State {
	t.Helper()
	engine, err := simulation.OpenEngine("auto")
	if err != nil {
		t.Fatal(err)
	}
	defer engine.Close()
	sim, err := simulation.New(engine, doc, simulation.Options{})
	if err != nil {
		t.Fatalf("%v\n%.2000s", err, doc.Source)
	}
	defer sim.Close()
	if err := sim.Step(steps); err != nil {
		t.Fatal(err)
	}
	state, err := sim.State()
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func TestASaveFollowsItsEquations(t *testing.T) {
	const g = 9.80665
	doc, _ := imported(t, "save.json", fixture(t, "save.json"))
	state := run(t, doc, 100)
	// At t = 1, in the save's own axes.
	want := [][3]float64{
		{1 + 4 + 1, 2 + 5, 30 + 6 - g/2 + 1.0/6},
		{1, 0, -g / 2},
		{-3, 4, 1},
		{1 + 1, 2 + 1, 30 + 2 - g/2},
		{math.Exp(-1), 1, 0},
		{math.Cos(1), 1, 1},
	}
	var got [][3]float64
	for _, system := range state.Systems {
		for p := range slices.Chunk(system.Attribute("position").Values, 3) {
			got = append(got, [3]float64{float64(p[2]), float64(p[0]), float64(p[1])})
		}
	}
	expect(t, got, want)
	// 1 + 4t + t² passes 3 at t = 0.449.
	expect(t, []any{len(state.Events), state.Events[0].Step, state.Systems[0].Attribute("rgb").Values[:3]}, []any{1, 45, []float32{1, 0, 0}})
}

func TestTheRPentominoHasRoomToSettle(t *testing.T) {
	doc, _ := imported(t, "r-pentomino.rle", fixture(t, "r-pentomino.rle"))
	expect(t, float64(run(t, doc, 1103).Metrics[0].Value), 116.0)
}

func TestANetworkSettlesWithLinkedNodesClose(t *testing.T) {
	doc, _ := imported(t, "", "from,to\na,b\nb,c\nc,d\nd,e\ne,f")
	nodes := run(t, doc, 1200).Systems[0]
	p := nodes.Attribute("position").Values
	for _, edge := range doc.Systems[0].Links.Edges {
		if length := math.Hypot(float64(p[3*edge.From]-p[3*edge.To]), float64(p[3*edge.From+2]-p[3*edge.To+2])); length < 1 || length > 3.5 {
			t.Errorf("link %d–%d is %g long", edge.From, edge.To, length)
		}
	}
}

func exported(t *testing.T, state *simulation.State) string {
	t.Helper()
	var text strings.Builder
	state.Step = 0
	if err := state.WriteCSV(&text, true); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestAnExportComesBackTheSame(t *testing.T) {
	for name, source := range map[string]string{
		"particles": `{"systems": [
			{"name": "=a, \"b\"", "count": 40, "attributes": {"energy": 0, "home": [0, 0], "r": 2, "far": 0}, "scratch": {"slotsPerAgent": 2},
			 "init": ["position = 1e3 * vec3(normal(), normal(), 1e-9); velocity = position / 7; rgb = hsv(random(), 1, 1); breed = id % 3",
			          "energy = random(); home = position.xy; scratch[1] = id / 3; max_age = 9; far = 1e30"],
			 "update": "if id % 7 == 2 { kill() }"},
			{"name": "ring", "count": 5, "links": {"generate": {"kind": "ring"}}}]}`,
		"cells": `{"patchFields": [{"name": "heat", "size": [5, 3], "init": "normal()", "diffuse": 0.5}, {"name": "dry", "size": [2, 4]}]}`,
	} {
		t.Run(name, func(t *testing.T) {
			doc, _ := imported(t, "", source)
			first := exported(t, run(t, doc, 7))
			doc, notes := imported(t, "state.csv", first)
			expect(t, exported(t, run(t, doc, 0)), first)
			expect(t, notes, "")
		})
	}
}
