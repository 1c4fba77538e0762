package behavior

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

type vec = mgl64.Vec3

var (
	unitX = vec{1, 0, 0}
	unitY = vec{0, 1, 0}
	unitZ = vec{0, 0, 1}

	identity = transform{rotation: mgl64.QuatIdent(), scale: vec{1, 1, 1}}
)

// nearlyZero is the length below which a difference or a product of unit vectors has no direction.
const nearlyZero = 1e-9

// transform is a Pose in a form that does arithmetic.
type transform struct {
	position vec
	rotation mgl64.Quat
	scale    vec
}

// Forward returns the direction of local -Z.
func (p Pose) Forward() [3]float64 {
	return mgl64.Quat{W: p.Rotation[3], V: vec(p.Rotation[:3])}.Rotate(unitZ.Mul(-1))
}

func times(a, b vec) vec { return vec{a[0] * b[0], a[1] * b[1], a[2] * b[2]} }

// radians drops whole turns first, so that a late angle is as exact as an early one.
func radians(degrees float64) float64 { return mgl64.DegToRad(math.Mod(degrees, 360)) }

func turn(degrees float64, axis vec) mgl64.Quat {
	return mgl64.QuatRotate(radians(degrees), axis.Normalize())
}

func fromEuler(degrees vec) mgl64.Quat {
	return turn(degrees[0], unitX).Mul(turn(degrees[1], unitY)).Mul(turn(degrees[2], unitZ))
}

// offset takes a displacement from this frame to the world.
func (t transform) offset(local vec) vec { return t.rotation.Rotate(times(t.scale, local)) }

// point takes a position from this frame to the world.
func (t transform) point(local vec) vec { return t.position.Add(t.offset(local)) }

// carry returns the world transform of a child.
func (t transform) carry(child transform) transform {
	return transform{t.point(child.position), t.rotation.Mul(child.rotation), times(t.scale, child.scale)}
}

// face turns local -Z along a direction, with +Y as near up as it can be. With no direction nothing changes.
func (t *transform) face(direction vec) {
	if direction.Len() < nearlyZero {
		return
	}
	yaw := 0.0
	level := math.Hypot(direction.X(), direction.Z())
	if level > nearlyZero*direction.Len() {
		yaw = math.Atan2(-direction.X(), -direction.Z())
	}
	t.rotation = mgl64.QuatRotate(yaw, unitY).Mul(mgl64.QuatRotate(math.Atan2(direction.Y(), level), unitX))
}
