package e2e

import (
	"fmt"
	"strings"
	"testing"
)

const rain = `// A comment that must survive.
{
  "name": "Rain",
  "params": {"fall": {"value": 2, "min": 0, "max": 10}},
  "systems": [{"name": "drops", "count": 20, "init": "position = random(vec3(-5), vec3(5))", "forces": ["vec3(0, -fall, 0)"]}],
  "metrics": {"height": {"system": "drops", "op": "mean", "of": "y"}},
}`

func (e *editorPage) waitForMoreSteps() {
	e.t.Helper()
	from := e.Status().Step
	eventually(e.t, "the run to go on", func() bool { return e.Status().Step > from+2 })
}

func TestEditorUndoesAndRedoesEveryKindOfEdit(t *testing.T) {
	e := openOn(t, startServer(t), rain)
	versions := []string{e.Source()}
	for _, edit := range []func(){
		func() { e.Enter("systems[0].count", "30") },
		func() { e.Click(`[data-param="fall"]`) },
		func() { e.Click("#snippets"); e.Offer("Colour over life") },
		func() { e.Select("metrics.height"); e.Press("Control+d") },
		func() { e.Select("systems[0]"); e.Tab("text"); e.Fill("#program-host .cm-line", "") },
		func() { e.Tab("json"); e.Click("#panel-json .cm-line"); e.Press("End"); e.Type("!") },
		e.NewScene,
	} {
		edit()
		eventually(t, fmt.Sprintf("edit %d to reach the run", len(versions)), func() bool { e.Settle(); return e.Source() != versions[len(versions)-1] })
		versions = append(versions, e.Source())
	}
	if !strings.HasPrefix(versions[6], "// A comment that must survive.!") {
		t.Errorf("the comment is gone:\n%s", versions[5])
	}
	expect := func(what string, version int) {
		t.Helper()
		if e.Settle(); e.Source() != versions[version] {
			t.Fatalf("%s gave\n%s\nwant\n%s", what, e.Source(), versions[version])
		}
	}
	for i := len(versions) - 2; i >= 0; i-- {
		e.Press("Control+z")
		expect("undo", i)
	}
	if fall := e.Status().Params["fall"]; fall != 2 {
		t.Errorf("the slider's param is %g after undoing everything", fall)
	}
	for i := 1; i < len(versions); i++ {
		e.Command("redo")
		expect("redo", i)
	}
}

func TestEditorKeepsPlayingThroughABrokenEdit(t *testing.T) {
	e := openOn(t, startServer(t), rain)
	run := e.RunID()
	e.Enter("systems[0].forces[0]", "vec3(0, -fal, 0)")
	e.WaitForText("#notice-broken", `did you mean "fall"`)
	e.WaitForText("#inspector .fault", `"fal"`)
	e.Screenshot("editor-broken")
	if e.waitForMoreSteps(); e.Source() != rain {
		t.Errorf("the run took a broken scene:\n%s", e.Source())
	}

	e.Tab("problems")
	e.Click(".problem")
	e.WaitFor("#panel-json .cm-focused")
	e.Type(`"`)
	e.WaitForText("#inspector", "not valid JSON")
	e.waitForMoreSteps()
	e.Press("Control+z")

	step := e.Status().Step
	e.Enter("systems[0].forces[0]", "vec3(fall, 0, 0)")
	e.WaitUntil(`document.getElementById("notice-broken").hidden`)
	if !strings.Contains(e.Source(), "vec3(fall, 0, 0)") || e.RunID() != run || e.Status().Step < step {
		t.Errorf("the mended scene should have joined the same run after step %d:\n%s", step, e.Source())
	}

	e.Enter("systems[0].count", "33")
	e.WaitFor("#notice-needs-reset")
	e.press("#notice-needs-reset button")
	e.WaitForText("#alive", "33 particles")
	e.WaitUntil(`document.getElementById("notice-needs-reset").hidden`)

	e.GoToStep(40)
	e.Fill("#seed", "9")
	e.Press("Enter")
	eventually(t, "a new seed to start the run again", func() bool { status := e.Status(); return status.Seed == 9 && status.Step == 0 })
}

func TestEditorDraftSurvivesAReloadAndALostConnection(t *testing.T) {
	server := startServer(t)
	e := openOn(t, server, rain)
	var address string
	e.Eval("location.href", &address)
	e.Enter("systems[0].count", "31")
	e.Enter("systems[0].capacity", "nonsense")
	e.Navigate(address)
	e.Settle()
	e.WaitFor("#notice-broken")
	e.WaitForText("#alive", "31 particles")
	if typed := e.Value(`[data-path="systems[0].capacity"] input`); typed != "nonsense" {
		t.Errorf("the broken part of the draft came back as %q", typed)
	}
	e.Enter("systems[0].capacity", "50")

	e.Expect("ERR_CONNECTION_REFUSED")
	server.Kill()
	e.WaitFor("#notice-offline")
	e.Fill(`[data-path="systems[0].count"] input`, "42")
	e.Press("Enter")
	server.Restart()
	e.WaitUntil(`document.getElementById("notice-offline").hidden`)
	e.Settle()
	if source := e.Source(); !strings.Contains(source, `"count": 42`) || !strings.Contains(source, `"capacity": 50`) {
		t.Errorf("edits were lost with the connection:\n%s", source)
	}
}

func TestEditorWorksByKeyboard(t *testing.T) {
	e := openOn(t, startServer(t), rain)
	keys := func(chords ...string) {
		for _, chord := range chords {
			e.Press(chord)
			e.Settle()
		}
	}
	keys("Space")
	e.WaitForText("#rate", "Paused")
	step := e.Status().Step
	keys(".")
	eventually(t, "one more step", func() bool { return e.Status().Step == step+1 })

	keys("F6", "Tab", "ArrowDown", "Control+d", "F2")
	e.Rename("hail")
	keys("F6", "Tab", "ArrowDown", "Delete")
	if source := e.Source(); !strings.Contains(source, `"name": "hail"`) || !strings.Contains(source, `"name": "drops"`) {
		t.Errorf("the run should have both systems, since a metric still measures the deleted one:\n%s", source)
	}
	e.WaitForText("#notice-broken", `unknown system "drops"`)
}
