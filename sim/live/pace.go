package live

import (
	"math"
	"time"
)

const (
	// mostOwed is the most wall time that a run which fell behind makes up for.
	mostOwed = 100 * time.Millisecond
	// lazyGap is the least time between the turns of a paced run while no frame waits for its steps.
	lazyGap      = 50 * time.Millisecond
	largestBatch = 1 << 14
	rateWindow   = 500 * time.Millisecond
)

// pace decides when a playing run's steps are due, and how many fit in a turn.
type pace struct {
	// speed is simulated seconds a second; 0 is flat out.
	speed float64
	// owed is the steps that were due, and not yet run, at settled.
	owed    float64
	settled time.Time
	// perStep is the wall time of a step in the last batch.
	perStep time.Duration
	batch   int

	windowBegan time.Time
	windowSteps int
	rate        float64
}

func (p *pace) restart(now time.Time) {
	p.owed, p.settled, p.windowBegan, p.windowSteps, p.rate = 0, now, now, 0, 0
}

// dueIn is how long it is until the next step, but at least gap since the last turn. It is not above 0 when that is due.
func (p *pace) dueIn(now time.Time, dt float64, gap time.Duration) time.Duration {
	if p.speed == 0 || p.owed >= 1 {
		return 0
	}
	seconds := min((1-p.owed)*dt/p.speed, time.Hour.Seconds())
	return max(gap, time.Duration(math.Ceil(seconds*float64(time.Second)))) - now.Sub(p.settled)
}

// due returns the steps that the clock asks for. With hurry, one that is due within a frame is brought forward.
func (p *pace) due(now time.Time, dt float64, hurry bool) int {
	if p.speed == 0 {
		return largestBatch
	}
	perSecond := p.speed / dt
	p.owed = min(p.owed+now.Sub(p.settled).Seconds()*perSecond, 1+mostOwed.Seconds()*perSecond)
	p.settled = now
	if hurry && p.owed < 1 && p.owed >= 0 && (1-p.owed)/perSecond < round.Seconds() {
		return 1
	}
	return int(min(max(p.owed, 0), largestBatch))
}

// fits returns how many steps to try in a slice. Batches grow gradually, because a scene can get dearer as it goes.
func (p *pace) fits(slice time.Duration) int {
	if p.perStep == 0 {
		return 1
	}
	return max(1, min(int(slice/p.perStep), 4*p.batch, largestBatch))
}

// ran notes a batch. One that was kept small on purpose says little about how large the next may be.
func (p *pace) ran(steps int, took time.Duration, full bool) {
	if full || took/time.Duration(steps) < p.perStep || took > round {
		p.perStep, p.batch = max(1, took/time.Duration(steps)), max(steps, p.batch/2)
	}
	p.windowSteps += steps
	if elapsed := time.Since(p.windowBegan); elapsed >= rateWindow {
		p.rate = float64(p.windowSteps) / elapsed.Seconds()
		p.windowBegan, p.windowSteps = time.Now(), 0
	}
}
