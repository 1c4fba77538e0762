package simulation_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/simulation"
)

// wantUniform is the Kolmogorov-Smirnov test on [0, 1], at the 0.01% level.
func wantUniform(t tester, what string, sample []float64) {
	t.Helper()
	sorted, n, gap := slices.Sorted(slices.Values(sample)), float64(len(sample)), 0.0
	for i, x := range sorted {
		gap = max(gap, math.Abs(x-(float64(i)+0.5)/n))
	}
	if !(gap < 2.23/math.Sqrt(n)) || sorted[0] < -1e-5 || sorted[len(sorted)-1] > 1+1e-5 {
		t.Errorf("%s is not uniform: it runs from %g to %g, and strays by %g", what, sorted[0], sorted[len(sorted)-1], gap)
	}
}

// wantIndependent uses that the sum of two uniform values, modulo 1, and their correlation both show any simple tie between them.
func wantIndependent(t tester, what string, a, b []float64) {
	t.Helper()
	sums, differences, products := make([]float64, len(a)), make([]float64, len(a)), make([]float64, len(a))
	for i := range a {
		sums[i], differences[i], products[i] = math.Mod(a[i]+b[i], 1), math.Mod(1+a[i]-b[i], 1), 12*(a[i]-0.5)*(b[i]-0.5)
	}
	wantUniform(t, "the sum of "+what, sums)
	wantUniform(t, "the difference of "+what, differences)
	wantAbout(t, "the correlation of "+what, sum(products)/float64(len(a)), 0, 4/math.Sqrt(float64(len(a))))
}

const drawing = `{"patchFields": [{"name": "f", "size": [50, 80], "update": "random()"}, {"name": "g", "size": [50, 80], "update": "random()"}],
	"systems": [{"name": "p", "count": 4000, "scratch": {"slotsPerAgent": 2},
		"attributes": {"a": 0, "b": 0, "ranged": 0, "narrow": 0, "life": 0, "shared": 0, "twin": 0, "sibling": 0, "gauss": 0, "place": 0, "first": 0},
		"init": "first = random(0, 1, perParticle, 5)",
		"update": ["a = random(); b = random(); ranged = random(-3.3, 7.1); narrow = random(1e6, 1000000.125); life = random(0, 1, perParticle, 5)",
			"shared = random(0, 1, global); twin = random(0, 1, perStep, 7); gauss = normal(); place = shuffle(id, 4000)",
			"for i in 2 { scratch[i] = random() }", "sync", "sibling = random(0, 1, perStep, 7)"]},
		{"name": "q", "count": 4000, "update": "size = random()"}]}`

func TestRandomModes(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		r := start(t, engine, drawing).step(1)
		a, shared := r.read("a"), r.read("shared")
		wantUniform(t, "a draw", a)
		wantIndependent(t, "two calls", a, r.read("b"))
		wantIndependent(t, "neighbouring ids", a[1:], a[:3999])
		wantIndependent(t, "two systems", a, r.read("q.size"))
		wantIndependent(t, "two fields", r.read("field.f"), r.read("field.g"))
		wantIndependent(t, "two passes of a loop", r.read("scratch")[1:], r.read("scratch")[:7999])
		wantIndependent(t, "two seeds", a, startWith(t, engine, drawing, simulation.Options{Seed: new(uint64(1<<32 + 1))}).step(1).read("a"))
		r.want("twin", 0, r.read("sibling")...)
		wantNear(t, "global values", slices.Compact(shared), 0, shared[0])
		wantNear(t, "the ends of a narrow range", slices.Compact(slices.Sorted(slices.Values(r.read("narrow")))), 0, 1e6, 1000000.0625)
		ranged, gauss := r.read("ranged"), r.read("gauss")
		for i := range ranged {
			ranged[i], gauss[i] = (ranged[i]+3.3)/10.4, (1+math.Erf(gauss[i]/math.Sqrt2))/2
		}
		wantUniform(t, "a range", ranged)
		wantUniform(t, "the normal distribution's quantile", gauss)
		places := r.read("place")
		wantNear(t, "a shuffle, sorted", slices.Sorted(slices.Values(places)), 0, r.read("id")...)
		for i := range places {
			places[i] /= 4000
		}
		wantIndependent(t, "neighbours in a shuffle", places[1:], places[:3999])

		wantIndependent(t, "two steps", a, r.step(1).read("a"))
		r.want("life", 0, r.read("first")...)
		wantUniform(t, "values for a life", r.read("life"))
		if r.number("shared") == shared[0] {
			t.Error("the global value did not change with the step")
		}
	})
}

