package wgsl

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mote-sim/mote/shaders"
	"github.com/mote-sim/mote/sim/core"
)

// sorter is the memory that all of a system's grids share, one after another.
type sorter struct {
	counts, starts *Buffer
	// places has each slot's cell and its order of arrival there; members has the tags, cell by cell.
	places, members *Buffer
	// order has the slot of each sorted particle, and snapshot what walks read of it, in planes of vectors.
	order, snapshot *Buffer
}

// carriedColumns lists the words of a snapshot, before the id: the axes, then the other columns that walks read.
func carriedColumns(grid *core.Grid) []int {
	var columns []int
	for _, axis := range grid.Axes {
		columns = append(columns, axis.Column)
	}
	for _, column := range grid.Carried {
		// A wrapped coordinate may differ from the position that the particle reports.
		if at := slices.Index(columns, column); at < 0 || grid.Wraps() {
			columns = append(columns, column)
		}
	}
	return columns
}

func placeOf(grid *core.Grid, column int) int {
	columns := carriedColumns(grid)
	slices.Reverse(columns)
	return len(columns) - 1 - slices.Index(columns, column)
}

func carriedWord(place int) string { return fmt.Sprintf("carried%d.%c", place/4, "xyzw"[place%4]) }

func snapshotPlanes(grid *core.Grid) int {
	count := len(carriedColumns(grid))
	if grid.CarriesID {
		count++
	}
	return max(roundUp(count, 4)/4, 1)
}

func (p *Plan) cellCount(grid *core.Grid) string { return recordWord(p.grids[grid]*shapeWords + 3) }

// axes describes a grid's axes to a template, given a point's coordinates.
func (p *Plan) axes(grid *core.Grid, coordinate func(i int) string) []shaders.Slots {
	var axes []shaders.Slots
	shape, stride := p.grids[grid]*shapeWords, "1u"
	for i, axis := range grid.Axes {
		position, slack := coordinate(i), float32(math.Abs(float64(axis.Min)))
		if axis.Wraps {
			position, slack = fmt.Sprintf("wrap_coordinate(%s, %s, %s)", position, float(axis.Min), float(axis.Size)), slack+axis.Size
		}
		axes = append(axes, shaders.Slots{
			"Index": i, "Position": position, "Min": float(axis.Min), "Size": float(axis.Size), "Slack": float(slack),
			"Cells": recordWord(shape + i), "Scale": typed(core.F32, recordWord(shape+4+i)), "Stride": stride,
		})
		stride += " * " + recordWord(shape+i)
	}
	return axes
}

func (p *Plan) sort(schedule *core.Schedule, grid *core.Grid) []*Command {
	system, l := grid.System, p.Layouts[grid.System]
	if l.sorter == nil {
		buffer := func(role string, words int) *Buffer { return p.buffer(role, "the neighbour grid of "+grid.Name, words) }
		l.sorter = &sorter{
			counts: buffer("counts", 0), starts: buffer("starts", 0), places: buffer("places", 2*l.Slots),
			members: buffer("members", system.Capacity), order: buffer("order", system.Capacity), snapshot: buffer("snapshot", 0),
		}
	}
	g := l.sorter
	g.snapshot.reserve(4 * (snapshotPlanes(grid)*system.Capacity + unroll))
	pass := func(name string, wordsEach int) (*shader, shaders.Slots) {
		s := p.shader(schedule, grid.Name+": sort, "+name)
		s.coverSystem(system, l.Slots, slotsSize)
		s.command.Bytes = int64(4 * wordsEach * system.Expected)
		return s, shaders.Slots{"Slots": s.slots(system), "Tag": s.at(l.Tags, false), "Places": s.bind(g.places, pairs, name == "count")}
	}
	axesIn := func(s *shader) []shaders.Slots {
		return p.axes(grid, func(i int) string { return typed(core.F32, s.at(l.Columns[grid.Axes[i].Column], false)) })
	}

	s, slots := pass("count", 3+len(grid.Axes))
	slots["Axes"], slots["Counts"] = axesIn(s), s.bind(g.counts, atomics, true)
	commands := []*Command{s.finish(shaders.Fill("sort_count", slots))}

	commands = append(commands, p.scan(schedule, scan{
		name: grid.Name + ": sort, scan", from: g.counts, to: g.starts, most: grid.MaxCells(), clears: true,
		size: func(s *shader, threads int) string {
			s.cover(threads)
			s.command.Grid = grid
			return p.cellCount(grid)
		},
	})...)

	s, slots = pass("scatter", 4)
	slots["Starts"], slots["Members"] = s.bind(g.starts, words, false), s.bind(g.members, words, true)
	commands = append(commands, s.finish(shaders.Fill("sort_scatter", slots)))

	s, slots = pass("gather", 4+2*len(carriedColumns(grid)))
	slots["Starts"], slots["Members"] = s.bind(g.starts, words, false), s.bind(g.members, words, false)
	slots["Order"], slots["Snapshot"] = s.bind(g.order, words, true), s.bind(g.snapshot, vectors, true)
	slots["Budget"], slots["Fault"], slots["Vectors"] = s.budget(system), s.fault(core.TooManyNeighbors), s.carriedVectors(grid, axesIn(s))
	return append(commands, s.finish(shaders.Fill("sort_gather", slots)))
}

