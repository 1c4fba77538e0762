// Package bench holds the benchmarks behind docs/performance.md. MOTE_ENGINE picks the engine.
package bench

import (
	"cmp"
	"embed"
	"fmt"
	"math"
	"os"
	"path"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/examples"
	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
)

//go:embed testdata/*.scene
var templates embed.FS

var openEngine = sync.OnceValues(func() (core.Engine, error) {
	return simulation.OpenEngine(cmp.Or(os.Getenv("MOTE_ENGINE"), "auto"))
})

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func decode(tb testing.TB, source string) *scene.Scene {
	tb.Helper()
	doc, err := scene.Decode([]byte(source), scene.DefaultLimits)
	check(tb, err)
	return doc
}

func start(tb testing.TB, source string) *simulation.Simulation {
	tb.Helper()
	engine, err := openEngine()
	check(tb, err)
	s, err := simulation.New(engine, decode(tb, source), simulation.Options{})
	check(tb, err)
	tb.Cleanup(s.Close)
	return s
}

// wide is each of the scenes in testdata with that many particles, at a density of one.
func wide(tb testing.TB, count int, visit func(name, source string)) {
	files, err := templates.ReadDir("testdata")
	check(tb, err)
	side := math.Sqrt(float64(count))
	sizes := strings.NewReplacer("$COUNT", fmt.Sprint(count), "$TWICE", fmt.Sprint(min(2*count, 1<<24)), "$HUNDREDFOLD", fmt.Sprint(min(100*count, 1<<24)),
		"$SIDE", fmt.Sprintf("%.1f", side), "$CELLS", fmt.Sprint(int(side/2)))
	for _, file := range files {
		source, err := templates.ReadFile(path.Join("testdata", file.Name()))
		check(tb, err)
		visit(strings.TrimSuffix(file.Name(), ".scene"), sizes.Replace(string(source)))
	}
}

func TestWideScenesKeepTheirPopulation(t *testing.T) {
	wide(t, 400, func(name, source string) {
		t.Run(name, func(t *testing.T) {
			s := start(t, source)
			check(t, s.Step(10))
			if system := s.Status().Systems[0]; system.Alive < 300 || system.Alive > 500 || system.NonFinite > 0 {
				t.Errorf("%+v: the benchmark would not time the population that it states", system)
			}
		})
	})
}

// BenchmarkWide times whole steps from step 0. Run it with -benchtime 200x.
func BenchmarkWide(b *testing.B) {
	for _, count := range []int{1_000, 100_000, 1_000_000, 10_000_000} {
		wide(b, count, func(name, source string) {
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				s := start(b, source)
				b.ResetTimer()
				check(b, s.Step(b.N))
				b.StopTimer()
			})
		})
	}
}

func example(b *testing.B, name string) string {
	for _, example := range append(examples.Benchmarks(), examples.Gallery()...) {
		if example.Name == name {
			return string(example.Source)
		}
	}
	b.Fatal("no example called", name)
	return ""
}

func frame(b *testing.B, s *simulation.Simulation) {
	check(b, s.Step(1))
	capture, err := s.Capture(simulation.ViewRequest{MaxParticles: 1 << 20})
	check(b, err)
	_, err = capture.Wait()
	check(b, err)
}

// BenchmarkEdit times a change to a formula, from the new text to the first new frame in host memory.
// Each change is new to the driver, so its own cache of shaders cannot help.
func BenchmarkEdit(b *testing.B) {
	for _, edit := range [][2]string{{"comet", "gravity * mass"}, {"flock", "cohesion * ("}, {"circles", "0.05"}, {"life", "value > 0.5"}, {"slime", "reach * vec2"}, {"ballistic", "-9.81"}} {
		b.Run(edit[0], func(b *testing.B) {
			source := example(b, edit[0])
			if !strings.Contains(source, edit[1]) {
				b.Fatalf("%s no longer has %q", edit[0], edit[1])
			}
			s := start(b, source)
			frame(b, s)
			for b.Loop() {
				nudge := fmt.Sprintf("%.6f * ", 1+float64(time.Now().UnixMicro()%99991)/1e6)
				_, err := s.Edit(decode(b, strings.Replace(source, edit[1], nudge+edit[1], 1)))
				check(b, err)
				frame(b, s)
			}
		})
	}
}
