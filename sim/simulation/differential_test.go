package simulation_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/mote-sim/mote/sim/lang"
)

// wantEqualRuns compares by value, since drivers do not keep the sign of zero.
func wantEqualRuns(t tester, got, want run) {
	t.Helper()
	paths := []string{"step", "pauses", "metric.m0", "metric.m1", "field.f", "field.g", "log.step", "log.particle", "log.id", "log.position"}
	for _, path := range paths {
		got.want(path, 0, want.read(path)...)
	}
	counts := want.read("fired")
	wantNear(t, "fired", got.read("fired")[:len(counts)], 0, counts...)
	systems := got.state("systems").Systems
	for i, system := range want.state("systems").Systems {
		members := []string{"id", "alive", "dropped", "nonFinite"}
		for _, attribute := range system.Attributes {
			members = append(members, attribute.Name)
		}
		for _, member := range members {
			wantNear(t, system.Name+"."+member, systemMember(systems[i], member), 0, systemMember(system, member)...)
		}
	}
}

func TestEnginesAgreeOnRandomScenes(t *testing.T) {
	engine := gpuEngine(t)
	property(t, scaled(engine, 3, 8), func(t *rapid.T) {
		source, _ := drawScene(t)
		got, want := start(t, engine, source), start(t, referenceEngine, source)
		for _, step := range []int{0, 1, 5} {
			if wantEqualRuns(t, got.stepTo(step, 4, nil), want.stepTo(step, 4, nil)); t.Failed() {
				t.Fatalf("the engines differ at step %d", step)
			}
		}
	})
}

// Both engines run what one compiler made, so comparing them cannot show a fault in it.
func TestShortCutsDoNotChangeRandomScenes(t *testing.T) {
	property(t, 30, func(t *rapid.T) {
		source, twin := drawScene(t)
		wantEqualRuns(t, start(t, referenceEngine, twin).stepTo(5, 5, nil), start(t, referenceEngine, source).stepTo(5, 5, nil))
	})
}

func TestRandomScenesUseTheWholeLanguage(t *testing.T) {
	used := map[string]bool{}
	note := func(n *lang.Node) { used[n.Kind], used[n.Kind+n.Words["op"]+n.Words["query"]] = true, true }
	sources := rapid.Custom(func(t *rapid.T) string {
		source, _ := drawScene(t)
		return source
	})
	for seed := range 100 {
		doc := decode(t, sources.Example(seed))
		for _, n := range slices.Concat(doc.Systems[0].Init, doc.Systems[0].Update, doc.Systems[1].Update, doc.Fields[0].Update, doc.Fields[1].Update) {
			lang.Walk(n, note)
		}
	}
	for _, op := range lang.Operations {
		if !used[op.Kind+op.Variant] {
			t.Errorf("no random scene has %s %s", op.Kind, op.Variant)
		}
	}
}

func TestRandomScenesSurviveRestoresAndEditsThatChangeNothing(t *testing.T) {
	property(t, 20, func(t *rapid.T) {
		source, _ := drawScene(t)
		disturbed := start(t, referenceEngine, source).stepTo(2, 1, func(r run) { must(t, r.Restore(r.checkpoint())) })
		disturbed.edit(source)
		wantEqualRuns(t, disturbed.stepTo(5, 1, nil), start(t, referenceEngine, source).stepTo(5, 5, nil))
	})
}

func TestAnyRandomSceneCanBeEditedIntoAnother(t *testing.T) {
	engine := gpuEngine(t)
	property(t, scaled(engine, 1, 2), func(t *rapid.T) {
		before, _ := drawScene(t)
		after, _ := drawScene(t)
		got, want := start(t, engine, before).stepTo(2, 2, nil), start(t, referenceEngine, before).stepTo(2, 2, nil)
		got.edit(after)
		want.edit(after)
		wantEqualRuns(t, got.stepTo(4, 2, nil), want.stepTo(4, 2, nil))
	})
}