func TestRandomValuesAreTheSameOnEveryEngine(t *testing.T) {
	got, want := start(t, gpuEngine(t), drawing).step(3), start(t, referenceEngine, drawing).step(3)
	for _, path := range []string{"a", "ranged", "narrow", "life", "shared", "place", "scratch", "field.f"} {
		got.want(path, 0, want.read(path)...)
	}
	got.want("gauss", 1e-4, want.read("gauss")...)
}

func TestFormattingDoesNotChangeDraws(t *testing.T) {
	draws := func(update string) []float64 {
		return start(t, referenceEngine, `{"systems": [{"name": "p", "count": 9, "update": `+update+`}]}`).step(1).read("size")
	}
	wantNear(t, "size", draws(`["// note", "", {"kind": "setAttribute", "attr": "mass", "value": {"kind": "random"}}, "size = ( random( ) )"]`), 0,
		draws(`"mass=random();size=random()"`)...)
}

func TestEachLifeAndEachNeighbourDrawsAfresh(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		r := start(t, engine, `{"dt": 1, "systems": [{"name": "p", "capacity": 500, "emitter": {"rate": 500, "lifetime": 1}, "init": "size = random(0, 1, perParticle)"},
			{"name": "q", "count": 301, "update": "size = neighbor.count(1, where: random() < 0.5)"}]}`).step(1)
		first := r.read("size")
		wantIndependent(t, "two lives of a slot", first, r.step(1).read("size"))
		mean, variance := moments(r.read("q.size"))
		wantAbout(t, "the mean of 300 tosses", mean, 150, 2)
		wantAbout(t, "their variance", variance, 75, 25)
	})
}

func TestNoiseIsSmoothAndItsCurlHasNoDivergence(t *testing.T) {
	var points []pair
	for i := range 500 {
		points = append(points, pair{float64(i)*0.137 - 30, float64(i%23) * 0.41})
	}
	slope := func(function, step string) string {
		return fmt.Sprintf("((%[1]s(vec3(a, b, a - b) + %[2]s) - %[1]s(vec3(a, b, a - b) - %[2]s)) * 64)", function, step)
	}
	const dx, dy, dz = "vec3(1 / 128, 0, 0)", "vec3(0, 1 / 128, 0)", "vec3(0, 0, 1 / 128)"
	formulas := []string{"noise(vec3(a, b, a - b))", slope("noise", dx), slope("curlNoise", dx) + ".x", slope("curlNoise", dy) + ".y", slope("curlNoise", dz) + ".z"}
	results := evaluate(t, referenceEngine, points, formulas...)
	mean, variance := moments(results[0])
	wantAbout(t, "the mean", mean, 0, 0.1)
	wantAbout(t, "the variance", variance, 0.2, 0.17)
	for i := range points {
		wantAbout(t, "noise", results[0][i], 0, 1.1)
		wantAbout(t, "its slope", results[1][i], 0, 5)
		wantAbout(t, "divergence", results[2][i]+results[3][i]+results[4][i], 0, 0.05)
	}
	wantNear(t, "noise on the GPU", evaluate(t, gpuEngine(t), points, formulas[0])[0], 1e-4, results[0]...)
}
