package simulation_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mote-sim/mote/sim/core"
)

func TestBirthsAndDeathsEqualAPlainModel(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		// A neighbour query makes an engine keep the particles in another order than their ids.
		for _, query := range []string{"0", "neighbor.count(0.05)"} {
			capacity := scaled(engine, 5000, 1100000)
			r := start(t, engine, fmt.Sprintf(`{"systems": [{"name": "p", "count": %d, "capacity": %d, "attributes": {"gene": 0}, "init": "gene = id %% 1009; position = random(vec3(-50), vec3(50))",
				"update": ["size = %s; position = random(vec3(-50), vec3(50)); let me = id", "let fate = (gene + step) %% 7",
					"spawn(fate < 3 && step %% 6 < 4 ? fate : 0) { gene = (3 * gene + id + me) %% 1009 }", "if fate == 2 || fate == 6 { kill() }"]}],
				"metrics": {"n": {"system": "p", "op": "count"}}}`, capacity*9/10, capacity, query))
			genes, dropped := slices.Repeat([]int{-1}, capacity), 0
			for id := range capacity * 9 / 10 {
				genes[id] = id % 1009
			}
			for step := 1; step <= 9; step++ {
				var inherited []int
				for id, gene := range genes {
					fate := (gene + step) % 7
					if gene >= 0 && fate < 3 && step%6 < 4 {
						inherited = append(inherited, slices.Repeat([]int{3*gene + id}, fate)...)
					}
					if fate == 2 || fate == 6 {
						genes[id] = -1
					}
				}
				for id, gene := range genes {
					if gene < 0 && len(inherited) > 0 {
						genes[id], inherited = (inherited[0]+id)%1009, inherited[1:]
					}
				}
				dropped += len(inherited)
			}
			var ids, live []int
			for id, gene := range genes {
				if gene >= 0 {
					ids, live = append(ids, id), append(live, gene)
				}
			}
			r.step(9).want("id", 0, widen(ids...)...)
			r.want("gene", 0, widen(live...)...)
			r.want("dropped", 0, float64(dropped))
			r.want("alive", 0, float64(len(ids)))
			r.want("metric.n", 0, float64(len(ids)))
		}
	})
}

func TestEachClaimedTargetHasOneWinnerWhoKnowsIt(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		n := scaled(engine, 5000, 1000000)
		r := start(t, engine, fmt.Sprintf(`{"systems": [{"name": "p", "count": %d, "attributes": {"target": 0, "winner": 0, "owner": 0}, "init": "position = random(vec3(-50), vec3(50))",
			"update": ["size = neighbor.count(1); target = floor(random(-1, %[1]d / 2))", "claim(target)", "sync", "winner = f32(won); owner = claimedBy"]}]}`, n)).step(2)
		targets, winners, owners, claimed := r.read("target"), r.read("winner"), r.read("owner"), map[float64]bool{}
		for id, target := range targets {
			if target >= 0 {
				claimed[target] = true
			}
			if winners[id] != count(target >= 0 && owners[int(target)] == float64(id)) || owners[id] >= 0 && targets[int(owners[id])] != float64(id) {
				t.Fatalf("particle %d claimed %g, has won = %g and is claimed by %g", id, target, winners[id], owners[id])
			}
		}
		wantAbout(t, "winners", sum(winners), float64(len(claimed)), 0)
	})
}

func TestClaimsAreFair(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		r := start(t, engine, `{"systems": [{"name": "p", "count": 500, "attributes": {"wins": 0, "repeats": 0, "last": 0},
			"update": ["claim(floor(id / 5))", "sync", "wins += f32(won); repeats += last * f32(won); last = f32(won)"]}]}`).step(500)
		// Wins are binomial, and do not depend on the step before.
		mean, variance := moments(r.read("wins"))
		wantAbout(t, "mean wins", mean, 100, 0)
		wantAbout(t, "their variance", variance, 80, 20)
		wantAbout(t, "wins in a row", sum(r.read("repeats"))/500, 20, 1)
	})
}

