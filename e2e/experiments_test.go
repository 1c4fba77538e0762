package e2e

import (
	"fmt"
	"strings"
	"testing"
)

// In walkers, x drifts by speed * bias each second, and the seed adds a little to it.
const walkers = `{
  "name": "Walkers", "dt": 0.1,
  "params": {"speed": {"value": 1, "min": 0, "max": 4}, "bias": 2},
  "systems": [{"name": "walkers", "count": 20, "update": "velocity = vec3(speed * bias + 9 * normal(), 0, normal())"}],
  "metrics": {"<b>east</b>": {"system": "walkers", "op": "mean", "of": "x"}, "asked": {"expr": "speed * 10 + bias"}}
}`

func (e *editorPage) pickOption(selector, label string) {
	e.t.Helper()
	e.Click(selector)
	e.Type(label)
	e.Press("Enter")
}

func (e *editorPage) runExperiment(runs int) {
	e.t.Helper()
	e.Click("#sweep-start")
	e.WaitUntil(fmt.Sprintf(`document.getElementById("sweep-state").textContent === "%d runs"`, runs))
}

func TestTheExperimentsPanel(t *testing.T) {
	e := openOn(t, startServer(t), walkers)
	e.Expect("422")
	e.Tab("experiments")
	if values := e.Value("#sweep-values-1"); values != "0:4:0.5" {
		t.Errorf("the suggested values are %q", values)
	}
	e.Fill("#sweep-values-1", "0:4")
	e.Click("#sweep-start")
	e.WaitForText("#sweep-fault", "from:to:step")

	e.Fill("#sweep-values-1", "0:4:1")
	e.Fill("#sweep-steps", "40")
	e.Fill("#sweep-every", "5")
	e.runExperiment(25)
	e.WaitForText("#sweep-plot .u-legend", "mean <b>east</b>")
	e.ClickAt(e.Box("#sweep-plot .u-over").Centre())
	if group := e.Value("#sweep-group"); group != "speed = 2" {
		t.Errorf("a click in the middle of the plot chose %q", group)
	}
	e.Click(`[data-command="sweep-view"][value="time"]`)
	mean, _, _ := strings.Cut(strings.TrimPrefix(e.Text("#sweep-summary"), "Mean "), ",")
	e.WaitForText("#sweep-course .u-legend", mean+" ± ")
	e.Click(`[data-command="sweep-view"][value="end"]`)

	e.pickOption("#sweep-param-2", "bias")
	e.runExperiment(75)
	e.pickOption("#sweep-metric", "asked")
	var cells []string
	e.Eval(`[...document.querySelectorAll(".heat-cells > button")].map((cell) => cell.textContent)`, &cells)
	if got := strings.Join(cells, " "); got != "4 14 24 34 44 2 12 22 32 42 1 11 21 31 41" {
		t.Errorf("the heat map reads %s", got)
	}

	// The experiment is still there after a reload, and its file is the server's table.
	var address, table string
	e.Eval("location.href", &address)
	e.Navigate(address)
	e.Settle()
	e.WaitForText("#sweep-state", "75 runs")
	e.Eval(`void (HTMLAnchorElement.prototype.click = function () { window.saved = fetch(this.href).then((answer) => answer.text()) })`, nil)
	e.Click(`[data-command="sweep-csv"]`)
	e.Eval("window.saved", &table)
	if !strings.HasPrefix(table, "speed,bias,seed,step,<b>east</b>,asked\n") || strings.Count(table, "\n") != 1+75*9 {
		t.Errorf("the CSV has %d lines, and begins %.60q", strings.Count(table, "\n"), table)
	}

	e.Click(".heat-cells > button:nth-child(4)")
	e.Click("#sweep-list > button:nth-child(3)")
	e.WaitForText("#toasts", "seed 3")
	e.Settle()
	eventually(t, "the run to reach its end", func() bool { status := e.Status(); return status.Step == 40 && !status.Playing })
	var state struct{ Metrics map[string]float64 }
	e.State(&state)
	if row := fmt.Sprintf("\n3,4,3,40,%v,34\n", state.Metrics["<b>east</b>"]); !strings.Contains(table, row) {
		t.Errorf("the run that was opened gives %q, which is no row of the sweep", row)
	}
}

func TestAnExperimentShowsProgressAndCanBeCancelled(t *testing.T) {
	e := openOn(t, startServer(t), walkers)
	e.Expect("404")
	e.Tab("experiments")
	e.Fill("#sweep-steps", "10000000")
	e.Click("#sweep-start")
	e.WaitUntil(`document.getElementById("sweep-progress").value > 0`)
	e.WaitForText("#sweep-state", "0 of 45 runs")
	step := e.Status().Step
	eventually(t, "the live run to go on", func() bool { return e.Status().Step > step+3 })
	e.Click("#sweep-cancel")
	e.WaitFor("#no-sweep")
}
