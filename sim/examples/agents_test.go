package examples_test

import (
	"math"
	"slices"
	"testing"
)

func TestFlockOrdersItselfOnlyByAlignment(t *testing.T) {
	r := start(t, "flock", params{"population": 300, "hawks": 0})
	r.below("disorder at first", r.metric("order"), 0.15)
	r.below("order later", 0.9, r.wait(20).metric("order"))
	r = start(t, "flock", params{"population": 300, "hawks": 0, "alignment": 0, "cohesion": 0})
	r.below("disorder without alignment", r.wait(10).metric("order"), 0.3)
}

func TestBirdsIgnoreWhatIsBehindThem(t *testing.T) {
	inFile := `{"op": "replace", "path": "/systems/0/init", "value": "position = vec3(15 * id, 0, 3 * id); velocity = vec3(1, 0, 0)"},
		{"op": "replace", "path": "/systems/0/count", "value": 2}`
	r := start(t, "flock", params{"population": 50, "vision": 90}, inFile).step(1)
	birds := r.vectors("birds", "velocity")
	r.below("the follower turns toward the leader", 0.01, birds[0].Z())
	r.near("the leader's turn", birds[1].Z(), 0, 0)
}

func TestParticleLifeMatchesAllPairs(t *testing.T) {
	r := start(t, "particle-life", params{"population": 300})
	motes, reach := r.vectors("motes", "position"), 440/math.Sqrt(300)
	velocities, table := r.step(1).vectors("motes", "velocity"), r.rows("motes", "scratch")
	r.below("the table is not mutual", 0, math.Abs(table[0][1]-table[1][0]))
	r.near("error in velocity", worst(len(motes), func(i int) float64 {
		var pull vec
		for j, other := range motes {
			offset := vec{math.Remainder(other.X()-motes[i].X(), 160), 0, math.Remainder(other.Z()-motes[i].Z(), 100)}
			if apart := offset.Len() / reach; apart > 0 && apart < 0.3 {
				pull = pull.Add(offset.Normalize().Mul(6 * (apart/0.3 - 1)))
			} else if apart > 0 && apart < 1 {
				pull = pull.Add(offset.Normalize().Mul(table[i][j%6] * min(apart-0.3, 1-apart) / 0.35))
			}
		}
		return pull.Mul(r.param("strength") * reach / 60).Sub(velocities[i]).Len()
	}), 0, 1e-3)
}

func TestSlimeGathersIntoVeins(t *testing.T) {
	r := start(t, "slime", params{"side": 128, "population": 3200}).step(200)
	r.near("trail at its steady state", r.metric("mean trail"), (1-r.param("fade"))/r.param("fade"), 0.01)
	r.below("cells keep to the trail", 2.5*r.metric("mean trail"), r.metric("trail underfoot"))
	r = start(t, "slime", params{"side": 128, "population": 3200, "turn": 0}).step(200)
	r.below("unless they cannot turn", r.metric("trail underfoot"), 1.5*r.metric("mean trail"))
}

func TestAntsLoseNoCrumbAndGainByTheScent(t *testing.T) {
	r := start(t, "ants", nil)
	crumbs := r.metric("left")
	r.step(900).near("crumbs", r.metric("left")+r.metric("carried")+r.metric("stored"), crumbs, 0)
	r.near("the emptiest patch", slices.Min(slices.Concat(r.cells("food")...)), 0, 0)
	r.below("scent helps", 1.5*start(t, "ants", params{"following": 0}).step(900).metric("stored"), r.metric("stored"))
}

func TestWolvesEatEachSheepOnce(t *testing.T) {
	crowded := `{"op": "replace", "path": "/systems/1/init/0", "value": "// every wolf stays"}`
	r := start(t, "wolves", params{"hunger": 0, "sheepBirths": 0, "wolfBirths": 0}, crowded)
	sheep := r.metric("sheep")
	eaten := sheep - r.step(3).metric("sheep")
	r.below("most are eaten", sheep/2, eaten)
	r.near("meals", sum(r.numbers("wolves", "meals")), eaten, 0)
}

func TestWolvesAndSheepRiseAndFallTogether(t *testing.T) {
	r := start(t, "wolves", nil)
	var wolves []float64
	for range 40 {
		wolves = append(wolves, r.step(10).metric("wolves"))
	}
	r.below("sheep survive", 0, r.metric("sheep"))
	r.below("wolves survive", 0, slices.Min(wolves))
	r.below("their numbers swing", 2*slices.Min(wolves[10:]), slices.Max(wolves[10:]))
}

func TestSchellingSortsTheTownAndLosesNobody(t *testing.T) {
	r := start(t, "schelling", params{"wanted": 0.3})
	households := slices.Sorted(slices.Values(r.numbers("lots", "breed")))
	r.near("similarity at first", r.step(1).metric("similarity"), 0.5, 0.02)
	r.near("similarity when all wish for 30%", r.step(400).metric("similarity"), 0.75, 0.04)
	r.near("unhappy", r.metric("unhappy"), 0, 0.002)
	if !slices.Equal(households, slices.Sorted(slices.Values(r.numbers("lots", "breed")))) {
		t.Error("moving changed the number of households of a kind")
	}
}

func TestSIRHasKermackAndMcKendricksFinalSize(t *testing.T) {
	r := start(t, "sir", params{"r0": 2, "mixing": 1, "duration": 0.1, "cases": 30, "population": 50000}).finish(500)
	r.near("final size", r.metric("recovered"), 0.797, 0.012)
	r = start(t, "sir", params{"r0": 0.7, "mixing": 1, "duration": 0.1}).finish(500)
	r.below("no epidemic below r0 = 1", r.metric("recovered"), 0.02)
}

func TestFirefliesHaveKuramotosOrder(t *testing.T) {
	r := start(t, "fireflies", params{"population": 2000}).wait(20)
	r.near("order", r.average("order", 120), math.Sqrt(1-2*r.param("spread")/r.param("coupling")), 0.02)
	r = start(t, "fireflies", params{"population": 2000, "coupling": 0.3}).wait(20)
	r.below("none below the threshold", r.average("order", 120), 0.1)
}
