package examples_test

import (
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/examples"
	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
)

// The tests share one engine, so none of them may be parallel.
var engine = sync.OnceValues(func() (core.Engine, error) { return simulation.OpenEngine("auto") })

type (
	params = map[string]float64
	vec    = mgl64.Vec3
)

// run is an example under test.
type run struct {
	*testing.T
	sim *simulation.Simulation
}

func (r run) check(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

// start runs an example to step 0, after any RFC 6902 patches.
func start(t *testing.T, name string, values params, patches ...string) run {
	t.Helper()
	r := run{T: t}
	source, _ := examples.Find(name)
	doc, err := scene.Decode(source, scene.DefaultLimits)
	r.check(err)
	for _, patch := range patches {
		doc, err = doc.Patch([]byte("["+patch+"]"), scene.DefaultLimits)
		r.check(err)
	}
	opened, err := engine()
	r.check(err)
	r.sim, err = simulation.New(opened, doc, simulation.Options{Params: values})
	r.check(err)
	t.Cleanup(r.sim.Close)
	return r
}

func (r run) step(n int) run {
	r.Helper()
	r.check(r.sim.Step(n))
	return r
}

func (r run) wait(seconds float64) run {
	r.Helper()
	return r.step(int(math.Round(seconds / r.sim.Scene().Dt)))
}

// finish runs until the scene stops itself.
func (r run) finish(atMost int) run {
	r.Helper()
	if r.step(atMost); len(r.sim.Status().PausedBy) == 0 {
		r.Fatalf("still running after %d steps", atMost)
	}
	return r
}

func (r run) param(name string) float64 { return r.sim.Params()[name] }

func (r run) metric(name string) float64 {
	r.Helper()
	metrics := r.sim.Status().Metrics
	return float64(metrics[r.find(name, slices.IndexFunc(metrics, func(m simulation.Metric) bool { return m.Name == name }))].Value)
}

// average is a metric's mean over the next steps.
func (r run) average(name string, steps int) (mean float64) {
	r.Helper()
	for range steps {
		mean += r.step(1).metric(name) / float64(steps)
	}
	return mean
}

func (r run) firings(name string) float64 {
	r.Helper()
	events := r.sim.Status().Events
	return float64(events[r.find(name, slices.IndexFunc(events, func(e simulation.EventCount) bool { return e.Name == name }))].Count)
}

func (r run) find(name string, index int) int {
	r.Helper()
	if index < 0 {
		r.Fatalf("the scene has no %q", name)
	}
	return index
}

func (r run) state() *simulation.State {
	r.Helper()
	state, err := r.sim.State()
	r.check(err)
	return state
}

// rows has an attribute's numbers for each live particle, in id order.
func (r run) rows(system, name string) [][]float64 {
	r.Helper()
	systems := r.state().Systems
	attribute := systems[r.find(system, slices.IndexFunc(systems, func(s simulation.SystemState) bool { return s.Name == system }))].Attribute(name)
	if attribute == nil {
		r.Fatalf("%s has no attribute %q", system, name)
	}
	return slices.Collect(slices.Chunk(widen(attribute.Values), attribute.Width))
}

func (r run) numbers(system, name string) []float64 {
	r.Helper()
	return slices.Concat(r.rows(system, name)...)
}

func (r run) vectors(system, name string) (vectors []vec) {
	r.Helper()
	for _, row := range r.rows(system, name) {
		vectors = append(vectors, vec(row))
	}
	return vectors
}

// links has the ids that each particle links to.
func (r run) links(system string) [][]int {
	r.Helper()
	rows := r.rows(system, "links")
	links := make([][]int, len(rows))
	for id, row := range rows {
		for _, target := range row {
			if target >= 0 {
				links[id] = append(links[id], int(target))
			}
		}
	}
	return links
}

// cells is indexed by row, then column.
func (r run) cells(name string) [][]float64 {
	r.Helper()
	fields := r.state().PatchFields
	field := fields[r.find(name, slices.IndexFunc(fields, func(f simulation.FieldState) bool { return f.Name == name }))]
	return slices.Collect(slices.Chunk(widen(field.Values), field.Size[0]))
}

func (r run) near(what string, got, want, tolerance float64) {
	r.Helper()
	if r.Logf("%s = %.6g; expected %.6g", what, got, want); !(math.Abs(got-want) <= tolerance) {
		r.Errorf("%s is off by more than %g", what, tolerance)
	}
}

func (r run) below(what string, low, high float64) {
	r.Helper()
	if r.Logf("%s: %.6g < %.6g", what, low, high); !(low < high) {
		r.Errorf("%s does not hold", what)
	}
}

func widen(values []float32) []float64 {
	wide := make([]float64, len(values))
	for i, value := range values {
		wide[i] = float64(value)
	}
	return wide
}

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}

func count[T any](items []T, holds func(T) bool) (n float64) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

// worst is the largest magnitude of an error over n items.
func worst(n int, off func(i int) float64) (largest float64) {
	for i := range n {
		largest = max(largest, math.Abs(off(i)))
	}
	return largest
}
