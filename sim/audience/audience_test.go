package audience

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mote-sim/mote/sim/live"
)

// stage plays the worker and the viewers' links, on the test's own clock. A frame is its kind, then its number in its level's chain.
type stage struct {
	*Audience
	t       *testing.T
	numbers map[live.Level]byte
	tick    int
	links   []*link
}

// link takes cost(level) to get through a frame.
type link struct {
	*Viewer
	cost   func(live.Level) time.Duration
	freeAt time.Time
	busy   bool
	frames int
	last   byte
}

const ticksPerSecond = 60

func onStage(t *testing.T, play func(*stage)) {
	synctest.Test(t, func(t *testing.T) { play(&stage{Audience: New(func() {}), t: t, numbers: map[live.Level]byte{}}) })
}

func (s *stage) join(cost func(live.Level) time.Duration) *link {
	s.links = append(s.links, &link{Viewer: s.Join(0), cost: cost})
	return s.links[len(s.links)-1]
}

func costing(d time.Duration) func(live.Level) time.Duration {
	return func(live.Level) time.Duration { return d }
}

func (s *stage) play(seconds int) {
	for _, l := range s.links {
		l.frames = 0
	}
	for range seconds * ticksPerSecond {
		time.Sleep(time.Second / ticksPerSecond)
		s.tick++
		demand := s.TakeDemand()
		for _, level := range demand.Levels {
			if slices.Contains(demand.Keys, level) {
				s.Frame(live.Frame{Level: level, Key: true, Extra: true, Data: []byte{'k', s.numbers[level]}})
			}
			if s.tick%(ticksPerSecond/level.FPS) == 0 {
				s.numbers[level]++
				s.Frame(live.Frame{Level: level, Data: []byte{'d', s.numbers[level]}})
			}
		}
		for _, l := range s.links {
			s.receive(l)
		}
	}
}

func (s *stage) receive(l *link) {
	for !time.Now().Before(l.freeAt) {
		if l.busy {
			l.Ack()
		}
		message, wait, _ := l.take(time.Now())
		if l.busy = message.Frame != nil; wait > 0 {
			return
		}
		if l.busy {
			if message.Frame[0] == 'd' && message.Frame[1] != l.last+1 {
				s.t.Fatalf("frame %d followed %d with no key frame between", message.Frame[1], l.last)
			}
			l.last, l.freeAt = message.Frame[1], time.Now().Add(l.cost(l.level))
			l.frames++
		}
	}
}

func TestEachViewerGetsWhatItCanTake(t *testing.T) {
	onStage(t, func(s *stage) {
		quick, slowScreen := s.join(costing(0)), s.join(costing(60*time.Millisecond))
		thinLink := s.join(func(l live.Level) time.Duration { return time.Duration(l.MaxParticles) * time.Microsecond })
		s.play(90)
		s.play(10)
		if quick.frames != 300 || quick.rung != 0 {
			t.Errorf("the quick viewer got %d frames in 10 s, at rung %d", quick.frames, quick.rung)
		}
		if slowScreen.frames < 130 || slowScreen.level.MaxParticles != ladder[0].MaxParticles {
			t.Errorf("a viewer that can draw 16 frames a second got %d in 10 s, at %+v", slowScreen.frames, slowScreen.level)
		}
		if thinLink.frames < 60 || thinLink.level.MaxParticles > 250_000 || thinLink.level.MaxParticles < 60_000 {
			t.Errorf("a link for a million particles a second got %d frames in 10 s, at %+v", thinLink.frames, thinLink.level)
		}
		thinLink.cost = costing(0)
		if s.play(400); thinLink.rung != 0 {
			t.Errorf("a link that has mended is still at rung %d", thinLink.rung)
		}
	})
}

func TestAStalledViewerHoldsLittleAndComesBack(t *testing.T) {
	onStage(t, func(s *stage) {
		stuck := s.join(costing(0))
		stuck.freeAt = time.Now().Add(20 * time.Second)
		for range 100 {
			s.Frame(live.Frame{Level: ladder[0], Key: true, Data: []byte{'k', 0}})
			stuck.Ack() // It has been sent nothing, so this must not count.
		}
		s.play(10)
		if len(stuck.queue) > windowFrames || len(s.TakeDemand().Levels) != 0 {
			t.Errorf("%d frames are queued, and the demand is %+v", len(stuck.queue), s.TakeDemand())
		}
		if s.play(12); stuck.frames < 55 || stuck.rung != 0 {
			t.Errorf("after one stall it got %d frames in 2 s, at rung %d", stuck.frames, stuck.rung)
		}
	})
}

func TestAHiddenViewerAsksForNothing(t *testing.T) {
	onStage(t, func(s *stage) {
		viewer := s.join(costing(0))
		s.play(1)
		viewer.SetVisible(false)
		if s.play(1); viewer.frames != 0 || len(s.TakeDemand().Levels) != 0 {
			t.Errorf("hidden, it got %d frames", viewer.frames)
		}
		viewer.SetVisible(true)
		if s.play(1); viewer.frames < 30 {
			t.Errorf("shown again, it got %d frames", viewer.frames)
		}
	})
}

func TestWishesForDetailShareFewLevels(t *testing.T) {
	a := New(func() {})
	for wish := 4000; wish < 3_000_000; wish += 9973 {
		if viewer := a.Join(wish); viewer.level.MaxParticles > wish || viewer.level.FPS != 30 {
			t.Fatalf("a wish for %d particles got %+v", wish, viewer.level)
		}
	}
	if levels := a.TakeDemand().Levels; len(levels) != 5 {
		t.Errorf("%d levels", len(levels))
	}
}
