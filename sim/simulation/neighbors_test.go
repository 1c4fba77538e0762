package simulation_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"pgregory.net/rapid"

	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
)

type vector = mgl64.Vec3

func vectors(values []float64) (result []vector) {
	for v := range slices.Chunk(values, 3) {
		result = append(result, vector(v))
	}
	return result
}

// crowd is a world with particles on a lattice of eighths, where floats are exact and many lie at exactly the radius.
type crowd struct {
	low, high   vector
	edges, hash string
	// Particles lie within reach of the centre, give or take a factor of the world's size.
	spill float64
	count int
	// radius is a formula, and radii the values of its param r. asker is the system whose particles ask about those of "p".
	radius, asker string
	radii         []float64
}

func (c crowd) scene() string {
	middle, reach := c.low.Add(c.high).Mul(0.5), c.high.Sub(c.low).Mul(c.spill/2)
	place := fmt.Sprintf(`"count": %d, "integrator": "none", %s "init": ["position = round(8 * (vec3(%g, %g, %g) + random(vec3(-1), vec3(1)) * vec3(%g, %g, %g))) / 8",
		"velocity = round(random(vec3(-9), vec3(9))); breed = floor(random(0, 3)); mass = floor(random(1, 9)); if random() < 0.1 { kill() }"]`,
		c.count, c.hash, middle[0], middle[1], middle[2], reach[0], reach[1], reach[2])
	ask := fmt.Sprintf(`"attributes": {"reach": 0, "counts": [0, 0, 0, 0], "folds": [0, 0, 0, 0], "centre": [0, 0, 0], "drift": [0, 0, 0], "away": [0, 0, 0], "closest": [0, 0, 0]},
		"update": ["let q = %s; reach = q", "centre = neighbor.meanPos(q, system: p); drift = neighbor.meanVel(q, breed: 1, system: p)",
		"away = neighbor.sep(q, system: p); closest = neighbor.nearest(q, system: p)",
		"counts = vec4(neighbor.count(q, system: p), neighbor.count(q / 2, breed: breed, system: p), neighbor.coneCount(q, 1, system: p), neighbor.argmin(q, other.mass, system: p))",
		"folds = vec4(neighbor.sum(q, other.id, system: p), neighbor.mean(q, other.distance, where: other.mass > mass, system: p), neighbor.min(q, other.vx, system: p), neighbor.max(q, other.offset, system: p).z)"]`,
		cmp.Or(c.radius, "r"))
	systems := `{"name": "p", ` + place + `, ` + ask + `}`
	if c.asker != "" {
		systems = `{"name": "p", ` + place + `}, {"name": "q", ` + place + `, ` + ask + `}`
	}
	return fmt.Sprintf(`{"params": {"r": %g}, "world": {"min": [%g, %g, %g], "max": [%g, %g, %g], "edges": %q}, "systems": [%s]}`,
		c.radii[0], c.low[0], c.low[1], c.low[2], c.high[0], c.high[1], c.high[2], c.edges, systems)
}

// offset is to the nearest image. ambiguous says that two images are equally near.
func (c crowd) offset(from, to vector) (offset vector, ambiguous bool) {
	offset = to.Sub(from)
	for axis := range 3 {
		if size := c.high[axis] - c.low[axis]; axis == 1 && c.hash != "" {
			offset[axis] = 0
		} else if c.edges == "wrap" && size > 0 {
			offset[axis] = math.Remainder(offset[axis], size)
			ambiguous = ambiguous || math.Abs(offset[axis]) == size/2
		}
	}
	return offset, ambiguous
}

type body struct {
	id, breed, mass    float64
	position, velocity vector
}

func bodies(r run, system string) (all []body) {
	read := func(name string) []float64 { return r.read(system + "." + name) }
	breeds, masses, positions, velocities := read("breed"), read("mass"), vectors(read("position")), vectors(read("velocity"))
	for i, id := range read("id") {
		all = append(all, body{id, breeds[i], masses[i], positions[i], velocities[i]})
	}
	return all
}

