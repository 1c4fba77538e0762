package gpu

import (
	"slices"

	"github.com/cogentcore/webgpu/wgpu"

	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/wgsl"
)

// move is a copy between two machines' buffers.
type move struct {
	from, to wgsl.Plane
	words    int
}

func wholeBuffer(from, to *wgsl.Buffer) move {
	return move{wgsl.Plane{Buffer: from}, wgsl.Plane{Buffer: to}, min(from.Words, to.Words)}
}

// Adopt implements core.Machine.
func (m *machine) Adopt(from core.Machine, systems map[*core.System]*core.System, tables map[*core.Table]*core.Table) (bool, error) {
	old, ok := from.(*machine)
	if !ok {
		return false, nil
	}
	var moves []move
	for system, was := range systems {
		more := particleMoves(was, system, old.plan.Layouts[was], m.plan.Layouts[system])
		if more == nil {
			return false, nil
		}
		moves = append(moves, more...)
	}
	for table, was := range tables {
		moves = append(moves, wholeBuffer(old.plan.Tables[was], m.plan.Tables[table]))
	}
	return true, m.engine.submit(func(encoder *wgpu.CommandEncoder) error {
		for _, move := range moves {
			source, err := old.storage(move.from.Buffer)
			if err != nil {
				return err
			}
			target, err := m.storage(move.to.Buffer)
			if err != nil {
				return err
			}
			if err := encoder.CopyBufferToBuffer(source.buffer, uint64(4*move.from.Offset), target.buffer, uint64(4*move.to.Offset), uint64(4*move.words)); err != nil {
				return err
			}
		}
		return nil
	})
}

// particleMoves is nil unless each lasting column was stored before, in the same order of particles.
func particleMoves(was, system *core.System, from, to *wgsl.Layout) []move {
	if was.Capacity != system.Capacity || was.Grows != system.Grows || from.Reordered != to.Reordered {
		return nil
	}
	moves := []move{{from.Tags, to.Tags, to.Slots}}
	for i, column := range system.Columns {
		if column.Transient {
			continue
		}
		old := slices.IndexFunc(was.Columns, func(c *core.ColumnInfo) bool { return c.Name == column.Name })
		if old < 0 || from.Columns[old].ByID != to.Columns[i].ByID {
			return nil
		}
		words := to.Slots
		if to.Columns[i].ByID {
			words = system.Capacity
		}
		moves = append(moves, move{from.Columns[old], to.Columns[i], words})
	}
	if to.Sizes != nil {
		moves = append(moves, wholeBuffer(from.Sizes, to.Sizes))
	}
	if to.Packed != nil {
		moves = append(moves, wholeBuffer(from.Packed, to.Packed))
	}
	return moves
}
