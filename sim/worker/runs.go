package worker

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"io"
	"strings"
	"time"

	"github.com/mote-sim/mote/sim/audience"
	"github.com/mote-sim/mote/sim/fault"
	"github.com/mote-sim/mote/sim/live"
)

// run is the parent's record of a run. The supervisor's mutex guards it.
type run struct {
	id, token, owner string
	// memo is empty until the child has made step 0, and always for a simulation.
	memo     live.Memo
	audience *audience.Audience
	used     time.Time
	kills    int
	killedAt time.Time
}

// Create makes a run, and returns its unguessable id and token. start.ID is ignored.
func (s *Supervisor) Create(ctx context.Context, start live.Start) (id, token string, err error) {
	r, err := s.admit(start.Owner)
	if err != nil {
		return "", "", err
	}
	start.ID = r.id
	if err := s.call(ctx, r.id, "create", start)(io.Discard); err != nil {
		s.Delete(r.id)
		return "", "", err
	}
	return r.id, r.token, nil
}

// Simulate runs a scene for one answer. While it lasts it counts as one of its owner's runs.
func (s *Supervisor) Simulate(ctx context.Context, simulation live.Simulation, w io.Writer) error {
	r, err := s.admit(simulation.Owner)
	if err != nil {
		return err
	}
	defer s.Delete(r.id)
	simulation.ID = r.id
	return s.repeatable(ctx, r.id, "simulate", simulation)(w)
}

// Do sends a request at once, so that those of one goroutine are carried out in order. The answer must be called.
func (s *Supervisor) Do(ctx context.Context, request live.Request) live.Answer {
	if err := s.with(request.Run, func(r *run) error { r.used = time.Now(); return nil }); err != nil {
		return live.Refuse(err)
	}
	if op, err := live.Find(request.Operation); err == nil && !op.Changes {
		return s.repeatable(ctx, request.Run, "do", request)
	}
	return s.call(ctx, request.Run, "do", request)
}

// Delete ends a run and sends its viewers away.
func (s *Supervisor) Delete(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r := s.runs[id]; r != nil {
		s.remove(r)
	}
}

func (s *Supervisor) remove(r *run) {
	delete(s.runs, r.id)
	r.audience.Close(live.ErrNoRun)
	s.demands.note(r)
}

// Authorize checks a run's token.
func (s *Supervisor) Authorize(id, token string) error {
	return s.with(id, func(r *run) error {
		switch {
		case token == "":
			return fault.New(fault.Unauthorized, "changing a run needs its token, as Authorization: Bearer TOKEN")
		case subtle.ConstantTimeCompare([]byte(token), []byte(r.token)) != 1:
			return fault.New(fault.Forbidden, "that is not this run's token")
		}
		return nil
	})
}

// Status returns a run's last reported status, without asking the child.
func (s *Supervisor) Status(id string) (live.Status, error) {
	_, status, err := s.Scene(id)
	return status, err
}

// Scene returns the text of a run's scene, with the status that goes with it.
func (s *Supervisor) Scene(id string) (source string, status live.Status, err error) {
	err = s.with(id, func(r *run) error {
		source, status = r.memo.Source, r.memo.Status
		return nil
	})
	return source, status, err
}

func (s *Supervisor) with(id string, use func(*run) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.runs[id]
	if r == nil {
		return live.ErrNoRun
	}
	return use(r)
}

func (s *Supervisor) admit(owner string) (*run, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.makeRoom(s.config.RunsPerClient, func(r *run) bool { return r.owner == owner }) {
		return nil, fault.New(fault.Limit, "you have %d runs, which is max-runs-per-client; delete one first", s.config.RunsPerClient)
	}
	if !s.makeRoom(s.config.Runs, func(*run) bool { return true }) {
		return nil, fault.New(fault.Limit, "the server has %d runs, which is max-runs; try again later", s.config.Runs)
	}
	r := &run{id: strings.ToLower(rand.Text()), token: rand.Text(), owner: owner, used: time.Now()}
	r.audience = audience.New(func() { s.demands.note(r) })
	s.runs[r.id] = r
	return r, nil
}

// makeRoom reports whether another run fits among those that count. If need be it drops the one that has been abandoned longest.
func (s *Supervisor) makeRoom(limit int, counts func(*run) bool) bool {
	var oldest *run
	total := 0
	for _, r := range s.runs {
		if !counts(r) {
			continue
		}
		total++
		if r.abandoned(s.config.Live.FreeAfter) && (oldest == nil || r.used.Before(oldest.used)) {
			oldest = r
		}
	}
	if total >= limit && oldest != nil {
		s.remove(oldest)
		total--
	}
	return total < limit
}

func (r *run) abandoned(after time.Duration) bool {
	return r.memo.Status.Asleep && time.Since(r.used) > after && r.audience.Size() == 0
}

func (s *Supervisor) expire(ctx context.Context) {
	ticker := time.NewTicker(max(10*time.Millisecond, min(time.Minute, s.config.ExpireAfter/4)))
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		s.mu.Lock()
		for _, r := range s.runs {
			if r.abandoned(s.config.ExpireAfter) {
				s.remove(r)
			}
		}
		s.mu.Unlock()
	}
}

func (s *Supervisor) onReport(report live.Report) {
	status, err := json.Marshal(struct {
		Type string `json:"type"`
		live.Status
	}{"status", report.Status})
	if err != nil {
		s.log.Error("cannot encode a status", "error", err)
		return
	}
	var scene *audience.Scene
	if report.Source != nil {
		scene = &audience.Scene{Version: report.Status.SceneVersion, Source: *report.Source}
	}
	_ = s.with(report.Run, func(r *run) error { // News of a run may outlive it.
		r.memo.Update(report)
		r.audience.Status(status, scene)
		return nil
	})
}

func (s *Supervisor) onFrame(frame live.Frame) {
	_ = s.with(frame.Run, func(r *run) error { // As for reports.
		r.audience.Frame(frame)
		return nil
	})
}
