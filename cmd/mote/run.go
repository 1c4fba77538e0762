package main

import (
	"io"
	"path/filepath"
	"strings"
)

type runCommand struct {
	sceneFlags
	Steps  count    `required:"" placeholder:"N" help:"The step to stop at, unless the scene pauses first."`
	Every  count    `placeholder:"K" help:"Also print step 0 and every Kth step: a line of JSON each, or more rows of CSV."`
	Format string   `enum:"json,csv," default:"" placeholder:"json|csv" help:"By default json, or csv when --out ends in .csv."`
	Only   []string `enum:"systems,patchFields,entities,metrics,events" placeholder:"PART" help:"Keep just these of systems, patchFields, entities, metrics and events."`
	Out    string   `placeholder:"FILE" help:"Write here instead of to standard output."`
}

func (c *runCommand) Run(a *app) error {
	return c.simulate(a, func(sim started) error {
		next := int(c.Steps)
		if c.Every > 0 {
			next = 0
		}
		// The file is opened only now, so that a run which fails before it has anything to say leaves the old one alone.
		paused, err := sim.runTo(next)
		if err != nil {
			return err
		}
		defer warnOfLosses(a, sim)
		return a.writeTo(c.Out, func(w io.Writer) error {
			for first := true; ; first = false {
				if err := c.print(w, sim, first); err != nil || paused || next == int(c.Steps) {
					return err
				}
				next += min(int(c.Every), int(c.Steps)-next)
				if paused, err = sim.runTo(next); err != nil {
					return err
				}
			}
		})
	})
}

func (c *runCommand) print(w io.Writer, sim started, first bool) error {
	state, err := sim.State(c.Only...)
	if err != nil {
		return err
	}
	if c.Format == "csv" || c.Format == "" && strings.EqualFold(filepath.Ext(c.Out), ".csv") {
		return state.WriteCSV(w, first)
	}
	return state.WriteJSON(w)
}

// warnOfLosses says what CSV and --only would hide.
func warnOfLosses(a *app, sim started) {
	for _, system := range sim.Status().Systems {
		if system.Dropped > 0 {
			a.notef("mote: %q dropped %d births for want of capacity", system.Name, system.Dropped)
		}
		if system.NonFinite > 0 {
			a.notef("mote: %q lost %d particles whose position stopped being finite", system.Name, system.NonFinite)
		}
	}
}
