package behavior

import (
	"math"

	"github.com/mote-sim/mote/sim/scene"
)

// layer is a behavior with its names resolved.
type layer struct {
	scene.Behavior
	// other is the entity that it circles or faces.
	other int
	path  path
}

// apply changes a world transform. Points and axes in the behavior are in the parent's frame; other entities are in the world's.
func (l *layer) apply(self *transform, parent transform, world []transform, t float64) {
	switch l.Type {
	case "orbit":
		if l.other != nobody {
			self.position = world[l.other].position.Add(l.orbit(t))
		} else {
			self.position = parent.point(l.orbit(t).Add(l.CenterPoint))
		}
	case "spin":
		self.rotation = self.rotation.Mul(turn(l.Speed*t, l.Axis))
	case "bob":
		self.position = self.position.Add(parent.offset(vec(l.Axis).Normalize().Mul(l.Amplitude * l.wave(t))))
	case "look_at":
		self.face(world[l.other].position.Sub(self.position))
	case "pulse":
		self.scale = self.scale.Mul(l.MinScale + (l.MaxScale-l.MinScale)*(1+l.wave(t))/2)
	case "path_follow":
		position, heading := l.path.at(l.Speed * t)
		self.position = parent.point(position)
		if l.OrientToPath {
			self.face(parent.offset(heading.Mul(math.Copysign(1, l.Speed))))
		}
	case "bounce":
		up := parent.rotation.Rotate(unitY)
		height := parent.scale.Y() * (l.SurfaceY + l.bounce(t))
		// Taking the old height away first keeps the new one exact.
		self.position = self.position.Sub(up.Mul(self.position.Sub(parent.position).Dot(up))).Add(up.Mul(height))
	}
}

func (l *layer) wave(t float64) float64 { return math.Sin(radians(360*l.Frequency*t + l.Phase)) }

// OrbitAxes returns the unit vectors of an orbit's plane: its position is centre + radius·(cos θ·u + sin θ·w).
func OrbitAxes(b scene.Behavior) (u, w [3]float64) {
	axis := vec(b.Axis).Normalize()
	start := unitX.Sub(axis.Mul(axis.X()))
	if start.Len() < nearlyZero {
		start = unitY
	}
	start = start.Normalize()
	return start, turn(b.Tilt, start).Rotate(axis.Cross(start))
}

// orbit returns the offset from the centre.
func (l *layer) orbit(t float64) vec {
	u, w := OrbitAxes(l.Behavior)
	sin, cos := math.Sincos(radians(l.Phase + l.Speed*t))
	return vec(u).Mul(cos).Add(vec(w).Mul(sin)).Mul(l.Radius)
}

// bounce returns the height above the surface. The flights form a geometric series, so the current one is found directly.
func (l *layer) bounce(t float64) float64 {
	fall := math.Sqrt(2 * l.Height / l.Gravity)
	if t < fall {
		return l.Height - l.Gravity*t*t/2
	}
	ratio := math.Sqrt(l.Damping)
	flight, since := 2*fall*ratio, t-fall
	switch {
	case flight == 0:
		return 0
	case ratio == 1:
		since = math.Mod(since, flight)
	default:
		total := flight / (1 - ratio)
		if since >= total {
			return 0
		}
		shrink := math.Pow(ratio, math.Floor(math.Log1p(-since/total)/math.Log(ratio)))
		flight, since = flight*shrink, since-total*(1-shrink)
	}
	return max(0, l.Gravity*since*(flight-since)/2)
}
