package compile

import (
	"math"

	"github.com/mote-sim/mote/sim/behavior"
	"github.com/mote-sim/mote/sim/core"
)

// emitterBirths is this step's share of floor(rate·t).
func (c *compiler) emitterBirths(s *System) *core.Node {
	if s.Emitter == nil {
		return core.U(0)
	}
	c.within(s.Emitter.Rate, "rate", 0, math.Inf(1))
	rate, param, dt := s.Emitter.Rate, c.params[s.Emitter.Rate.Param], c.Scene.Dt
	return c.wholeInput("births "+s.Name, func(m *Moment) int {
		perSecond := rate.Value
		if rate.Param != "" {
			perSecond = m.Params[param]
		}
		// The margin keeps a product that is whole on paper, such as 5000 · 3/60, from falling just short.
		by := func(fraction float64) float64 { return math.Floor(perSecond * m.stepsAt(fraction) * dt * (1 + 1e-14)) }
		return int(min(by(1)-by(0), 1<<31))
	})
}

// turned rotates a direction from the emitter's frame into the world's.
func (t *thread) turned(v value) value {
	entity, ok := t.Stage.Index(t.self.Emitter.Entity)
	if !ok {
		return v
	}
	q := t.poseInputs(entity, "rotation", 4, func(p behavior.Pose) []float64 { return p.Rotation[:] })
	twice := t.scale(t.cross(q[:3], v), core.F(2))
	return zip(zip(v, t.scale(twice, q[3]), t.Add), t.cross(q[:3], twice), t.Add)
}

// emitterOrigin is the emitter's position, which is in its entity's frame when it has one.
func (t *thread) emitterOrigin() value {
	e := t.self.Emitter
	if e == nil {
		return constants(0, 0, 0)
	}
	origin := build(3, func(i int) *core.Node { return t.number(e.Position[i]) })
	if entity, ok := t.Stage.Index(e.Entity); ok {
		return zip(t.entityPosition(entity), t.turned(origin), t.Add)
	}
	return origin
}

// emit places a new particle, and gives it its velocity and lifetime.
func (t *thread) emit() {
	e := t.self.Emitter
	if e == nil {
		return
	}
	draws := 0
	draw := func() *core.Node {
		draws++
		return t.draw("perStep", hashText(t.self.Name, "emitter", draws))
	}
	endless := math.Inf(1)
	lifetime := t.between(draw(), t.within(e.Lifetime[0], "lifetime", 0, endless), t.within(e.Lifetime[1], "lifetime", 0, endless))
	speed := t.between(draw(), t.number(e.Speed[0]), t.number(e.Speed[1]))
	offset, direction := t.emitterShape(draw)
	t.set("max_age", value{lifetime})
	t.set("position", zip(t.emitterOrigin(), t.turned(offset), t.Add))
	t.set("velocity", t.scale(t.turned(direction), speed))
}

// emitterShape draws a point uniformly from the shape, and a direction: outward, or within a cone about +Y.
func (t *thread) emitterShape(draw func() *core.Node) (offset, direction value) {
	shape := t.self.Emitter.Shape
	around := func(radius, height *core.Node) value {
		turn := t.Mul(draw(), core.F(2*math.Pi))
		return value{t.Mul(radius, t.Cos(turn)), height, t.Mul(radius, t.Sin(turn))}
	}
	lowest := core.F(-1)
	if shape.Kind == "cone" {
		lowest = t.Cos(t.Mul(t.number(shape.Angle), core.F(math.Pi/180)))
	}
	height := t.mix(one, lowest, draw())
	direction = around(t.Op(core.Sqrt, t.Max(t.Sub(one, t.Mul(height, height)), zero)), height)
	dimensions := 3.0
	if shape.Kind != "cone" && (t.flat(0) || t.flat(1) || t.flat(2)) {
		// In a flat world a sphere is a disc, and particles keep their full speed within the plane.
		for axis := range 3 {
			if t.flat(axis) {
				direction[axis], dimensions = zero, max(dimensions-1, 1)
			}
		}
		direction = t.normalize(direction)
	}
	switch shape.Kind {
	case "sphere":
		return t.scale(direction, t.Mul(t.number(shape.Radius), t.power(draw(), core.F(1/dimensions)))), direction
	case "box":
		return build(3, func(i int) *core.Node {
			return t.Mul(t.number(shape.HalfExtents[i]), t.MulAdd(draw(), core.F(2), core.F(-1)))
		}), direction
	case "cone":
		return around(t.Mul(t.number(shape.Radius), t.Op(core.Sqrt, draw())), zero), direction
	}
	return constants(0, 0, 0), direction
}
