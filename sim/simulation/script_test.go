package simulation_test

import (
	"embed"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"testing"

	"github.com/mote-sim/mote/sim/core"
)

//go:embed testdata
var testdata embed.FS

// A script is a scene and what it must do, worked out by hand. In testdata/*.script each starts with "== its claim",
// and its scene is followed by lines of:
//
//	> step N
//	> set PARAM VALUE
//	> rearm SYSTEM EVENT
//	> paint FIELD X Z RADIUS VALUE
//	> edit OLD TEXT -> NEW TEXT
//	> PATH = NUMBERS [± TOLERANCE]    for the paths, see run.read
type script struct {
	name, scene string
	commands    []string
}

func readTestdata(t testing.TB, name string) string {
	t.Helper()
	text, err := testdata.ReadFile("testdata/" + name)
	must(t, err)
	return string(text)
}

func readScripts(t testing.TB) (scripts []script) {
	files, err := fs.Glob(testdata, "testdata/*.script")
	must(t, err)
	for _, file := range files {
		file = path.Base(file)
		for _, text := range strings.Split("\n"+readTestdata(t, file), "\n== ")[1:] {
			claim, body, _ := strings.Cut(text, "\n")
			parts := strings.Split(body, "\n> ")
			scripts = append(scripts, script{strings.TrimSuffix(file, ".script") + ": " + claim, parts[0], parts[1:]})
		}
	}
	return scripts
}

func parseNumbers(t testing.TB, words ...string) (numbers []float64) {
	t.Helper()
	for _, word := range words {
		number, err := strconv.ParseFloat(strings.TrimSuffix(word, ","), 64)
		must(t, err)
		numbers = append(numbers, number)
	}
	return numbers
}

// play runs a script, and leaves the taking of steps to advance.
func (s script) play(t *testing.T, engine core.Engine, advance func(r run, steps int)) {
	r := start(t, engine, s.scene)
	for _, command := range s.commands {
		switch words := strings.Fields(command); {
		case words[1] == "=":
			values, tolerance, _ := strings.Cut(strings.Join(words[2:], " "), "± ")
			wantNear(t, "at step "+strconv.Itoa(r.Status().Step)+", "+words[0], r.read(words[0]),
				sum(parseNumbers(t, strings.Fields(tolerance)...)), parseNumbers(t, strings.Fields(values)...)...)
		case words[0] == "step":
			advance(r, int(parseNumbers(t, words[1])[0]))
		case words[0] == "set":
			_, err := r.SetParams(params{words[1]: parseNumbers(t, words[2])[0]})
			must(t, err)
		case words[0] == "rearm":
			must(t, r.Rearm(words[1], int(parseNumbers(t, words[2])[0])))
		case words[0] == "paint":
			n := parseNumbers(t, words[2:]...)
			must(t, r.Paint(words[1], n[0], n[1], n[2], n[3]))
		case words[0] == "edit":
			old, replacement, _ := strings.Cut(strings.TrimSpace(command[len("edit"):]), " -> ")
			if !strings.Contains(s.scene, old) {
				t.Fatalf("the scene has no %q", old)
			}
			s.scene = strings.Replace(s.scene, old, replacement, 1)
			r.edit(s.scene)
		default:
			t.Fatalf("unknown command %q", command)
		}
	}
}

// stepRoughly puts restores and edits that change nothing among the steps, which shows any state that they forget.
func stepRoughly(r run, steps int) {
	for taken := range steps {
		if taken == 0 || taken == steps/2 {
			checkpoint := r.checkpoint()
			must(r.t, r.step(1).Restore(checkpoint))
		}
		if taken == steps-1 {
			r.edit(string(r.Scene().Source))
		}
		if len(r.step(1).Status().PausedBy) > 0 {
			return
		}
	}
}

func TestScripts(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		for _, s := range readScripts(t) {
			t.Run(s.name, func(t *testing.T) {
				s.play(t, engine, func(r run, steps int) { r.step(steps) })
				t.Run("with restores and edits", func(t *testing.T) { s.play(t, engine, stepRoughly) })
			})
		}
	})
}
