package simulation

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/mote-sim/mote/sim/compile"
	"github.com/mote-sim/mote/sim/core"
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

// Status costs no device work.
func (s *Simulation) Status() Status { return s.status(s.model, s.moment.Step) }

func wide(words []uint32, at int) uint64 { return uint64(words[at]) | uint64(words[at+1])<<32 }

func (l ledgers) status(model *compile.Model, step int) Status {
	status := Status{Step: step, Time: float64(step) * model.Scene.Dt, Systems: []SystemStatus{}, Metrics: []Metric{}, Events: []EventCount{}}
	for _, pause := range model.Pauses {
		if step > 0 && l.tally[pause.Word] == uint32(step) {
			status.PausedBy = append(status.PausedBy, pause.Name)
		}
	}
	for _, system := range model.Systems {
		status.Systems = append(status.Systems, SystemStatus{
			Name: system.Name, Alive: int(l.control[system.Born] - l.tally[system.Died]), Capacity: system.Core.Capacity,
			Dropped: wide(l.control, system.Dropped), NonFinite: wide(l.tally, system.NonFinite),
		})
		for _, event := range system.Events {
			status.Events = append(status.Events, EventCount{system.Name, event.ID, event.Name, wide(l.tally, event.Count)})
		}
	}
	for i, word := range model.Metrics {
		status.Metrics = append(status.Metrics, Metric{model.Scene.Metrics[i].Name, Float(math.Float32frombits(l.control[word]))})
	}
	return status
}

// Log returns the first 1,000 firings.
func (s *Simulation) Log() ([]Firing, error) {
	if s.model.Log == nil || int(s.control[s.model.Logged]) <= len(s.log) {
		return s.log, nil
	}
	missing := int(s.control[s.model.Logged]) - len(s.log)
	words, err := s.read(core.Span{Table: s.model.Log, At: len(s.log) * compile.LogWords, Len: missing * compile.LogWords})
	if err != nil {
		return nil, err
	}
	s.log = slices.Clip(s.log)
	for entry := range slices.Chunk(words[0], compile.LogWords) {
		system, values, dt := s.model.Systems[entry[compile.LogSystem]], floats(entry), s.model.Scene.Dt
		event, step := system.Events[entry[compile.LogEvent]], int(entry[compile.LogStep])
		firing := Firing{System: system.Name, ID: event.ID, Name: event.Name, Particle: int(entry[compile.LogParticle]), Step: step, Time: float64(step) * dt}
		for i := range firing.Position {
			firing.Position[i] = Float(values[compile.LogPosition+i])
		}
		if fraction := float64(values[compile.LogFraction]); fraction >= 0 {
			firing.CrossingTime = new((float64(step-1) + fraction) * dt)
		}
		s.log = append(s.log, firing)
	}
	return s.log, nil
}
