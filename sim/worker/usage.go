package worker

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"runtime"
	"runtime/metrics"

	"github.com/mote-sim/mote/sim/live"
)

// Usage is what the supervisor and its child hold.
type Usage struct {
	live.Usage
	// PID, Goroutines and HeapBytes are the child's.
	PID, Goroutines         int
	HeapBytes               uint64
	Runs, Viewers, Restarts int
}

func measure(host *live.Host) Usage {
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(heap)
	return Usage{Usage: host.Usage(), PID: os.Getpid(), Goroutines: runtime.NumGoroutine(), HeapBytes: heap[0].Value.Uint64()}
}

// Usage asks the child, which answers even while its device is busy. After an error only the parent's counts are set.
func (s *Supervisor) Usage(ctx context.Context) (Usage, error) {
	var usage Usage
	var answer bytes.Buffer
	err := s.Call(ctx, "usage", nil)(&answer)
	if err == nil {
		err = json.Unmarshal(answer.Bytes(), &usage)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	usage.Runs, usage.Viewers, usage.Restarts = len(s.runs), s.countViewers(), s.restarts
	return usage, err
}
