package live

import (
	"context"
	"encoding/json"
	"io"
)

// Simulation is a run that lives for one request: it takes some steps, in fair turns with the others, and is read once.
type Simulation struct {
	Start
	Steps int
	// Read is the operation that gives the answer, and Args are its arguments.
	Read string
	Args json.RawMessage
}

// Simulate carries out a simulation and writes what it reads.
func (h *Host) Simulate(ctx context.Context, simulation Simulation, w io.Writer) error {
	read, err := Find(simulation.Read)
	if err != nil {
		return err
	}
	r, err := h.create(ctx, simulation.Start, true)
	if err != nil {
		return err
	}
	defer h.Delete(r.id)
	err = r.submit(ctx, arrived, func(j *job) error {
		if simulation.Steps > 0 {
			r.pursue(&goal{step: simulation.Steps, job: j})
		}
		return nil
	}).wait()
	if err != nil {
		return err
	}
	return read.start(ctx, r, simulation.Args)(w)
}
