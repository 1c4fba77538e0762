package simulation

import (
	"fmt"
	"slices"

	"github.com/mote-sim/mote/sim/compile"
	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/scene"
)

// Report is news of one run of an ensemble.
type Report struct {
	Run    int
	Status Status
	Final  bool
	Err    error
}

// ensemble is many runs of one scene. Those that compile alike share dispatches, as lanes of one machine.
type ensemble struct {
	engine       core.Engine
	doc          *scene.Scene
	steps, every int
	report       func(Report) error
}

type member struct {
	compile.Options
	run  int
	done bool
}

// RunEnsemble runs each of the runs for steps (or until it pauses), together so as to keep the device full; each gives
// the same bits as it would alone. It reports a run's status at every multiple of every (0: none) and at its end.
// A run that fails is reported once, with its error. An error from report stops the lot.
func RunEnsemble(engine core.Engine, doc *scene.Scene, runs []Options, steps, every int, report func(Report) error) error {
	e := ensemble{engine, doc, steps, every, report}
	var waiting []*member
	for run, options := range runs {
		if resolved, err := options.resolve(doc, engine); err == nil {
			waiting = append(waiting, &member{Options: resolved, run: run})
		} else if err := report(Report{Run: run, Final: true, Err: err}); err != nil {
			return err
		}
	}
	for len(waiting) > 0 {
		if err := e.runAlike(waiting); err != nil {
			return err
		}
		waiting = slices.DeleteFunc(waiting, func(m *member) bool { return m.done })
	}
	return nil
}

// shape is what a model's program takes from a run's options.
func (e ensemble) shape(model *compile.Model, m *member) string {
	var values []any
	for i, param := range e.doc.Params {
		if model.Shaping[param.Name] || param.Slider && m.Params[i] > param.Max {
			values = append(values, i, m.Params[i])
		}
	}
	if model.Seeded {
		values = append(values, m.Seed)
	}
	return fmt.Sprint(values...)
}

// runAlike runs the first of the waiting runs, and as many others as can share its program.
func (e ensemble) runAlike(waiting []*member) error {
	first, lanes := waiting[0], 0
	model, err := compile.Compile(e.doc, first.Options)
	if err == nil {
		lanes, err = lanesThatFit(e.engine, model, first.Limits)
	}
	if err != nil {
		first.done = true
		return e.report(Report{Run: first.run, Final: true, Err: err})
	}
	var members []*member
	shape := e.shape(model, first)
	for _, m := range waiting {
		if len(members) < lanes && e.shape(model, m) == shape && model.CheckParams(m.Params) == nil {
			members = append(members, m)
		}
	}
	machine, err := e.engine.Load(model.Program, len(members))
	if err != nil {
		return err
	}
	defer machine.Close()
	return e.advance(machine, model, members)
}

func (e ensemble) advance(machine core.Machine, model *compile.Model, members []*member) error {
	var inputs []uint32
	for _, m := range members {
		inputs = model.AppendInputs(inputs, compile.Moment{Seed: m.Seed, Params: m.Params})
	}
	if _, err := wait(machine.Run(model.Start, inputs)); err != nil {
		return err
	}
	for schedule, step := model.Measure, 0; ; schedule = model.Step {
		words, err := wait(machine.Run(schedule, inputs, statusSpans(model)...))
		if err != nil {
			return err
		}
		if err := e.reportAll(model, members, step, words); err != nil || !slices.ContainsFunc(members, func(m *member) bool { return !m.done }) {
			return err
		}
		count := min(e.steps-step, compile.MaxBatch)
		if e.every > 0 {
			count = min(count, e.every-step%e.every)
		}
		inputs = inputs[:0]
		for row := range count {
			for _, m := range members {
				inputs = appendStep(inputs, model, compile.Moment{Step: step, Seed: m.Seed, Params: m.Params}, row)
			}
		}
		step += count
	}
}

func (e ensemble) reportAll(model *compile.Model, members []*member, step int, words [][]uint32) error {
	for lane, m := range members {
		if m.done {
			continue
		}
		l, reached := ledgers{words[0][lane*model.Control.Len:], words[1][lane*model.Tally.Len:]}, step
		// A lane that has paused is never resumed, so its count of completed steps is its step.
		if model.Step.Halts {
			reached = int(l.control[core.Completed])
		}
		report := Report{Run: m.run, Err: explainFault(model, words[2][lane])}
		m.done = report.Err != nil || l.control[core.Halted] != 0 || step == e.steps
		if report.Final = m.done; m.done || e.every > 0 && step%e.every == 0 {
			report.Status = l.status(model, reached)
			if err := e.report(report); err != nil {
				return err
			}
		}
	}
	return nil
}
