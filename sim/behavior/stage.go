package behavior

import (
	"slices"
	"strings"

	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/scene"
)

// Stage holds a scene's entities, and the camera last unless an entity has its name.
type Stage struct {
	actors []actor
	names  []string
	index  map[string]int
	// order lists the actors so that each comes after those it depends on.
	order []int
}

const nobody = -1

type actor struct {
	authored transform
	parent   int
	layers   []layer
	needs    []dependency
}

type dependency struct {
	actor int
	at    diag.Place
}

// New resolves the names that entities use. The error is a diag.List of unknown names and cycles.
func New(doc *scene.Scene) (*Stage, error) {
	s := &Stage{index: map[string]int{}}
	entities := slices.Clone(doc.Entities)
	isCamera := func(e *scene.Entity) bool { return e.Name == scene.CameraName }
	if !slices.ContainsFunc(entities, isCamera) {
		entities = append(entities, &scene.Entity{
			Name: scene.CameraName, Position: doc.Camera.Position, Scale: scene.Vec3{1, 1, 1}, Behaviors: doc.Camera.Behaviors,
		})
	}
	for i, e := range entities {
		s.names, s.index[e.Name] = append(s.names, e.Name), i
	}
	err := diag.Collect(func(faults *diag.Collector) {
		for _, e := range entities {
			s.actors = append(s.actors, s.newActor(e, faults))
		}
		s.sort(faults)
	})
	if err != nil {
		return nil, err
	}
	if len(entities) > len(doc.Entities) {
		camera := &s.actors[len(doc.Entities)].authored
		camera.face(vec(doc.Camera.Target).Sub(camera.position))
	}
	return s, nil
}

func (s *Stage) newActor(e *scene.Entity, faults *diag.Collector) actor {
	a := actor{authored: transform{e.Position, fromEuler(e.Rotation), e.Scale}, parent: nobody}
	find := func(name string, at diag.Place, key string) int {
		at.Path += "." + key
		found, ok := s.index[name]
		if !ok {
			faults.Advise(at, diag.SuggestOrList(name, s.names), "unknown entity %s", diag.Quote(name))
			return nobody
		}
		a.needs = append(a.needs, dependency{found, at})
		return found
	}
	if e.Parent != "" {
		a.parent = find(e.Parent, e.At, "parent")
	}
	for _, b := range e.Behaviors {
		l := layer{Behavior: b, other: nobody, path: newPath(b)}
		if b.Type == "look_at" {
			l.other = find(b.Target, b.At, "target")
		} else if b.Center != "" {
			l.other = find(b.Center, b.At, "center")
		}
		a.layers = append(a.layers, l)
	}
	return a
}

func (s *Stage) sort(faults *diag.Collector) {
	done, open := make([]bool, len(s.actors)), make([]bool, len(s.actors))
	var trail []string
	var visit func(int)
	visit = func(i int) {
		if done[i] {
			return
		}
		open[i], trail = true, append(trail, s.names[i])
		for _, need := range s.actors[i].needs {
			if name := s.names[need.actor]; open[need.actor] {
				faults.Report(need.at, "these entities depend on each other in a cycle: %s", describeCycle(trail[slices.Index(trail, name):]))
			} else {
				visit(need.actor)
			}
		}
		open[i], done[i], trail = false, true, trail[:len(trail)-1]
		s.order = append(s.order, i)
	}
	for i := range s.actors {
		visit(i)
	}
}

func describeCycle(names []string) string {
	const most = 8
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, diag.Quote(name))
	}
	if len(names) > most {
		quoted = append(quoted, "…")
	}
	return strings.Join(append(quoted, quoted[0]), " → ")
}

// Index returns an entity's place in Names, Poses and Velocities.
func (s *Stage) Index(name string) (int, bool) {
	i, ok := s.index[name]
	return i, ok
}

// Names lists the entities.
func (s *Stage) Names() []string { return s.names }

// Poses returns every world pose at a time on the behaviors' clock.
func (s *Stage) Poses(t float64) []Pose {
	poses := make([]Pose, len(s.actors))
	for i, world := range s.transforms(t, 0) {
		poses[i] = Pose{world.position, [4]float64{world.rotation.X(), world.rotation.Y(), world.rotation.Z(), world.rotation.W}, world.scale}
	}
	return poses
}

// Velocities returns every world velocity. It looks forward, so at a corner or a bounce it is the outgoing one.
func (s *Stage) Velocities(t float64) [][3]float64 {
	const h = 1.0 / (1 << 17) // a power of two, so that t + h loses little
	now, soon, later := s.transforms(t, 0), s.transforms(t, h), s.transforms(t, 2*h)
	velocities := make([][3]float64, len(now))
	for i := range now {
		near, far := soon[i].position.Sub(now[i].position), later[i].position.Sub(now[i].position)
		velocities[i] = near.Mul(4).Sub(far).Mul(1 / (2 * h))
	}
	return velocities
}

// transforms applies the behaviors that have begun by t, at t + ahead: one that begins in between would look like a leap.
func (s *Stage) transforms(t, ahead float64) []transform {
	world := make([]transform, len(s.actors))
	for _, i := range s.order {
		a, parent := &s.actors[i], identity
		if a.parent != nobody {
			parent = world[a.parent]
		}
		world[i] = parent.carry(a.authored)
		for j := range a.layers {
			if l := &a.layers[j]; t >= l.Start {
				l.apply(&world[i], parent, world, t-l.Start+ahead)
			}
		}
	}
	return world
}
