package live

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/timeline"
)

// Object is a JSON object that the scene's own checker looks into.
type Object struct{ json.RawMessage }

// AddBehaviorArgs are the arguments of gen_add_behavior.
type AddBehaviorArgs struct {
	Entity   string `json:"entity" doc:"An entity's name, or camera."`
	Behavior Object `json:"behavior" doc:"{type, …}, of type orbit {center, center_point, radius, speed, axis, phase, tilt}, spin {axis, speed}, bob {axis, amplitude, frequency, phase}, look_at {target}, pulse {min_scale, max_scale, frequency}, path_follow {waypoints, speed, mode, orient_to_path} or bounce {height, gravity, damping, surface_y}. Angles are degrees."`
}

// AddedBehavior is the result of gen_add_behavior.
type AddedBehavior struct {
	ID string `json:"behavior_id"`
}

// ListBehaviorsArgs are the arguments of gen_list_behaviors.
type ListBehaviorsArgs struct {
	Entity string `json:"entity,omitempty" doc:"All entities when absent."`
}

// BehaviorList is the result of gen_list_behaviors.
type BehaviorList struct {
	Behaviors []ListedBehavior `json:"behaviors"`
	Paused    bool             `json:"paused"`
}

// ListedBehavior is a behavior and its entity.
type ListedBehavior struct {
	Entity   string `json:"entity"`
	ID       string `json:"behavior_id"`
	Type     string `json:"type"`
	Behavior Object `json:"behavior"`
}

// RemoveBehaviorArgs are the arguments of gen_remove_behavior.
type RemoveBehaviorArgs struct {
	Entity string `json:"entity"`
	ID     string `json:"behavior_id,omitempty" doc:"All of the entity's behaviors when absent."`
}

// RemovedBehaviors is the result of gen_remove_behavior.
type RemovedBehaviors struct {
	Removed int `json:"removed"`
}

// PauseBehaviorsArgs are the arguments of gen_pause_behaviors.
type PauseBehaviorsArgs struct {
	Pause  *bool `json:"pause,omitempty"`
	Paused *bool `json:"paused,omitempty" doc:"Another spelling of pause."`
}

// AddEntityArgs are the arguments of gen_add_entity.
type AddEntityArgs struct {
	Entity Object `json:"entity" doc:"{name, shape, position, rotation, scale, color, parent, behaviors}; shape is sphere, box, cylinder, cone, torus, plane or none."`
}

// RemoveEntityArgs are the arguments of gen_remove_entity.
type RemoveEntityArgs struct {
	Entity string `json:"entity"`
}

// EntityList is the result of adding or removing an entity.
type EntityList struct {
	Entities []string `json:"entities" doc:"The names of all the scene's entities."`
}

var tools = []*Operation{
	ask(Operation{Name: "gen_add_behavior", Summary: "Add a behavior to an entity; its clock starts now", Changes: true, Tool: true}, reviving, addBehavior),
	ask(Operation{Name: "gen_list_behaviors", Summary: "List the behaviors of one entity or of all", Tool: true}, loaded, listBehaviors),
	ask(Operation{Name: "gen_remove_behavior", Summary: "Remove one or all of an entity's behaviors", Changes: true, Tool: true}, reviving, removeBehavior),
	ask(Operation{Name: "gen_pause_behaviors", Summary: "Freeze or release the behaviors' clock, while particles go on", Changes: true, Tool: true}, reviving, pauseBehaviors),
	ask(Operation{Name: "gen_add_entity", Summary: "Create an entity", Changes: true, Tool: true}, reviving, func(r *run, _ *job, args AddEntityArgs) (EntityList, error) {
		return r.editEntities(r.scene().AddEntity(args.Entity.RawMessage, r.host.config.Limits))
	}),
	ask(Operation{Name: "gen_remove_entity", Summary: "Remove an entity", Changes: true, Tool: true}, reviving, func(r *run, _ *job, args RemoveEntityArgs) (EntityList, error) {
		return r.editEntities(r.scene().RemoveEntity(args.Entity, r.host.config.Limits))
	}),
}

func addBehavior(r *run, _ *job, args AddBehaviorArgs) (AddedBehavior, error) {
	edited, id, err := r.scene().AddBehavior(args.Entity, args.Behavior.RawMessage, r.line.Sim().BehaviorTime(), r.host.config.Limits)
	if err != nil {
		return AddedBehavior{}, err
	}
	input := timeline.Input{Source: new(string(edited.Source)), Added: &timeline.Added{Entity: args.Entity, ID: id}}
	return AddedBehavior{ID: id}, r.apply(input)
}

func listBehaviors(r *run, _ *job, args ListBehaviorsArgs) (BehaviorList, error) {
	list := BehaviorList{Behaviors: []ListedBehavior{}, Paused: r.line.Setting().BehaviorsPaused}
	names := []string{args.Entity}
	if args.Entity == "" {
		if names = entityNames(r.scene()); !slices.Contains(names, "camera") {
			names = append(names, "camera")
		}
	}
	for _, name := range names {
		behaviors, err := r.scene().BehaviorsOf(name)
		if err != nil {
			return list, err
		}
		for _, behavior := range behaviors {
			written, err := json.Marshal(behavior)
			if err != nil {
				return list, err
			}
			list.Behaviors = append(list.Behaviors, ListedBehavior{Entity: name, ID: behavior.ID, Type: behavior.Type, Behavior: Object{written}})
		}
	}
	return list, nil
}

func removeBehavior(r *run, _ *job, args RemoveBehaviorArgs) (RemovedBehaviors, error) {
	before, err := r.scene().BehaviorsOf(args.Entity)
	if err != nil {
		return RemovedBehaviors{}, err
	}
	removed := RemovedBehaviors{Removed: 1}
	if args.ID == "" {
		removed.Removed = len(before)
	}
	return removed, r.edit(r.scene().RemoveBehavior(args.Entity, args.ID, r.host.config.Limits))
}

func pauseBehaviors(r *run, _ *job, args PauseBehaviorsArgs) (BehaviorsArgs, error) {
	pause := cmp.Or(args.Pause, args.Paused)
	if pause == nil || args.Paused != nil && *args.Paused != *pause {
		return BehaviorsArgs{}, errors.New("give pause, true or false, once")
	}
	return BehaviorsArgs{Paused: *pause}, r.apply(timeline.Input{PauseBehaviors: pause})
}

func (r *run) editEntities(edited *scene.Scene, err error) (EntityList, error) {
	err = r.edit(edited, err)
	return EntityList{Entities: entityNames(r.scene())}, err
}

func entityNames(doc *scene.Scene) []string {
	names := []string{}
	for _, entity := range doc.Entities {
		names = append(names, entity.Name)
	}
	return names
}
