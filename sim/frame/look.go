package frame

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/mote-sim/mote/sim/behavior"
	"github.com/mote-sim/mote/sim/scene"
)

// Look is the part of a scene that a viewer needs.
type Look struct {
	Background scene.Vec3   `json:"background"`
	Camera     scene.Camera `json:"camera"`
	World      Box          `json:"world"`
	Wraps      bool         `json:"wraps"`
	// Bounded is set when the framing is the world's box, and clear when it follows the contents.
	Bounded bool `json:"bounded"`
	// Ground is the height of the lowest floor, if there is one to draw. FieldY is the height at which fields lie.
	Ground   *float64     `json:"ground,omitempty"`
	FieldY   float64      `json:"fieldY"`
	Systems  []SystemLook `json:"systems"`
	Fields   []FieldLook  `json:"fields"`
	Entities []EntityLook `json:"entities"`
}

// SystemLook says how a system is drawn.
type SystemLook struct {
	Name string `json:"name"`
	scene.SystemRender
}

// FieldLook says how a field is drawn. Its Colors are always filled in.
type FieldLook struct {
	Name string `json:"name"`
	scene.FieldRender
}

// EntityLook says how an entity is drawn. Position is the authored one, relative to Parent.
type EntityLook struct {
	Name     string     `json:"name"`
	Shape    string     `json:"shape"`
	Color    scene.Vec3 `json:"color"`
	Parent   string     `json:"parent,omitempty"`
	Position scene.Vec3 `json:"position"`
	Paths    []Path     `json:"paths,omitempty"`
}

// Path is the track of the entity's behavior at this index: an orbit, or a line through waypoints.
// It is in the parent's frame, but for an orbit about an entity.
type Path struct {
	Behavior  int          `json:"behavior"`
	Orbit     *Orbit       `json:"orbit,omitempty"`
	Waypoints []scene.Vec3 `json:"waypoints,omitempty"`
	Closed    bool         `json:"closed,omitempty"`
}

// Orbit is the circle cos θ·U + sin θ·W about the entity Centre, or else about Point.
type Orbit struct {
	Centre string     `json:"centre,omitempty"`
	Point  scene.Vec3 `json:"point"`
	U      scene.Vec3 `json:"u"`
	W      scene.Vec3 `json:"w"`
}

func describe(doc *scene.Scene) *Look {
	world := Box{doc.World.Min, doc.World.Max}
	look := &Look{
		Background: doc.Background,
		Camera:     doc.Camera,
		World:      world, Wraps: doc.World.Edges == "wrap", Bounded: framesWorld(doc),
		Ground: ground(doc), FieldY: min(max(0, world.Min[1]), world.Max[1]),
		Systems: []SystemLook{}, Fields: []FieldLook{}, Entities: []EntityLook{},
	}
	for _, system := range doc.Systems {
		look.Systems = append(look.Systems, SystemLook{system.Name, system.Render})
	}
	for _, field := range doc.Fields {
		render := field.Render
		render.Colors = colorStops(render)
		look.Fields = append(look.Fields, FieldLook{field.Name, render})
	}
	for _, entity := range doc.Entities {
		look.Entities = append(look.Entities,
			EntityLook{entity.Name, entity.Shape, entity.Color, entity.Parent, entity.Position, paths(entity.Behaviors)})
	}
	return look
}

func ground(doc *scene.Scene) (lowest *float64) {
	for _, system := range doc.Systems {
		if system.Ground == nil || doc.World.Min[1] == doc.World.Max[1] {
			continue
		}
		y := system.Ground.Y.Value
		for _, param := range doc.Params {
			if param.Name == system.Ground.Y.Param {
				y = param.Value
			}
		}
		if lowest == nil || y < *lowest {
			lowest = &y
		}
	}
	return lowest
}

func paths(behaviors []scene.Behavior) (found []Path) {
	for i, b := range behaviors {
		switch b.Type {
		case "orbit":
			u, w := behavior.OrbitAxes(b)
			orbit := &Orbit{b.Center, b.CenterPoint, mgl64.Vec3(u).Mul(b.Radius), mgl64.Vec3(w).Mul(b.Radius)}
			found = append(found, Path{Behavior: i, Orbit: orbit})
		case "path_follow":
			found = append(found, Path{Behavior: i, Waypoints: b.Waypoints, Closed: b.Mode == "loop"})
		}
	}
	return found
}
