package editor

import (
	"os"
	"slices"
	"strings"

	"github.com/mote-sim/mote/sim/fault"
	"github.com/mote-sim/mote/sim/jsonc"
	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/splice"
)

// snippet is a common piece of a system. In its code $name is one of its sliders, and $centre the middle of the world.
type snippet struct {
	name, help string
	sliders    []slider
	force      string
	update     []string
}

type slider struct {
	name       string
	value, max float64
}

var snippets = []snippet{
	{name: "Gravity", help: "A constant pull downwards.", sliders: []slider{{"gravity", 9.81, 30}}, force: "vec3(0, -$gravity * mass, 0)"},
	{name: "Drag", help: "Slows particles in proportion to their speed.", sliders: []slider{{"drag", 0.5, 5}}, force: "-$drag * velocity"},
	{
		name: "Vortex", help: "Swirls about the world's vertical axis.", sliders: []slider{{"swirl", 6, 40}},
		force: "$swirl * mass * normalize(cross(vec3(0, 1, 0), position - $centre))",
	},
	{
		name: "Attractor", help: "Pulls towards the middle of the world.", sliders: []slider{{"attraction", 8, 40}},
		force: "$attraction * mass * normalize($centre - position)",
	},
	{name: "Colour over life", help: "From gold to rose, fading out. Needs a lifetime.", update: []string{
		"rgb = mix(#ffd27a, #ff3d6e, normalized_age)",
		"alpha = 1 - normalized_age",
	}},
	{
		name: "Flocking", help: "Cohesion, alignment and separation at a steady speed.",
		sliders: []slider{{"sight", 5, 15}, {"cohesion", 1, 5}, {"alignment", 2, 5}, {"separation", 4, 10}, {"cruise", 6, 20}},
		update: []string{
			"velocity += $cohesion * (neighbor.meanPos($sight) - position) * dt",
			"velocity += $alignment * neighbor.meanVel($sight) * dt",
			"velocity += $separation * neighbor.sep(0.4 * $sight) * dt",
			"velocity = $cruise * normalize(velocity)",
		},
	},
}

func snippetOffers(system string) (offers []Button) {
	for _, s := range snippets {
		offers = append(offers, Button{Label: s.name, Help: s.help, Edit: newEdit("snippet", system, s.name)})
	}
	return offers
}

func (d *Document) addSnippet(system, name string) (source []byte, err error) {
	index := slices.IndexFunc(snippets, func(s snippet) bool { return s.name == name })
	if index < 0 || !strings.HasPrefix(system, "systems[") || d.find(system) == nil {
		return nil, fault.New(fault.Invalid, "there is no snippet %q for %s", name, system)
	}
	s, source, world := snippets[index], d.Source, d.world()
	var centre scene.Vec3
	for axis := range centre {
		centre[axis] = (world.Min[axis] + world.Max[axis]) / 2
	}
	names := map[string]string{"centre": vec3(centre)}
	for _, p := range s.sliders {
		// A param of that name is shared, so that one gravity slider serves every system.
		if names[p.name] = p.name; d.find("params."+p.name) == nil {
			names[p.name] = d.freeName(p.name)
			if source, err = splice.Set(source, "params."+names[p.name], jsonc.Of("value", p.value, "min", 0, "max", p.max)); err != nil {
				return nil, err
			}
		}
	}
	expand := func(code string) string { return os.Expand(code, func(name string) string { return names[name] }) }
	if s.force != "" {
		source, _, err = splice.Append(source, system+".forces", expand(s.force))
		return source, err
	}
	return d.extendProgram(source, system+".update", strings.Split(expand(strings.Join(s.update, "\n")), "\n"))
}

// extendProgram adds lines to a program, in whichever form it is written: a list may mix lines and nodes.
func (d *Document) extendProgram(source []byte, path string, lines []string) (edited []byte, err error) {
	switch written := d.find(path); {
	case is(written, jsonc.Map):
		source, err = splice.Set(source, path, []any{d.written(written)})
	case length(written) == 0:
		if code := strings.TrimSpace(text(written)); code != "" {
			lines = append(strings.Split(code, "\n"), lines...)
		}
		return splice.Set(source, path, jsonc.Lines(lines))
	}
	for i := 0; i < len(lines) && err == nil; i++ {
		source, _, err = splice.Append(source, path, lines[i])
	}
	return source, err
}

// written is a value's own text, comments and all.
func (d *Document) written(value *jsonc.Value) jsonc.Raw {
	start, end := value.Span()
	return jsonc.Raw(d.Source[start:end])
}