// bruteForce answers the scene's queries for one particle. Those that have no single right answer are NaN.
func (c crowd) bruteForce(self body, others []body, radius float64) map[string][]float64 {
	var count, kin, ahead, drifters, heavier, ids, distances float64
	var centre, drift, away, closest vector
	lightest, leastMass, leastDistance, leastVX, mostZ, unsure := -1.0, inf, inf, 1e30, -1e30, 0.0
	if c.hash != "" {
		self.velocity[1] = 0
	}
	for _, other := range others {
		offset, ambiguous := c.offset(self.position, other.position)
		distance := math.Sqrt(offset.Dot(offset))
		if distance > radius || c.asker == "" && other.id == self.id {
			continue
		}
		if ambiguous {
			unsure = nan
		}
		count, ids, centre, leastVX, mostZ = count+1, ids+other.id, centre.Add(offset), min(leastVX, other.velocity[0]), max(mostZ, offset[2])
		if other.breed == self.breed && distance <= radius/2 {
			kin++
		}
		if margin := offset.Dot(self.velocity) - math.Cos(1)*distance*self.velocity.Len(); margin != 0 && math.Abs(margin) < 1e-5*distance*self.velocity.Len() {
			ahead = nan
		} else if margin >= 0 {
			ahead++
		}
		if other.breed == 1 {
			drifters, drift = drifters+1, drift.Add(other.velocity)
		}
		if other.mass > self.mass {
			heavier, distances = heavier+1, distances+distance
		}
		if other.mass < leastMass {
			lightest, leastMass = other.id, other.mass
		}
		if distance < leastDistance {
			closest, leastDistance = offset, distance
		}
		if distance > 0 {
			away = away.Sub(offset.Mul(1 / distance))
		}
	}
	signed := func(v vector) []float64 { return []float64{v[0] + unsure, v[1] + unsure, v[2] + unsure} }
	drift = drift.Mul(1 / max(drifters, 1))
	return map[string][]float64{
		"counts": {count, kin, ahead + unsure, lightest}, "folds": {ids, distances / max(heavier, 1), leastVX, mostZ + unsure},
		"centre": signed(self.position.Add(centre.Mul(1 / max(count, 1)))), "drift": drift[:], "away": signed(away), "closest": signed(closest),
	}
}

func (c crowd) check(t tester, engine core.Engine) {
	r, asker := start(t, engine, c.scene()), cmp.Or(c.asker, "p")
	for _, radius := range c.radii {
		_, err := r.SetParams(params{"r": radius})
		must(t, err)
		askers, others := bodies(r, asker), bodies(r, "p")
		systems := r.step(1).state("systems").Systems
		answers := systems[len(systems)-1]
		for i, self := range askers {
			for name, want := range c.bruteForce(self, others, float64(answers.Attribute("reach").Values[i])) {
				for part, got := range widen(answers.Attribute(name).Values[i*len(want):][:len(want)]...) {
					if !math.IsNaN(want[part]) && !near(got, want[part], 1e-3+2e-6*math.Abs(want[part])) {
						t.Fatalf("with r = %g, particle %g at %g has %s[%d] = %g, want %g", radius, self.id, self.position, name, part, got, want[part])
					}
				}
			}
		}
	}
}

func TestNeighborsEqualBruteForce(t *testing.T) {
	const planar = `"spatialHash": {},`
	crowds := map[string]crowd{
		"negative coordinates":    {low: vector{-20, -9, -13}, high: vector{-8, -1, -3}, edges: "bounce", spill: 1, count: 700, radii: []float64{1.25, 0, 5, -1}},
		"wrapped and not square":  {low: vector{-3, 0, 2}, high: vector{14, 0, 7}, edges: "wrap", spill: 1, count: 500, radii: []float64{1.25, 0.125, 2, 3, 9, 100}},
		"wrapped in 3D":           {low: vector{0, -2, 0}, high: vector{7, 1, 11}, edges: "wrap", spill: 1, count: 500, radii: []float64{1.125, 1.5, 2.625, 6}},
		"outside an open world":   {low: vector{0, 0, 0}, high: vector{3, 3, 3}, edges: "open", spill: 6, count: 700, radii: []float64{2, 0.5, 40}},
		"outside a wrapped world": {low: vector{0, 0, 0}, high: vector{5, 0, 9}, edges: "wrap", spill: 5, count: 300, radii: []float64{1}},
		"all on one point":        {low: vector{0, 0, 0}, high: vector{8, 8, 8}, edges: "open", spill: 0, count: 1200, radii: []float64{1, 0}},
		"measured in XZ alone":    {low: vector{0, 0, 0}, high: vector{12, 9, 12}, edges: "wrap", hash: planar, spill: 1, count: 400, radii: []float64{1.25}},
		"a world flat in X":       {low: vector{2, 0, 0}, high: vector{2, 9, 9}, edges: "clamp", spill: 1, count: 300, radii: []float64{1}},
		"a radius for each":       {low: vector{0, 0, 0}, high: vector{20, 0, 20}, edges: "wrap", spill: 1, count: 500, radius: "id == 7 ? inf : r * (id % 9)", radii: []float64{0.25}},
		"everyone":                {low: vector{0, 0, 0}, high: vector{4, 4, 4}, edges: "open", spill: 9, count: 300, radius: "inf", radii: []float64{1}},
		"in another system":       {low: vector{0, 0, 0}, high: vector{9, 0, 13}, edges: "wrap", spill: 1, count: 300, asker: "q", radii: []float64{1.25, 5}},
		"a speck in a huge world": {low: vector{-1e6, -1e6, -1e6}, high: vector{1e6, 1e6, 1e6}, edges: "open", spill: 4e-6, count: 400, radii: []float64{1}},
		"far from the origin":     {low: vector{30000, 0, 30000}, high: vector{30010, 0, 30007}, edges: "wrap", spill: 1, count: 400, radii: []float64{0.625}},
	}
	onEngines(t, func(t *testing.T, engine core.Engine) {
		for name, c := range crowds {
			t.Run(name, func(t *testing.T) { c.check(t, engine) })
		}
	})
}

