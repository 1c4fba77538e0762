package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"sync"
	"time"

	"github.com/mote-sim/mote/sim/fault"
	"github.com/mote-sim/mote/sim/live"
	"github.com/mote-sim/mote/sim/simulation"
)

// A turn may hold a step, a checkpoint and a readback, so it is given longer than a step before the device is taken for hung.
const stepsOfGrace = 3

type setup struct {
	Engine string
	Live   live.Config
	// FramePipe is set when file descriptor 3 is a pipe for frames, so that the engine's reports never queue behind them.
	FramePipe bool
}

// Service answers one kind of call in the child. It is called in the order of the calls, and must leave all waiting to its Answer.
type Service func(ctx context.Context, host *live.Host, args []byte) live.Answer

// Typed makes a service of a function that takes decoded arguments.
func Typed[Args any](serve func(ctx context.Context, host *live.Host, args Args) live.Answer) Service {
	return func(ctx context.Context, host *live.Host, data []byte) live.Answer {
		var args Args
		if err := json.Unmarshal(data, &args); err != nil {
			return live.Refuse(err)
		}
		return serve(ctx, host, args)
	}
}

type resumption struct {
	Owner string
	Memo  live.Memo
}

var done = live.Refuse(nil)

var runServices = map[string]Service{
	"create": Typed(func(ctx context.Context, host *live.Host, start live.Start) live.Answer {
		return func(io.Writer) error { return host.Create(ctx, start) }
	}),
	"simulate": Typed(func(ctx context.Context, host *live.Host, simulation live.Simulation) live.Answer {
		return func(w io.Writer) error { return host.Simulate(ctx, simulation, w) }
	}),
	"do": Typed(func(ctx context.Context, host *live.Host, request live.Request) live.Answer {
		return host.Do(ctx, request)
	}),
	"resume": Typed(func(ctx context.Context, host *live.Host, run resumption) live.Answer {
		host.Resume(context.WithoutCancel(ctx), run.Owner, run.Memo)
		return done
	}),
	"watch": Typed(func(ctx context.Context, host *live.Host, demand live.Demand) live.Answer {
		host.Watch(ctx, demand)
		return done
	}),
	"delete": Typed(func(_ context.Context, host *live.Host, id string) live.Answer {
		host.Delete(id)
		return done
	}),
	"usage": func(_ context.Context, host *live.Host, _ []byte) live.Answer {
		return func(w io.Writer) error { return json.NewEncoder(w).Encode(measure(host)) }
	},
}

type child struct {
	*sender
	frames   *sender
	services map[string]Service
	host     *live.Host

	mu    sync.Mutex
	calls map[uint64]*answering
}

type answering struct {
	*sender
	id     uint64
	ctx    context.Context
	cancel context.CancelFunc
	// unpassed holds a token for each chunk that the parent has yet to pass on.
	unpassed chan struct{}
}

// Serve is the child's side of the pipe. It returns when the parent closes it, or when the device hangs;
// either way the process must then exit. Services are offered to Supervisor.Call beside the built-in ones.
func Serve(in io.Reader, out io.Writer, services map[string]Service) error {
	c := &child{sender: newSender(out), services: services, calls: map[uint64]*answering{}}
	parent := newReceiver(in)
	var config setup
	first, err := parent.receive()
	if err != nil {
		return fmt.Errorf("reading the setup from mote serve: %w", err)
	}
	if err := json.Unmarshal(first.JSON, &config); err != nil {
		return err
	}
	if c.frames = c.sender; config.FramePipe {
		c.frames = newSender(os.NewFile(3, "frames"))
	}
	engine, err := simulation.OpenEngine(config.Engine)
	if err != nil {
		c.send(message{Kind: kindReady, Fault: fault.From(err)})
		return nil
	}
	if err := c.sendJSON(message{Kind: kindReady}, engine.Info()); err != nil {
		return err
	}
	c.host = live.NewHost(engine, config.Live, c)

	// The engine is left open: the process is about to end, and may have a step under way.
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go c.host.Serve(ctx)
	go func() {
		defer cancel()
		for {
			m, err := parent.receive()
			if err != nil {
				return
			}
			c.receive(ctx, m)
		}
	}()
	return c.watchdog(ctx, stepsOfGrace*config.Live.StepTime)
}

func (c *child) watchdog(ctx context.Context, limit time.Duration) error {
	ticker := time.NewTicker(max(limit/16, time.Millisecond))
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
		if turn := c.host.Turn(); !turn.Began.IsZero() && time.Since(turn.Began) > limit {
			c.send(message{Kind: kindOverdue, Name: turn.Run})
			return errors.New("the device has not finished a turn in " + limit.String())
		}
	}
}

func (c *child) receive(ctx context.Context, m message) {
	c.mu.Lock()
	call := c.calls[m.Call]
	c.mu.Unlock()
	switch {
	case m.Kind == kindCall:
		c.start(ctx, m)
	case call == nil:
	case m.Kind == kindCancel:
		call.cancel()
	case m.Kind == kindMore:
		<-call.unpassed
	}
}

func (c *child) start(ctx context.Context, m message) {
	call := &answering{sender: c.sender, id: m.Call, unpassed: make(chan struct{}, chunksAtOnce)}
	call.ctx, call.cancel = context.WithCancel(ctx)
	answer := live.Refuse(fmt.Errorf("the worker has no service called %q", m.Name))
	if service := runServices[m.Name]; service != nil {
		answer = service(call.ctx, c.host, m.JSON)
	} else if service := c.services[m.Name]; service != nil {
		answer = service(call.ctx, c.host, m.JSON)
	}
	c.mu.Lock()
	c.calls[m.Call] = call
	c.mu.Unlock()
	go func() {
		defer call.cancel()
		end := message{Kind: kindEnd, Call: m.Call}
		if err := fault.Guard(func() error { return answer(call) }); err != nil {
			end.Fault = fault.From(err)
		}
		c.mu.Lock()
		delete(c.calls, m.Call)
		c.mu.Unlock()
		c.send(end)
	}()
}

func (a *answering) Write(data []byte) (int, error) {
	for written := 0; written < len(data); written += chunkBytes {
		select {
		case a.unpassed <- struct{}{}:
		case <-a.ctx.Done():
			return written, a.ctx.Err()
		}
		a.send(message{Kind: kindChunk, Call: a.id, data: data[written:min(len(data), written+chunkBytes)]})
	}
	return len(data), nil
}

// Busy implements live.Observer.
func (c *child) Busy(run string) { c.send(message{Kind: kindBusy, Name: run}) }

// Report implements live.Observer.
func (c *child) Report(report live.Report) { c.news(message{Kind: kindReport}, report) }

// Frame implements live.Observer.
func (c *child) Frame(frame live.Frame) {
	c.frames.news(message{Kind: kindFrame, data: frame.Data}, frame)
}

func (s *sender) news(m message, value any) {
	if err := s.sendJSON(m, value); err != nil {
		slog.Error("cannot pass news of a run to the server", "error", err)
	}
}
