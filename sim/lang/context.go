package lang

import (
	"encoding/json"
	"slices"
	"strings"
)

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

const (
	everywhere     = InGlobal<<1 - 1
	inParticles    = InInit | InUpdate | InForce | InEvent | InSpawn | InMetric
	inCells        = InField | InFieldMetric
	readsOthers    = InUpdate | InForce | InEvent | InMetric
	writesOwnSlots = InInit | InUpdate | InEvent | InSpawn
	afterBirth     = InUpdate | InEvent
)

// These two lists follow the order of the constants.
var (
	contextKeys  = []string{"init", "update", "force", "event", "spawn", "metric", "field", "fieldMetric", "global"}
	contextWords = []string{
		"init", "update", "forces", "events", "spawn bodies", "metrics", "patch programs", "field metrics", "stopWhen or a metric's expr",
	}
)

func (c Context) pick(names []string) []string {
	picked := []string{}
	for bit, name := range names {
		if c&(1<<bit) != 0 {
			picked = append(picked, name)
		}
	}
	return slices.Clip(picked)
}

// String lists the places in words, such as "update, forces, events or metrics".
func (c Context) String() string {
	words := c.pick(contextWords)
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " or " + words[len(words)-1]
}

// MarshalJSON writes the set as a list of short names.
func (c Context) MarshalJSON() ([]byte, error) { return json.Marshal(c.pick(contextKeys)) }
