package scene

import (
	"fmt"
	"maps"
	"slices"

	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/jsonc"
	"github.com/mote-sim/mote/sim/lang"
)

// BuiltinAttributes are the stored attributes of every particle, with their initial values.
var BuiltinAttributes = []struct {
	Name    string
	Initial []float64
}{
	{"position", []float64{0, 0, 0}},
	{"velocity", []float64{0, 0, 0}},
	{"rgb", []float64{1, 1, 1}},
	{"breed", []float64{0}},
	{"alpha", []float64{1}},
	{"size", []float64{1}},
	{"rotation", []float64{0}},
	{"mass", []float64{1}},
	{"age", []float64{0}},
	{"max_age", []float64{0}},
}

// reservedKeys stand beside the attributes in a system's state or in an explicit particle.
var reservedKeys = []string{"alive", "dropped", "nonFinite", "scratch", "links", "forces", "events"}

// CanNameAttribute reports whether a name is open to a custom attribute, the scene's other names aside.
func CanNameAttribute(name string) bool {
	return lang.IsName(name) && !lang.IsBuiltin(name) && !slices.Contains(reservedKeys, name)
}

func builtinWidths() map[string]int {
	widths := map[string]int{"color": 4}
	for _, attribute := range BuiltinAttributes {
		widths[attribute.Name] = len(attribute.Initial)
	}
	return widths
}

// attributeValue is a number, a vector or a colour; a number may be a param's name.
var attributeValue = kind[Attribute]{
	schema: func() jsonc.Object {
		number := anyNumber.orParam()
		return jsonc.Of("anyOf", []any{number.schema(), list(number).schema().With("minItems", 2).With("maxItems", 4)})
	},
	read: func(d *decoder, v *jsonc.Value) Attribute {
		attribute := Attribute{At: v.Place(), Name: v.Key}
		// Literals share the attribute's place, which saves most of the memory of a large list of particles.
		add := func(part *jsonc.Value) {
			if part.Kind() == jsonc.String {
				attribute.Initial = append(attribute.Initial, d.param(part))
			} else {
				attribute.Initial = append(attribute.Initial, Number{At: attribute.At, Value: part.Float()})
			}
		}
		switch literal := v.Literal(); {
		case v.Len() >= 2 && v.Len() <= 4:
			attribute.Initial = make([]Number, 0, v.Len())
			for _, part := range v.Elements() {
				add(part)
			}
		case v.Kind() == jsonc.String && literal[1] == '#':
			for _, level := range color.read(d, v) {
				attribute.Initial = append(attribute.Initial, Number{At: attribute.At, Value: level})
			}
		case v.Kind() == jsonc.String, v.Kind() == jsonc.Number:
			add(v)
		default:
			v.Mismatch("a number, a list of 2 to 4 numbers or a colour")
		}
		return attribute
	},
}

var customAttribute = kind[Attribute]{schema: attributeValue.schema, read: func(d *decoder, v *jsonc.Value) Attribute {
	attribute := attributeValue.read(d, v)
	if d.checkName(v.KeyPlace(), v.Key) && !CanNameAttribute(v.Key) {
		v.Faults.Advise(v.KeyPlace(), "choose another name", "%s is a key that every system has", diag.Quote(v.Key))
	}
	if d.widths[v.Key] == 0 {
		d.widths[v.Key] = max(len(attribute.Initial), 1)
	}
	return attribute
}}

func (p *Particle) keys() []key {
	return []key{
		bind("scratch", &p.Scratch, singles, none, "The first values of this particle's scratch array."),
		bind("forces", &p.Forces, forces, none, "Forces on this particle alone, after the system's."),
		bind("events", &p.Events, events, none, "Events of this particle alone, after the system's."),
	}
}

var particle = kind[Particle]{schema: particleSchema, read: func(d *decoder, v *jsonc.Value) Particle {
	p := Particle{At: v.Place()}
	for member := range v.Members() {
		switch width := d.widths[member.Key]; {
		case member.Key == "scratch":
			p.Scratch = singles.read(d, member)
		case member.Key == "forces":
			p.Forces = forces.read(d, member)
		case member.Key == "events":
			p.Events = events.read(d, member)
		case width == 0:
			member.Unknown(append(slices.Sorted(maps.Keys(d.widths)), "scratch", "forces", "events"))
		default:
			value := attributeValue.read(d, member)
			if got := len(value.Initial); got != 0 && got != width && (member.Key != "color" || got != 3) {
				member.Mismatch(describeWidth(width))
			}
			p.Values = append(p.Values, value)
		}
	}
	return p
}}

func describeWidth(width int) string {
	if width == 1 {
		return "a number"
	}
	return fmt.Sprintf("a list of %d numbers", width)
}

func particleSchema() jsonc.Object {
	var keys []key
	for _, builtin := range lang.Builtins {
		switch width := builtinWidths()[builtin.Name]; {
		case builtin.Name == "rgb" || builtin.Name == "color":
			keys = append(keys, checked(builtin.Name, attributeValue, none, builtin.Help))
		case width == 3:
			keys = append(keys, checked(builtin.Name, anyNumber.triple(), none, builtin.Help))
		case width == 1:
			keys = append(keys, checked(builtin.Name, anyNumber.orParam(), none, builtin.Help))
		}
	}
	schema := objectSchema(append(keys, new(Particle).keys()...))
	schema[len(schema)-1].Value = attributeValue.schema() // additionalProperties: the custom attributes
	return schema
}
