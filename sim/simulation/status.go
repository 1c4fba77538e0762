package simulation

import (
	"encoding/json"
	"math"

	"github.com/mote-sim/mote/sim/diag"
)

// Status is the small part of a simulation's state.
type Status struct {
	Step int     `json:"step"`
	Time float64 `json:"time"`
	// PausedBy names what paused the last step: events, pause() or stopWhen. It is empty otherwise.
	PausedBy []string       `json:"pausedBy,omitempty"`
	Systems  []SystemStatus `json:"systems"`
	Metrics  []Metric       `json:"metrics"`
	Events   []EventCount   `json:"events"`
}

// SystemStatus counts a system's particles.
type SystemStatus struct {
	Name      string `json:"name"`
	Alive     int    `json:"alive"`
	Capacity  int    `json:"capacity"`
	Dropped   uint64 `json:"dropped"`
	NonFinite uint64 `json:"nonFinite"`
}

// Metric is a metric's value at the end of a step.
type Metric struct {
	Name  string `json:"name"`
	Value Float  `json:"value"`
}

// EventCount says how often an event has fired.
type EventCount struct {
	System string `json:"system"`
	ID     int    `json:"id"`
	Name   string `json:"name"`
	Count  uint64 `json:"count"`
}

// Firing is an entry of the event log.
type Firing struct {
	System       string   `json:"system"`
	ID           int      `json:"id"`
	Name         string   `json:"name"`
	Particle     int      `json:"particle"`
	Step         int      `json:"step"`
	Time         float64  `json:"time"`
	Position     [3]Float `json:"position"`
	CrossingTime *float64 `json:"crossingTime,omitempty"`
}

// Probed is the value that one expression took.
type Probed struct {
	diag.Place
	Kind  string  `json:"kind"`
	Type  string  `json:"type"`
	Value []Float `json:"value"`
}

// Float is a simulated number. In JSON a non-finite one is null.
type Float float32

// MarshalJSON implements json.Marshaler.
func (f Float) MarshalJSON() ([]byte, error) {
	if math.IsNaN(float64(f)) || math.IsInf(float64(f), 0) {
		return []byte("null"), nil
	}
	return json.Marshal(float32(f))
}

// UnmarshalJSON implements json.Unmarshaler.
func (f *Float) UnmarshalJSON(data []byte) error {
	*f = Float(math.NaN())
	return json.Unmarshal(data, (*float32)(f))
}
