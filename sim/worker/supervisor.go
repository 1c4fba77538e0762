package worker

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"syscall"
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
		return fault.New(fault.Unavailable, "the worker was restarted during this request; look at the run, then try again")
	})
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

func (s *Supervisor) launch(ctx context.Context) (*process, error) {
	return startProcess(ctx, s.command, setup{Engine: s.engine, Live: s.config.Live})
}

func (s *Supervisor) supervise(ctx context.Context, p *process) {
	for p != nil {
		p.listen(s.onReport, s.onFrame)
		s.mu.Lock()
		ready := s.ready
		s.mu.Unlock()
		<-ready // A child can die before its hand-over is done.
		s.mu.Lock()
		s.ready = make(chan struct{})
		s.mu.Unlock()
		if ctx.Err() == nil {
			s.log.Warn("the worker ended; restarting it", "how", p.loss.state, "overdue", p.loss.overdue)
			s.punish(p.loss)
		}
		close(p.ended)
		p = s.relaunch(ctx)
	}
}

// blame says why the run that had the device must be stopped, or "" when the child was killed from outside.
func (s *Supervisor) blame(loss loss) string {
	if loss.overdue {
		return fmt.Sprintf("the run was stopped: it kept the device far longer than max-step-time (%v)", s.config.Live.StepTime)
	}
	if status, ok := loss.state.Sys().(syscall.WaitStatus); ok && status.Signaled() && (status.Signal() == syscall.SIGKILL || status.Signal() == syscall.SIGTERM) {
		return ""
	}
	return "the run was stopped: the device failed while running it"
}

// punish stops the run at fault. A kill may be the kernel's answer to one run's appetite, so several in a row count as a fault too.
func (s *Supervisor) punish(loss loss) {
	const mostKills, forgetAfter = 3, time.Minute
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.runs[loss.run]
	if r == nil {
		return
	}
	if time.Since(r.killedAt) > forgetAfter {
		r.kills = 0
	}
	r.kills, r.killedAt = r.kills+1, time.Now()
	reason := s.blame(loss)
	if reason == "" && r.kills >= mostKills {
		reason = "the run was stopped: the worker keeps being killed while running it, perhaps for want of memory"
	}
	if reason != "" {
		r.memo.Status.Error, r.memo.Status.Playing = reason, false
	}
}

// relaunch starts another child and hands it the runs. It returns nil when the supervisor closes.
func (s *Supervisor) relaunch(ctx context.Context) *process {
	const firstDelay, longestDelay = 50 * time.Millisecond, 10 * time.Second
	for delay := firstDelay; ; delay = min(2*delay, longestDelay) {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(delay):
		}
		p, err := s.launch(ctx)
		if err == nil {
			// The child may answer before it has read every run, so the caller must be listening meanwhile.
			s.stopped.Go(func() { s.handOver(p) })
			return p
		}
		if ctx.Err() == nil {
			s.log.Error("cannot restart the worker", "error", err)
		}
	}
}

func (s *Supervisor) handOver(p *process) {
	s.mu.Lock()
	ready := s.ready
	var resumed []resumption
	for _, r := range s.runs {
		if r.memo.Run != "" {
			resumed = append(resumed, resumption{Owner: r.owner, Memo: r.memo})
			s.demands.note(r)
		}
	}
	s.mu.Unlock()
	for _, run := range resumed {
		if err := p.tell("resume", run); err != nil {
			s.log.Error("cannot resume a run", "error", err)
		}
	}
	s.mu.Lock()
	s.process = p
	s.restarts++
	s.mu.Unlock()
	close(ready)
}
