// Package lang holds program trees, their text and JSON forms, and the table of operations.
package lang

import "github.com/mote-sim/mote/sim/diag"

// Node is an expression or an action. Its kind's table row says which words, inputs and blocks it has;
// their keys are the JSON field names, and an optional one that was not written is absent.
type Node struct {
	Kind string
	At   diag.Place
	// Value holds the components of a constant.
	Value  []float64
	Words  map[string]string
	Inputs map[string]*Node
	Blocks map[string]Program
}

// Program is a list of actions.
type Program []*Node

// Context is a set of the places in a scene where code runs.
type Context uint

// The places where code runs.
const (
	InInit        Context = 1 << iota // a system's init
	InUpdate                          // a system's update
	InForce                           // a force
	InEvent                           // an event's when, or its run action
	InSpawn                           // the body of a spawn
	InMetric                          // a system metric's of or where
	InField                           // a patch field's init or update
	InFieldMetric                     // a field metric's of or where
	InGlobal                          // a metric's expr, or stopWhen
)
