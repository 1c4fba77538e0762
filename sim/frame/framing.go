package frame

import (
	"math"
	"slices"

	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
)

var (
	defaultWorld = Box{scene.Vec3{-50, -50, -50}, scene.Vec3{50, 50, 50}}
	oblique      = scene.Vec3{0.22, 0.34, 0.91}
	// faceOn is by the axis that is flat. From above there is a slight lean, which puts -Z at the top of the picture.
	faceOn = [3]scene.Vec3{{1, 0, 0}, {0, 1, 1e-4}, {0, 0, 1}}
)

// framesWorld says whether the world's box means something, and is not just the default that an open scene ignores.
func framesWorld(doc *scene.Scene) bool {
	return doc.World.Edges != "open" || len(doc.Fields) > 0 || Box{doc.World.Min, doc.World.Max} != defaultWorld
}

func framing(doc *scene.Scene, look *Look, view *simulation.View, contents []Box) Framing {
	filled := entityBounds(look, view)
	for _, content := range contents {
		filled = filled.Union(content)
	}
	world := Box{doc.World.Min, doc.World.Max}.padded(0)
	for _, axis := range []int{1, 2, 0} {
		if world.Min[axis] == world.Max[axis] && world.Extent() > 0 {
			return Framing{world, faceOn[axis]}
		}
	}
	switch {
	case len(doc.Fields) > 0 && filled.Max[1]-filled.Min[1] < world.Extent()/20:
		world.Min[1], world.Max[1] = look.FieldY, look.FieldY
		return Framing{world, faceOn[1]}
	case framesWorld(doc) && world.Extent() > 0:
		return Framing{world, oblique}
	case filled.isEmpty():
		filled = Box{}
	}
	if look.Ground != nil && math.Abs(*look.Ground-filled.Centre()[1]) < 50*max(filled.Extent(), 1) {
		filled.Min[1], filled.Max[1] = min(filled.Min[1], *look.Ground), max(filled.Max[1], *look.Ground)
	}
	if filled.Extent() == 0 {
		filled = filled.padded(2)
	}
	// A lone body should not fill the picture.
	if !slices.ContainsFunc(view.Systems, func(system simulation.SystemView) bool { return system.Alive > 1 }) {
		filled = filled.padded(min(filled.Extent(), 1.5))
	}
	return Framing{filled, oblique}
}

// entityBounds holds the entities and the whole of their paths, so that the camera need not chase them.
func entityBounds(look *Look, view *simulation.View) Box {
	bounds := nothing
	for _, entity := range look.Entities {
		pose := view.Entities[entity.Name]
		reach := Box{pose.Position, pose.Position}
		for _, path := range entity.Paths {
			if entity.Parent != "" {
				break // its paths move with the parent
			}
			for _, waypoint := range path.Waypoints {
				reach = reach.Union(Box{waypoint, waypoint})
			}
			if orbit := path.Orbit; orbit != nil {
				circle := Box{orbit.Point, orbit.Point}
				if centre, ok := view.Entities[orbit.Centre]; ok {
					circle = Box{centre.Position, centre.Position}
				}
				for axis := range 3 {
					radius := math.Hypot(orbit.U[axis], orbit.W[axis])
					circle.Min[axis], circle.Max[axis] = circle.Min[axis]-radius, circle.Max[axis]+radius
				}
				reach = reach.Union(circle)
			}
		}
		reach = reach.padded(0)
		for axis, scale := range pose.Scale {
			reach.Min[axis], reach.Max[axis] = reach.Min[axis]-math.Abs(finite(scale))/2, reach.Max[axis]+math.Abs(finite(scale))/2
		}
		bounds = bounds.Union(reach)
	}
	return bounds
}
