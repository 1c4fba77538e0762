package compile

import (
	"math"

	"github.com/mote-sim/mote/sim/core"
)

// contact is a particle's meeting with the ground in this step. The bounce waits until events have seen the incoming velocity.
type contact struct {
	touched *slot
	// excess is the part of the squared speed that was gained below the ground, which the bounce must not return.
	excess *slot
	// slid is how long the particle was on the ground, as friction's effect on its position counts it.
	slid *slot
}

// touchGround takes the height and the vertical velocity before the step, and the acceleration during it.
func (a *actor) touchGround(height, rise, acceleration *core.Node, method string) {
	ground := a.self.Ground
	if ground == nil || a.flat(1) {
		return
	}
	level, y := a.number(ground.Y), a.get("y")[0]
	touched := a.AtMost(y, level)
	share := map[string]float64{"euler": 1, "none": 0}
	lag, ok := share[method]
	if !ok {
		lag = 0.5
	}
	resting := a.And(a.AtMost(height, level), a.Equal(rise, zero))
	// A particle at rest stays so exactly, whatever the rounding.
	excess := a.Select(resting, core.F(math.MaxFloat32), a.Mul(a.Mul(core.F(2), acceleration), a.Sub(y, level)))
	a.contact = &contact{
		touched: a.hold(touched),
		excess:  a.hold(a.Select(a.Less(acceleration, zero), excess, zero)),
		slid:    a.hold(a.Select(resting, core.F(lag*a.Scene.Dt), zero)),
	}
	a.set("y", value{a.Max(y, level)})
}

// rebound applies restitution, and friction in proportion to the impulse.
func (a *actor) rebound() {
	if a.contact == nil {
		return
	}
	ground, held := a.self.Ground, a.recall(a.contact.touched, a.contact.excess, a.contact.slid)
	restitution := a.within(ground.Restitution, "restitution", 0, math.Inf(1))
	friction := a.within(ground.Friction, "friction", 0, math.Inf(1))
	a.If(a.And(held[0], a.Less(a.get("vy")[0], zero)), func() {
		velocity := a.get("velocity")
		impact := a.Op(core.Sqrt, a.Max(a.Sub(a.Mul(velocity[1], velocity[1]), held[1]), zero))
		rise := a.Mul(restitution, impact)
		a.set("vy", value{rise})
		if friction.Is(0) {
			return
		}
		along := value{velocity[0], zero, velocity[2]}
		speed, grip := a.length(along), a.Mul(friction, a.Sub(rise, velocity[1]))
		lost := a.scale(along, a.Select(a.Less(grip, speed), a.Div(grip, speed), one))
		a.set("velocity", zip(a.get("velocity"), lost, a.Sub))
		a.set("position", zip(a.get("position"), a.scale(lost, held[2]), a.Sub))
	})
	if !friction.Is(0) {
		a.confine()
	}
}

// confine applies the world's edges.
func (a *actor) confine() {
	a.removeIfNotFinite()
	world := a.Scene.World
	before, velocity := a.get("position"), a.get("velocity")
	position := build(3, before.at)
	for i, x := range before {
		if a.flat(i) {
			continue
		}
		low, high := core.F(world.Min[i]), core.F(world.Max[i])
		switch world.Edges {
		case "wrap":
			position[i] = a.wrap(x, i)
		case "bounce":
			position[i], velocity[i] = a.bounce(x, velocity[i], low, high)
		case "clamp":
			position[i] = a.Clamp(x, low, high)
			velocity[i] = a.Select(a.Less(x, low), a.Max(velocity[i], zero), a.Select(a.Less(high, x), a.Min(velocity[i], zero), velocity[i]))
		}
	}
	a.set("position", position)
	a.set("velocity", velocity)
	a.finite = a.get("position")
	if a.wraps() {
		a.shift = a.holdAll(zip(position, before, a.Sub))
	}
}

// bounce mirrors a coordinate in the walls as often as it passed them, and heads it away from the last.
func (t *thread) bounce(x, velocity, low, high *core.Node) (position, heading *core.Node) {
	size, below := high.Float()-low.Float(), t.Less(x, low)
	placed, turned := t.Var(x), t.Var(velocity)
	t.If(t.Or(below, t.Less(high, x)), func() {
		// Every second mirror image of the world is the right way round, and there the far wall was the last.
		beyond := t.Mod(t.Max(t.Sub(low, x), t.Sub(x, high)), core.F(2*size))
		twice := t.Less(core.F(size), beyond)
		depth, fromLow := t.Select(twice, t.Sub(beyond, core.F(size)), beyond), t.Select(twice, t.Not(below), below)
		speed := t.Op(core.Abs, velocity)
		t.Set(placed, t.Clamp(t.Select(fromLow, t.Add(low, depth), t.Sub(high, depth)), low, high))
		t.Set(turned, t.Select(fromLow, speed, t.Op(core.Neg, speed)))
	})
	return t.Get(placed), t.Get(turned)
}

// wrap brings a coordinate into [min, max), and leaves one that is already there untouched.
func (t *thread) wrap(x *core.Node, axis int) *core.Node {
	low, high := core.F(t.Scene.World.Min[axis]), core.F(t.Scene.World.Max[axis])
	size := high.Float() - low.Float()
	inside := func(x *core.Node) *core.Node { return t.And(t.AtMost(low, x), t.Less(x, high)) }
	result := t.Var(x)
	t.If(t.Not(inside(x)), func() {
		moved := t.Add(low, t.Mod(t.Sub(x, low), core.F(size)))
		t.Set(result, t.Select(inside(moved), moved, low))
	})
	return t.Get(result)
}
