package templates

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/mote-sim/mote/sim/editor"
)

// Fragments are the parts of the editor page that follow the document, by the id of the element that each fills.
// While the document is not JSON, the outline and the pickers keep what they last showed.
func Fragments(doc *editor.Document, selection string) map[string]templ.Component {
	fragments := map[string]templ.Component{"panel-problems": problems(doc.Diagnostics), "inspector": unreadable()}
	if doc.Readable() {
		fragments["outline"] = outline(doc, selection)
		fragments["inspector"] = inspector(doc.Form(selection))
		fragments["program"] = picks(doc.Programs())
		fragments["histogram-of"] = picks(doc.Distributions())
		// The brush starts on the field that is drawn on top.
		fields := doc.Names("patchFields")
		slices.Reverse(fields)
		fragments["brush-field"] = plainOptions(fields)
	}
	return fragments
}

// elementID is the same in each rendering, so that an element keeps the focus when its fragment is replaced.
func elementID(parts ...any) string {
	hash := fnv.New64a()
	_, _ = fmt.Fprintln(hash, parts...) // a hash takes any write
	return fmt.Sprintf("e%x", hash.Sum64())
}

func inputID(c *editor.Control) string { return elementID(c.Kind, c.Path, 0) }

// controlAttributes tell web/editor/forms.ts what edit a control makes.
func controlAttributes(c *editor.Control) templ.Attributes {
	return templ.Attributes{"data-kind": string(c.Kind), "data-path": cmp.Or(c.Target, c.Path), "data-may-be-scalar": c.MayBeScalar}
}

func boxAttributes(c *editor.Control, index int) templ.Attributes {
	attributes := templ.Attributes{"id": elementID(c.Kind, c.Path, index), "aria-label": c.Label}
	if len(c.Faults) > 0 {
		attributes["aria-invalid"] = "true"
	}
	if c.Kind == editor.Choice || c.Kind == editor.Bool {
		return attributes
	}
	box := c.Boxes[index]
	attributes["placeholder"], attributes["autocomplete"], attributes["data-whole"] = cmp.Or(box.Placeholder, box.Label), "off", c.Whole
	attributes["data-default"], attributes["spellcheck"] = box.Placeholder, boolText(c.Kind == editor.Paragraph)
	if box.Label != "" {
		attributes["aria-label"], attributes["title"] = c.Label+" "+box.Label, box.Label
	}
	if c.TakesParam && c.Kind == editor.Number {
		attributes["list"] = "param-names"
	}
	return attributes
}

func buttonAttributes(b editor.Button) templ.Attributes {
	switch {
	case b.Edit != nil:
		edit, _ := json.Marshal(b.Edit) // its value was written as JSON
		return templ.Attributes{"data-edit": string(edit), "data-adds": b.Edit.Op == "add"}
	case b.Request != "":
		return templ.Attributes{"data-control": b.Request}
	case b.Program != "":
		return templ.Attributes{"data-program": b.Program}
	case b.Command != "":
		return command(b.Command)
	}
	return templ.Attributes{"disabled": true}
}

func isBlock(c *editor.Control) bool { return c.Kind == editor.Section || c.Kind == editor.Program }

// runs groups neighbouring rows, and leaves each block by itself.
func runs(controls []*editor.Control) (grouped [][]*editor.Control) {
	for i, c := range controls {
		if i == 0 || isBlock(c) || isBlock(controls[i-1]) {
			grouped = append(grouped, nil)
		}
		grouped[len(grouped)-1] = append(grouped[len(grouped)-1], c)
	}
	return grouped
}

// lineFaults are those of a line and of the controls in it, which have no room for their own.
func lineFaults(line *editor.Control) []string {
	all := slices.Clone(line.Faults)
	for _, child := range line.Children {
		if !child.Below {
			all = append(all, child.Faults...)
		}
	}
	return all
}

func isOperator(c *editor.Control) bool { return strings.HasSuffix(c.Path, ".operator") }

func decimal(value float64) string { return fmt.Sprint(value) }
