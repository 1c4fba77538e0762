package e2e

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

// graphPage drives the node graph in the editor.
type graphPage struct{ *editorPage }

// Settle also waits for the graph's own edits, which reach the document by way of the server.
func (g graphPage) Settle() {
	g.t.Helper()
	g.WaitFor(`.program-pane[aria-busy="false"]`)
	g.editorPage.Settle()
}

// Pick searches the open palette and takes its first offer.
func (g graphPage) Pick(query string) {
	g.t.Helper()
	g.WaitFor(".palette input:focus")
	g.Press("Control+a") // chromedp also types the key that opened it, though the page has cancelled that
	g.Type(query)
	g.Press("Enter")
	g.Settle()
}

// Keys presses keys in turn.
func (g graphPage) Keys(chords ...string) {
	g.t.Helper()
	for _, chord := range chords {
		g.Press(chord)
	}
}

// Constant types into an input of the selected node.
func (g graphPage) Constant(input, text string) {
	g.t.Helper()
	g.Fill(fmt.Sprintf(`.node.selected [data-input=%q] input:not([type])`, input), text)
	g.Press("Enter")
	g.Settle()
}

func (g graphPage) DragBetween(from, to string) {
	g.t.Helper()
	fromX, fromY := g.Box(from).Centre()
	toX, toY := g.Box(to).Centre()
	g.Drag(fromX, fromY, toX, toY)
}

// DropWire drags from a port to the bare canvas, which opens the palette.
func (g graphPage) DropWire(port string, dx, dy float64) {
	g.t.Helper()
	x, y := g.Box(port).Centre()
	g.Drag(x, y, x+dx, y+dy)
}

func (g graphPage) WaitForSource(part string) {
	g.t.Helper()
	defer func() {
		if g.t.Failed() {
			g.t.Log(g.Source())
		}
	}()
	eventually(g.t, part+" in the run's scene", func() bool { return strings.Contains(g.Source(), part) })
}

func nodeNamed(summary string) string { return fmt.Sprintf(".node[data-summary=%q]", summary) }

func portOf(summary, input string) string {
	if input == "" {
		return nodeNamed(summary) + " .port.out"
	}
	return fmt.Sprintf("%s [data-input=%q] .port", nodeNamed(summary), input)
}

type birds struct{ Position, Velocity [][3]float64 }

func (g graphPage) birdsAt(step int) birds {
	g.t.Helper()
	g.GoToStep(step)
	var state struct{ Systems map[string]birds }
	g.State(&state)
	return state.Systems["birds"]
}

func norm(v [3]float64) float64 { return math.Sqrt(v[0]*v[0] + v[1]*v[1] + v[2]*v[2]) }

// order is 1 when all fly the same way, and near 0 when they fly at random.
func (b birds) order() float64 {
	var sum [3]float64
	for _, v := range b.Velocity {
		for axis := range sum {
			sum[axis] += v[axis] / norm(v)
		}
	}
	return norm(sum) / float64(len(b.Velocity))
}

// steered is the rule that the test wires, by brute force.
func (b birds) steered(self int) (velocity [3]float64) {
	var heading, towards, away [3]float64
	count := 0.0
	for other, p := range b.Position {
		offset := [3]float64{p[0] - b.Position[self][0], p[1] - b.Position[self][1], p[2] - b.Position[self][2]}
		if other == self || norm(offset) > 8 {
			continue
		}
		count++
		for axis := range offset {
			heading[axis] += b.Velocity[other][axis]
			towards[axis] += offset[axis]
			if norm(offset) <= 1 {
				away[axis] -= offset[axis] / norm(offset)
			}
		}
	}
	for axis := range velocity {
		velocity[axis] = b.Velocity[self][axis] + (heading[axis]+0.1*towards[axis])/max(count, 1) + away[axis]
	}
	length := norm(velocity)
	for axis := range velocity {
		velocity[axis] *= 5 / length
	}
	return velocity
}

func TestGraphWiresAFlockFromAnEmptyScene(t *testing.T) {
	g := graphPage{openEditor(t, startServer(t), "/")}
	g.NewScene()
	g.Add("systems", "Single particle")
	g.Rename("birds")
	g.Enter("systems[0].count", "150")

	g.Click(`[data-program="systems[0].init"]`)
	g.WaitForText(".node.root", "At birth")
	for _, start := range [][3]string{{"position", "-8, -8, -8", "8, 8, 8"}, {"velocity", "-5, -5, -5", "5, 5, 5"}} {
		g.Click(".frame.outer .frame-add")
		g.Pick("set " + start[0])
		g.Click(portOf("Set "+start[0], "value"))
		g.Pick("random")
		g.Constant("min", start[1])
		g.Constant("max", start[2])
	}
	g.WaitForSource("velocity = random(vec3(-5, -5, -5), vec3(5, 5, 5))")

	// Alignment and a steady speed, by dragging wires.
	g.Click(`[data-program="systems[0].update"]`)
	g.WaitForText(".node.root", "Every step")
	g.Click(".frame.outer .frame-add")
	g.Pick("set velocity")
	g.DropWire(portOf("Set velocity", "value"), -50, 0)
	g.Pick("*")
	g.Constant("lhs", "5")
	g.DropWire(portOf("Multiply", "rhs"), -40, 0)
	g.Pick("normalize")
	g.DropWire(portOf("Normalize", "arg"), -40, 0)
	g.Pick("neighbour velocity")
	g.Constant("radius", "8")
	g.WaitForSource("velocity = 5 * normalize(neighbor.meanVel(8))")

	// The rest by keyboard: each Add goes onto the wire into Normalize.
	addTerm := func(query string) {
		g.Keys("l")
		g.Click(nodeNamed("Normalize") + " b")
		g.Keys("1")
		g.Pick("add")
		g.Keys("2")
		g.Pick(query)
	}
	addTerm("velocity")
	addTerm("separation")
	addTerm("multiply")
	g.Keys("Enter", "Tab")
	g.Type("0.1")
	g.Keys("Enter", "2")
	g.Pick("subtract")
	g.Keys("2")
	g.Pick("position")
	g.Keys("ArrowRight", "1")
	g.Pick("neighbour centre")
	g.Constant("radius", "8")
	g.Keys("l")
	g.WaitForSource("5 * normalize(neighbor.meanVel(8) + velocity + neighbor.sep(1) + 0.1 * (neighbor.meanPos(8) - position))")
	g.Screenshot("graph-flock")

	g.press(`.icon-button[data-command="reset"]`)
	start, next := g.birdsAt(0), g.birdsAt(1)
	if len(next.Velocity) != 150 {
		t.Fatalf("there are %d birds", len(next.Velocity))
	}
	for id, got := range next.Velocity {
		if want := start.steered(id); separation(got[:], want[:]) > 1e-3 {
			t.Fatalf("bird %d flies at %v, want %v", id, got, want)
		}
	}
	if before, after := start.order(), g.birdsAt(120).order(); before > 0.3 || after < 0.9 {
		t.Errorf("the order went from %.2f to %.2f; a flock goes from disorder to order", before, after)
	}
}
