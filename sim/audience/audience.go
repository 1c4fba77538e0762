// Package audience hands a run's frames and status to its viewers, each at the rate and detail that it can take.
//
// Nothing here waits for a viewer. One that falls behind skips frames, and rejoins at a key frame.
package audience

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/mote-sim/mote/sim/live"
)

// ladder lists the levels from best to leanest: first fewer frames, then a sample of the particles and a coarser grid.
var ladder = []live.Level{
	{FPS: 30, MaxParticles: 2_000_000, MaxCells: 1 << 22},
	{FPS: 15, MaxParticles: 2_000_000, MaxCells: 1 << 22},
	{FPS: 10, MaxParticles: 2_000_000, MaxCells: 1 << 22},
	{FPS: 10, MaxParticles: 250_000, MaxCells: 1 << 20},
	{FPS: 10, MaxParticles: 60_000, MaxCells: 1 << 18},
	{FPS: 10, MaxParticles: 15_000, MaxCells: 1 << 16},
	{FPS: 4, MaxParticles: 15_000, MaxCells: 1 << 16},
	{FPS: 2, MaxParticles: 4_000, MaxCells: 1 << 14},
}

// Scene is the text of a run's scene.
type Scene struct {
	Version string `json:"version"`
	Source  string `json:"source,omitempty"`
}

// Audience is the viewers of one run.
type Audience struct {
	// changed is called, with the lock held, when TakeDemand would say something new.
	changed func()

	mu      sync.Mutex
	viewers map[*Viewer]struct{}
	scene   *Scene
	status  []byte
	closed  error
}

// New returns an empty audience. Its changed function must not block or call back.
func New(changed func()) *Audience {
	return &Audience{changed: changed, viewers: map[*Viewer]struct{}{}}
}

// Join adds a viewer that wants at most maxParticles of each system, or 0 for as many as it can take.
func (a *Audience) Join(maxParticles int) *Viewer {
	a.mu.Lock()
	defer a.mu.Unlock()
	v := &Viewer{
		audience: a, news: make(chan struct{}, 1), visible: true, patience: firstPatience,
		scene: a.scene, status: a.status, detail: ladder[0],
	}
	// Only the ladder's own sizes are offered, so that a run has few feeds whatever its viewers ask for.
	for _, level := range ladder {
		if maxParticles > 0 && v.detail.MaxParticles > maxParticles {
			v.detail = level
		}
	}
	a.viewers[v] = struct{}{}
	v.moveTo(0, time.Now())
	return v
}

// Size counts the viewers.
func (a *Audience) Size() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.viewers)
}

// TakeDemand returns what the viewers want now. Each wish for a key frame is returned once.
func (a *Audience) TakeDemand() live.Demand {
	a.mu.Lock()
	defer a.mu.Unlock()
	demand := live.Demand{Viewers: len(a.viewers)}
	for v := range a.viewers {
		if !v.visible || v.state == stalled {
			continue
		}
		if !slices.Contains(demand.Levels, v.level) {
			demand.Levels = append(demand.Levels, v.level)
		}
		if v.state == wantsKey {
			v.state = awaitsKey
			demand.Keys = append(demand.Keys, v.level)
		}
	}
	return demand
}

// Frame offers a frame to the viewers of its level.
func (a *Audience) Frame(frame live.Frame) {
	now := time.Now()
	a.each(func(v *Viewer) {
		if v.visible && v.level == frame.Level {
			v.offer(frame, now)
		}
	})
}

// Status replaces the status that any viewer has yet to be sent. With it goes the scene, if that has changed.
func (a *Audience) Status(status []byte, scene *Scene) {
	a.mu.Lock()
	a.status, a.scene = status, cmp.Or(scene, a.scene)
	a.mu.Unlock()
	a.each(func(v *Viewer) {
		v.status, v.scene = status, cmp.Or(scene, v.scene)
		v.wake()
	})
}

// Close makes every viewer's Next return err.
func (a *Audience) Close(err error) {
	a.mu.Lock()
	a.closed = err
	a.mu.Unlock()
	a.each((*Viewer).wake)
}

func (a *Audience) each(visit func(*Viewer)) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for v := range a.viewers {
		visit(v)
	}
}
