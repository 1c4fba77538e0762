//go:build unix

package worker_test

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"sync"
	"syscall"
	"testing"

	"github.com/mote-sim/mote/sim/fault"
	"github.com/mote-sim/mote/sim/frame"
	"github.com/mote-sim/mote/sim/live"
)

// Whatever order a storm of controls and two crashes leave, each viewer's frames decode, and the present can be computed again.
func TestAStormOfControlsLeavesAConsistentRun(t *testing.T) {
	r := newRig(t, "", nil)
	id := r.create(walkers)
	var viewers, drivers sync.WaitGroup
	for _, particles := range []int{0, 0, 4000} {
		viewer, leave, err := r.Join(id, "owner", particles)
		r.check(err)
		viewers.Go(func() {
			defer leave()
			decoder := frame.NewDecoder()
			for message, gone := viewer.Next(t.Context()); gone == nil; message, gone = viewer.Next(t.Context()) {
				if message.Frame == nil {
					continue
				}
				if _, err := decoder.Decode(message.Frame); err != nil {
					t.Error(err)
				}
				viewer.Ack()
			}
		})
	}
	requests := [][2]string{
		{"step", `{"steps": %d}`}, {"seek", `{"step": %d}`}, {"seek", `{"step": 1%d}`}, {"params", `{"params": {"pull": 0.%d}}`}, {"speed", `{"speed": %d}`},
		{"patch", `{"patch": [{"op": "add", "path": "/systems/0/forces", "value": ["vec3(0, 0.%d, 0)"]}]}`}, {"reset", `{"seed": %d}`},
		{"play", `{"_": %d}`}, {"pause", `{"_": %d}`}, {"history", `{"from": %d}`}, {"particle", `{"system": "a", "particle": %d}`},
	}
	for round := range 3 {
		for driver := range 3 {
			random := rand.New(rand.NewPCG(uint64(round), uint64(driver)))
			drivers.Go(func() {
				for range 40 {
					request := requests[random.IntN(len(requests))]
					args := json.RawMessage(fmt.Sprintf(request[1], random.IntN(50)))
					err := r.Do(t.Context(), live.Request{Run: id, Operation: request[0], Args: args})(io.Discard)
					if err != nil && fault.From(err).Kind != fault.Unavailable {
						t.Errorf("%s %s: %v", request[0], args, err)
					}
				}
			})
		}
		if round > 0 {
			r.signalChild(syscall.SIGKILL)
		}
		drivers.Wait()

		r.do(id, "pause", "{}")
		r.do(id, "step", "{}")
		want, step := r.do(id, "state", "{}"), r.status(id).Step
		r.do(id, "seek", `{"step": 0}`)
		if r.do(id, "seek", fmt.Sprintf(`{"step": %d}`, step)); r.do(id, "state", "{}") != want {
			t.Errorf("round %d: step %d is not what it was", round, step)
		}
	}
	r.Delete(id)
	viewers.Wait()
}
