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
	var download Download
	if request.Picture != nil {
		download, err = r.pictureAt(ctx, request.Steps, *request.Picture)
	} else {
		download, err = readAt(ctx, r, request.Steps, func(j *job) (Download, error) { return readState(r, j, request.State) })
	}
	h.Delete(r.id) // Before the download, which may be slow.
	if err != nil {
		return err
	}
	return download(w)
}

// pictureAt stops on the way for the views that trails run through.
func (r *run) pictureAt(ctx context.Context, last int, args PictureArgs) (Download, error) {
	steps, err := readAt(ctx, r, 0, func(*job) ([]int, error) { return picture.TrailSteps(r.scene(), last), nil })
	if err != nil {
		return nil, err
	}
	trail := make([]*simulation.View, len(steps))
	for i, step := range steps {
		if trail[i], err = readAt(ctx, r, step, func(*job) (*simulation.View, error) { return picture.CaptureTrail(r.line.Sim()) }); err != nil {
			return nil, err
		}
	}
	return readAt(ctx, r, last, func(j *job) (Download, error) { return takePicture(r, j, args, trail...) })
}

// readAt runs on to a step, unless the scene has paused, and reads something there.
func readAt[T any](ctx context.Context, r *run, step int, read func(*job) (T, error)) (none T, err error) {
	err = r.submit(ctx, arrived, func(j *job) error {
		if step > r.line.Step() && len(r.line.Sim().Status().PausedBy) == 0 {
			r.pursue(&goal{step: step, job: j})
		}
		return nil
	}).wait()
	if err != nil {
		return none, err
	}
	var result T
	err = r.submit(ctx, arrived, func(j *job) (err error) {
		result, err = read(j)
		return fault.As(fault.Invalid, err)
	}).wait()
	if err != nil {
		return none, err
	}
	return result, nil
}
