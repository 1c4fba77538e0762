package simulation_test

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/simulation"
)

func TestRPentominoSettlesAt116CellsInGeneration1103(t *testing.T) {
	// The reference engine would take minutes; TestStencilsEqualPlainLoops covers it.
	r := start(t, gpuEngine(t), `{"patchFields": [{"name": "life", "size": [1024, 1024], "rle": {"pattern": "b2o$2o$bo!", "at": [512, 512]},
		"update": ["let n = mooreCountGt(life, 0.5)", "value = f32(n == 3 || n == 2 && value > 0.5)"]}]}`)
	wantAbout(t, "generation 1102", sum(r.step(1102).read("field.life")), 118, 0)
	wantAbout(t, "generation 1103", sum(r.step(1).read("field.life")), 116, 0)
}

func TestStencilsEqualPlainLoops(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		for _, c := range []struct {
			nx, nz int
			edges  string
		}{{1, 1, "wrap"}, {2, 5, "wrap"}, {7, 1, "open"}, {259, 255, "wrap"}, {255, 258, "open"}} {
			r := start(t, engine, fmt.Sprintf(`{"world": {"edges": %q}, "patchFields": [{"name": "f", "size": [%d, %d], "init": "floor(random(0, 8))",
				"update": "mooreSum(f) + 3 * vonNeumannSum(f) + 5 * mooreCountGt(f, value) + 7 * cell(f, 2, -3) + cell(f, value, cellX - 2) + cellZ", "diffuse": 0.5}],
				"metrics": {"total": {"field": "f", "op": "count", "where": "value > cell(f, 0, 1)"}}}`, c.edges, c.nx, c.nz))
			cells := r.read("field.f")
			// sweep replaces each cell by a function of the cells at offsets from it.
			sweep := func(rule func(i, j int, at func(dx, dz int, outside float64) float64) float64) {
				next := make([]float64, len(cells))
				for index := range next {
					i, j := index%c.nx, index/c.nx
					next[index] = rule(i, j, func(dx, dz int, outside float64) float64 {
						x, z := i+dx, j+dz
						if c.edges != "wrap" && (x < 0 || z < 0 || x >= c.nx || z >= c.nz) {
							return outside
						}
						return cells[(z%c.nz+c.nz)%c.nz*c.nx+(x%c.nx+c.nx)%c.nx]
					})
				}
				cells = next
			}
			around := [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
			sweep(func(i, j int, at func(int, int, float64) float64) float64 {
				total := 7*at(2, -3, 0) + at(int(at(0, 0, 0)), i-2, 0) + float64(j)
				for k, d := range around {
					total += at(d[0], d[1], 0)*(1+3*count(k < 4)) + 5*count(at(d[0], d[1], 0) > at(0, 0, 0))
				}
				return total
			})
			sweep(func(_, _ int, at func(int, int, float64) float64) float64 {
				total := at(0, 0, 0) / 2
				for _, d := range around {
					total += at(d[0], d[1], at(0, 0, 0)) / 16
				}
				return total
			})
			r.step(1).want("field.f", 0, cells...)
			sweep(func(_, _ int, at func(int, int, float64) float64) float64 { return count(at(0, 0, 0) > at(0, 1, 0)) })
			r.want("metric.total", 0, sum(cells))
		}
	})
}

func count(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func TestDiffusionKeepsMassAndSpreadsAtItsRate(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		r := start(t, engine, `{"patchFields": [{"name": "f", "size": [81, 81], "cells": [[40, 40, 1000]], "diffuse": 0.6}]}`).step(60)
		variance := 0.0
		for index, value := range r.read("field.f") {
			variance += value / 1000 * math.Pow(float64(index%81-40), 2)
		}
		// Six of the eight neighbours are one column away.
		wantAbout(t, "variance", variance, 60*0.6*6/8, 1e-3)
		for _, edges := range []string{"open", "wrap"} {
			r := start(t, engine, `{"world": {"edges": "`+edges+`"}, "patchFields": [{"name": "f", "size": [5, 4], "cells": [[0, 0, 1000]], "diffuse": 0.7}]}`)
			wantAbout(t, "mass", sum(r.step(5).read("field.f")), 1000, 1e-3)
			r.step(500).want("field.f", 2e-3, slices.Repeat([]float64{50}, 20)...)
		}
	})
}

// Site percolation on the square lattice has its threshold at 0.5927.
func TestForestFireCrossesNearTheCriticalDensity(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		side, margin := 40, 0.07
		if !engine.Info().Software {
			side, margin = 1024, 0.007
		}
		crossings := func(density float64) (crossed float64) {
			for seed := range uint64(8) {
				r := startWith(t, engine, fmt.Sprintf(`{"params": {"density": %g}, "patchFields": [{"name": "f", "size": [%d, %[2]d],
					"init": "cellX == 0 ? 2 : f32(random() < density)", "update": "value == 2 ? 0 : value == 1 && max(max(cell(f, 1, 0), cell(f, -1, 0)), max(cell(f, 0, 1), cell(f, 0, -1))) == 2 ? 2 : value"}],
					"metrics": {"burning": {"field": "f", "op": "count", "where": "value == 2"}, "front": {"field": "f", "op": "max", "of": "cellX + 1", "where": "value == 2"}},
					"stopWhen": "burning == 0 || front == %[2]d"}`, density, side), simulation.Options{Seed: &seed}).step(side * side)
				crossed += count(r.number("metric.front") == float64(side))
				r.Close()
			}
			return crossed
		}
		wantAbout(t, "crossings of 8 below the threshold", crossings(0.5927-margin), 0, 1)
		wantAbout(t, "crossings of 8 above it", crossings(0.5927+margin), 8, 1)
	})
}

