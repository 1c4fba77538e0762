package reference

import (
	"math"
	"slices"

	"github.com/mote-sim/mote/sim/core"
)

// grid is a snapshot of a system's live particles, by cell and then by id.
type grid struct {
	axes    []core.Axis
	shape   core.Shape
	starts  []int32
	members []member
	// carried has the columns that walks read, by id.
	carried [][]uint32
}

type member struct {
	position [3]float32
	id       uint32
}

func inside(axis core.Axis, bits uint32) float32 {
	x := math.Float32frombits(bits)
	if !axis.Wraps || x >= axis.Min && x <= axis.Min+axis.Size {
		return x
	}
	return axis.Min + math.Float32frombits(core.Ops[core.FMod].Go(math.Float32bits(x-axis.Min), math.Float32bits(axis.Size), 0))
}

func (g *grid) cell(axis int, x float32) int {
	return core.FloorToInt((x - g.axes[axis].Min) * g.shape.Scale[axis])
}

func repeat(cell, count int) int {
	if cell >= 0 && cell < count {
		return cell
	}
	return (cell%count + count) % count
}

func (m *machine) sort(source *core.Grid) {
	p := m.systems[source.System]
	g := &p.grid
	g.axes, g.shape, g.carried = source.Axes, source.Shape(m.inputs), make([][]uint32, len(p.columns))
	for _, column := range source.Carried {
		g.carried[column] = slices.Clone(p.columns[column][:p.extent])
	}
	each := func(visit func(cell int, particle member)) {
		for id, alive := range p.alive[:p.extent] {
			if !alive {
				continue
			}
			cell, particle := 0, member{id: uint32(id)}
			for i, axis := range slices.Backward(g.axes) {
				particle.position[i] = inside(axis, p.columns[axis.Column][id])
				cell = cell*g.shape.Cells[i] + repeat(g.cell(i, particle.position[i]), g.shape.Cells[i])
			}
			visit(cell, particle)
		}
	}
	// Counts go two places up, so that filling each cell moves its start into place.
	g.starts = make([]int32, g.shape.Len()+2)
	each(func(cell int, _ member) { g.starts[cell+2]++ })
	for i := range g.starts[1:] {
		g.starts[i+1] += g.starts[i]
	}
	g.members = slices.Grow(g.members[:0], p.extent)[:p.extent]
	each(func(cell int, particle member) {
		g.members[g.starts[cell+1]] = particle
		g.starts[cell+1]++
	})
}

// near visits the cells that may hold a particle within radius of the centre, until visit returns false.
func (g *grid) near(centre [3]float32, radius float32, visit func([]member) bool) bool {
	first, span := [3]int{}, [3]int{1, 1, 1}
	for i, axis := range g.axes {
		reach := radius*1.00001 + 4e-7*float32(math.Abs(float64(centre[i]))+math.Abs(float64(axis.Min))+float64(axis.Size))
		first[i] = g.cell(i, centre[i]-reach)
		span[i] = min(g.cell(i, centre[i]+reach)-first[i]+1, g.shape.Cells[i])
	}
	cells := g.shape.Cells
	for z := range span[2] {
		for y := range span[1] {
			row := (repeat(first[2]+z, cells[2])*cells[1] + repeat(first[1]+y, cells[1])) * cells[0]
			for x, left := repeat(first[0], cells[0]), span[0]; left > 0; x, left = 0, left-(cells[0]-x) {
				if !visit(g.members[g.starts[row+x]:g.starts[row+min(x+left, cells[0])]]) {
					return false
				}
			}
		}
	}
	return true
}

func (k *kernel) walk(n *core.Node) code {
	g, body := &k.machine.systems[n.Grid.System].grid, k.block(n.Body)
	args := make([]int, len(n.Args))
	for i, arg := range n.Args {
		args[i] = k.register(arg)
	}
	offsets, distance, otherID := [3]int{k.leaf(core.Offset, 0), k.leaf(core.Offset, 1), k.leaf(core.Offset, 2)}, k.leaf(core.Distance, 0), k.leaf(core.OtherID, 0)
	var carried [][2]int
	for _, column := range n.Grid.Carried {
		carried = append(carried, [2]int{column, k.leaf(core.Other, uint32(column))})
	}
	// An axis that does not wrap has no image closer than infinity.
	size := [3]float32{float32(math.Inf(1)), float32(math.Inf(1)), float32(math.Inf(1))}
	for i, axis := range n.Grid.Axes {
		if axis.Wraps {
			size[i] = axis.Size
		}
	}
	return func(t *thread) flow {
		r := t.registers
		var centre [3]float32
		for i, axis := range g.axes {
			centre[i] = inside(axis, r[args[2+i]])
		}
		limit := math.Float32frombits(r[args[1]])
		complete := g.near(centre, math.Float32frombits(r[args[0]]), func(members []member) bool {
			if t.budget -= len(members); t.budget < 0 {
				return false
			}
			for _, other := range members {
				x, y, z := nearestImage(other.position[0]-centre[0], size[0]), nearestImage(other.position[1]-centre[1], size[1]), nearestImage(other.position[2]-centre[2], size[2])
				if squared := x*x + y*y + z*z; squared <= limit && (n.Word == 0 || int(other.id) != t.index) {
					r[offsets[0]], r[offsets[1]], r[offsets[2]] = math.Float32bits(x), math.Float32bits(y), math.Float32bits(z)
					r[distance], r[otherID] = math.Float32bits(squared), other.id
					for _, c := range carried {
						r[c[1]] = g.carried[c[0]][other.id]
					}
					body(t)
				}
			}
			return true
		})
		if !complete {
			atomicMax(k.machine.faults(), core.TooManyNeighbors)
			return returned
		}
		return onward
	}
}

func nearestImage(offset, size float32) float32 {
	switch {
	case offset > size/2:
		return offset - size
	case offset < -size/2:
		return offset + size
	}
	return offset
}
