package examples_test

import (
	"math"
	"slices"
	"testing"
)

func TestCometsGrainsTurnRedOnceEach(t *testing.T) {
	r := start(t, "comet", nil).wait(2.5)
	r.near("grains", float64(r.sim.Status().Systems[0].Alive), 2.5*r.param("rate"), 0)
	r.below("some have landed", 1000, r.firings("Hit ground"))
	r.near("red grains", count(r.vectors("tail", "rgb"), func(rgb vec) bool { return rgb.X() == 1 }), r.firings("Hit ground"), 0)
}

func TestFountainRisesAsHighAsItsSpeedAllows(t *testing.T) {
	r := start(t, "fountain", params{"rate": 2000}).wait(4)
	r.near("height", r.metric("height"), r.param("speed")*r.param("speed")/(2*r.param("gravity")), 0.1)
	r.near("drops", float64(r.sim.Status().Systems[0].Alive), 2000*3.5, 0)
}

func TestEachRocketBecomesOneShellOfSparks(t *testing.T) {
	r := start(t, "fireworks", nil).wait(3.5) // before the first spark can have died
	bursts := r.firings("Burst")
	r.below("some have burst", 1, bursts)
	r.near("sparks", r.metric("glowing"), bursts*r.param("burst"), 0)
	r.near("rockets", float64(r.sim.Status().Systems[0].Alive), math.Floor(3.5*r.param("rate"))-bursts, 0)
}

func TestSmokeStretchesButKeepsItsVolume(t *testing.T) {
	tetrahedron := `{"op": "remove", "path": "/systems/0/emitter"}, {"op": "add", "path": "/dt", "value": 0.002},
		{"op": "add", "path": "/systems/0/particles", "value": [{}, {"position": [0.001, 0, 0]}, {"position": [0, 0.001, 0]}, {"position": [0, 0, 0.001]}]}`
	r := start(t, "smoke", nil, tetrahedron).wait(1.5)
	corners := r.vectors("smoke", "position")
	edge := func(i int) vec { return corners[i+1].Sub(corners[0]).Mul(1000) }
	r.below("an edge stretches", 1.2, worst(3, func(i int) float64 { return edge(i).Len() }))
	r.near("volume", edge(0).Cross(edge(1)).Dot(edge(2)), 1, 0.05)
}

func TestSolarSystemUsesEveryBehaviorAndObeysKepler(t *testing.T) {
	r := start(t, "solar-system", params{"population": 200})
	var types []string
	for _, entity := range r.sim.Scene().Entities {
		for _, behavior := range entity.Behaviors {
			types = append(types, behavior.Type)
		}
	}
	slices.Sort(types)
	r.near("types of behavior", float64(len(slices.Compact(types))), 7, 0)

	bodies := func() []vec {
		all := r.vectors("asteroids", "position")
		for _, planet := range []string{"venus", "earth", "mars", "saturn"} {
			all = append(all, r.sim.Poses()[planet].Position)
		}
		return all
	}
	before := bodies()
	r.wait(2)
	after := bodies()
	r.near("error in the angle swept", worst(len(after), func(i int) float64 {
		return math.Acos(before[i].Normalize().Dot(after[i].Normalize())) - 2*math.Sqrt(r.param("pull")/math.Pow(before[i].Len(), 3))
	}), 0, 2e-3)
}

func TestSwarmGathersAtThePointer(t *testing.T) {
	r := start(t, "swarm", params{"population": 1000, "swirl": 0, "damping": 2, "pull": 10})
	goal := vec{25, 0, -12}
	r.sim.SetPointer(goal, true)
	var centre vec
	for _, spark := range r.wait(8).vectors("sparks", "position") {
		centre = centre.Add(spark.Mul(1e-3))
	}
	r.near("distance from the pointer", centre.Sub(goal).Len(), 0, 0.4)
}