func TestFiringsAreCountedExactlyAndTheFirstThousandLogged(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		n := scaled(engine, 40000, 2000000)
		r := start(t, engine, fmt.Sprintf(`{"systems": [{"name": "p", "count": %d, "init": "position = vec3(id %% 97, random(vec2(-50), vec2(50)))", "update": "size = neighbor.count(0.2)",
			"events": [{"when": "id %% %d == step || step == 3"}, {"when": "id %% %[2]d == 1 && step != 2", "repeat": true}]}]}`, n, n/250)).step(5)
		var steps, ids, events, xs []int
		for step := 1; step <= 3; step++ {
			for id := range n {
				phase := id % (n / 250)
				for event, fires := range []bool{phase == step || step == 3 && phase != 1 && phase != 2, phase == 1 && step != 2} {
					if fires && len(ids) < 1000 {
						steps, ids, events, xs = append(steps, step), append(ids, id), append(events, event+1), append(xs, id%97)
					}
				}
			}
		}
		r.want("fired", 0, float64(n), 500)
		r.want("log.step", 0, widen(steps...)...)
		r.want("log.particle", 0, widen(ids...)...)
		r.want("log.id", 0, widen(events...)...)
		for i, position := range vectors(r.read("log.position")) {
			wantAbout(t, "a logged x", position[0], float64(xs[i]), 0)
		}
	})
}

func TestManyRowsEachWithAForceAndAnEvent(t *testing.T) {
	const rows = 70
	var particles []string
	var times []float64
	for row := range rows {
		particles = append(particles, fmt.Sprintf(`{"forces": ["vec3(%d, 0, 0)"], "events": [{"conditions": [{"variable": "vx", "operator": ">=", "value": %g}]}]}`,
			row+1, float64(row+1)*(float64(row)+0.25)))
		times = append(times, float64(row)+0.25)
	}
	onEngines(t, func(t *testing.T, engine core.Engine) {
		r := start(t, engine, `{"dt": 1, "systems": [{"name": "p", "particles": [`+strings.Join(particles, ",")+`]}]}`).step(rows + 5)
		r.want("log.particle", 0, r.read("id")...)
		r.want("log.crossingTime", 1e-4, times...)
	})
}

func TestMetricsOfALargePopulationEqualPlainSums(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		r := start(t, engine, fmt.Sprintf(`{"systems": [{"name": "p", "count": %d, "update": "size = random(1, 2); if random() < 0.1 { kill() }"}],
			"metrics": {"count": {"system": "p", "op": "count"}, "sum": {"system": "p", "op": "sum", "of": "size"}, "mean": {"system": "p", "op": "mean", "of": "size"},
				"min": {"system": "p", "op": "min", "of": "size"}, "max": {"system": "p", "op": "max", "of": "-size"}}}`, scaled(engine, 270001, 5000001))).step(2)
		sizes := r.read("size")
		r.want("metric.count", 0, float64(len(sizes)))
		r.want("metric.sum", 1e-6*sum(sizes), sum(sizes))
		r.want("metric.mean", 1e-6, sum(sizes)/float64(len(sizes)))
		r.want("metric.min", 0, slices.Min(sizes))
		r.want("metric.max", 0, -slices.Min(sizes))
	})
}

// These need 65,536 groups of threads, one more than a dispatch has along one side.
func TestTheLargestSystemAndFieldAreCoveredWhole(t *testing.T) {
	engine := gpuEngine(t)
	if engine.Info().Software {
		t.Skip("needs a real GPU")
	}
	r := start(t, engine, `{"patchFields": [{"name": "f", "size": [8192, 8192], "update": "value + 1"}],
		"systems": [{"name": "p", "count": 16777216, "update": "size += 1; mass = id"}],
		"metrics": {"grown": {"system": "p", "op": "count", "where": "size == 3"}, "last": {"system": "p", "op": "max", "of": "mass"}, "least": {"field": "f", "op": "min"}}}`).step(2)
	r.want("metric.grown", 0, 1<<24)
	r.want("metric.last", 0, 1<<24-1)
	r.want("metric.least", 0, 2)
}
