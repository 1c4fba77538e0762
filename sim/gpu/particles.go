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

// Particles implements core.Machine.
func (m *machine) Particles(system *core.System, extent int, columns []int) (*core.Population, error) {
	layout := m.plan.Layouts[system]
	slots := system.Capacity
	if system.Grows {
		slots = extent
	}
	tags, err := m.readWords(layout.Tags.Buffer, layout.Tags.Offset, slots)
	if err != nil {
		return nil, err
	}
	population := &core.Population{Alive: make([]bool, extent), Columns: map[int][]uint32{}}
	inOrder := true
	for slot, tag := range tags {
		if tag != 0 {
			population.Alive[tag-1], inOrder = true, inOrder && int(tag) == slot+1
		}
	}
	for _, column := range columns {
		plane := layout.Columns[column]
		words, err := m.readWords(plane.Buffer, plane.Offset, slots)
		if err != nil {
			return nil, err
		}
		if population.Columns[column] = words[:extent]; !inOrder && !plane.ByID {
			byID := make([]uint32, extent)
			for slot, tag := range tags {
				if tag != 0 {
					byID[tag-1] = words[slot]
				}
			}
			population.Columns[column] = byID
		}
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
	if layout.Sizes == nil {
		return nil
	}
	return m.write(layout.Sizes, 0, wgsl.SizeWords(len(population.Alive)))
}
