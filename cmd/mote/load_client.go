package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/mote-sim/mote/handlers/socket"
	"github.com/mote-sim/mote/sim/frame"
	"github.com/mote-sim/mote/sim/live"
	"github.com/mote-sim/mote/sim/simulation"
)

// remoteRun is a run as a script sees it.
type remoteRun struct {
	url       string
	ID, Token string
}

func startRemoteRun(ctx context.Context, a *app, site, name string, options simulation.Options) (*remoteRun, error) {
	doc, err := a.decode(name)
	if err != nil {
		return nil, err
	}
	run := &remoteRun{url: site + "/api/v1/runs"}
	err = run.call(ctx, http.MethodPost, "", map[string]any{"scene": string(doc.Source), "seed": options.Seed, "params": options.Params}, run)
	run.url += "/" + run.ID
	return run, err
}

func (r *remoteRun) call(ctx context.Context, method, path string, body, answer any) error {
	data, err := json.Marshal(body)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, method, r.url+path, bytes.NewReader(data))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+r.Token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if data, err = io.ReadAll(response.Body); err != nil {
		return err
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		return fmt.Errorf("%s %s: %s", method, path, data)
	}
	return json.Unmarshal(data, answer)
}

func (r *remoteRun) restart(ctx context.Context, speed float64) error {
	var status live.Status
	return cmp.Or(
		r.call(ctx, http.MethodPost, "/reset", live.None{}, &status),
		r.call(ctx, http.MethodPost, "/speed", live.SpeedArgs{Speed: speed}, &status),
		r.call(ctx, http.MethodPost, "/play", live.None{}, &status))
}

type stepAt struct {
	step int
	at   time.Time
}

func stepsOf(ctx context.Context, runs []*remoteRun) ([]stepAt, error) {
	steps, errs := make([]stepAt, len(runs)), make([]error, len(runs))
	var asking sync.WaitGroup
	for i, run := range runs {
		asking.Go(func() {
			var status live.Status
			if errs[i] = run.call(ctx, http.MethodGet, "", nil, &status); status.Error != "" {
				errs[i] = errors.New(status.Error)
			} else if len(status.PausedBy) > 0 {
				errs[i] = fmt.Errorf("a scene paused itself at step %d, so its rate would mean nothing; choose scenes that go on", status.Step)
			}
			steps[i] = stepAt{status.Step, time.Now()}
		})
	}
	asking.Wait()
	return steps, errors.Join(errs...)
}

// remoteViewer acknowledges each frame on receipt, so that it measures the server and not a decoder.
type remoteViewer struct {
	run  *remoteRun
	conn *socket.Conn
	// buffer is used again, because the garbage of hundreds of viewers would stall the server, which shares this process.
	buffer bytes.Buffer
	// shown, when it is not nil, gets the step of each frame that there is room for.
	shown chan stepAt

	mu  sync.Mutex
	got received
}

type received struct{ frames, bytes, particles int }

func (r *remoteRun) watch(ctx context.Context, closely bool) (*remoteViewer, error) {
	conn, err := socket.Dial(ctx, r.url+"/stream?ack=1", nil)
	if err != nil {
		return nil, err
	}
	v := &remoteViewer{run: r, conn: conn}
	if closely {
		v.shown = make(chan stepAt, 64)
	}
	go func() {
		for v.receive(ctx) == nil { //nolint:revive // The condition does the work. A failure shows as missing frames.
		}
	}()
	return v, nil
}

func (v *remoteViewer) receive(ctx context.Context) error {
	binary, err := v.conn.ReadInto(ctx, &v.buffer)
	if err != nil || !binary {
		return err
	}
	arrived, data, particles := time.Now(), v.buffer.Bytes(), 0
	if v.shown != nil {
		header, err := frame.Peek(data)
		if err != nil {
			return err
		}
		for _, system := range header.Systems {
			particles += system.Alive / system.Stride
		}
		select {
		case v.shown <- stepAt{header.Step, arrived}:
		default:
		}
	}
	v.mu.Lock()
	v.got = received{v.got.frames + 1, v.got.bytes + len(data), v.got.particles + particles}
	v.mu.Unlock()
	return v.conn.WriteText(ctx, []byte(`{"type": "ack"}`))
}

// take returns what has come since the last call.
func (v *remoteViewer) take() received {
	v.mu.Lock()
	defer v.mu.Unlock()
	got := v.got
	v.got = received{}
	return got
}

// sliderLatency times, again and again, the way from a change to the first frame of a step that was run after it.
func (v *remoteViewer) sliderLatency(ctx context.Context, duration time.Duration) (ms []float64, err error) {
	var status live.Status
	if err := v.run.call(ctx, http.MethodGet, "", nil, &status); err != nil {
		return nil, err
	}
	// A scene with no params has its behaviors released instead, which takes the same path.
	method, path, body := http.MethodPost, "/behaviors", any(live.BehaviorsArgs{})
	if names := slices.Sorted(maps.Keys(status.Params)); len(names) > 0 {
		method, path, body = http.MethodPatch, "/params", map[string]float64{names[0]: status.Params[names[0]]}
	}
	for end := time.Now().Add(duration); len(ms) == 0 || time.Now().Before(end); {
		time.Sleep(50*time.Millisecond + rand.N(100*time.Millisecond)) // To fall anywhere between two frames.
		for len(v.shown) > 0 {
			<-v.shown
		}
		began := time.Now()
		if err := v.run.call(ctx, method, path, body, &status); err != nil {
			return nil, err
		}
		var shown stepAt
		for shown.step <= status.Step {
			select {
			case shown = <-v.shown:
			case <-time.After(time.Minute):
				return nil, errors.New("no frame followed a change; has the scene paused?")
			}
		}
		ms = append(ms, milliseconds(shown.at.Sub(began)))
	}
	return ms, nil
}
