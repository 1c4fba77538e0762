package handlers

import (
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/go-chi/httprate"

	"github.com/mote-sim/mote/sim/fault"
)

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

// limited bounds the time of a client's request, control or tool call, and frees what it held when done is called.
func (s *Server) limited(ctx context.Context, client string) (limited context.Context, done func()) {
	held := &turn{turns: s.large, client: client}
	ctx, cancel := context.WithTimeoutCause(context.WithValue(ctx, turnKey{}, held), s.Config.RequestTime,
		fault.New(fault.Timeout, "the request took longer than max-request-time (%v)", s.Config.RequestTime))
	return ctx, func() {
		cancel()
		held.end()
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
		ctx, done := s.limited(r.Context(), clientOf(r))
		defer done()
		next.ServeHTTP(w, r.WithContext(ctx))
	})
}

func isStream(r *http.Request) bool {
	return r.Method == http.MethodGet && (r.URL.Path == "/mcp" || runInPath(r) != "" && strings.HasSuffix(r.URL.Path, "/stream"))
}
