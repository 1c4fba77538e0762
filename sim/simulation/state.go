package simulation

import (
	"math"
	"slices"

	"github.com/mote-sim/mote/sim/behavior"
	"github.com/mote-sim/mote/sim/compile"
	"github.com/mote-sim/mote/sim/core"
)

// Parts are the parts of a state that can be asked for.
var Parts = []string{"systems", "patchFields", "entities", "metrics", "events"}

// State is a simulation in host memory, safe to use from any goroutine.
type State struct {
	Step   int
	Time   float64
	Paused bool
	Engine string
	// Parts lists which of the members below were asked for.
	Parts       []string
	Systems     []SystemState
	PatchFields []FieldState
	Entities    map[string]behavior.Pose
	Metrics     []Metric
	Events      []Firing
}

// SystemState lists live particles in id order.
type SystemState struct {
	SystemStatus
	IDs []uint32
	// Attributes ends with scratch and links where there are any.
	Attributes []Attribute
}

// Attribute has Width numbers for each live particle. List is set for vectors, scratch and links.
type Attribute struct {
	Name   string
	Width  int
	List   bool
	Values []float32
}

// Attribute finds an attribute by name, or is nil.
func (s *SystemState) Attribute(name string) *Attribute {
	if i := slices.IndexFunc(s.Attributes, func(a Attribute) bool { return a.Name == name }); i >= 0 {
		return &s.Attributes[i]
	}
	return nil
}

// FieldState is a field's cells, row by row.
type FieldState struct {
	Name   string
	Size   [2]int
	Values []float32
}

// State reads back the named parts, or all when there are none.
func (s *Simulation) State(only ...string) (*State, error) {
	status := s.Status()
	state := &State{Step: status.Step, Time: status.Time, Paused: len(status.PausedBy) > 0, Engine: s.engine.Info().Engine, Parts: Parts}
	if len(only) > 0 {
		state.Parts = only
	}
	for _, part := range state.Parts {
		var err error
		switch part {
		case "systems":
			state.Systems = make([]SystemState, len(status.Systems))
			for i := 0; i < len(status.Systems) && err == nil; i++ {
				state.Systems[i], err = s.systemState(s.model.Systems[i], 0, int(s.control[s.model.Systems[i].Extent]))
				state.Systems[i].SystemStatus = status.Systems[i]
			}
		case "patchFields":
			state.PatchFields, err = s.fieldStates()
		case "entities":
			state.Entities = s.entityPoses()
		case "metrics":
			state.Metrics = status.Metrics
		case "events":
			state.Events, err = s.Log()
		default:
			err = unknown("part of the state called", part, "only", Parts)
		}
		if err != nil {
			return nil, err
		}
	}
	return state, nil
}

func (s *Simulation) fieldStates() ([]FieldState, error) {
	var states []FieldState
	for _, field := range s.model.Fields {
		words, err := s.read(whole(field.Values))
		if err != nil {
			return nil, err
		}
		states = append(states, FieldState{field.Name, field.Cells, floats(words[0])})
	}
	return states, nil
}

// systemState reads the live particles with ids from first up to end.
func (s *Simulation) systemState(system *compile.System, first, end int) (SystemState, error) {
	population, err := s.particles(system, first, end)
	if err != nil {
		return SystemState{}, err
	}
	state := SystemState{IDs: []uint32{}}
	for id, alive := range population.Alive {
		if alive {
			state.IDs = append(state.IDs, uint32(first+id))
		}
	}
	// add takes, for each component, its word by id; a single word stands for every particle's.
	add := func(name string, list bool, components [][]uint32, convert func(uint32) float32) []float32 {
		values := make([]float32, len(components)*len(state.IDs))
		for part, words := range components {
			for i, id := range state.IDs {
				values[i*len(components)+part] = convert(words[min(int(id)-first, len(words)-1)])
			}
		}
		state.Attributes = append(state.Attributes, Attribute{name, len(components), list, values})
		return values
	}
	addColumns := func(name string, columns []*compile.Column, convert func(uint32) float32) []float32 {
		components := make([][]uint32, len(columns))
		for i, column := range columns {
			if components[i] = population.Columns[column.Index]; column.Index < 0 {
				components[i] = []uint32{column.Value}
			}
		}
		return add(name, len(columns) > 1, components, convert)
	}
	for _, attribute := range system.Attributes {
		if attribute.Name != "max_age" {
			if addColumns(attribute.Name, attribute.Columns, math.Float32frombits); attribute.Name == "rgb" {
				addColumns("color", system.Lookup("color"), math.Float32frombits)
			}
			continue
		}
		ages := addColumns("age", []*compile.Column{system.AgeOrigin}, func(origin uint32) float32 {
			return float32(float64(uint32(s.moment.Step)-origin) * s.model.Scene.Dt)
		})
		shares := slices.Clone(addColumns("max_age", attribute.Columns, math.Float32frombits))
		for i, limit := range shares {
			if shares[i] = 0; limit > 0 {
				shares[i] = min(ages[i]/limit, 1)
			}
		}
		state.Attributes = append(state.Attributes, Attribute{Name: "normalized_age", Width: 1, Values: shares})
	}
	for _, rows := range []struct {
		name    string
		table   *core.Table
		convert func(uint32) float32
	}{
		{"scratch", system.Scratch, math.Float32frombits},
		{"links", system.LinkTable, func(idPlusOne uint32) float32 { return float32(idPlusOne) - 1 }},
	} {
		if rows.table != nil {
			var spans []core.Span
			for at := first; at < rows.table.Len; at += system.Core.Capacity {
				spans = append(spans, core.Span{Table: rows.table, At: at, Len: end - first})
			}
			words, err := s.read(spans...)
			if err != nil {
				return SystemState{}, err
			}
			add(rows.name, true, words, rows.convert)
		}
	}
	return state, nil
}
