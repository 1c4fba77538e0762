package main

import "github.com/mote-sim/mote/sim/importer"

type importCommand struct {
	File string `arg:"" help:"A CSV of particles, links or cells, a Life RLE, a PNG, a Particle-Simulator save or a LocalGPT world; - for standard input."`
}

func (c *importCommand) Run(a *app) error {
	data, err := a.read(c.File)
	if err != nil {
		return err
	}
	source, notes, err := importer.Import(c.File, data, a.Limits)
	if err != nil {
		return inFile(c.File, err)
	}
	for _, note := range notes {
		a.notef("mote: %s", note)
	}
	_, err = a.stdout.Write(source)
	return err
}
