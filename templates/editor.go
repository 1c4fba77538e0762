package templates

import "github.com/a-h/templ"

// Editor is the editor page, or the page that watches someone else's run.
type Editor struct {
	Page
	Start Start
}

// Start is what the page's script begins from.
type Start struct {
	Source string `json:"source"`
	// Draft names the browser's saved copy of this page's scene.
	Draft string `json:"draft"`
	Step  int    `json:"step"`
	// Watch is the id of a run to watch without control.
	Watch string `json:"watch,omitempty"`
}

// command marks a control with the name under which the script handles it.
func command(name string) templ.Attributes {
	return templ.Attributes{"data-command": name}
}

// toggle is a command that is either on or off.
func toggle(name string, on bool) templ.Attributes {
	return templ.Attributes{"data-command": name, "aria-pressed": boolText(on)}
}

func boolText(value bool) string {
	if value {
		return "true"
	}
	return "false"
}

var speeds = []struct{ Value, Label string }{
	{"0.05", "0.05×"}, {"0.25", "0.25×"}, {"0.5", "0.5×"}, {"1", "1×"}, {"2", "2×"}, {"4", "4×"}, {"16", "16×"}, {"0", "Max"},
}

var shortcuts = []struct {
	Keys []string
	Does string
}{
	{[]string{"Space"}, "Play or pause"},
	{[]string{",", "."}, "One step back, one step on"},
	{[]string{"R"}, "Reset"},
	{[]string{"F"}, "Frame the scene"},
	{[]string{"Ctrl Z", "Ctrl Shift Z"}, "Undo, redo"},
	{[]string{"Ctrl O", "Ctrl S"}, "Open a file, download the scene"},
	{[]string{"F6"}, "Go to the next panel"},
	{[]string{"F2", "Ctrl D", "Delete"}, "In the outline: rename, duplicate, delete"},
	{[]string{"↑", "↓"}, "In a number: raise, lower (tenfold with Shift)"},
	{[]string{"Space", "A"}, "In the graph: add a node"},
	{[]string{"Esc"}, "Let go of the inspected particle"},
}
