package worker

import (
	"context"
	"sync"
	"time"

	"github.com/mote-sim/mote/sim/audience"
	"github.com/mote-sim/mote/sim/fault"
)

// Join adds a viewer to a run's audience, until leave is called.
func (s *Supervisor) Join(id, client string, maxParticles int) (viewer *audience.Viewer, leave func(), err error) {
	err = s.with(id, func(r *run) error {
		if s.viewers[client] >= s.config.ViewersPerClient {
			return fault.New(fault.Limit, "you have %d viewers, which is max-viewers-per-client", s.config.ViewersPerClient)
		}
		if s.countViewers() >= s.config.Viewers {
			return fault.New(fault.Limit, "the server has %d viewers, which is max-viewers; try again later", s.config.Viewers)
		}
		s.viewers[client]++
		viewer = r.audience.Join(maxParticles)
		leave = func() {
			viewer.Leave()
			s.mu.Lock()
			defer s.mu.Unlock()
			r.used = time.Now()
			if s.viewers[client]--; s.viewers[client] == 0 {
				delete(s.viewers, client)
			}
		}
		return nil
	})
	return viewer, leave, err
}

func (s *Supervisor) countViewers() (total int) {
	for _, count := range s.viewers {
		total += count
	}
	return total
}

// demands is the runs that have been deleted, or whose viewers want something new. Noting one never waits for the pipe.
type demands struct {
	mu      sync.Mutex
	changed map[*run]struct{}
	news    chan struct{}
}

func (d *demands) note(r *run) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.changed[r] = struct{}{}
	select {
	case d.news <- struct{}{}:
	default:
	}
}

func (d *demands) take() map[*run]struct{} {
	d.mu.Lock()
	defer d.mu.Unlock()
	taken := d.changed
	d.changed = map[*run]struct{}{}
	return taken
}

// passDemands is the one goroutine that tells the child, so that the last word on each run is the newest.
func (s *Supervisor) passDemands(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.demands.news:
		}
		changed := s.demands.take()
		p, err := s.await(ctx)
		if err != nil {
			return
		}
		for r := range changed {
			if _, gone := s.Status(r.id); gone != nil {
				err = p.tell("delete", r.id)
			} else {
				demand := r.audience.TakeDemand()
				demand.Run = r.id
				err = p.tell("watch", demand)
			}
			if err != nil {
				s.log.Error("cannot tell the worker about a run", "error", err)
			}
		}
	}
}
