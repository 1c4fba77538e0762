package editor

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mote-sim/mote/sim/jsonc"
	"github.com/mote-sim/mote/sim/lang"
	"github.com/mote-sim/mote/sim/scene"
)

// previewLines is how much of a program the form shows.
const previewLines = 4

func scalar(c *Control, at slot) {
	box := Box{Value: spelling(at.value), Placeholder: cmp.Or(at.look().placeholder, spelling(at.shape.fallback()))}
	switch at.shape.word("type") {
	case "boolean":
		c.Kind, box = Bool, Box{Value: spelling(at.effective())}
	case "string":
		if c.Kind = Text; at.key() == "description" || at.key() == "pattern" {
			c.Kind = Paragraph
		}
	default:
		c.Kind, c.Whole, c.TakesParam = Number, at.shape.isWhole(), at.shape.takesParam()
	}
	c.Boxes = []Box{box}
}

func vector(c *Control, at slot) {
	list := at.shape.vector()
	item := list.part("items")
	c.Kind, c.Whole, c.TakesParam = Vector, item.isWhole(), item.takesParam()
	fewest, _ := strconv.Atoi(spelling(get(list.schema, "minItems")))
	most, _ := strconv.Atoi(spelling(get(list.schema, "maxItems")))
	c.MayBeScalar = len(at.shape.cases("anyOf")) > 0 || fewest < most
	parts := strings.Fields(cmp.Or(at.look().parts, "x y z w"))
	for i, part := range parts[:min(most, len(parts))] {
		box := Box{Label: part, Value: component(at.value, i), Placeholder: component(at.shape.fallback(), i)}
		// One number stands for every component.
		if lone := at.effective(); i > 0 && fewest == most && lone != nil && !is(lone, jsonc.List) {
			box.Placeholder = spelling(lone)
		}
		c.Boxes = append(c.Boxes, box)
	}
}

func component(value *jsonc.Value, index int) string {
	switch {
	case index < length(value):
		return spelling(value.At(index))
	case index == 0:
		return spelling(value)
	}
	return ""
}

// color has the text as its first box and, for the swatch, the colour that applies as its second.
func color(c *Control, at slot) {
	c.Kind = Color
	c.Boxes = []Box{{Value: cmp.Or(text(at.value), hex(at.value)), Placeholder: hex(at.shape.fallback())}, {Value: cmp.Or(hex(at.effective()), "#000000")}}
}

func hex(value *jsonc.Value) string {
	rgb, ok := lang.ParseColor(text(value))
	if !ok && length(value) != 3 {
		return ""
	}
	spelled := "#"
	for i, level := range rgb {
		if !ok {
			level, _ = strconv.ParseFloat(spelling(value.At(i)), 64)
		}
		spelled += fmt.Sprintf("%02x", int(math.Round(255*min(max(level, 0), 1))))
	}
	return spelled
}

func choose(c *Control, at slot, choices []string) {
	c.Kind = Choice
	chosen := spelling(at.effective())
	if at.shape.fallback() == nil && (!at.required || chosen == "") {
		c.Options = []Option{{Label: cmp.Or(at.look().placeholder, "none"), Selected: chosen == ""}}
	}
	if chosen != "" && !slices.Contains(choices, chosen) {
		choices = append(slices.Clip(choices), chosen)
	}
	for _, choice := range choices {
		label := choice
		if at.shape.word("x-names") == "" {
			label = cmp.Or(optionLabels[choice], choice)
		}
		c.Options = append(c.Options, Option{Label: label, Value: encode(choice), Selected: choice == chosen})
	}
}

func (d *Document) formula(c *Control, at slot) {
	c.Kind, c.Boxes = Formula, []Box{{Value: d.code(at), Placeholder: at.look().placeholder}}
	c.Buttons = []Button{{Icon: "graph", Label: "Open in the graph", Program: at.path}}
}

func (d *Document) program(c *Control, at slot) {
	c.Kind = Program
	if code := strings.TrimSpace(d.code(at)); code != "" {
		lines := strings.Split(code, "\n")
		if len(lines) > previewLines {
			lines = append(lines[:previewLines-1], fmt.Sprintf("… and %d more lines", len(lines)-previewLines+1))
		}
		for _, line := range lines {
			c.Boxes = append(c.Boxes, Box{Value: line})
		}
	}
}

// code is the text of a program or an expression; of a broken one, whatever was written.
func (d *Document) code(at slot) string {
	if at.value == nil || is(at.value, jsonc.String) {
		return text(at.value)
	}
	if i := slices.IndexFunc(d.sites, func(site scene.Site) bool { return site.Path == at.path }); i >= 0 && !d.sites[i].Broken {
		return d.sites[i].Code.Text()
	}
	var lines []string
	for _, line := range elements(at.value) {
		lines = append(lines, cmp.Or(text(line), encode(plain(line))))
	}
	return cmp.Or(strings.Join(lines, "\n"), encode(plain(at.value)))
}

func encode(value any) string { return string(jsonc.Write(value, "")) }
