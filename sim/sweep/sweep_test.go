package sweep

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/mote-sim/mote/sim/fault"
	"github.com/mote-sim/mote/sim/worker"
	"github.com/mote-sim/mote/sim/worker/workertest"
)

func runSweep(t *testing.T, r Request) [][]string {
	t.Helper()
	s := openSubmitter(t, NATS{}, "")
	work(t, s.Queue, s.Device)
	return table(t, s.Queue, must(s.Submit(t.Context(), r)).ID)
}

func TestRowsFollowTheClosedForm(t *testing.T) {
	r := request(fall, 4, 2, "n=3,5", "g=1:2:1")
	r.RunsPerJob, r.Seed = 3, new(uint64(7))
	wantTable(t, runSweep(t, r), "n|g|seed|step|depth|count",
		"3|1|7|4|2.5|3", "3|1|8|4|2.5|3", "3|2|7|4|5|3", "3|2|8|4|5|3", "5|1|7|4|2.5|5", "5|1|8|4|2.5|5", "5|2|7|4|5|5", "5|2|8|4|5|5")
}

func TestEveryAndStopWhen(t *testing.T) {
	r := request(fall, 5, 1, "g=1,4")
	r.Every, r.StopWhen, r.Params = 2, "depth > 5", map[string]float64{"n": 2}
	wantTable(t, runSweep(t, r), "g|seed|step|depth|count",
		"1|1|0|0|2", "1|1|2|0.75|2", "1|1|4|2.5|2", "1|1|5|3.75|2", "4|1|0|0|2", "4|1|2|3|2", "4|1|3|6|2")
}

func TestNamesStayTextAndDistinct(t *testing.T) {
	const source = `{"params": {"seed": 1}, "metrics": {
	  "=cmd|' /C calc'!A0": {"expr": "-1"}, "a,\"b\"\nc": {"expr": "seed"}, "error": {"expr": "1e30 * 1e30 * seed"}}}`
	wantTable(t, runSweep(t, request(source, 1, 1, "seed=-2")),
		"param.seed|seed|step|'=cmd|' /C calc'!A0|a,\"b\"\nc|metric.error", "-2|1|1|-1|-2|")
}

func TestScenesAndRowsLargerThanAMessage(t *testing.T) {
	s := openSubmitter(t, NATS{}, "")
	work(t, s.Queue, s.Device)
	r := request("// "+strings.Repeat("padding ", int(s.link.MaxPayload())/4)+"\n"+fall, 1500, 100, "g=0.1")
	r.Every, r.RunsPerJob = 1, 100
	id := must(s.Submit(t.Context(), r)).ID
	if rows := table(t, s.Queue, id); len(rows) != 1+100*1501 {
		t.Errorf("got %d rows", len(rows))
	}
	done := must(s.Find(t.Context(), id))
	if size := must(done.bucket.GetInfo(t.Context(), done.receipts[0].Object)).Size; int64(size) <= s.link.MaxPayload() {
		t.Errorf("the rows take only %d bytes", size)
	}
	if stored, reserved := must(done.bucket.Status(t.Context())).Size(), must(s.Expire(t.Context()))[id]; int64(stored) > reserved {
		t.Errorf("%d bytes are stored, and only %d count against the quota", stored, reserved)
	}
}

func TestARunTooLargeForTheDeviceIsRefusedFirst(t *testing.T) {
	const source = `{"params": {"side": 4}, "patchFields": [{"name": "f", "size": ["side", "side"], "diffuse": 0.5}]}`
	s := openSubmitter(t, NATS{}, "")
	config := workertest.Defaults[worker.Config]()
	config.Live.Limits.RunBytes = 1 << 20
	small, large := workertest.Start(t, "", config), s.Device
	s.Device = small
	_, err := s.Submit(t.Context(), request(source, 1, 1, "side=8,2000,16"))
	wantError(t, err, "with side=2000", "max-run-bytes")

	// A worker whose limits are tighter than the submitter's fails just those runs.
	s.Device = large
	work(t, s.Queue, small)
	rows := table(t, s.Queue, must(s.Submit(t.Context(), request(source, 1, 1, "side=8,2000,16"))).ID)
	if rows[0][3] != "error" || rows[1][3] != "" || rows[2][2] != "" || !strings.Contains(rows[2][3], "max-run-bytes") || rows[3][2] != "1" {
		t.Errorf("got %q", rows)
	}
}

