package frame

import (
	"encoding/json"
	"maps"
	"math"
	"sync"

	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
)

// Encoder turns a run's views into a chain of frames. Only Request and Settled may be called during another call.
type Encoder struct {
	maxParticles, maxCells int

	mutex    sync.Mutex
	lattices map[string]simulation.Lattice
	refitted bool

	sequence uint32
	doc      *scene.Scene
	header   Header
	// steps is the number of steps between the last two frames.
	steps   int
	systems map[string]*systemState
	fields  map[string]*fieldState
	key     []byte
}

// NewEncoder makes an encoder that sends at most so many slots of each system and cells of each field; 0 is no bound.
func NewEncoder(maxParticles, maxCells int) *Encoder {
	return &Encoder{maxParticles: maxParticles, maxCells: maxCells}
}

// Request says how the next view should be captured.
func (e *Encoder) Request() simulation.ViewRequest {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return simulation.ViewRequest{MaxParticles: e.maxParticles, MaxCells: e.maxCells, Lattices: maps.Clone(e.lattices)}
}

// Settled is false when the last view's lattices did not suit it, so that even a paused run is worth capturing again.
func (e *Encoder) Settled() bool {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return !e.refitted
}

// Encode returns the next frame of the chain. The first is a key frame.
func (e *Encoder) Encode(doc *scene.Scene, view *simulation.View) []byte {
	view = Thin(view, e.maxParticles, e.maxCells)
	first := e.doc == nil
	look := e.header.Look
	if doc != e.doc {
		look = describe(doc)
	}
	steps := view.Step - e.header.Step
	scale := 0
	if steps > 0 && e.steps > 0 {
		scale = min(steps*unitScale/e.steps, maxScale)
	}
	contents := survey(view)
	e.refit(doc, view, contents)
	e.header = Header{
		Step: view.Step, Time: view.Time, Look: look, Framing: framing(doc, look, view, contents),
		Systems: []SystemHeader{}, Fields: []FieldHeader{},
	}
	e.header.setPoses(doc, view)

	systems, fields := map[string]*systemState{}, map[string]*fieldState{}
	for i := range view.Systems {
		system := &view.Systems[i]
		state := carry(e.systems, systems, system.Name)
		state.prepare(system, scale)
		e.header.Systems = append(e.header.Systems, state.header)
	}
	for i := range view.Fields {
		field := &view.Fields[i]
		state := carry(e.fields, fields, field.Name)
		state.prepare(field, writtenRange(doc, field.Name))
		e.header.Fields = append(e.header.Fields, state.header)
	}

	sent := e.header
	if doc == e.doc {
		sent.Look = nil
	}
	out := startBody(sent)
	for i := range view.Systems {
		system := &view.Systems[i]
		systems[system.Name].encode(out, system, max(e.header.Framing.Extent(), contents[i].Extent()))
	}
	for i := range view.Fields {
		fields[view.Fields[i].Name].encode(out, view.Fields[i].Values)
	}
	e.sequence++
	e.doc, e.steps, e.systems, e.fields, e.key = doc, steps, systems, fields, nil
	if first {
		e.key = out.seal(e.sequence, keyFlag)
		return e.key
	}
	return out.seal(e.sequence, 0)
}

// Key returns the frame last encoded as a key frame, or nil if there is none. The chain goes on from either.
func (e *Encoder) Key() []byte {
	if e.key != nil || e.doc == nil {
		return e.key
	}
	out := startBody(e.header)
	for _, system := range e.header.Systems {
		e.systems[system.Name].snapshot(out)
	}
	for _, field := range e.header.Fields {
		e.fields[field.Name].levels.snapshot(out, 1)
	}
	e.key = out.seal(e.sequence, keyFlag)
	return e.key
}

func (e *Encoder) refit(doc *scene.Scene, view *simulation.View, contents []Box) {
	lattices, refitted := map[string]simulation.Lattice{}, false
	e.mutex.Lock()
	defer e.mutex.Unlock()
	for i := range view.Systems {
		system := &view.Systems[i]
		fitted := fitLattice(doc, system, contents[i])
		refitted = refitted || fitted != system.Lattice && fitted != e.lattices[system.Name]
		lattices[system.Name] = fitted
	}
	e.lattices, e.refitted = lattices, refitted
}

// carry moves a name's state on to the next frame. Names that a frame lacks are forgotten, at both ends.
func carry[State any](before, after map[string]*State, name string) *State {
	after[name] = before[name]
	if after[name] == nil {
		after[name] = new(State)
	}
	return after[name]
}

func startBody(header Header) *body {
	text, _ := json.Marshal(header) // fails only on a non-finite number, and finite has removed those
	out := &body{}
	out.section(text)
	return out
}

func finite(value float64) float64 {
	if math.IsNaN(value) {
		return 0
	}
	return min(max(value, -1e30), 1e30)
}

func (h *Header) setPoses(doc *scene.Scene, view *simulation.View) {
	pose := func(name string) (flat Pose) {
		p := view.Entities[name]
		for i, value := range append(append(p.Position[:], p.Rotation[:]...), p.Scale[:]...) {
			flat[i] = float32(finite(value))
		}
		return flat
	}
	h.Poses = make([]Pose, len(h.Look.Entities))
	movesCamera := len(doc.Camera.Behaviors) > 0
	for i, entity := range h.Look.Entities {
		h.Poses[i] = pose(entity.Name)
		movesCamera = movesCamera && entity.Name != scene.CameraName
	}
	if movesCamera {
		h.Camera = new(pose(scene.CameraName))
	}
}
