package picture

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/mote-sim/mote/sim/frame"
)

type vec = mgl64.Vec3

var (
	unitX = vec{1, 0, 0}
	unitY = vec{0, 1, 0}
	unitZ = vec{0, 0, 1}
)

// camera looks along -back. focal is in pixels.
type camera struct {
	eye, right, up, back vec
	focal, near          float64
	width, height        int
}

// spot is a place in the picture, with y down, and a distance in front of the camera.
type spot struct{ x, y, depth float64 }

func newCamera(f *frame.Frame, width, height int) camera {
	written := f.Look.Camera
	slope := math.Tan(mgl64.DegToRad(written.Fov / 2))
	c := camera{eye: written.Position, focal: float64(height) / 2 / slope, width: width, height: height}
	target := vec(written.Target)
	switch {
	case f.Camera != nil:
		var rotation mgl64.Quat
		c.eye, rotation, _ = unpackPose(*f.Camera)
		c.right, c.up, c.back = rotation.Rotate(unitX), rotation.Rotate(unitY), rotation.Rotate(unitZ)
	case written.Auto:
		target = f.Framing.Centre()
		c.face(f.Framing.From)
		c.eye = target.Add(c.back.Mul(c.fittingDistance(f, slope)))
	default:
		c.face(c.eye.Sub(target))
	}
	c.near = max(c.eye.Sub(target).Len(), 1e-9) / 200
	return c
}

func (c *camera) face(back vec) {
	if back.Len() == 0 {
		back = unitZ
	}
	c.back, c.right = back.Normalize(), unitX
	if side := unitY.Cross(c.back); side.Len() > 1e-9 {
		c.right = side.Normalize()
	}
	c.up = c.back.Cross(c.right)
}

func corners(box frame.Box) (all [8]vec) {
	for i := range all {
		all[i] = box.Min
		for axis := range 3 {
			if i>>axis&1 == 1 {
				all[i][axis] = box.Max[axis]
			}
		}
	}
	return all
}

func (c *camera) fittingDistance(f *frame.Frame, slope float64) (distance float64) {
	// Contents seldom reach the corners of their box, but the world's outline does.
	if f.Look.Bounded {
		slope *= 0.95
	} else {
		slope *= 1.1
	}
	for _, corner := range corners(f.Framing.Box) {
		corner = corner.Sub(f.Framing.Centre())
		across := max(math.Abs(corner.Dot(c.right))*float64(c.height)/float64(c.width), math.Abs(corner.Dot(c.up)))
		distance = max(distance, corner.Dot(c.back)+across/slope)
	}
	return distance
}

// toView turns a direction into the camera's axes.
func (c *camera) toView(direction vec) vec {
	return vec{direction.Dot(c.right), direction.Dot(c.up), direction.Dot(c.back)}
}

func (c *camera) project(point vec) (at spot, ahead bool) {
	seen := c.toView(point.Sub(c.eye))
	scale := c.focal / -seen[2]
	return spot{float64(c.width)/2 + seen[0]*scale, float64(c.height)/2 - seen[1]*scale, -seen[2]}, -seen[2] > c.near
}

// ray is the direction through a place in the picture, scaled so that going along it once adds 1 to the depth.
func (c *camera) ray(x, y float64) vec {
	return c.right.Mul((x - float64(c.width)/2) / c.focal).Add(c.up.Mul((float64(c.height)/2 - y) / c.focal)).Sub(c.back)
}

func unpackPose(pose frame.Pose) (position vec, rotation mgl64.Quat, scale vec) {
	part := func(at int) vec { return vec{float64(pose[at]), float64(pose[at+1]), float64(pose[at+2])} }
	return part(0), mgl64.Quat{V: part(3), W: float64(pose[6])}, part(7)
}
