package sweep

import (
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// NATS says where jobs are kept. Without a URL that is a server inside this process, which opens no port.
type NATS struct {
	URL         string `name:"nats" placeholder:"URL" help:"NATS server with JetStream through which machines share sweeps: nats://[user:password@]host:port or tls://host:port."`
	Credentials string `name:"nats-creds" placeholder:"FILE" type:"existingfile" help:"NATS credentials file (JWT and seed)."`
	Authority   string `name:"nats-ca" placeholder:"FILE" type:"existingfile" help:"PEM certificate of the authority that signed the NATS server's."`
	Certificate string `name:"nats-cert" placeholder:"FILE" type:"existingfile" and:"nats-cert" help:"PEM client certificate for NATS."`
	Key         string `name:"nats-key" placeholder:"FILE" type:"existingfile" and:"nats-cert" help:"PEM key of --nats-cert."`
}

// link is a connection, with whatever must be undone after it is closed.
type link struct {
	*nats.Conn
	undo []func()
}

func (l *link) close() {
	if l.Conn != nil {
		l.Close()
	}
	for i := len(l.undo) - 1; i >= 0; i-- {
		l.undo[i]()
	}
}

// connect uses a temporary folder for an embedded server when folder is empty.
func (n NATS) connect(folder string, log *slog.Logger) (*link, error) {
	l := &link{}
	var err error
	switch {
	case n.URL != "":
		l.Conn, err = n.dial(log)
	case n != NATS{}:
		err = errors.New("--nats-creds, --nats-ca, --nats-cert and --nats-key need --nats URL")
	default:
		err = l.embed(folder, log)
	}
	if err != nil {
		l.close()
		return nil, err
	}
	return l, nil
}

func (n NATS) dial(log *slog.Logger) (*nats.Conn, error) {
	options := []nats.Option{
		nats.Name("mote"), nats.MaxReconnects(-1), nats.ReconnectWait(500 * time.Millisecond), nats.IgnoreAuthErrorAbort(),
		// By default a connection that died without a word is kept for minutes.
		nats.PingInterval(10 * time.Second),
		nats.NoCallbacksAfterClientClose(),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) { log.Warn("lost the NATS server; reconnecting", "error", err) }),
		nats.ReconnectHandler(func(*nats.Conn) { log.Info("reconnected to the NATS server") }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS reported an error", "error", err) }),
	}
	if n.Credentials != "" {
		options = append(options, nats.UserCredentials(n.Credentials))
	}
	if n.Authority != "" {
		options = append(options, nats.RootCAs(n.Authority))
	}
	if n.Certificate != "" {
		options = append(options, nats.ClientCert(n.Certificate, n.Key))
	}
	conn, err := nats.Connect(n.URL, options...)
	if errors.As(err, new(*url.Error)) {
		err = errors.New("the URL is malformed (percent-encode a password's punctuation)") // Its own message repeats the password.
	}
	if err != nil {
		return nil, fmt.Errorf("connecting to the NATS server given by --nats: %w", err)
	}
	return conn, nil
}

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
	failure := &serverLog{log: log}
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
	fatal atomic.Pointer[string]
}

func (s *serverLog) Fatalf(format string, args ...any) {
	s.fatal.Store(new(fmt.Sprintf(format, args...)))
}

func (s *serverLog) Errorf(format string, args ...any) {
	s.log.Error("the store of sweeps reported an error", "error", fmt.Sprintf(format, args...))
}

func (*serverLog) Warnf(string, ...any)   {}
func (*serverLog) Noticef(string, ...any) {}
func (*serverLog) Debugf(string, ...any)  {}
func (*serverLog) Tracef(string, ...any)  {}
