package sweep

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"sync"
	"time"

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
	// writes holds a *context.CancelCauseFunc for each write under way.
	writes sync.Map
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

// write bounds a write in time, and cuts it short when the embedded server's disk fails, of which a client is told nothing.
func (l *link) write(ctx context.Context, do func(context.Context) error) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	l.writes.Store(&fail, nil)
	defer l.writes.Delete(&fail)
	ctx, cancel := context.WithTimeoutCause(ctx, transferTime, errors.New("the NATS server did not answer; its disk may be full"))
	defer cancel()
	err := do(ctx)
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