func manage(t *testing.T, change func(*Config, *Quotas)) *Manager {
	s, quotas := openSubmitter(t, NATS{}, ""), workertest.Defaults[Quotas]()
	change(&s.Config, &quotas)
	m := Manage(*s, quotas)
	t.Cleanup(m.Stop)
	return m
}

func TestQuotas(t *testing.T) {
	const size = 750 // A little under what the sweep sets aside.
	for name, change := range map[string]func(*Quotas){
		"max-sweeps-per-client":            func(q *Quotas) { q.SweepsPerClient = 2 },
		"max-sweep-store-bytes-per-client": func(q *Quotas) { q.BytesPerClient = 3 * size },
		"max-sweeps":                       func(q *Quotas) { q.Sweeps = 2 },
		"max-sweep-store-bytes":            func(q *Quotas) { q.Bytes = 3 * size },
	} {
		t.Run(name, func(t *testing.T) {
			m, r := manage(t, func(_ *Config, q *Quotas) { change(q) }), request(fall, 1, 1)
			first := must(m.Create(t.Context(), "a", r))
			must(m.Create(t.Context(), "a", r))
			_, err := m.Create(t.Context(), "a", r)
			wantError(t, err, name)
			if _, err := m.Create(t.Context(), "b", r); (err == nil) != strings.HasSuffix(name, "per-client") {
				t.Errorf("another client gets: %v", err)
			}
			if err := m.Delete(t.Context(), first.ID); err != nil {
				t.Fatal(err)
			}
			must(m.Create(t.Context(), "a", r))
		})
	}
}

func TestSweepsExpire(t *testing.T) {
	m := manage(t, func(c *Config, _ *Quotas) { c.Keep = 200 * time.Millisecond })
	id := must(m.Create(t.Context(), "a", request(fall, 1, 1))).ID
	eventually(t, "the sweep to go", func() bool { _, err := m.Find(t.Context(), id); return errors.Is(err, ErrNoSweep) })
}

func TestAJobOverItsTimeIsGivenUp(t *testing.T) {
	m := manage(t, func(_ *Config, q *Quotas) { q.JobTime = 100 * time.Millisecond })
	done := await(t, m.Queue, must(m.Create(t.Context(), "a", request(fall, 1e7, 500))).ID, isDone)
	if done.Failed != 500 || !strings.Contains(done.Error, "max-sweep-job-time") {
		t.Errorf("got %+v", done.Status)
	}
}

func TestDeletingStopsTheWorkAndLeavesNothing(t *testing.T) {
	m := manage(t, func(*Config, *Quotas) {})
	endless := request(fall, 1e7, 2000)
	endless.RunsPerJob = 500
	ticket := must(m.Create(t.Context(), "a", endless))
	running := await(t, m.Queue, ticket.ID, func(s *Sweep) bool { return s.Progress > 0 && s.Workers == 1 })
	for token, want := range map[string]fault.Kind{"": fault.Unauthorized, ticket.ID: fault.Forbidden} {
		if err := running.Authorize(token); err == nil || fault.From(err).Kind != want {
			t.Errorf("token %q: %v", token, err)
		}
	}
	if err := errors.Join(running.Authorize(ticket.Token), m.Delete(t.Context(), ticket.ID)); err != nil {
		t.Fatal(err)
	}
	next := must(m.Create(t.Context(), "a", request(fall, 1, 1))).ID
	await(t, m.Queue, next, isDone)
	if err := m.Delete(t.Context(), next); err != nil {
		t.Fatal(err)
	}
	account := must(m.js.AccountInfo(t.Context()))
	if left := fmt.Sprint(account.Streams, account.Consumers, must(m.waiting(t.Context()))); left != "1 0 []" {
		t.Errorf("streams, consumers and jobs left: %s", left)
	}
}

func TestManySweepsLeaveNoGoroutines(t *testing.T) {
	s := openSubmitter(t, NATS{}, "")
	work(t, s.Queue, s.Device)
	cycle := func() {
		id := submitThree(t, s)
		wantTable(t, table(t, s.Queue, id), threeRows...)
		if err := s.Delete(t.Context(), id); err != nil {
			t.Fatal(err)
		}
	}
	cycle()
	const cycles = 30
	before := runtime.NumGoroutine()
	for range cycles {
		cycle()
	}
	eventually(t, "goroutines to end", func() bool { return runtime.NumGoroutine() < before+cycles/2 })
}
