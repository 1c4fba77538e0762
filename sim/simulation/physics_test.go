package simulation_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/mote-sim/mote/sim/core"
)

func TestProjectile(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		for integrator, lag := range map[string]float64{"rk4": 0, "verlet": 0, "euler": 1.0 / 60} {
			r := start(t, engine, `{"systems": [{"name": "p", "integrator": "`+integrator+`", "forces": ["vec3(0, -9.81 * mass, 0)"],
				"particles": [{"position": [0, 10, 0], "velocity": [3, 20, -1], "mass": 7}]}]}`).step(120)
			r.want("position", 2e-4, 6, 10+40-9.81*2*(2+lag)/2, -2)
			r.want("velocity", 1e-4, 3, 20-9.81*2, -1)
		}
	})
}

// The oscillator is damped and driven, so that the force depends on position, velocity and time: x” = -x - x' + cos t has x = sin t.
func TestIntegratorsConvergeAtTheirOrder(t *testing.T) {
	systems := map[string]string{
		"alone":   `"forces": ["-position - velocity + vec3(cos(t), 0, 0)"], "particles": [{"velocity": [1, 0, 0]}]`,
		"coupled": `"forces": ["agent(1 - id).position + agent(1 - id).velocity + vec3(cos(t) * (1 - 2 * id), 0, 0)"], "particles": [{"velocity": [1, 0, 0]}, {"velocity": [-1, 0, 0]}]`,
	}
	onEngines(t, func(t *testing.T, engine core.Engine) {
		for name, system := range systems {
			for integrator, c := range map[string]struct{ order, steps int }{"euler": {1, 32}, "verlet": {2, 16}, "rk4": {4, 8}} {
				miss := func(steps int) float64 {
					r := start(t, engine, fmt.Sprintf(`{"dt": %g, "systems": [{"name": "p", "integrator": %q, %s}]}`, 4/float64(steps), integrator, system)).step(steps)
					return math.Hypot(r.number("x")-math.Sin(4), r.number("velocity")-math.Cos(4))
				}
				wantAbout(t, "the order of "+integrator+", "+name, math.Log2(miss(c.steps)/miss(2*c.steps)), float64(c.order), 0.25)
			}
		}
	})
}

func TestChargeInAMagneticFieldFollowsAHelix(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		r := start(t, engine, `{"dt": 0.01, "params": {"charge": 3}, "systems": [{"name": "p", "forces": ["charge * cross(velocity, vec3(0, 2, 0))"],
			"particles": [{"velocity": [6, 0.5, 0], "mass": 2}]}]}`).step(1000)
		const omega, radius = 3.0, 2.0
		r.want("position", 2e-4, radius*math.Sin(10*omega), 5, radius*(1-math.Cos(10*omega)))
	})
}

func TestFrictionStopsASlideAtItsDistance(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		r := start(t, engine, `{"systems": [{"name": "p", "forces": ["vec3(0, -10 * mass, 0)"], "ground": {"y": 1, "friction": 0.25},
			"particles": [{"position": [0, 1, 0], "velocity": [3, 0, 4], "mass": 5}]}]}`).step(60)
		r.want("velocity", 1e-4, 1.5, 0, 2)
		r.step(200).want("velocity", 0, 0, 0, 0)
		r.want("position", 2e-3, 3, 1, 4)
	})
}

func TestEachBounceKeepsRestitutionSquaredOfItsHeight(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		for _, restitution := range []float64{0.7, 1} {
			r := start(t, engine, fmt.Sprintf(`{"params": {"e": %g}, "systems": [{"name": "p", "forces": ["vec3(0, -9.81, 0)"], "ground": {"restitution": "e"},
				"particles": [{"position": [0, 5, 0]}], "events": [{"when": "vy < 0", "repeat": true}]}]}`, restitution)).step(1200)
			places := r.read("log.position")
			for bounce := range 5 {
				wantAbout(t, fmt.Sprint("peak ", bounce), places[3*bounce+1], 5*math.Pow(restitution, float64(2*bounce)), 0.003)
			}
			if restitution < 1 {
				r.want("y", 0, 0)
				r.want("velocity", 0, 0, 0, 0)
			}
		}
	})
}

func TestTwoBodiesKeepTheirEnergyAndMomentum(t *testing.T) {
	const pull = `"forces": ["mass * neighbor.sum(inf, other.mass * other.offset / other.distance^3%s)"]`
	const light, heavy = `{"position": [3, 0, 0], "velocity": [0, 0.36, 0.48]}`, `{"position": [-1, 0, 0], "velocity": [0, -0.12, -0.16], "mass": 3}`
	scenes := map[[2]string]string{
		{"a", "a"}: fmt.Sprintf(`{"name": "a", "particles": [`+light+`,`+heavy+`], `+pull+`}`, ""),
		{"a", "b"}: fmt.Sprintf(`{"name": "a", "integrator": "rk4", "particles": [`+light+`], `+pull+`}, {"name": "b", "integrator": "rk4", "particles": [`+heavy+`], `+pull+`}`, ", system: b", ", system: a"),
	}
	onEngines(t, func(t *testing.T, engine core.Engine) {
		for names, systems := range scenes {
			both := func(r run, attribute string) (light, heavy vector) {
				last := vectors(r.read(names[1] + "." + attribute))
				return vectors(r.read(names[0] + "." + attribute))[0], last[len(last)-1]
			}
			// The orbit is eccentric, and takes 15.8 seconds.
			start(t, engine, `{"dt": 0.04, "systems": [`+systems+`]}`).stepTo(400, 50, func(r run) {
				p, q := both(r, "position")
				u, v := both(r, "velocity")
				wantAbout(t, "energy", u.Dot(u)/2+3*v.Dot(v)/2-3/p.Sub(q).Len(), 0.24-0.75, 5e-4)
				wantAbout(t, "momentum", u.Add(v.Mul(3)).Len(), 0, 1e-4)
			})
		}
	})
}

