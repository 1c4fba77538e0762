package handlers

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/httprate"
	"github.com/klauspost/compress/gzhttp"

	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/fault"
)

// A dense document takes a hundred times its size to decode, so large ones take turns.
const (
	largeBytes  = 1 << 20
	largeAtOnce = 2
)

// identify finds the client's address, believing X-Forwarded-For only as far as it was written by stated proxies.
func (s *Server) identify(next http.Handler) http.Handler {
	direct := middleware.ClientIPFromRemoteAddr(next)
	if len(s.Config.TrustedProxies) == 0 {
		return direct
	}
	var proxies []string
	for _, prefix := range s.Config.TrustedProxies {
		proxies = append(proxies, prefix.String())
	}
	forwarded := middleware.ClientIPFromXFF(proxies...)(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.fromProxy(r) {
			forwarded.ServeHTTP(w, r)
		} else {
			direct.ServeHTTP(w, r)
		}
	})
}

func (s *Server) fromProxy(r *http.Request) bool {
	peer, err := netip.ParseAddrPort(r.RemoteAddr)
	return err == nil && slices.ContainsFunc(s.Config.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(peer.Addr().Unmap()) })
}

// clientOf is the name under which a request counts against quotas: its address, or an IPv6 address's /64.
func clientOf(r *http.Request) string {
	return httprate.CanonicalizeIP(middleware.GetClientIP(r.Context()))
}

type limiter struct {
	rate      *httprate.RateLimiter
	perMinute int
}

func newLimiter(perMinute int) *limiter {
	return &limiter{httprate.NewRateLimiter(perMinute, time.Minute, httprate.WithResponseHeaders(httprate.ResponseHeaders{})), perMinute}
}

// spend counts one request. The limiter sets no headers, so it needs no response.
func (l *limiter) spend(r *http.Request, key string) error {
	if l.rate.OnLimit(nil, r, key) {
		return fault.New(fault.Limit, "you are over max-requests-per-minute (%d); wait a little", l.perMinute)
	}
	return nil
}

func (s *Server) limitRate(next http.Handler) http.Handler {
	return s.gate(next, func(w http.ResponseWriter, r *http.Request) error {
		err := s.limiter.spend(r, clientOf(r))
		if err != nil {
			w.Header().Set("Retry-After", strconv.Itoa(int(time.Minute.Seconds())))
		}
		return err
	})
}

type holdingKey struct{}

// holding notes that a request has its turn at a large document.
type holding struct{ large bool }

// limited bounds the time of one request, control or tool call, and frees what it held when done is called.
func (s *Server) limited(ctx context.Context) (limited context.Context, done func()) {
	held := &holding{}
	ctx, cancel := context.WithTimeoutCause(context.WithValue(ctx, holdingKey{}, held), s.Config.RequestTime,
		fault.New(fault.Timeout, "the request took longer than max-request-time (%v)", s.Config.RequestTime))
	return ctx, func() {
		cancel()
		if held.large {
			<-s.large
		}
	}
}

func (s *Server) limitTime(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isStream(r) {
			next.ServeHTTP(w, r)
			return
		}
		// The connection outlasts the context a little, so that the refusal can still be sent.
		deadline, connection := time.Now().Add(s.Config.RequestTime+5*time.Second), http.NewResponseController(w)
		_, _ = connection.SetReadDeadline(deadline), connection.SetWriteDeadline(deadline) // Only a closed connection refuses.
		ctx, done := s.limited(r.Context())
		defer done()
		next.ServeHTTP(w, r.WithContext(ctx))
	})
}

func isStream(r *http.Request) bool {
	return r.Method == http.MethodGet && (r.URL.Path == "/mcp" || runInPath(r) != "" && strings.HasSuffix(r.URL.Path, "/stream"))
}

// admitDocument waits, if the document is large, for a turn that lasts until the request ends.
func (s *Server) admitDocument(ctx context.Context, size int) error {
	held, ok := ctx.Value(holdingKey{}).(*holding)
	if !ok || held.large || size < largeBytes {
		return nil
	}
	select {
	case s.large <- struct{}{}:
		held.large = true
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// envelopeBytes is the largest request that carries a scene: the document, with room for its quoting and for other fields.
func (s *Server) envelopeBytes() int64 {
	return int64(s.Config.Limits.DocumentBytes)*5/4 + 64<<10
}

// readBody reads a request that may carry a scene inside it.
func (s *Server) readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	return s.readAtMost(w, r, s.envelopeBytes())
}

// readScene reads a request whose body is a scene's text, whatever its Content-Type says.
func (s *Server) readScene(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	body, err := s.readAtMost(w, r, int64(s.Config.Limits.DocumentBytes))
	if err != nil {
		return nil, err
	}
	text, err := diag.ReadText(body)
	if err != nil {
		return nil, err
	}
	return text.Bytes, nil
}

func (s *Server) readAtMost(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	tooLarge := fault.New(fault.TooLarge, "the request is over max-document-bytes (%d)", s.Config.Limits.DocumentBytes)
	if r.ContentLength > limit {
		return nil, tooLarge
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	}
	if err != nil {
		return nil, fault.As(fault.Malformed, err)
	}
	return body, s.admitDocument(r.Context(), len(body))
}

// compress leaves out streams, and scripts on this machine, for which gzip would only slow a large state down.
func compress(next http.Handler) http.Handler {
	compressed := gzhttp.GzipHandler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		local := strings.HasPrefix(r.URL.Path, apiPrefix) && middleware.GetClientIPAddr(r.Context()).IsLoopback()
		if local || isStream(r) || r.URL.Path == "/mcp" {
			next.ServeHTTP(w, r)
		} else {
			compressed.ServeHTTP(w, r)
		}
	})
}
