package main

import (
	"errors"

	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
)

type checkCommand struct {
	Scenes []string `arg:"" name:"scene" help:"Files, - for standard input, or examples' names."`
}

func (c *checkCommand) Run(a *app) error {
	var faults []error
	for _, name := range c.Scenes {
		doc, err := a.decode(name)
		if err == nil {
			err = inFile(name, simulation.Check(doc, simulation.Options{Limits: a.Limits}))
		}
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

type fmtCommand struct {
	Scene string      `arg:"" help:"A file, - for standard input, or an example's name."`
	As    scene.Style `enum:"text,tree" default:"text" help:"Write programs as text, or as JSON trees."`
}

func (c *fmtCommand) Run(a *app) error {
	source, err := a.read(c.Scene)
	if err != nil {
		return err
	}
	formatted, err := scene.Format(source, c.As, a.Limits)
	if err != nil {
		return inFile(c.Scene, err)
	}
	_, err = a.stdout.Write(formatted)
	return err
}
