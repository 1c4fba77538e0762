package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"sync"

	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/live"
)

// process is the parent's side of one child.
type process struct {
	*sender
	cmd *exec.Cmd
	receiver
	frames *os.File
	info   core.Info

	mu       sync.Mutex
	lastCall uint64
	calls    map[uint64]chan message

	// ended is closed once the child is gone and loss is set.
	ended chan struct{}
	loss  loss
}

// loss is the end of a child.
type loss struct {
	// run had the device at the time.
	run string
	// overdue is set when it had had it for too long.
	overdue bool
	state   *os.ProcessState
}

func startProcess(ctx context.Context, command []string, config setup) (*process, error) {
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Stderr = os.Stderr
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	frames, childsEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	if config.FramePipe = runtime.GOOS != "windows"; config.FramePipe {
		cmd.ExtraFiles = []*os.File{childsEnd}
	}
	if err := errors.Join(cmd.Start(), childsEnd.Close()); err != nil {
		return nil, errors.Join(fmt.Errorf("starting the worker: %w", err), frames.Close())
	}
	p := &process{
		sender: newSender(in), cmd: cmd, receiver: newReceiver(out), frames: frames,
		calls: map[uint64]chan message{}, ended: make(chan struct{}),
	}
	if err := p.handshake(config); err != nil {
		p.reap()
		return nil, err
	}
	return p, nil
}

func (p *process) handshake(config setup) error {
	if err := p.sendJSON(message{Kind: kindSetup}, config); err != nil {
		return err
	}
	ready, err := p.receive()
	if err != nil {
		return fmt.Errorf("the worker ended while opening the device (%w); --engine reference runs without one", err)
	}
	if ready.Fault != nil {
		return ready.Fault
	}
	return json.Unmarshal(ready.JSON, &p.info)
}

func (p *process) reap() {
	_ = p.cmd.Process.Kill() // It has usually gone already.
	_ = p.cmd.Wait()         // How it ended is in ProcessState.
	_ = p.frames.Close()
	p.loss.state = p.cmd.ProcessState
}

// listen passes the child's messages on until it is gone. It never waits for a caller or a viewer.
func (p *process) listen(onReport func(live.Report), onFrame func(live.Frame)) {
	var frames sync.WaitGroup
	frames.Go(func() { p.pass(newReceiver(p.frames), onReport, onFrame) })
	p.pass(p.receiver, onReport, onFrame)
	p.reap()
	frames.Wait()
}

func (p *process) pass(from receiver, onReport func(live.Report), onFrame func(live.Frame)) {
	for {
		m, err := from.receive()
		if err != nil {
			return
		}
		switch m.Kind {
		case kindBusy:
			p.loss.run = m.Name
		case kindOverdue:
			p.loss.run, p.loss.overdue = m.Name, true
			return
		case kindReport:
			var report live.Report
			if json.Unmarshal(m.JSON, &report) != nil {
				return
			}
			onReport(report)
		case kindFrame:
			frame := live.Frame{Data: m.data}
			if json.Unmarshal(m.JSON, &frame) != nil {
				return
			}
			onFrame(frame)
		default:
			p.mu.Lock()
			if replies := p.calls[m.Call]; replies != nil {
				replies <- m
			}
			p.mu.Unlock()
		}
	}
}

// tell makes a call whose answer does not matter.
func (p *process) tell(service string, args any) error {
	return p.sendJSON(message{Kind: kindCall, Call: p.register(nil), Name: service}, args)
}

func (p *process) register(replies chan message) uint64 {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.lastCall++
	if replies != nil {
		p.calls[p.lastCall] = replies
	}
	return p.lastCall
}

// call sends a call at once. Its answer must be called, and fails with lost(p.loss) if the child dies first.
func (p *process) call(ctx context.Context, service string, args any, lost func(loss) error) live.Answer {
	replies := make(chan message, chunksAtOnce+1)
	id := p.register(replies)
	sendErr := p.sendJSON(message{Kind: kindCall, Call: id, Name: service}, args)
	return func(w io.Writer) error {
		finished := false
		defer func() {
			p.mu.Lock()
			delete(p.calls, id)
			p.mu.Unlock()
			if !finished {
				p.send(message{Kind: kindCancel, Call: id})
			}
		}()
		for sendErr == nil {
			var m message
			select {
			case m = <-replies:
			case <-ctx.Done():
				return context.Cause(ctx)
			case <-p.ended:
				if len(replies) == 0 {
					return lost(p.loss)
				}
				m = <-replies
			}
			if finished = m.Kind == kindEnd; finished {
				if m.Fault != nil {
					return m.Fault
				}
				return nil
			}
			if _, err := w.Write(m.data); err != nil {
				return err
			}
			m.recycle()
			p.send(message{Kind: kindMore, Call: id})
		}
		return sendErr
	}
}
