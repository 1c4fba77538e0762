package editor

import (
	"strings"

	"github.com/mote-sim/mote/sim/diag"
)

// Kind says how a control is drawn, and how what is entered becomes a value.
type Kind string

// Kinds that take a value.
const (
	Name      Kind = "name"
	Text      Kind = "text"
	Paragraph Kind = "paragraph"
	Number    Kind = "number"
	Vector    Kind = "vector"
	Bool      Kind = "bool"
	Choice    Kind = "choice"
	Color     Kind = "color"
	Formula   Kind = "formula"
)

// Kinds that show code or hold other controls.
const (
	Program Kind = "program"
	Section Kind = "section"
	Card    Kind = "card"
	Line    Kind = "line"
)

// Control is one part of a form.
type Control struct {
	Kind              Kind
	Path, Label, Help string
	// Target is the path that its value is written to, when that is not Path.
	Target string
	// Boxes has what is written, one for each component. A Program has one for each line that is shown.
	Boxes   []Box
	Options []Option
	// Whole numbers have no fraction; a Vector that MayBeScalar also takes one number.
	Whole, TakesParam, MayBeScalar bool
	// Below puts it under its Line rather than in it.
	Below  bool
	Faults []string

	Children []*Control
	Buttons  []Button
	// Offers are what can be added to it; with Absent, it is not in the document yet.
	Offers       []Button
	Open, Absent bool
	// Badge is a short figure beside the label; Live names one that comes from the run instead.
	Badge, Live string
	// Rest is where the document has the elements that are too many to show.
	Rest *diag.Place
}

// Box is the text of an input, and the default that applies while it is empty.
type Box struct{ Label, Value, Placeholder string }

// Option is one value of a Choice, as JSON; an empty one leaves the key out.
type Option struct {
	Label, Value string
	Selected     bool
}

// Button does one of these: an edit, a request to the run (JSON), opening a program, or a command of the page.
type Button struct {
	Icon, Label, Help         string
	Edit                      *Edit
	Request, Program, Command string
}

// Faulty reports whether the control, or any inside it, has a fault.
func (c *Control) Faulty() bool {
	for _, child := range c.Children {
		if child.Faulty() {
			return true
		}
	}
	return len(c.Faults) > 0
}

// blame gives a fault to the innermost control that covers its path.
func (c *Control) blame(fault diag.Diagnostic) {
	var covering *Control
	c.each(func(one *Control) {
		if within(fault.Path, one.Path) && (covering == nil || len(one.Path) > len(covering.Path)) {
			covering = one
		}
	})
	if covering != nil {
		covering.Faults = append(covering.Faults, Describe(fault))
	}
}

func (c *Control) each(visit func(*Control)) {
	visit(c)
	for _, child := range c.Children {
		child.each(visit)
	}
}

// Describe is a fault's message with its suggestion.
func Describe(fault diag.Diagnostic) string {
	if fault.Suggestion == "" {
		return fault.Message
	}
	return fault.Message + "; " + fault.Suggestion
}

// within reports whether path is outer, or lies inside it.
func within(path, outer string) bool {
	rest, found := strings.CutPrefix(path, outer)
	return found && (rest == "" || outer == "" || rest[0] == '.' || rest[0] == '[')
}
