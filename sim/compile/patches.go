package compile

import (
	"math"
	"slices"
	"strconv"

	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/lang"
)

// fieldAxes are the world axes that fields cover.
var fieldAxes = [2]int{0, 2}

// cell is the cell that a field's program is computing.
type cell struct {
	field *Field
	// It lies rise rows above (x, row). Cells of one strip share row, and so share their reads.
	x, row *core.Node
	rise   int
	value  *core.Node
}

// Field finds a field by name.
func (m *Model) Field(name string) *Field {
	if i := slices.IndexFunc(m.Fields, func(f *Field) bool { return f.Name == name }); i >= 0 {
		return m.Fields[i]
	}
	return nil
}

func (c *compiler) fieldNames() []string {
	var names []string
	for _, field := range c.Fields {
		names = append(names, field.Name)
	}
	return names
}

// field is the field that a node names, by name or by index.
func (t *thread) field(n *lang.Node) *Field {
	name := n.Words["field"]
	if index, err := strconv.Atoi(name); err == nil && index >= 0 && index < len(t.Fields) {
		return t.Fields[index]
	}
	if t.Field(name) == nil {
		t.fail(n.At, diag.Suggest(name, t.fieldNames()), "there is no patch field %q", name)
	}
	return t.Field(name)
}

// coordinate is a node's point on the ground plane.
func (t *thread) coordinate(n *lang.Node) value {
	p := t.numbers(n.Inputs["coord"], inputTitle(n, "point"))
	if len(p) != 2 && len(p) != 3 {
		t.fail(n.Inputs["coord"].At, "", "%s must be vec3 or vec2, but this is %s", inputTitle(n, "point"), p.typeName())
	}
	return value{p[0], p[len(p)-1]}
}

// inCells measures a point in cells from the field's corner.
func (t *thread) inCells(field *Field, point value) value {
	return build(2, func(i int) *core.Node {
		low, high := t.Scene.World.Min[fieldAxes[i]], t.Scene.World.Max[fieldAxes[i]]
		if low == high {
			return half
		}
		// Rounding the scale up keeps a point on a boundary, such as 41 with cells of that size, out of the cell below.
		exact := float64(field.Cells[i]) / (high - low)
		scale := float32(exact)
		if float64(scale) < exact {
			scale = math.Nextafter32(scale, math.MaxFloat32)
		}
		return t.Mul(t.Sub(point[i], core.F(low)), core.F(float64(scale)))
	})
}

// place wraps or clamps a whole coordinate, in two's complement, into an axis of count cells.
func (t *thread) place(at *core.Node, count int) (placed, inside *core.Node) {
	if t.wraps() {
		return t.Mod(t.Add(at, core.U((2*core.WholeLimit/count+1)*count)), core.U(count)), core.B(true)
	}
	negative := t.AtMost(core.U(1<<31), at)
	return t.Select(negative, core.U(0), t.Min(at, core.U(count-1))), t.Less(at, core.U(count))
}

// cellUnder is the index of the nearest cell, and whether the point is over the field. The far edges count as inside.
func (t *thread) cellUnder(field *Field, point value) (index, inside *core.Node) {
	var at [2]*core.Node
	inside = core.B(true)
	for i, x := range t.inCells(field, point) {
		at[i], _ = t.place(t.Op(core.FloorWhole, x), field.Cells[i])
		if axis := fieldAxes[i]; !t.wraps() && !t.flat(axis) {
			low, high := core.F(t.Scene.World.Min[axis]), core.F(t.Scene.World.Max[axis])
			inside = t.And(inside, t.And(t.AtMost(low, point[i]), t.AtMost(point[i], high)))
		}
	}
	return t.MulAdd(at[1], core.U(field.Cells[0]), at[0]), inside
}

func (t *thread) sample(n *lang.Node) value {
	field, point := t.field(n), t.coordinate(n)
	if n.Words["filter"] != "bilinear" {
		index, _ := t.cellUnder(field, point)
		return value{t.Load(core.F32, field.Values, index)}
	}
	var corners [2][2]*core.Node
	var share [2]*core.Node
	for i, x := range t.inCells(field, point) {
		x = t.Sub(x, half)
		share[i] = t.Sub(x, t.Op(core.Floor, x))
		for side := range 2 {
			corners[i][side], _ = t.place(t.Add(t.Op(core.FloorWhole, x), core.U(side)), field.Cells[i])
		}
	}
	along := func(row *core.Node) *core.Node {
		at := func(x *core.Node) *core.Node {
			return t.Load(core.F32, field.Values, t.MulAdd(row, core.U(field.Cells[0]), x))
		}
		return t.mix(at(corners[0][0]), at(corners[0][1]), share[0])
	}
	return value{t.mix(along(corners[1][0]), along(corners[1][1]), share[1])}
}

