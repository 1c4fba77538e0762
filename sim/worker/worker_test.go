//go:build unix

package worker_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/mote-sim/mote/sim/fault"
	"github.com/mote-sim/mote/sim/live"
	"github.com/mote-sim/mote/sim/worker"
	"github.com/mote-sim/mote/sim/worker/workertest"
)

func TestMain(m *testing.M) {
	workertest.Main(m, map[string]worker.Service{
		"endless": func(context.Context, *live.Host, []byte) live.Answer {
			return func(w io.Writer) (err error) {
				for chunk := make([]byte, 1<<20); err == nil; {
					_, err = w.Write(chunk)
				}
				return err
			}
		},
		"collect": func(context.Context, *live.Host, []byte) live.Answer {
			runtime.GC()
			return live.Refuse(nil)
		},
	})
}

const walkers = `{"params": {"pull": 1}, "systems": [{"name": "a", "count": 50, "update": "x += pull * random() + neighbor.count(2) / 100"}]}`

type rig struct {
	*worker.Supervisor
	t *testing.T
}

func newRig(t *testing.T, engine string, change func(*worker.Config)) rig {
	config := workertest.Defaults[worker.Config]()
	if change != nil {
		change(&config)
	}
	return rig{workertest.Start(t, engine, config), t}
}

func (r rig) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r rig) refuses(err error, name string) {
	r.t.Helper()
	if err == nil || !strings.Contains(err.Error(), name) {
		r.t.Fatalf("got %v, want a refusal that says %q", err, name)
	}
}

func (r rig) try(owner, source string) (string, error) {
	id, _, err := r.Create(r.t.Context(), live.Start{Owner: owner, Source: source})
	return id, err
}

func (r rig) create(source string) string {
	r.t.Helper()
	id, err := r.try("owner", source)
	r.check(err)
	return id
}

func (r rig) send(id, operation, args string) (string, error) {
	var answer bytes.Buffer
	err := r.Do(r.t.Context(), live.Request{Run: id, Operation: operation, Args: json.RawMessage(args)})(&answer)
	return answer.String(), err
}

func (r rig) do(id, operation, args string) string {
	r.t.Helper()
	answer, err := r.send(id, operation, args)
	r.check(err)
	return answer
}

func (r rig) until(what string, holds func(worker.Usage) bool) worker.Usage {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		usage, err := r.Usage(r.t.Context())
		if err == nil && holds(usage) {
			return usage
		}
		if time.Now().After(deadline) {
			r.t.Fatalf("gave up waiting until %s: %+v, %v", what, usage, err)
		}
	}
}

func (r rig) signalChild(signal syscall.Signal) {
	before := r.until("the worker answers", func(worker.Usage) bool { return true })
	r.check(syscall.Kill(before.PID, signal))
	r.until("the worker is back", func(u worker.Usage) bool { return u.Restarts > before.Restarts })
}

func (r rig) status(id string) live.Status {
	status, err := r.Status(id)
	r.check(err)
	return status
}

func TestRunsResumeWithTheSameBitsAfterAKill(t *testing.T) {
	for _, engine := range []string{"reference", "gpu"} {
		t.Run(engine, func(t *testing.T) {
			r := newRig(t, engine, nil)
			paused, playing := r.create(walkers), r.create(walkers)
			for _, id := range []string{paused, playing} {
				r.do(id, "step", `{"steps": 20}`)
				r.do(id, "params", `{"params": {"pull": -3}}`)
				r.do(id, "step", `{"steps": 20}`)
				r.do(id, "scene", `{"source": "`+strings.ReplaceAll(strings.Replace(walkers, "x +=", "z +=", 1), `"`, `\"`)+`"}`)
				r.do(id, "step", `{"steps": 20}`)
			}
			want := r.do(paused, "state", "{}")
			r.do(playing, "play", "{}")
			r.signalChild(syscall.SIGKILL)

			if got := r.do(paused, "state", "{}"); got != want {
				t.Errorf("got  %.300s\nwant %.300s", got, want)
			}
			from := r.status(playing).Step
			r.until("the playing run goes on", func(worker.Usage) bool { return r.status(playing).Step > from })
			r.do(playing, "pause", "{}")
			if r.do(playing, "seek", `{"step": 60}`); r.do(playing, "state", "{}") != want {
				t.Error("its past has changed")
			}
		})
	}
}

func TestAnAbortStopsOnlyTheRunThatHadTheDevice(t *testing.T) {
	r := newRig(t, "", nil)
	guilty, innocent := r.create(walkers), r.create(walkers)
	r.do(innocent, "step", `{"steps": 5}`)
	want := r.do(innocent, "state", "{}")
	long := r.Do(t.Context(), live.Request{Run: guilty, Operation: "step", Args: json.RawMessage(`{"steps": 1000000000}`)})
	r.until("it has the device", func(u worker.Usage) bool { return u.Steps > 10 })
	r.signalChild(syscall.SIGABRT)

	r.refuses(long(io.Discard), "the device failed")
	_, err := r.send(guilty, "play", "{}")
	r.refuses(err, "the device failed")
	if r.do(innocent, "state", "{}") != want {
		t.Error("the other run has changed")
	}
	if r.do(guilty, "reset", "{}"); r.status(guilty).Error != "" {
		t.Error("a reset did not revive it")
	}
}

