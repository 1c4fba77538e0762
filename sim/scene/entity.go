package scene

import "github.com/mote-sim/mote/sim/diag"

// Entity is an object whose pose is a function of time.
type Entity struct {
	At                               diag.Place
	Name, Shape, Parent              string
	Position, Rotation, Scale, Color Vec3
	Behaviors                        []Behavior
}

// Behavior is one layer of an entity's motion.
type Behavior struct {
	At       diag.Place
	ID, Type string
	// hasID is set when the document writes the id.
	hasID bool
	// Start is the time on the behaviors' clock at which this one's own clock reads 0.
	Start float64

	// The rest is used by the types that have the key of that name. Angles are in degrees.
	Center, Target, Mode               string
	CenterPoint, Axis                  Vec3
	Radius, Speed, Phase, Tilt         float64
	Amplitude, Frequency               float64
	MinScale, MaxScale                 float64
	Height, Gravity, Damping, SurfaceY float64
	Waypoints                          []Vec3
	OrientToPath                       bool
}