func (t *thread) cellZ() *core.Node { return t.Add(t.cell.row, core.U(t.cell.rise)) }

func (t *thread) cellIndex() *core.Node {
	return t.MulAdd(t.cellZ(), core.U(t.cell.field.Cells[0]), t.cell.x)
}

func (t *thread) cellCentre() value {
	world := t.Scene.World
	centre := constants(0, min(max(0, world.Min[1]), world.Max[1]), 0)
	for i, at := range []*core.Node{t.cell.x, t.cellZ()} {
		low, high := world.Min[fieldAxes[i]], world.Max[fieldAxes[i]]
		centre[fieldAxes[i]] = t.MulAdd(t.Add(t.Float(at), half), core.F((high-low)/float64(t.cell.field.Cells[i])), core.F(low))
	}
	return centre
}

// cellName reads a bare name in a patch program, or is nil.
func (t *thread) cellName(name string) value {
	switch name {
	case "value":
		return value{t.Get(t.cell.value)}
	case "cellX":
		return value{t.Float(t.cell.x)}
	case "cellZ":
		return value{t.Float(t.cellZ())}
	case "position":
		return t.cellCentre()
	case "x", "y", "z":
		return value{t.cellCentre()[components[name].index]}
	}
	if field := t.Field(name); field != nil {
		return value{t.nearby(field, core.U(0), core.U(0), zero)}
	}
	return nil
}

// shifted moves a coordinate that is on the field by a whole offset.
func (t *thread) shifted(at, by *core.Node, count int) (placed, inside *core.Node) {
	switch {
	case by.Is(0):
		return at, core.B(true)
	case by.IsConst() && t.wraps():
		sum := t.Add(at, core.U((int(int32(by.Word))%count+count)%count))
		return t.Min(sum, t.Sub(sum, core.U(count))), core.B(true)
	}
	return t.place(t.Add(at, by), count)
}

// nearby reads a field at a whole offset from this cell; outside stands for what lies beyond the edges.
// In a field of another size, the offset counts from the cell under this one's centre.
func (t *thread) nearby(field *Field, dx, dz, outside *core.Node) *core.Node {
	x, row := t.cell.x, t.cell.row
	if field.Cells == t.cell.field.Cells {
		dz = t.Add(dz, core.U(t.cell.rise))
	} else {
		centre := t.cellCentre()
		index, _ := t.cellUnder(field, value{centre[0], centre[2]})
		x, row = t.Mod(index, core.U(field.Cells[0])), t.Div(index, core.U(field.Cells[0]))
	}
	x, insideX := t.shifted(x, dx, field.Cells[0])
	row, insideZ := t.shifted(row, dz, field.Cells[1])
	return t.Select(t.And(insideX, insideZ), t.Load(core.F32, field.Values, t.MulAdd(row, core.U(field.Cells[0]), x)), outside)
}

func (t *thread) patchCell(n *lang.Node) value {
	offset := func(input string) *core.Node {
		if n.Inputs[input] == nil {
			return core.U(0)
		}
		return t.Op(core.FloorWhole, t.Op(core.Round, t.scalarInput(n, input)))
	}
	return value{t.nearby(t.field(n), offset("dx"), offset("dz"), zero)}
}

// mooreSum adds a function of the eight cells around this one, row by row, so that a strip's cells share row sums.
func (t *thread) mooreSum(field *Field, outside *core.Node, of func(*core.Node) *core.Node) *core.Node {
	at := func(dx, dz int) *core.Node { return of(t.nearby(field, core.U(dx), core.U(dz), outside)) }
	sides := func(dz int) *core.Node { return t.Add(at(-1, dz), at(1, dz)) }
	return t.Add(t.Add(t.Add(sides(-1), at(0, -1)), t.Add(sides(1), at(0, 1))), sides(0))
}

func itself(x *core.Node) *core.Node { return x }

func (t *thread) patchReduce(n *lang.Node) value {
	field := t.field(n)
	switch n.Words["op"] {
	case "vonNeumannSum":
		at := func(dx, dz int) *core.Node { return t.nearby(field, core.U(dx), core.U(dz), zero) }
		return value{t.Add(t.Add(at(-1, 0), at(1, 0)), t.Add(at(0, -1), at(0, 1)))}
	case "mooreCountGt":
		threshold := zero
		if n.Inputs["threshold"] != nil {
			threshold = t.scalarInput(n, "threshold")
		}
		return value{t.mooreSum(field, zero, func(x *core.Node) *core.Node { return t.Float(t.Less(threshold, x)) })}
	}
	return value{t.mooreSum(field, zero, itself)}
}
