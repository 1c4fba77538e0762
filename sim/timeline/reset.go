package timeline

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mote-sim/mote/sim/fault"
	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
)

// Restart describes a new history.
type Restart struct {
	// From gives the scene and params. In the middle of a seek, it is not the timeline's own setting.
	From Setting
	// Source replaces that scene when it is set.
	Source *string
	Seed   *uint64
	// Defaults puts params back to their written values.
	Defaults bool
}

// Reset starts a new history. When it fails the old history stands, perhaps unloaded.
func (t *Timeline) Reset(restart Restart) error {
	present, err := t.decode(restart.From.Source)
	if err != nil {
		return err
	}
	var doc *scene.Scene
	if restart.Source != nil {
		doc, err = t.decode(*restart.Source)
	} else {
		doc, err = t.rewindBehaviors(present)
	}
	if err != nil {
		return err
	}
	origin := Origin{Source: string(doc.Source), Seed: t.Seed(), WrittenSeed: doc.Seed}
	switch {
	case restart.Seed != nil:
		origin.Seed = *restart.Seed
	case doc.Seed != t.journal.Origin.WrittenSeed:
		origin.Seed = doc.Seed
	}
	if !restart.Defaults {
		origin.Params = keptParams(present, doc, restart.From.Params)
	}
	return t.replace(origin, doc)
}

// Load starts a new history that owes nothing to the old one. It fails as Reset does.
func (t *Timeline) Load(source string, options simulation.Options) error {
	doc, err := t.decode(source)
	if err != nil {
		return err
	}
	return t.replace(originOf(doc, options), doc)
}

func (t *Timeline) replace(origin Origin, doc *scene.Scene) error {
	if err := simulation.Check(doc, origin.options(t.limits)); err != nil {
		return fault.As(fault.Invalid, err)
	}
	t.Unload() // First, so that a run which fills the device can be reset.
	return t.begin(origin, doc)
}

// keptParams returns the current values of the params whose written value is the same in both scenes.
func keptParams(before, after *scene.Scene, current map[string]float64) map[string]float64 {
	written := map[string]float64{}
	for _, param := range before.Params {
		written[param.Name] = param.Value
	}
	kept := map[string]float64{}
	for _, param := range after.Params {
		if was, ok := written[param.Name]; ok && was == param.Value && current[param.Name] != was {
			kept[param.Name] = current[param.Name]
		}
	}
	return kept
}

// rewindBehaviors makes the behaviors that were added during this history start with the next one, not wait for their old moment.
func (t *Timeline) rewindBehaviors(doc *scene.Scene) (*scene.Scene, error) {
	var removals []string
	for i, entity := range doc.Entities {
		for j, behavior := range entity.Behaviors {
			added := func(in Input) bool { return in.Added != nil && *in.Added == Added{entity.Name, behavior.ID} }
			if behavior.Start != 0 && slices.ContainsFunc(t.journal.Inputs, added) {
				removals = append(removals, fmt.Sprintf(`{"op": "remove", "path": "/entities/%d/behaviors/%d/start"}`, i, j))
			}
		}
	}
	if len(removals) == 0 {
		return doc, nil
	}
	return doc.Patch([]byte("["+strings.Join(removals, ",")+"]"), t.limits.Scene)
}