func (s *shader) carriedVectors(grid *core.Grid, axes []shaders.Slots) []shaders.Slots {
	l := s.Layouts[grid.System]
	carried := slices.Repeat([]string{"tag - 1u"}, 4*snapshotPlanes(grid))
	for i, column := range carriedColumns(grid) {
		if carried[i] = s.at(l.Columns[column], false); i < len(axes) {
			carried[i] = fmt.Sprintf("bitcast<u32>(%s)", axes[i]["Position"])
		}
	}
	var vectors []shaders.Slots
	for vector := range slices.Chunk(carried, 4) {
		vectors = append(vectors, shaders.Slots{"Words": strings.Join(vector, ", "), "Offset": len(vectors) * grid.System.Capacity})
	}
	return vectors
}

func (w *kernelWriter) walk(n *core.Node) {
	grid, l := n.Grid, w.Layouts[n.Grid.System]
	axes := w.axes(grid, func(i int) string { return w.value(n.Args[2+i]) })
	slots := shaders.Slots{
		"Axes": axes, "Radius": w.value(n.Args[0]), "Limit": w.value(n.Args[1]), "SkipSelf": n.Word == 1, "Wraps": grid.Wraps(),
		"RowCells": recordWord(w.grids[grid] * shapeWords), "Fault": w.fault(core.TooManyNeighbors),
		"Starts": w.bind(l.sorter.starts, words, false), "Snapshot": w.bind(l.sorter.snapshot, vectors, false),
		"Variants": w.variants(n),
	}
	outer := slices.Clone(axes[min(1, len(axes)):])
	slices.Reverse(outer)
	slots["Outer"] = outer

	text, depth := w.text, w.depth
	w.text, w.depth, w.grid = &strings.Builder{}, 7, grid
	for plane := 1; plane < snapshotPlanes(grid); plane++ {
		w.line("let carried%d = %s[%du + other];", plane, slots["Snapshot"], plane*grid.System.Capacity)
	}
	w.block(n.Body)
	slots["Body"] = w.text.String()
	w.text, w.depth = text, depth
	for line := range strings.Lines(shaders.Fill("walk.wgsl", slots)) {
		w.line("%s", strings.TrimSuffix(line, "\n"))
	}
}

const (
	// A GPU tests this many candidates at a time, so that their loads overlap, unless the walk's body is too long to repeat.
	unroll        = 4
	maxUnrolled   = 128
	manyParticles = 1 << 15
)

// variants are the forms of a walk's innermost loop.
func (w *kernelWriter) variants(walk *core.Node) []shaders.Slots {
	unrolled := []int{0, 1, 2, 3}[:unroll]
	length := 0
	core.Visit(walk.Body, func(*core.Node) { length++ })
	if w.Software || length > maxUnrolled {
		unrolled = unrolled[:1]
	}
	wraps := walk.Grid.Wraps()
	if !wraps || walk.Grid.System.Expected < manyParticles {
		return []shaders.Slots{{"Opening": "", "Images": wraps, "Unrolled": unrolled}}
	}
	// In a large world nearly all particles are far from the edges, and are spared the search for nearest images.
	return []shaders.Slots{{"Opening": "if near_edge", "Images": true, "Unrolled": unrolled[:1]}, {"Opening": "else", "Images": false, "Unrolled": unrolled}}
}
