package timeline

import (
	"maps"
	"slices"
	"strings"
)

// apply makes one change to the simulation, the first time and at each replay.
func (t *Timeline) apply(input Input) error {
	switch {
	case input.Source != nil:
		return t.edit(*input.Source)
	case input.Pointer != nil:
		t.sim.SetPointer(input.Pointer.Position, input.Pointer.Pressed)
	case input.Paint != nil:
		return t.sim.Paint(input.Paint.Field, input.Paint.X, input.Paint.Z, input.Paint.Radius, input.Paint.Value)
	case input.Rearm != nil:
		return t.sim.Rearm(input.Rearm.System, input.Rearm.Event)
	case input.PauseBehaviors != nil:
		t.sim.PauseBehaviors(*input.PauseBehaviors)
		t.setting.BehaviorsPaused = *input.PauseBehaviors
	default:
		return t.setParams(input.Params)
	}
	return nil
}

func (t *Timeline) edit(source string) error {
	doc, err := t.decode(source)
	if err != nil {
		return err
	}
	reasons, err := t.sim.Edit(doc)
	if err != nil {
		return err
	}
	t.setting.Source, t.setting.Version, t.setting.Params = source, version(source), maps.Clone(t.sim.Params())
	t.setting.noteReset(reasons...)
	return nil
}

func (t *Timeline) setParams(values map[string]float64) error {
	needsReset, err := t.sim.SetParams(values)
	if err != nil {
		return err
	}
	t.setting.Params = maps.Clone(t.sim.Params())
	if needsReset {
		t.setting.noteReset("the new value of " + strings.Join(slices.Sorted(maps.Keys(values)), " or "))
	}
	return nil
}

// noteReset never writes into the old list, which checkpoints share.
func (s *Setting) noteReset(reasons ...string) {
	const most = 16
	for _, reason := range reasons {
		if len(s.NeedsReset) < most && !slices.Contains(s.NeedsReset, reason) {
			s.NeedsReset = append(slices.Clip(s.NeedsReset), reason)
		}
	}
}
