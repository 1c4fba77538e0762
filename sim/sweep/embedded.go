package sweep

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"github.com/mote-sim/mote/sim/fault"
)

// embed starts a NATS server inside this process, and connects to it through memory.
func (l *link) embed(folder string, log *slog.Logger) error {
	durable, err := l.claim(folder)
	if err != nil {
		return fmt.Errorf("opening the folder of sweeps: %w", err)
	}
	if !durable {
		if folder != "" {
			log.Warn("another mote is using the folder of sweeps, so this one's will not outlive it; give each its own --data", "folder", folder)
		}
		if folder, err = os.MkdirTemp("", "mote-sweeps-"); err != nil {
			return err
		}
		l.undo = append(l.undo, func() { _ = os.RemoveAll(folder) })
	}
	// Left to itself, JetStream syncs what it has acknowledged only every two minutes.
	embedded, err := server.NewServer(&server.Options{DontListen: true, NoSigs: true, JetStream: true, StoreDir: folder, SyncAlways: durable})
	if err != nil {
		return err
	}
	failure := &serverLog{log: log, link: l}
	embedded.SetLogger(failure, false, false)
	// With no listener, Start returns once JetStream has recovered its streams or has failed to.
	embedded.Start()
	l.undo = append(l.undo, func() { embedded.Shutdown(); embedded.WaitForShutdown() })
	if fatal := failure.fatal.Load(); fatal != nil {
		return fmt.Errorf("opening the sweeps in %s: %s", folder, *fatal)
	}
	l.Conn, err = nats.Connect("", nats.InProcessServer(embedded), nats.MaxReconnects(-1), nats.ReconnectWait(50*time.Millisecond))
	return err
}

// claim locks a folder, because JetStream does not, and two servers in one would ruin it.
func (l *link) claim(folder string) (bool, error) {
	if folder == "" {
		return false, nil
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return false, err
	}
	lock := flock.New(filepath.Join(folder, "lock"))
	l.undo = append(l.undo, func() { _ = lock.Close() })
	return lock.TryLock()
}

// serverLog passes on the embedded server's errors, and keeps a fatal one, which it reports in no other way.
type serverLog struct {
	log   *slog.Logger
	link  *link
	fatal atomic.Pointer[string]
}

func (s *serverLog) Fatalf(format string, args ...any) {
	s.fatal.Store(new(fmt.Sprintf(format, args...)))
}

func (s *serverLog) Errorf(format string, args ...any) {
	s.log.Error("the store of sweeps reported an error", "error", fmt.Sprintf(format, args...))
	if !strings.Contains(format, "write error") {
		return
	}
	for fail := range s.link.writes.Range {
		(*fail.(*context.CancelCauseFunc))(fault.New(fault.Full, "the sweep was not stored: the disk is full or failing"))
	}
}

func (*serverLog) Warnf(string, ...any)   {}
func (*serverLog) Noticef(string, ...any) {}
func (*serverLog) Debugf(string, ...any)  {}
func (*serverLog) Tracef(string, ...any)  {}
