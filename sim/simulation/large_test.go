package simulation_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/simulation"
)

// repeated joins copies of a text, with each # replaced by the copy's number.
func repeated(n int, text string) string {
	var copies strings.Builder
	for i := range n {
		copies.WriteString(strings.ReplaceAll(text, "#", strconv.Itoa(i)))
	}
	return copies.String()
}

func ofHundred(members string) string {
	return `{"systems": [{"name": "p", "count": 100, ` + members + `}], "metrics": {"result": {"system": "p", "op": "sum", "of": "size"}}}`
}

// Past 80 levels of blocks lavapipe silently takes every branch, and a driver's own rewriting adds levels.
func TestLargeProgramsAreRight(t *testing.T) {
	cases := map[string]struct {
		source string
		want   float64
	}{
		"a long else-if": {ofHundred(`"update": "` + repeated(95, "if id == # { size = # } else ") + `{ size = 1000 }"`), 94*95/2 + 5000},
		"many kills":     {ofHundred(`"update": "` + repeated(95, "if id == # { kill() }; size += 1; ") + `"`), 5 * 96},
		"many breaks":    {ofHundred(`"update": "for i in 2 { ` + repeated(95, "if id == # { break }; size += 1; ") + `}"`), 100 + 94*95/2 + 5*95 + 95*5},
		"many spawns":    {ofHundred(`"capacity": 200, "update": "` + repeated(85, "if id == # { spawn(1) { size = # } }; ") + `"`), 100 + 84*85/2},
		"many attributes": {ofHundred(`"attributes": {` + repeated(12, `"a#": [1, 1, 1, 1], `) + `}, "update": "` +
			repeated(12, "a# += id; size += neighbor.sum(1, other.a#).w; ") + `"`), 100 * (1 + 12*99)},
		"long work on params alone": {`{"params": {"k": 1}, "systems": [{"name": "p", "count": 1, "update": "let a = k; ` + repeated(40, "if t < k + # { a = (a * a + a) % 7 }; ") +
			`if a + shuffle(step, 1) + shuffle(step, 9) >= 0 { spawn(1) }", "capacity": 2}], "metrics": {"result": {"system": "p", "op": "count"}}}`, 2},
		"many params": {`{"params": {` + repeated(3000, `"k#": #, `) + `}, "metrics": {"result": {"expr": "k2999 + k0"}}}`, 2999},
		"blocks as deep as any adapter goes": {ofHundred(`"update": "` + repeated(10, "if id > 100 + # { kill() }; ") + repeated(55, "if id > # { size += 1; ") +
			"if id % 2 == 0 { mass = 2 ^ (id % 3) + sin(id) }" + repeated(55, " }") + `"`), 100 + 54*55/2 + 45*55},
	}
	onEngines(t, func(t *testing.T, engine core.Engine) {
		for name, c := range cases {
			t.Run(name, func(t *testing.T) { start(t, engine, c.source).step(1).want("metric.result", 0, c.want) })
		}
	})
}

func TestWhatAnAdapterCannotDoIsRefusedWithItsLimit(t *testing.T) {
	cases := map[string]struct {
		source string
		want   float64
	}{
		"deep blocks": {ofHundred(`"update": "` + repeated(95, "if id > # { size += 1; ") + repeated(95, " }") + `"`), 100 + 94*95/2 + 5*95},
		"deep loops":  {ofHundred(`"update": "` + repeated(90, "for i# in 1 { size += 1; if id == # { break }; ") + repeated(90, " }") + `"`), 100 + 90*91/2 + 900},
		"many fields": {`{"patchFields": [` + repeated(40, `{"name": "f#", "size": [1, 1], "init": "1"}, `) + `], "metrics": {"result": {"field": "f0", "op": "sum", "of": "` +
			repeated(40, "f# + ") + `0"}}}`, 40},
	}
	onEngines(t, func(t *testing.T, engine core.Engine) {
		for name, c := range cases {
			t.Run(name, func(t *testing.T) {
				s, err := simulation.New(engine, decode(t, c.source), simulation.Options{})
				if err != nil && engine != referenceEngine {
					wantError(t, err, "the adapter's limit")
					return
				}
				must(t, err)
				defer s.Close()
				run{s, t}.step(1).want("metric.result", 0, c.want)
			})
		}
	})
}
