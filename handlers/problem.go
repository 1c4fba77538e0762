package handlers

import (
	"encoding/json"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/fault"
)

const problemType = "application/problem+json"

// Problem is an error as RFC 9457 describes it.
type Problem struct {
	Title       string    `json:"title"`
	Status      int       `json:"status"`
	Detail      string    `json:"detail"`
	Diagnostics diag.List `json:"diagnostics,omitempty" doc:"Each fault of the scene or the request, with its JSON path."`
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus implements huma.StatusError.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType implements huma.ContentTypeFilter.
func (p *Problem) ContentType(string) string { return problemType }

var statuses = map[fault.Kind]int{
	fault.Internal:     http.StatusInternalServerError,
	fault.Malformed:    http.StatusBadRequest,
	fault.Invalid:      http.StatusUnprocessableEntity,
	fault.NotFound:     http.StatusNotFound,
	fault.Unauthorized: http.StatusUnauthorized,
	fault.Forbidden:    http.StatusForbidden,
	fault.TooLarge:     http.StatusRequestEntityTooLarge,
	fault.Limit:        http.StatusTooManyRequests,
	fault.Stopped:      http.StatusUnprocessableEntity,
	fault.Timeout:      http.StatusUnprocessableEntity, // The same request would take as long again, so it must not invite a retry.
	fault.Unavailable:  http.StatusServiceUnavailable,
	fault.Full:         http.StatusInsufficientStorage,
}

func newProblem(status int, detail string) *Problem {
	return &Problem{Title: http.StatusText(status), Status: status, Detail: detail}
}

// problem describes an error to a client. The cause of an internal one goes to the log instead.
func (s *Server) problem(err error) *Problem {
	cause := fault.From(err)
	problem := newProblem(statuses[cause.Kind], cause.Message)
	problem.Diagnostics = cause.Diagnostics
	if cause.Kind == fault.Internal {
		s.Log.Error("a request failed", "error", err)
		problem.Detail = "the server failed; its log says why"
	}
	return problem
}

func (s *Server) fail(w http.ResponseWriter, _ *http.Request, err error) {
	writeProblem(w, s.problem(err))
}

func writeProblem(w http.ResponseWriter, problem *Problem) {
	if problem.Status == http.StatusUnauthorized && w.Header().Get("WWW-Authenticate") == "" {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	w.Header().Del("Content-Disposition")
	w.Header().Set("Content-Type", problemType)
	w.WriteHeader(problem.Status)
	_ = json.NewEncoder(w).Encode(problem) // The client may have left.
}

func writeJSON(w http.ResponseWriter, value any) { writeJSONStatus(w, http.StatusOK, value) }

func writeJSONStatus(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // The client may have left.
}

// handle adapts a handler that returns its error.
func (s *Server) handle(handler func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		tracked := middleware.NewWrapResponseWriter(w, r.ProtoMajor)
		err := handler(tracked, r)
		if err != nil && tracked.Status() != 0 {
			panic(http.ErrAbortHandler) // Breaking the connection is the only way left to say that the answer is not whole.
		}
		if err != nil {
			s.fail(w, r, err)
		}
	}
}

func (s *Server) notFound(w http.ResponseWriter, r *http.Request) {
	if strings.HasPrefix(r.URL.Path, "/api/") {
		s.fail(w, r, fault.New(fault.NotFound, "there is no such call; /docs/api lists them"))
		return
	}
	s.failPage(w, r, fault.New(fault.NotFound, "No page has this address."))
}

func (s *Server) wrongMethod(routes chi.Routes) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var allowed []string
		for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
			if routes.Match(chi.NewRouteContext(), method, r.URL.Path) {
				allowed = append(allowed, method)
			}
		}
		w.Header().Set("Allow", strings.Join(allowed, ", "))
		writeProblem(w, newProblem(http.StatusMethodNotAllowed, "this address takes "+strings.Join(allowed, " or ")))
	}
}
