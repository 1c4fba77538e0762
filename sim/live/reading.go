package live

import (
	"context"

	"github.com/mote-sim/mote/sim/fault"
	"github.com/mote-sim/mote/sim/simulation"
)

// hold counts memory against max-read-bytes until a request ends, so that slow clients cannot pile up copies of a large state.
// The last copy may overshoot, which lets a state larger than the limit be read alone.
func (h *Host) hold(ctx context.Context, read func() (bytes int64, err error)) error {
	add := func(bytes int64) int64 {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.reading += bytes
		return h.reading
	}
	if add(0) >= h.config.ReadBytes {
		return fault.New(fault.Limit, "the states and pictures being sent fill max-read-bytes (%d); try again when they are done", h.config.ReadBytes)
	}
	bytes, err := read()
	add(bytes)
	context.AfterFunc(ctx, func() { add(-bytes) })
	return err
}

// state reads parts of the state for a job.
func (r *run) state(j *job, only ...string) (state *simulation.State, err error) {
	err = r.host.hold(j.ctx, func() (bytes int64, err error) {
		if state, err = r.line.Sim().State(only...); err != nil {
			return 0, err
		}
		for _, system := range state.Systems {
			for _, attribute := range system.Attributes {
				bytes += 4 * int64(len(attribute.Values))
			}
		}
		for _, field := range state.PatchFields {
			bytes += 4 * int64(len(field.Values))
		}
		return bytes, nil
	})
	return state, err
}