func TestDepositsAreSummedExactly(t *testing.T) {
	amount := rapid.Custom(func(t *rapid.T) float32 {
		return float32(math.Ldexp(float64(rapid.IntRange(-1<<24, 1<<24).Draw(t, "mantissa")), pick(t, -120, -85, -54, -53, -22, -21, -1, 0, 11, 40, 90)))
	})
	onEngines(t, func(t *testing.T, engine core.Engine) {
		property(t, 40, func(t *rapid.T) {
			amounts := rapid.SliceOfN(amount, 4, 4).Draw(t, "amounts")
			// The last amount is put in and taken out again, which floats added in any order would not survive.
			r := start(t, engine, fmt.Sprintf(`{"params": {"a": %g, "b": %g, "c": %g, "d": %g}, "patchFields": [{"name": "f", "size": [1, 1]}],
				"systems": [{"name": "p", "count": 3000, "update": "deposit(f, position, id %% 2 == 0 ? d : -d); deposit(f, position, id < 1 ? a : id < 1000 ? b : c)"}]}`,
				amounts[0], amounts[1], amounts[2], amounts[3])).step(1)
			exact := new(big.Rat)
			for i, times := range []int64{1, 999, 2000} {
				exact.Add(exact, new(big.Rat).Mul(new(big.Rat).SetFloat64(float64(amounts[i])), big.NewRat(times, 1)))
			}
			want, _ := exact.Float64()
			r.want("field.f", 2e-7*math.Abs(want), want)
		})
	})
}

func TestManyEqualDepositsDoNotStallOrOverflow(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		n := scaled(engine, 1<<15, 1<<22)
		r := start(t, engine, fmt.Sprintf(`{"params": {"amount": 1}, "patchFields": [{"name": "f", "size": [1, 1], "update": "value"}],
			"systems": [{"name": "p", "count": %d, "update": "setPatch(f, position, 0); for i in 8 { deposit(f, position, amount) }"}]}`, n))
		for _, amount := range []float64{1, 0x1p-100, -0x1p100} {
			_, err := r.SetParams(params{"amount": amount})
			must(t, err)
			r.step(1).want("field.f", 0, 8*float64(n)*amount)
		}
		// Near the smallest float, where a GPU flushes what is smaller still to zero.
		start(t, engine, `{"patchFields": [{"name": "f", "size": [1, 1]}], "systems": [{"name": "p", "count": 3, "update": "deposit(f, position, id * 2^-125)"}]}`).
			step(1).want("field.f", 0, 3*0x1p-125)
	})
}

func TestADepositThatIsNotFiniteStopsTheRun(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		for _, amounts := range []string{"1 / id", "1 / (step - 1)"} {
			r := start(t, engine, `{"patchFields": [{"name": "f"}], "systems": [{"name": "p", "count": 2, "update": "deposit(f, position, `+amounts+`)"}]}`)
			wantError(t, r.Step(1), `a deposit into "f" is not a finite number`)
		}
	})
}

func TestTheLowestIDWinsAWrite(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		r := start(t, engine, fmt.Sprintf(`{"world": {"min": [0, 0, 0], "max": [64, 0, 64]}, "patchFields": [{"name": "f", "size": [64, 64]}],
			"systems": [{"name": "p", "count": %d, "integrator": "none", "init": "position = floor(random(vec3(0), vec3(64))); size = random(-1e9, 1e9)",
				"update": "setPatch(f, position, random()); setPatch(f, position, size)"}]}`, scaled(engine, 20000, 1000000))).step(1)
		want, sizes := make([]float64, 64*64), r.read("size")
		for id, p := range slices.Backward(vectors(r.read("position"))) {
			want[int(p[2]*64+p[0])] = sizes[id]
		}
		r.want("field.f", 0, want...)
	})
}

func TestAPointOnABoundaryIsInTheHigherCell(t *testing.T) {
	for _, cells := range []int{2, 7, 60} {
		for _, side := range []int{3, 41, 47, 55, 97} {
			r := start(t, referenceEngine, fmt.Sprintf(`{"world": {"min": [0, 0, 0], "max": [%d, 0, 1]}, "patchFields": [{"name": "f", "size": [%d, 1], "init": "cellX"}],
				"systems": [{"name": "p", "count": %[2]d, "init": "size = sample(f, vec2(id * %d, 0))"}]}`, cells*side, cells, side))
			r.want("size", 0, r.read("id")...)
		}
	}
}
