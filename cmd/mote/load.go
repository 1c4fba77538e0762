package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/alecthomas/kong"
)

// loadCommand starts its own server, so it cannot be aimed at anyone else's.
type loadCommand struct {
	sceneFlags
	Seconds  float64  `default:"5" help:"How long each measurement lasts, up to 60."`
	Runs     int      `help:"Also measure a classroom: this many more runs with a viewer each, up to 100."`
	Viewers  int      `default:"1" help:"The viewers of SCENE in the classroom, up to 400."`
	Students []string `default:"flock,comet,slime,ising,fountain,life" help:"The scenes that the classroom's runs take in turn, each with its own seed."`
}

const (
	flatOut  = 0
	realTime = 1
	// warmUp lets batches grow, and lets the first key frames go by.
	warmUp = time.Second
)

func (c *loadCommand) Validate() error {
	if !(c.Seconds > 0 && c.Seconds <= 60) || c.Runs < 0 || c.Runs > 100 || c.Viewers < 1 || c.Viewers > 400 || len(c.Students) == 0 {
		return errors.New("--seconds goes up to 60, --runs from 0 to 100 and --viewers from 1 to 400, and --students needs a scene")
	}
	return nil
}

func (c *loadCommand) Run(a *app) error {
	var server serveCommand
	if err := kong.ApplyDefaults(&server); err != nil {
		return err
	}
	data, err := os.MkdirTemp("", "mote-load")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(data) }()
	server.Addr, server.Data = "127.0.0.1:0", data
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	return server.serve(ctx, a, func(url string) error {
		defer stop()
		options := c.options(a)
		teacher, err := startRemoteRun(ctx, a, url, c.Scene, options)
		if err == nil {
			err = c.measureAlone(ctx, a, teacher)
		}
		if err == nil && c.Runs > 0 {
			err = c.measureClassroom(ctx, a, url, teacher)
		}
		return err
	})
}

func (c *loadCommand) duration() time.Duration {
	return time.Duration(c.Seconds * float64(time.Second))
}

// measureAlone starts each measurement from step 0, so that they time the same stretch of the scene.
func (c *loadCommand) measureAlone(ctx context.Context, a *app, run *remoteRun) error {
	unwatched, err := c.measure(ctx, flatOut, []*remoteRun{run}, nil)
	if err != nil {
		return err
	}
	viewer, err := run.watch(ctx, true)
	if err != nil {
		return err
	}
	defer viewer.conn.Drop()
	watched, err := c.measure(ctx, flatOut, []*remoteRun{run}, []*remoteViewer{viewer})
	if err != nil {
		return err
	}
	paced, err := c.measure(ctx, realTime, []*remoteRun{run}, []*remoteViewer{viewer})
	if err != nil {
		return err
	}
	latency, err := viewer.sliderLatency(ctx, c.duration())
	if err != nil {
		return err
	}
	return a.printf("flat out, unwatched: %.1f steps/s\nflat out, watched:   %.1f steps/s (%+.1f%%), %s\nreal time, watched:  %.1f steps/s, %s\nslider to frame, ms: %s",
		unwatched.steps[0], watched.steps[0], 100*(watched.steps[0]/unwatched.steps[0]-1), watched.first, paced.steps[0], paced.first, spread(latency))
}

func (c *loadCommand) measureClassroom(ctx context.Context, a *app, url string, teacher *remoteRun) error {
	runs := []*remoteRun{teacher}
	var viewers []*remoteViewer
	defer func() {
		for _, viewer := range viewers {
			viewer.conn.Drop()
		}
	}()
	for i := range c.Runs {
		student := sceneFlags{Scene: c.Students[i%len(c.Students)], Seed: new(uint64(i))}
		run, err := startRemoteRun(ctx, a, url, student.Scene, student.options(a))
		if err != nil {
			return err
		}
		runs = append(runs, run)
	}
	for i, run := range slices.Concat(runs[1:], slices.Repeat(runs[:1], c.Viewers)) {
		viewer, err := run.watch(ctx, i == 0)
		if err != nil {
			return err
		}
		viewers = append(viewers, viewer)
	}
	for _, speed := range []float64{realTime, flatOut} {
		rates, err := c.measure(ctx, speed, runs, viewers)
		if err != nil {
			return err
		}
		latency, err := viewers[0].sliderLatency(ctx, c.duration())
		if err != nil {
			return err
		}
		report := fmt.Sprintf("\nclassroom, %s\n  %s: %.1f steps/s; frames/s of its %d viewers: %s\n  frames/s of the %d other runs: %s",
			map[float64]string{realTime: "real time", flatOut: "flat out"}[speed], c.Scene, rates.steps[0], c.Viewers, spread(rates.frames[c.Runs:]), c.Runs, spread(rates.frames[:c.Runs]))
		for i, name := range c.Students[:min(len(c.Students), c.Runs)] {
			var steps []float64
			for ; i < c.Runs; i += len(c.Students) {
				steps = append(steps, rates.steps[1+i])
			}
			report += fmt.Sprintf("\n  steps/s of %s: %s", name, spread(steps))
		}
		if err := a.printf("%s\n  a student's slider to frame, ms: %s", report, spread(latency)); err != nil {
			return err
		}
	}
	return nil
}

// rates are for each second.
type rates struct {
	steps, frames []float64
	// first describes what the first viewer got.
	first string
}

func (c *loadCommand) measure(ctx context.Context, speed float64, runs []*remoteRun, viewers []*remoteViewer) (r rates, err error) {
	for _, run := range runs {
		if err := run.restart(ctx, speed); err != nil {
			return r, err
		}
	}
	time.Sleep(warmUp)
	before, err := stepsOf(ctx, runs)
	if err != nil {
		return r, err
	}
	began := time.Now()
	for _, viewer := range viewers {
		viewer.take()
	}
	time.Sleep(c.duration())
	for i, viewer := range viewers {
		got, seconds := viewer.take(), time.Since(began).Seconds()
		if r.frames = append(r.frames, float64(got.frames)/seconds); i == 0 {
			r.first = fmt.Sprintf("%.1f frames/s of %d particles, %.1f MB/s, %.2f bytes a particle",
				r.frames[0], got.particles/max(1, got.frames), float64(got.bytes)/seconds/1e6, float64(got.bytes)/float64(max(1, got.particles)))
		}
	}
	after, err := stepsOf(ctx, runs)
	for i := range after {
		r.steps = append(r.steps, float64(after[i].step-before[i].step)/after[i].at.Sub(before[i].at).Seconds())
	}
	return r, err
}

func spread(values []float64) string {
	values = slices.Sorted(slices.Values(values))
	return fmt.Sprintf("least %.1f, median %.1f, most %.1f", values[0], values[len(values)/2], values[len(values)-1])
}
