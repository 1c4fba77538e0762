package worker

import (
	"context"
	"fmt"
	"syscall"
	"time"
)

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