func TestAGasBetweenBouncingWallsKeepsItsEnergy(t *testing.T) {
	r := start(t, referenceEngine, `{"dt": 0.02, "world": {"min": [0, 0, 0], "max": [6, 0, 6], "edges": "bounce"},
		"systems": [{"name": "p", "count": 25, "init": "position = 0.6 + 1.2 * vec3(id % 5, 0, floor(id / 5)); velocity = random(vec3(-2), vec3(2))",
			"forces": ["neighbor.sum(1, 50 * (other.distance - 1) * normalize(other.offset))"]}],
		"metrics": {"energy": {"system": "p", "op": "sum", "of": "v^2 / 2 + neighbor.sum(1, 12.5 * (1 - other.distance)^2)"}}}`)
	energy := r.number("metric.energy")
	r.step(2000).want("metric.energy", 0.05*energy, energy)
}

func TestEmitterBirthsAreExactlyFloorOfRateTimesTime(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		for _, tenths := range []int{7, 600, 50000} {
			r := start(t, engine, fmt.Sprintf(`{"params": {"rate": %g}, "systems": [{"name": "p", "capacity": 30000, "emitter": {"rate": "rate"}}],
				"metrics": {"n": {"system": "p", "op": "count"}}}`, float64(tenths)/10)).step(300)
			for i, metrics := range r.Recent() {
				wantAbout(t, fmt.Sprint("births by step ", i+1), float64(metrics[0]), float64(tenths*(i+1)/600), 0)
			}
		}
	})
}

func TestALifetimeOfWholeStepsEndsOnThatStep(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		for _, dt := range []float64{1.0 / 60, 0.007} {
			r := start(t, engine, fmt.Sprintf(`{"dt": %g, "systems": [{"name": "p", "count": 1000, "init": "max_age = (id + 1) * dt"}],
				"metrics": {"n": {"system": "p", "op": "count"}}}`, dt)).step(1000)
			for i, metrics := range r.Recent() {
				wantAbout(t, fmt.Sprint("alive after step ", i+1), float64(metrics[0]), float64(999-i), 0)
			}
		}
	})
}

func TestDefaultCapacityIsEnoughForTheEmitter(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		r := start(t, engine, `{"systems": [{"name": "p", "count": 9, "emitter": {"rate": 977, "lifetime": 0.505}}]}`).step(100)
		r.want("dropped", 0, 0)
		r.want("alive", 0, 977*100/60-977*(100-31)/60)
	})
}

func TestEmitterShapesAreFilledEvenly(t *testing.T) {
	// Each measure is uniform on [0, 1] when the shape is filled evenly.
	shapes := map[string]func(offset, direction vector) []float64{
		`{"kind": "point"}`:               func(o, d vector) []float64 { return []float64{(d[0]+1)/2 + o.Len(), (d[1] + 1) / 2, (d[2] + 1) / 2} },
		`{"kind": "sphere", "radius": 2}`: func(o, _ vector) []float64 { return []float64{math.Pow(o.Len()/2, 3), (o[0]/o.Len() + 1) / 2} },
		`{"kind": "box", "halfExtents": [1, 2, 4]}`: func(o, _ vector) []float64 {
			return []float64{(o[0] + 1) / 2, (o[1] + 2) / 4, (o[2] + 4) / 8}
		},
		`{"kind": "cone", "radius": 3, "angle": 60}`: func(o, d vector) []float64 { return []float64{o.Dot(o)/9 + o[1], 2 - 2*d[1]} },
	}
	onEngines(t, func(t *testing.T, engine core.Engine) {
		for shape, measure := range shapes {
			r := start(t, engine, `{"dt": 1, "systems": [{"name": "p", "capacity": 4000,
				"emitter": {"position": [5, 6, 7], "rate": 4000, "lifetime": [2, 4], "speed": [1, 3], "shape": `+shape+`}}]}`).step(1)
			samples, velocities, lifetimes := map[int][]float64{}, vectors(r.read("velocity")), r.read("max_age")
			for i, position := range vectors(r.read("position")) {
				measures := measure(position.Sub(vector{5, 6, 7}), velocities[i].Normalize())
				for m, x := range slices.Concat(measures, []float64{(velocities[i].Len() - 1) / 2, (lifetimes[i] - 2) / 2}) {
					samples[m] = append(samples[m], x)
				}
			}
			wantAbout(t, "births", float64(len(lifetimes)), 4000, 0)
			for m, sample := range samples {
				wantUniform(t, fmt.Sprint(shape, ", measure ", m), sample)
			}
		}
	})
}

func TestAGasBetweenWallsKeepsItsEnergy(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		r := start(t, engine, `{"world": {"min": [0, 0, 0], "max": [12, 0, 12], "edges": "bounce"}, "dt": 0.01,
			"systems": [{"name": "p", "count": 100,
				"init": "position = 1.2 * vec3(id % 10 + 0.5, 0, floor(id / 10) + 0.5); velocity = 3 * vec3(normal(), 0, normal())",
				"forces": ["neighbor.sum(1, -200 * (1 - other.distance) * normalize(other.offset))"]}],
			"metrics": {"energy": {"system": "p", "op": "sum", "of": "v^2 / 2 + neighbor.sum(1, 50 * (1 - other.distance)^2)"}}}`)
		before := r.read("metric.energy")[0]
		wantAbout(t, "share of the energy", r.step(1000).read("metric.energy")[0]/before, 1, 0.03)
	})
}
