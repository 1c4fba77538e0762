package live

import (
	"context"
	"io"

	"github.com/mote-sim/mote/sim/fault"
	"github.com/mote-sim/mote/sim/picture"
	"github.com/mote-sim/mote/sim/simulation"
)

// Simulation is a run that lives for one request: it takes some steps, in fair turns with the others, and is read once.
type Simulation struct {
	Start
	Steps int
	// The answer is a picture when Picture is set, and otherwise the state.
	State   StateArgs
	Picture *PictureArgs
}

// Simulate carries out a simulation and writes its answer.
func (h *Host) Simulate(ctx context.Context, request Simulation, w io.Writer) error {
	r, err := h.create(ctx, request.Start, true)
	if err != nil {
		return err
	}
	defer h.Delete(r.id)
	do := func(work func(j *job) error) error {
		return fault.As(fault.Invalid, r.submit(ctx, arrived, work).wait())
	}
	goTo := func(step int) error {
		return do(func(j *job) error {
			if step > r.line.Step() && len(r.line.Sim().Status().PausedBy) == 0 {
				r.pursue(&goal{step: step, job: j})
			}
			return nil
		})
	}

	var trailSteps []int
	var trail []*simulation.View
	if request.Picture != nil {
		err = do(func(*job) error {
			trailSteps = picture.TrailSteps(r.scene(), request.Steps)
			return nil
		})
	}
	for i := 0; err == nil && i < len(trailSteps); i++ {
		if err = goTo(trailSteps[i]); err == nil {
			err = do(func(*job) error {
				view, err := picture.CaptureTrail(r.line.Sim())
				trail = append(trail, view)
				return err
			})
		}
	}
	if err == nil {
		err = goTo(request.Steps)
	}
	var download Download
	if err == nil {
		err = do(func(*job) (err error) {
			if request.Picture != nil {
				download, err = pictureWithTrail(r, *request.Picture, trail)
			} else {
				download, err = readState(r, request.State)
			}
			return err
		})
	}
	if err != nil {
		return err
	}
	h.Delete(r.id) // A slow download should not hold device memory.
	return download(w)
}
