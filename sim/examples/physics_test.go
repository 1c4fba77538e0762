package examples_test

import (
	"math"
	"testing"
)

func TestProjectileMatchesClosedForms(t *testing.T) {
	r := start(t, "projectile", params{"drag": 0}).wait(6)
	speed, gravity := r.param("speed"), r.param("gravity")
	r.near("range in a vacuum", r.metric("range"), speed*speed/gravity, 1.5)

	r = start(t, "projectile", nil).wait(4)
	drag := r.param("drag")
	r.near("height with drag", r.metric("height"), math.Log(1+drag*speed*speed/gravity)/(2*drag), 0.01)
}

func TestPhasesFireAtTheApexAndTheLanding(t *testing.T) {
	r := start(t, "phases", params{"rate": 1}).wait(1)
	born, rise := r.sim.Status().Time, r.vectors("balls", "velocity")[0].Y()/r.param("gravity")
	times := map[string]float64{}
	for _, firing := range r.wait(3.5).state().Events {
		if firing.Particle == 0 && firing.CrossingTime != nil {
			times[firing.Name] = *firing.CrossingTime - born
		}
	}
	r.near("time to the apex", times["Apex"], rise, 1e-3)
	r.near("time to the ground", times["Bounce"], 2*rise, r.sim.Scene().Dt)
	r.near("distance from blue", r.vectors("balls", "rgb")[0].Sub(vec{0x4c, 0xb8, 0xff}.Mul(1.0/255)).Len(), 0, 1e-6)
}

func TestChargesCircleAtTheCyclotronFrequency(t *testing.T) {
	r := start(t, "magnetic-bottle", params{"mirror": 0, "field": 2 * math.Pi})
	before, velocity := r.vectors("ions", "position"), r.vectors("ions", "velocity")
	after := r.wait(1).vectors("ions", "position")
	r.near("miss after one turn", worst(len(after), func(i int) float64 { return after[i].Sub(before[i]).Sub(vec{velocity[i].X(), 0, 0}).Len() }), 0, 1e-3)
}

func TestChargesTurnBackWhereTheMagneticMomentSays(t *testing.T) {
	onTheAxis := `{"op": "add", "path": "/systems/0/init/-", "value": "position = vec3(0)"}`
	r := start(t, "magnetic-bottle", params{"population": 1, "field": 15, "speed": 4}, onTheAxis)
	energy, furthest := r.metric("energy"), 0.0
	for range 100 {
		furthest = max(furthest, math.Abs(r.step(20).vectors("ions", "position")[0].X()))
	}
	r.near("mirror point", furthest, 1/math.Tan(r.numbers("ions", "pitch")[0])/math.Sqrt(r.param("mirror")), 0.1)
	r.near("energy", r.metric("energy"), energy, 0.01*energy)
}

func TestChainKeepsItsEnergyAndHangsByHookesLaw(t *testing.T) {
	r := start(t, "chain", params{"population": 25})
	energy := r.metric("total")
	r.wait(1.5).below("it swings", 20, r.metric("kinetic"))
	r.near("energy", r.metric("total"), energy, 0.05)

	r = start(t, "chain", params{"population": 25, "damping": 2}).wait(14)
	r.near("length at rest", -r.vectors("chains", "position")[24].Y(), 10+r.param("gravity")/r.param("stiffness")*25/48, 1e-3)
}

func TestGalaxyKeepsItsEnergyAndAngularMomentum(t *testing.T) {
	r := start(t, "galaxy", params{"population": 200})
	energy := func() float64 {
		stars, mass, total := r.vectors("stars", "position"), r.param("disc")/200, r.metric("kinetic energy")
		for i, star := range stars {
			total += mass * r.param("halo") * r.param("halo") / 2 * math.Log(star.LenSqr()+1)
			for _, other := range stars[:i] {
				total -= mass * mass / math.Hypot(star.Sub(other).Len(), r.param("softening"))
			}
		}
		return total
	}
	before, spin := energy(), r.metric("angular momentum")
	r.wait(8).near("energy", energy(), before, 1e-3*before)
	r.near("angular momentum", r.metric("angular momentum"), spin, 1e-4*spin)
}

func TestWaterRunsNoFasterThanRitterAndSettlesLevel(t *testing.T) {
	r := start(t, "dam-break", params{"population": 500}).wait(1)
	ritter := 2 * math.Sqrt(r.param("gravity")*14)
	r.below("the front moves", 12+ritter/5, r.metric("front"))
	r.below("the front lags an ideal shallow wave", r.metric("front"), 12+ritter)

	r = start(t, "dam-break", params{"population": 500, "viscosity": 0.5}).wait(9)
	r.near("mean height", r.average("mean height", 600), 168.0/32/2, 0.3)
}

func TestGasReachesMaxwellsDistribution(t *testing.T) {
	r := start(t, "gas", params{"population": 400}).wait(15)
	var second, fourth float64
	for range 25 {
		for _, velocity := range r.wait(0.3).vectors("discs", "velocity") {
			second, fourth = second+velocity.LenSqr()/1e4, fourth+velocity.LenSqr()*velocity.LenSqr()/1e4
		}
	}
	// In two dimensions v² is exponential, so this ratio goes from 1 to 2.
	r.near("<v⁴>/<v²>²", fourth/(second*second), 2, 0.12)
	launch := r.param("speed") * r.numbers("discs", "size")[0]
	r.near("share of the energy left", second/(launch*launch), 1, 0.06) // a little is stored in overlaps
}

func TestLorenzHasItsFixedPointsAndItsMeanHeight(t *testing.T) {
	r := start(t, "lorenz", params{"population": 100, "rho": 10, "pace": 2}).wait(15)
	points, arm := r.vectors("points", "state"), math.Sqrt(r.param("beta")*9)
	r.near("distance from the fixed points", worst(100, func(i int) float64 {
		return vec{math.Abs(points[i].X()), math.Abs(points[i].Y()), points[i].Z()}.Sub(vec{arm, arm, 9}).Len()
	}), 0, 0.01)

	r = start(t, "lorenz", params{"population": 2000, "pace": 1.2}).wait(50)
	r.near("mean z on the attractor", r.average("mean z", 300), 23.55, 0.15)
}
