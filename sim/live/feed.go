package live

import (
	"context"
	"slices"
	"time"

	"github.com/mote-sim/mote/sim/fault"
	"github.com/mote-sim/mote/sim/frame"
	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
)

// keyGap spaces the key frames that viewers ask for, which cost several times more than others.
const keyGap = 100 * time.Millisecond

// Level is a frame rate and an amount of detail. All the viewers of a level share its frames.
type Level struct {
	FPS          int `json:"fps"`
	MaxParticles int `json:"maxParticles"`
	MaxCells     int `json:"maxCells"`
}

// Frame is an encoded frame of one level.
type Frame struct {
	Run   string
	Level Level
	// Key frames need no earlier frame. An Extra one repeats the last frame of the chain, for viewers who missed it.
	Key, Extra bool
	Data       []byte `json:"-"`
}

// Demand is what a run's viewers want.
type Demand struct {
	Run     string
	Viewers int
	Levels  []Level
	// Keys are the levels at which somebody waits for a key frame.
	Keys []Level
}

// Watch starts and stops feeds to meet a demand.
func (h *Host) Watch(ctx context.Context, demand Demand) {
	r, err := h.find(demand.Run, false)
	if err != nil {
		return
	}
	h.mu.Lock()
	news := r.viewers != demand.Viewers
	if r.watched {
		r.used = time.Now()
	}
	r.viewers, r.watched = demand.Viewers, len(demand.Levels) > 0
	h.mu.Unlock()
	r.setFeeds(demand.Levels)
	r.feedsMu.Lock()
	for _, level := range demand.Keys {
		if f := r.feeds[level]; f != nil {
			signal(f.keyWanted)
		}
	}
	r.feedsMu.Unlock()
	if news {
		r.submit(context.WithoutCancel(ctx), anytime, func(*job) error {
			r.reported = time.Time{}
			return nil
		})
	}
}

// feed makes one level's frames. One goroutine captures while another encodes, and neither is the engine's.
type feed struct {
	run     *run
	level   Level
	encoder *frame.Encoder
	stop    context.CancelFunc
	// moved says that there is something new to draw; urgent, that it answers an input.
	moved, urgent, keyWanted chan struct{}
}

type shot struct {
	doc  *scene.Scene
	view *simulation.View
}

func (r *run) setFeeds(levels []Level) {
	r.feedsMu.Lock()
	defer r.feedsMu.Unlock()
	for level, f := range r.feeds {
		if !slices.Contains(levels, level) {
			f.stop()
			delete(r.feeds, level)
		}
	}
	r.host.mu.Lock()
	deleted := r.deleted
	r.host.mu.Unlock()
	for _, level := range levels {
		if r.feeds[level] == nil && !deleted {
			r.feeds[level] = r.startFeed(level)
		}
	}
}

func (r *run) startFeed(level Level) *feed {
	ctx, stop := context.WithCancel(context.Background())
	f := &feed{
		run: r, level: level, encoder: frame.NewEncoder(level.MaxParticles, level.MaxCells), stop: stop,
		moved: make(chan struct{}, 1), urgent: make(chan struct{}, 1), keyWanted: make(chan struct{}, 1),
	}
	signal(f.moved)
	shots := make(chan shot)
	go f.capture(ctx, shots)
	go f.encode(ctx, shots)
	return f
}

func (r *run) notifyFeeds(urgent bool) {
	r.feedsMu.Lock()
	defer r.feedsMu.Unlock()
	for _, f := range r.feeds {
		if urgent {
			signal(f.urgent)
		}
		signal(f.moved)
	}
}

func (f *feed) capture(ctx context.Context, shots chan<- shot) {
	period := time.Second / time.Duration(f.level.FPS)
	due := time.Now()
	for {
		select {
		case <-f.moved:
		case <-ctx.Done():
			return
		}
		// An urgent frame may come up to a period early. The next is then late by as much, so the rate holds.
		time.Sleep(time.Until(due) - period)
		hurry := false
		select {
		case <-f.urgent:
			hurry = true
		case <-time.After(time.Until(due)):
		case <-ctx.Done():
			return
		}
		if now := time.Now(); now.Sub(due) > period {
			due = now
		}
		due = due.Add(period)
		taken, err := f.shoot(ctx, hurry)
		if err != nil {
			continue // The run has stopped or gone. A revived run moves again.
		}
		select {
		case shots <- taken:
		case <-ctx.Done():
			return
		}
	}
}

// capturing is a readback that overlaps the steps of its turn.
type capturing struct {
	capture *simulation.Capture
	job     *job
	into    *shot
}

func (f *feed) shoot(ctx context.Context, hurry bool) (shot, error) {
	r, taken := f.run, &shot{}
	err := r.submit(ctx, loaded, func(j *job) error {
		select {
		case <-f.moved: // This frame shows that move.
		default:
		}
		capture, err := r.line.Sim().Capture(f.encoder.Request())
		if err != nil {
			return err
		}
		j.held, taken.doc = true, r.line.Sim().Scene()
		r.captures = append(r.captures, capturing{capture, j, taken})
		if hurry {
			r.collectCaptures()
		}
		return nil
	}).wait()
	if err != nil {
		return shot{}, err
	}
	return *taken, nil
}

func (r *run) collectCaptures() {
	for _, c := range r.captures {
		err := fault.Guard(func() (err error) {
			c.into.view, err = c.capture.Wait()
			return err
		})
		c.job.done <- err
	}
	r.captures = nil
}

func (f *feed) encode(ctx context.Context, shots <-chan shot) {
	keyWanted := f.keyWanted
	var rested <-chan time.Time
	for {
		select {
		case taken := <-shots:
			data := f.encoder.Encode(taken.doc, taken.view)
			f.emit(ctx, Frame{Key: frame.IsKey(data), Data: data})
			if !f.encoder.Settled() {
				signal(f.moved)
			}
		case <-keyWanted:
			// Before the first frame there is nothing to repeat, and the first is a key.
			if data := f.encoder.Key(); data != nil {
				f.emit(ctx, Frame{Key: true, Extra: true, Data: data})
				keyWanted, rested = nil, time.After(keyGap)
			}
		case <-rested:
			keyWanted = f.keyWanted
		case <-ctx.Done():
			return
		}
	}
}

// emit holds a lock that a successor at the same level shares, so that a stopped feed cannot break into its chain.
func (f *feed) emit(ctx context.Context, made Frame) {
	f.run.emitMu.Lock()
	defer f.run.emitMu.Unlock()
	if ctx.Err() == nil {
		made.Run, made.Level = f.run.id, f.level
		f.run.host.observer.Frame(made)
	}
}
