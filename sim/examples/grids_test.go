package examples_test

import (
	"math"
	"slices"
	"testing"
)

func TestGospersGunAddsAGliderEveryThirtySteps(t *testing.T) {
	r := start(t, "life", params{"density": 0})
	for gliders := range 5 {
		r.near("population", r.metric("population"), float64(36+5*gliders), 0)
		r.step(30)
	}
}

func TestFireCrossesOnlyAboveThePercolationThreshold(t *testing.T) {
	burnt := func(density float64) (run, float64) {
		r := start(t, "forest-fire", params{"density": density, "growth": 0, "lightning": 0, "side": 192})
		trees := r.metric("trees")
		return r, 1 - r.step(700).metric("trees")/trees
	}
	r, share := burnt(0.593 - 0.04)
	r.below("burnt, below the threshold", share, 0.2)
	r, share = burnt(0.593 + 0.04)
	r.below("burnt, above it", 0.7, share)
}

func TestGrayScottHasItsUniformStateAndItsPatterns(t *testing.T) {
	const feed, removal = 0.06, 0.05
	r := start(t, "gray-scott", params{"feed": feed, "removal": removal, "side": 64}).step(1200)
	fuel := (1 - math.Sqrt(1-4*(feed+removal)*(feed+removal)/feed)) / 2
	r.near("fuel", r.metric("mean fuel"), fuel, 1e-3)
	r.near("catalyst", r.metric("mean catalyst"), (feed+removal)/fuel, 1e-3)

	r = start(t, "gray-scott", params{"side": 64}).step(2000)
	cells := slices.Concat(r.cells("catalyst")...)
	r.near("share of cells in a stripe", count(cells, func(c float64) bool { return c > 0.2 })/(64*64), 0.5, 0.2)
}

func TestWavesCancelWherePathsDifferByHalfAWavelength(t *testing.T) {
	const side, column = 192, 144
	r := start(t, "waves", params{"side": side, "wavelength": 8}).step(600)
	power := make([]float64, side)
	for range 46 { // three periods
		for j, row := range r.step(2).cells("height") {
			power[j] += row[column] * row[column]
		}
	}
	beside := power[side/2 : side/2+40]
	dark := slices.Index(beside, slices.Min(beside))
	x, z, half := (column+0.5)*100/side-50+26, (float64(dark)+0.5)*100/side, r.param("apart")/2
	r.near("difference of the paths", math.Hypot(x, z+half)-math.Hypot(x, z-half), 4, 0.3)
	r.below("the fringe is dark", beside[dark], beside[0]/20)
}

func TestIsingHasOnsagersMagnetisationAndEnergy(t *testing.T) {
	r := start(t, "ising", params{"up": 1, "side": 128}).step(200)
	r.near("magnetisation at T = 2", r.average("magnetisation", 400), 0.911, 0.004)
	r.near("energy at T = 2", r.average("energy", 400), -1.7456, 0.006)
	r = start(t, "ising", params{"up": 1, "side": 128, "temperature": 3}).step(300)
	r.near("magnetisation at T = 3", r.average("magnetisation", 200), 0, 0.03)
}

func TestLangtonsHighwayRepeatsEvery104Steps(t *testing.T) {
	r := start(t, "langton", nil).step(10100)
	before, full := r.numbers("ants", "square"), r.metric("full cells")
	after := r.step(104).numbers("ants", "square")
	r.near("columns moved", math.Abs(after[0]-before[0]), 2, 0)
	r.near("rows moved", math.Abs(after[1]-before[1]), 2, 0)
	r.near("cells filled", r.metric("full cells")-full, 12, 0)
	r.near("full cells", count(slices.Concat(r.cells("tiles")...), func(c float64) bool { return c > 0 }), r.metric("full cells"), 0)
}

// The order of toppling does not matter, so one grain at a time must give the same pile.
func TestSandpileIsAbelian(t *testing.T) {
	const side, grains = 33, 1000
	var pile [side][side]float64
	var drop func(i, j int)
	drop = func(i, j int) {
		if pile[j][i]++; pile[j][i] == 4 {
			pile[j][i] = 0
			drop(i-1, j)
			drop(i+1, j)
			drop(i, j-1)
			drop(i, j+1)
		}
	}
	for range grains {
		drop(side/2, side/2)
	}
	r := start(t, "sandpile", params{"side": side, "grains": grains}).finish(1000)
	cells := r.cells("sand")
	r.near("largest difference", worst(side*side, func(i int) float64 { return cells[i/side][i%side] - pile[i/side][i%side] }), 0, 0)
}

func TestAggregateIsAFractalOfEveryFrozenWalker(t *testing.T) {
	r := start(t, "aggregation", params{"population": 5000})
	measure := func() (mass, gyration float64) {
		var first vec
		var second float64
		for j, row := range r.cells("crystal") {
			for i, cell := range row {
				if at := (vec{float64(i), float64(j)}); cell > 0 {
					mass, first, second = mass+1, first.Add(at), second+at.LenSqr()
				}
			}
		}
		return mass, math.Sqrt(second/mass - first.LenSqr()/(mass*mass))
	}
	r.step(60)
	smallMass, smallRadius := measure()
	r.step(1200)
	mass, radius := measure()
	r.near("frozen cells", mass, 1+5000-r.metric("walking"), 0)
	r.near("dimension", math.Log(mass/smallMass)/math.Log(radius/smallRadius), 1.71, 0.15)
}
