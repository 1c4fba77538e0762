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
	// Start is the time on the behaviors' clock at which this one's own clock reads 0.
	Start float64
}