func TestNeighborsEqualBruteForceInAnyWorld(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		property(t, tries(engine, 100, 4), func(t *rapid.T) {
			eighths := func(low, high int) *rapid.Generator[float64] {
				return rapid.Map(rapid.IntRange(8*low, 8*high), func(n int) float64 { return float64(n) / 8 })
			}
			c := crowd{
				edges: pick(t, "open", "wrap", "wrap", "clamp"), hash: pick(t, "", `"spatialHash": {"dimensions": 2},`), asker: pick(t, "", "", "q"),
				spill: pick(t, 1, 1, 0.25, 3.0), count: pick(t, 150, 1, 2, 33, 257), radius: pick(t, "r", "r", "1.375", "r * mass / 4"),
				radii: rapid.SliceOfN(eighths(0, 12), 1, 3).Draw(t, "radii"),
			}
			for axis := range 3 {
				c.low[axis] = eighths(-40, 40).Draw(t, "low")
				c.high[axis] = c.low[axis] + eighths(0, 24).Draw(t, "size")
			}
			c.check(t, engine)
		})
	})
}

// On a wrapped lattice every particle has the same neighbours, so a large one needs no brute force.
func TestEveryPointOfALargeLatticeHasItsNeighbors(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		side := scaled(engine, 33, 101)
		r := start(t, engine, fmt.Sprintf(`{"world": {"min": [0, 0, 0], "max": [%[1]d, %[1]d, %[1]d], "edges": "wrap"}, "systems": [{"name": "p", "count": %[2]d,
			"init": "let k = shuffle(id, %[2]d); position = vec3(k %% %[1]d, floor(k / %[1]d) %% %[1]d, floor(k / %[1]d^2)); velocity = vec3(30, 60, -120)",
			"update": "size += neighbor.count(2.1)"}], "metrics": {"least": {"system": "p", "op": "min", "of": "size"}, "most": {"system": "p", "op": "max", "of": "size"}}}`,
			side, side*side*side)).step(3)
		r.want("metric.least", 0, 1+3*32)
		r.want("metric.most", 0, 1+3*32)
	})
}

// rightOrStopped reports whether a step ran. Lavapipe silently ends a shader's loops after 65,535 passes in all, so
// there a long one may be stopped with a message.
func rightOrStopped(t tester, engine core.Engine, err error, isLong bool) bool {
	t.Helper()
	if err != nil && isLong && engine.Info().Software && engine != referenceEngine {
		wantError(t, err, "65,535")
		return false
	}
	must(t, err)
	return true
}

func TestALongWalkIsRightOrStopsWithAMessage(t *testing.T) {
	onEngines(t, func(t *testing.T, engine core.Engine) {
		for _, c := range []struct{ crowd, walks, padding int }{{30000, 1, 0}, {66000, 1, 0}, {22000, 3, 0}, {17000, 1, 49000}} {
			r := start(t, engine, fmt.Sprintf(`{"params": {"crowd": %d, "walks": %d, "padding": %d}, "systems": [{"name": "p", "count": 3,
				"update": ["for i in padding { mass += 1 }", "size = 0; for i in walks { size += neighbor.count(inf, where: other.id > -1 - i, system: q) }"]},
				{"name": "q", "count": "crowd", "init": "position = random(vec3(-50), vec3(50))"}]}`,
				c.crowd, c.walks, c.padding))
			if rightOrStopped(t, engine, r.Step(1), c.crowd != 30000) {
				r.want("size", 0, slices.Repeat(widen(c.crowd*c.walks), 3)...)
			}
		}
	})
}

func TestACrowdThatGrowsTooSlowIsStopped(t *testing.T) {
	limits := scene.DefaultLimits
	limits.NeighborTests = 1 << 20
	onEngines(t, func(t *testing.T, engine core.Engine) {
		r := startWith(t, engine, `{"systems": [{"name": "p", "count": 5000, "init": "position = random(vec3(-50), vec3(50))",
			"update": "size = neighbor.count(1); if step == 3 { position = vec3(0) }"}]}`, simulation.Options{Limits: limits}).step(2)
		checkpoint := r.checkpoint()
		wantError(t, r.Step(10), "max-neighbor-tests")
		must(t, r.Restore(checkpoint))
		r.step(1).want("step", 0, 3)
	})
}
