package examples_test

import (
	"math"
	"slices"
	"testing"
)

// cheapest is Dijkstra's algorithm. What cannot be reached costs infinity.
func cheapest(links [][]int, cost func(from, to int) float64, sources ...int) []float64 {
	costs, done := slices.Repeat([]float64{math.Inf(1)}, len(links)), make([]bool, len(links))
	for _, source := range sources {
		costs[source] = 0
	}
	for range links {
		next := slices.Index(done, false)
		for node := range links {
			if !done[node] && costs[node] < costs[next] {
				next = node
			}
		}
		done[next] = true
		for _, to := range links[next] {
			costs[to] = min(costs[to], costs[next]+cost(next, to))
		}
	}
	return costs
}

func hop(int, int) float64 { return 1 }

func TestCertainVirusMovesOneLinkAStep(t *testing.T) {
	r := start(t, "virus", params{"spread": 1, "cure": 0})
	hops := cheapest(r.links("computers"), hop, 0, 1, 2)
	for step := range 8 {
		r.near("infected", r.metric("infected"), count(hops, func(h float64) bool { return h <= float64(step) }), 0)
		r.step(1)
	}
}

func TestVirusIsCuredAtItsRates(t *testing.T) {
	everyone := `{"op": "add", "path": "/systems/0/init/-", "value": "breed = 1"}`
	r := start(t, "virus", params{"spread": 0, "population": 20000}, everyone).step(10)
	cured := 1 - math.Pow(1-r.param("cure"), 10)
	r.near("infected", r.metric("infected")/20000, 1-cured, 0.012)
	r.near("resistant", r.metric("resistant")/20000, cured*r.param("resistance"), 0.006)
}

func TestEachComponentTakesItsLowestID(t *testing.T) {
	const n = 300
	r := start(t, "components", params{"population": n}).finish(n)
	nodes, links := r.vectors("nodes", "position"), make([][]int, n)
	for i := range n {
		for j := range n {
			if i != j && nodes[i].Sub(nodes[j]).Len() <= math.Sqrt(r.param("degree")*158*98/(math.Pi*n)) {
				links[i] = append(links[i], j)
			}
		}
	}
	labels := r.numbers("nodes", "label")
	r.near("error in the labels", worst(n, func(i int) float64 {
		return labels[i] - float64(slices.IndexFunc(cheapest(links, hop, i), func(hops float64) bool { return hops < n }))
	}), 0, 0)
	r.below("there are several", 5, r.metric("labels"))
}

func TestBellmanFordAgreesWithDijkstra(t *testing.T) {
	r := start(t, "bellman-ford", params{"population": 400}).step(80)
	places, tolls, costs := r.vectors("junctions", "position"), r.numbers("junctions", "toll"), r.numbers("junctions", "cost")
	road := func(a, b int) float64 { return places[a].Sub(places[b]).Len() * (tolls[a] + tolls[b]) / 2 }
	want, routes := cheapest(r.links("junctions"), road, slices.Index(costs, 0)), r.links("routes")
	r.near("error in the costs", worst(400, func(i int) float64 { return costs[i] - want[i] }), 0, 1e-3)
	r.near("detour of a drawn road", worst(400, func(i int) float64 {
		if len(routes[i]) == 0 {
			return want[i]
		}
		return want[routes[i][0]] + road(routes[i][0], i) - want[i]
	}), 0, 1e-3)
}

func TestForceLayoutBalancesItsForcesAndUntangles(t *testing.T) {
	nearby := `{"op": "replace", "path": "/systems/0/init", "value": "x = 1.5 * id"}`
	r := start(t, "force-layout", params{"population": 2, "centring": 0}, nearby).wait(18)
	apart := r.metric("link length")
	r.near("the spring's pull", r.param("spring")*(apart-1), r.param("repulsion")*apart/math.Pow(apart*apart+0.25, 1.5), 0.02)

	r = start(t, "force-layout", params{"population": 100})
	tangled := r.metric("link length")
	r.below("links shorten", r.wait(10).metric("link length"), tangled/10)
}

func TestTravellersKeepToRoadsAndVisitJunctionsByDegree(t *testing.T) {
	const n = 6000
	r := start(t, "travellers", params{"crossings": 25, "population": n, "pace": 10, "closed": 0.15}).wait(10)
	roads, junctions := r.links("junctions"), r.vectors("junctions", "position")
	from, to, places := r.numbers("travellers", "from"), r.numbers("travellers", "to"), r.vectors("travellers", "position")
	r.near("distance off the road", worst(n, func(i int) float64 {
		a, b := int(from[i]), int(to[i])
		if !slices.Contains(roads[a], b) || !slices.Contains(roads[b], a) {
			return math.Inf(1)
		}
		return places[i].Sub(junctions[a]).Len() + places[i].Sub(junctions[b]).Len() - junctions[a].Sub(junctions[b]).Len()
	}), 0, 1e-3)

	degrees := r.numbers("junctions", "roads")
	for junction, hops := range cheapest(roads, hop, int(from[0])) {
		if math.IsInf(hops, 1) {
			degrees[junction] = 0
		}
	}
	r.near("error in a junction's share", worst(25, func(junction int) float64 {
		return count(to, func(id float64) bool { return int(id) == junction })/n - degrees[junction]/sum(degrees)
	}), 0, 0.012)
}

func TestToursStayPermutationsAndShortenToTheOptimum(t *testing.T) {
	const stops = 30
	r := start(t, "salesman", params{"stops": stops, "ring": 1}).step(1)
	shortest := r.metric("shortest")
	for range 20 {
		if now := r.step(10).metric("shortest"); now > shortest+1e-3 {
			t.Fatalf("the best tour grew from %g to %g", shortest, now)
		}
		shortest = r.metric("shortest")
		for _, tour := range r.rows("tours", "scratch") {
			if slices.Sort(tour); worst(stops, func(k int) float64 { return tour[k] - float64(k) }) > 0 {
				t.Fatalf("a tour is no permutation: %v", tour)
			}
		}
	}
	r.near("shortest tour", shortest, stops*2*45*math.Sin(math.Pi/stops), 0.01)
	links := r.links("cities")
	r.near("error in the drawn tour", worst(stops, func(i int) float64 { return math.Abs(math.Remainder(float64(links[i][0]-i), stops)) - 1 }), 0, 0)
}
