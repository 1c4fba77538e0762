package worker

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"sync"
	"time"

	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/fault"
	"github.com/mote-sim/mote/sim/live"
)

// Config holds the limits on clients, and those that the child applies to runs.
type Config struct {
	Live             live.Config   `embed:""`
	Runs             int           `name:"max-runs" default:"1024" help:"Most runs in all."`
	RunsPerClient    int           `name:"max-runs-per-client" default:"256" help:"Most runs for one client address."`
	Viewers          int           `name:"max-viewers" default:"4096" help:"Most viewers in all."`
	ViewersPerClient int           `name:"max-viewers-per-client" default:"512" help:"Most viewers for one client address."`
	ExpireAfter      time.Duration `name:"expire-after" default:"6h" help:"A run that nobody watches or drives is deleted after this long."`
}

// ErrClosing is the error of calls and viewers when the server shuts down.
var ErrClosing = fault.New(fault.Unavailable, "the server is shutting down")

var errRestarted = fault.New(fault.Unavailable, "the worker was restarted during this request; look at the run, then try again")

// Supervisor keeps a child running, and is the parent's way to its runs.
type Supervisor struct {
	config  Config
	command []string
	engine  string
	log     *slog.Logger
	stop    context.CancelFunc
	stopped sync.WaitGroup
	closing <-chan struct{}

	mu      sync.Mutex
	process *process
	// ready is closed while the process can take calls.
	ready    chan struct{}
	restarts int
	runs     map[string]*run
	viewers  map[string]int

	demands demands
}

// Start runs command, which must call Serve on its standard input and output, and waits for it to open the engine.
func Start(command []string, engine string, config Config, log *slog.Logger) (*Supervisor, error) {
	ctx, stop := context.WithCancel(context.Background())
	s := &Supervisor{
		config: config, command: command, engine: engine, log: log, stop: stop, closing: ctx.Done(),
		ready: make(chan struct{}), runs: map[string]*run{}, viewers: map[string]int{},
		demands: demands{changed: map[*run]struct{}{}, news: make(chan struct{}, 1)},
	}
	first, err := s.launch(ctx)
	if err != nil {
		stop()
		return nil, err
	}
	s.process = first
	close(s.ready)
	s.stopped.Go(func() { s.supervise(ctx, first) })
	s.stopped.Go(func() { s.passDemands(ctx) })
	s.stopped.Go(func() { s.expire(ctx) })
	return s, nil
}

// Close ends the child and every viewer.
func (s *Supervisor) Close() {
	s.stop()
	s.stopped.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range s.runs {
		r.audience.Close(ErrClosing)
	}
}

// Info describes the child's engine.
func (s *Supervisor) Info() core.Info {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.process.info
}

// Call starts a call to one of the services that were given to Serve. The answer must be called.
func (s *Supervisor) Call(ctx context.Context, service string, args any) live.Answer {
	return s.call(ctx, "", service, args)
}

func (s *Supervisor) call(ctx context.Context, runID, service string, args any) live.Answer {
	p, err := s.await(ctx)
	if err != nil {
		return live.Refuse(err)
	}
	return p.call(ctx, service, args, func(loss loss) error {
		select {
		case <-s.closing:
			return ErrClosing
		default:
		}
		if reason := s.blame(loss); reason != "" && loss.run == runID {
			return fault.New(fault.Stopped, "%s", reason)
		}
		return errRestarted
	})
}

// repeatable makes a call that changes nothing, and makes it once more if the child dies before any of the answer has come.
func (s *Supervisor) repeatable(ctx context.Context, runID, service string, args any) live.Answer {
	first := s.call(ctx, runID, service, args)
	return func(w io.Writer) error {
		tracked := &trackedWriter{Writer: w}
		if err := first(tracked); tracked.used || !errors.Is(err, errRestarted) {
			return err
		}
		return s.call(ctx, runID, service, args)(w)
	}
}

type trackedWriter struct {
	io.Writer
	used bool
}

func (w *trackedWriter) Write(data []byte) (int, error) {
	w.used = true
	return w.Writer.Write(data)
}

func (s *Supervisor) await(ctx context.Context) (*process, error) {
	s.mu.Lock()
	ready := s.ready
	s.mu.Unlock()
	select {
	case <-ready:
	case <-s.closing:
		return nil, ErrClosing
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.process, nil
}
