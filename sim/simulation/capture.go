package simulation

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/mote-sim/mote/sim/compile"
	"github.com/mote-sim/mote/sim/core"
)

// Capture is a view on its way back from the device.
type Capture struct {
	view    *View
	reading core.Reading
	// takers put each span's words in their place in the view.
	takers []func(words []uint32)
	spans  []core.Span
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// Capture starts to pack and read back a view. Call Wait later (after the next Step, to overlap them), on the engine's goroutine.
func (s *Simulation) Capture(request ViewRequest) (*Capture, error) {
	status, moment := s.Status(), s.moment
	c := &Capture{view: &View{
		Step: status.Step, Time: status.Time, Entities: s.Poses(),
		// Takers point into these, so they must never move.
		Systems: make([]SystemView, 0, len(s.model.Systems)), Fields: make([]FieldView, 0, len(s.model.Fields)),
	}}
	moment.Sampling, moment.FieldStrides = make([]compile.Sampling, len(s.model.Systems)), make([]int, len(s.model.Fields))
	for i, system := range s.model.Systems {
		if !system.Render.Visible {
			continue
		}
		c.view.Systems = append(c.view.Systems, SystemView{})
		extent, view := int(s.control[system.Extent]), &c.view.Systems[len(c.view.Systems)-1]
		most := min(cmp.Or(request.MaxParticles, compile.MaxViewParticles), compile.MaxViewParticles)
		stride := max(ceilDiv(extent, most), 1)
		*view = SystemView{Name: system.Name, Alive: status.Systems[i].Alive, Stride: stride, Lattice: cmp.Or(request.Lattices[system.Name], s.worldLattice())}
		moment.Sampling[i] = compile.Sampling{Stride: stride, Origin: view.Lattice.Origin, Quantum: view.Lattice.Quantum}
		used := ceilDiv(extent, stride)
		// A change in the number of slots restarts a stream and cuts its trails, so a growing system gets room ahead.
		c.takeSystem(system, view, used, min(ceilDiv(system.Core.Capacity, stride), most, 1<<max(bits.Len(uint(used)), 15)))
	}
	for i, field := range s.model.Fields {
		if !field.Render.Visible {
			continue
		}
		c.view.Fields = append(c.view.Fields, FieldView{})
		view, most := &c.view.Fields[len(c.view.Fields)-1], min(cmp.Or(request.MaxCells, compile.MaxViewCells), compile.MaxViewCells)
		for view.Name = field.Name; view.Stride == 0 || view.Size[0]*view.Size[1] > max(most, 1); {
			view.Stride++
			view.Size = [2]int{ceilDiv(field.Cells[0], view.Stride), ceilDiv(field.Cells[1], view.Stride)}
		}
		moment.FieldStrides[i] = view.Stride
		c.take(core.Span{Table: field.View, Len: view.Size[0] * view.Size[1]}, func(words []uint32) { view.Values = floats(words) })
	}
	var err error
	c.reading, err = s.machine.Run(s.model.View, s.model.AppendInputs(nil, moment), c.spans...)
	return c, err
}

func (s *Simulation) worldLattice() Lattice {
	var lattice Lattice
	for i, low := range s.model.Scene.World.Min {
		high := s.model.Scene.World.Max[i]
		lattice.Origin[i], lattice.Quantum = float32((low+high)/2), max(lattice.Quantum, float32((high-low)/4096))
	}
	lattice.Quantum = cmp.Or(lattice.Quantum, 1)
	return lattice
}

func (c *Capture) take(span core.Span, taker func([]uint32)) {
	c.spans, c.takers = append(c.spans, span), append(c.takers, taker)
}

// takeSystem reads the slots that have been used, and leaves the rest empty.
func (c *Capture) takeSystem(system *compile.System, view *SystemView, used, slots int) {
	takeSlots := func(table *core.Table, taker func([]uint32)) {
		c.take(core.Span{Table: table, Len: used}, func(words []uint32) { taker(append(words[:used:used], make([]uint32, slots-used)...)) })
	}
	channel := func(from compile.Channel, taker func([]uint32)) {
		if from.Table == nil {
			taker([]uint32{from.Value})
		} else {
			takeSlots(from.Table, taker)
		}
	}
	c.take(core.Span{Table: system.View.Positions, Len: 2 * used}, func(words []uint32) {
		view.Positions = append(recast[uint64](words), make([]uint64, slots-used)...)
	})
	channel(system.View.Colors, func(words []uint32) { view.Colors = words })
	channel(system.View.Sizes, func(words []uint32) { view.Sizes = floats(words) })
	if system.View.Headings != nil {
		takeSlots(system.View.Headings, func(words []uint32) { view.Headings = words })
	}
	if !system.Render.Links || system.LinkTable == nil || view.Stride > 1 {
		return
	}
	view.LinkSlots, view.Links = system.LinkSlots, slices.Repeat([]int32{-1}, slots*system.LinkSlots)
	for row := range system.LinkSlots {
		c.take(core.Span{Table: system.LinkTable, At: row * system.Core.Capacity, Len: used}, func(words []uint32) {
			for id, word := range words {
				view.Links[id*view.LinkSlots+row] = int32(word) - 1
			}
		})
	}
}

// Wait returns the view. Call it exactly once.
func (c *Capture) Wait() (*View, error) {
	words, err := c.reading()
	if err != nil {
		return nil, err
	}
	for i, taker := range c.takers {
		taker(words[i])
	}
	return c.view, nil
}
