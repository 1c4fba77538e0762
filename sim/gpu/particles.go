package gpu

import (
	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/wgsl"
)

func (m *machine) readWords(buffer *wgsl.Buffer, at, count int) ([]uint32, error) {
	s, err := m.storage(buffer)
	if err != nil {
		return nil, err
	}
	wait, err := m.engine.read(piece{s.buffer, at, count})
	if err != nil {
		return nil, err
	}
	return wait()
}

// slotsHolding is a range of slots that has all of the ids from first up to end.
func (m *machine) slotsHolding(layout *wgsl.Layout, first, end int) (int, int, error) {
	switch {
	case !layout.Reordered:
		return first, end, nil
	case layout.Sizes == nil:
		return 0, layout.Slots, nil
	}
	slots, err := m.readWords(layout.Sizes, wgsl.SlotsWord, 1)
	if err != nil {
		return 0, 0, err
	}
	return 0, int(slots[0]), nil
}

// Particles implements core.Machine.
func (m *machine) Particles(system *core.System, first, end int, columns []int) (*core.Population, error) {
	layout := m.plan.Layouts[system]
	firstSlot, endSlot, err := m.slotsHolding(layout, first, end)
	if err != nil {
		return nil, err
	}
	tags, err := m.readWords(layout.Tags.Buffer, layout.Tags.Offset+firstSlot, endSlot-firstSlot)
	if err != nil {
		return nil, err
	}
	population := &core.Population{Alive: make([]bool, end-first), Columns: map[int][]uint32{}}
	// each visits the wanted particles among some slots.
	each := func(tags []uint32, visit func(slot, place int)) {
		for slot, tag := range tags {
			if id := int(tag) - 1; id >= first && id < end {
				visit(slot, id-first)
			}
		}
	}
	low, high := len(tags), 0
	each(tags, func(slot, place int) { population.Alive[place], low, high = true, min(low, slot), slot+1 })
	low = min(low, high)
	for _, column := range columns {
		plane := layout.Columns[column]
		if !layout.Reordered || plane.ByID {
			if population.Columns[column], err = m.readWords(plane.Buffer, plane.Offset+first, end-first); err != nil {
				return nil, err
			}
			continue
		}
		words, err := m.readWords(plane.Buffer, plane.Offset+low, high-low)
		if err != nil {
			return nil, err
		}
		byID := make([]uint32, end-first)
		each(tags[low:high], func(slot, place int) { byID[place] = words[slot] })
		population.Columns[column] = byID
	}
	return population, nil
}

// SetParticles implements core.Machine.
func (m *machine) SetParticles(system *core.System, population *core.Population) error {
	layout := m.plan.Layouts[system]
	tags := make([]uint32, system.Capacity)
	for id, alive := range population.Alive {
		if alive {
			tags[id] = uint32(id + 1)
		}
	}
	if err := m.write(layout.Tags.Buffer, layout.Tags.Offset, tags); err != nil {
		return err
	}
	for column, words := range population.Columns {
		if err := m.write(layout.Columns[column].Buffer, layout.Columns[column].Offset, words); err != nil {
			return err
		}
	}
	if layout.Packed != nil {
		if err := m.write(layout.Packed, 0, []uint32{uint32(len(population.Alive))}); err != nil {
			return err
		}
	}
	if layout.Sizes == nil {
		return nil
	}
	return m.write(layout.Sizes, 0, wgsl.SizeWords(len(population.Alive)))
}