func TestAStepThatNeverEndsIsCutOff(t *testing.T) {
	r := newRig(t, "", func(c *worker.Config) { c.Live.StepTime = time.Second })
	innocent := r.create(walkers)
	hog := r.create(`{"systems": [{"name": "a", "count": 500000, "update": "for i in 49000 { x = sin(x + i) }"}]}`)
	_, err := r.send(hog, "step", "{}")
	r.refuses(err, "max-step-time")
	if r.do(innocent, "step", "{}"); r.status(innocent).Step != 1 {
		t.Errorf("the other run is at %+v", r.status(innocent))
	}
}

func TestFullDeviceMemoryRefusesOnlyTheNewcomer(t *testing.T) {
	const big = `{"systems": [{"name": "a", "count": 100000, "init": "x = id", "update": "vx += 1"}]}`
	probe := newRig(t, "", nil)
	probe.create(big)
	size := probe.until("its size is known", func(u worker.Usage) bool { return u.DeviceBytes > 0 }).DeviceBytes

	r := newRig(t, "", func(c *worker.Config) { c.Live.Limits.TotalBytes = size * 3 / 2 })
	first := r.create(big)
	_, err := r.try("owner", big)
	r.refuses(err, "max-total-bytes")
	r.do(first, "step", "{}")
	r.do(first, "reset", "{}")
	r.Delete(first)
	r.until("its memory is free", func(u worker.Usage) bool { return u.DeviceBytes == 0 })
	r.create(big)
}

func TestQuotasRefuseByNameAndAbandonedRunsMakeRoom(t *testing.T) {
	r := newRig(t, "", func(c *worker.Config) { c.RunsPerClient, c.Runs, c.ViewersPerClient, c.Viewers = 1, 2, 1, 2 })
	id := r.create("{}")
	for _, attempt := range [][2]string{{"owner", "-per-client"}, {"b", ""}, {"c", ";"}} {
		_, runErr := r.try(attempt[0], "{}")
		if attempt[1] == "" {
			r.check(runErr)
		} else {
			r.refuses(runErr, "max-runs"+attempt[1])
		}
	}
	join := func(client string) error {
		_, _, err := r.Join(id, client, 0)
		return err
	}
	r.check(join("a"))
	r.refuses(join("a"), "max-viewers-per-client")
	r.check(join("b"))
	r.refuses(join("c"), "max-viewers;")

	r = newRig(t, "", func(c *worker.Config) {
		c.RunsPerClient, c.Live.SleepAfter, c.Live.FreeAfter = 1, time.Millisecond, time.Millisecond
	})
	id = r.create("{}")
	r.until("it sleeps", func(worker.Usage) bool { return r.status(id).Asleep })
	r.create("{}")
	if _, err := r.Status(id); !errors.Is(err, live.ErrNoRun) {
		t.Errorf("the abandoned run: %v", err)
	}
}

func TestIdleRunsExpire(t *testing.T) {
	r := newRig(t, "", func(c *worker.Config) { c.Live.SleepAfter, c.ExpireAfter = time.Millisecond, 50*time.Millisecond })
	watched := r.create(walkers)
	_, leave, err := r.Join(watched, "a", 0)
	r.check(err)
	r.create(walkers)
	r.until("the unwatched run is gone", func(u worker.Usage) bool { return u.Runs == 1 && u.Loaded == 1 })
	r.do(watched, "step", "{}")
	leave()
	r.until("both are gone", func(u worker.Usage) bool { return u.Runs == 0 && u.DeviceBytes == 0 })
}

func TestADownloadThatNobodyReadsHoldsUpNothing(t *testing.T) {
	r := newRig(t, "", nil)
	ctx, cancel := context.WithCancel(t.Context())
	endless := r.Call(ctx, "endless", nil)
	r.do(r.create(walkers), "step", `{"steps": 100}`)
	if cancel(); fault.From(endless(io.Discard)).Kind != fault.Unavailable {
		t.Error("the download did not hear of its end")
	}
}

func TestAThousandRunsLeaveNothingBehind(t *testing.T) {
	r := newRig(t, "gpu", nil)
	churn := func(runs int) (child worker.Usage, goroutines int, heap uint64) {
		for i := range runs {
			id := r.create(`{"systems": [{"name": "a", "count": 100, "update": "x += random()"}]}`)
			viewer, leave, err := r.Join(id, "owner", 0)
			r.check(err)
			for i%10 == 0 {
				message, err := viewer.Next(t.Context())
				if r.check(err); message.Frame != nil {
					break
				}
			}
			r.do(id, "step", "{}")
			leave()
			r.Delete(id)
		}
		r.until("all are freed", func(u worker.Usage) bool {
			return u.Runs+u.Viewers+u.Loaded == 0 && u.DeviceBytes+u.CheckpointBytes == 0
		})
		for range 2 { // The second empties the pools.
			r.check(r.Call(t.Context(), "collect", nil)(io.Discard))
			runtime.GC()
		}
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return r.until("it answers", func(worker.Usage) bool { return true }), runtime.NumGoroutine(), memory.HeapAlloc
	}
	before, goroutines, heap := churn(50)
	after, goroutinesAfter, heapAfter := churn(1000)
	// The slack is less than a thousand leaks of one goroutine, or of half a kilobyte.
	if after.Goroutines > before.Goroutines+10 || goroutinesAfter > goroutines+10 || after.HeapBytes > before.HeapBytes+512<<10 || heapAfter > heap+512<<10 {
		t.Errorf("the child went from %+v to %+v; the parent from %d goroutines and %d bytes to %d and %d", before, after, goroutines, heap, goroutinesAfter, heapAfter)
	}
}
