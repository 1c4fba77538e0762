package handlers

import (
	"encoding/json"
	"errors"
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/fault"
	"github.com/mote-sim/mote/sim/lang"
)

// mountPrograms adds what the node graph and the text view ask of the language. The calls keep no state.
func (s *Server) mountPrograms(r chi.Router) {
	r.Get("/api/v1/programs/table", func(w http.ResponseWriter, _ *http.Request) {
		writeJSON(w, map[string]any{"operations": lang.Operations})
	})
	r.Post("/api/v1/programs/read", s.programCall(s.readProgram))
	r.Post("/api/v1/programs/write", s.programCall(s.writeProgram))
	r.Post("/api/v1/programs/parse", s.programCall(s.parseFragment))
}

type programRequest struct {
	Source string `json:"source"`
	Path   string `json:"path"`
	programEdit
}

type programAnswer struct {
	Source  string       `json:"source,omitempty"`
	Program *programView `json:"program,omitempty"`
	Tree    any          `json:"tree,omitempty"`
	// Refused is an answer rather than an HTTP error, because half-made scenes are normal in an editor.
	Refused diag.List `json:"refused,omitempty"`
}

func (s *Server) programCall(call func(programRequest) (programAnswer, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := s.readBody(w, r)
		if err != nil {
			s.fail(w, r, err)
			return
		}
		var request programRequest
		if err := json.Unmarshal(body, &request); err != nil {
			s.fail(w, r, fault.New(fault.Invalid, "the body must be JSON with a source and a path: %v", err))
			return
		}
		answer, err := call(request)
		var refused diag.List
		switch {
		case errors.As(err, &refused):
			writeJSON(w, programAnswer{Refused: refused})
		case err != nil:
			s.fail(w, r, err)
		default:
			writeJSON(w, answer)
		}
	}
}

func (s *Server) readProgram(request programRequest) (programAnswer, error) {
	view, err := viewProgram([]byte(request.Source), request.Path, nil, s.Config.Limits)
	return programAnswer{Program: view}, err
}

func (s *Server) writeProgram(request programRequest) (programAnswer, error) {
	source, err := request.apply([]byte(request.Source), request.Path, s.Config.Limits)
	if err != nil {
		return programAnswer{}, err
	}
	view, err := viewProgram(source, request.Path, request.Text, s.Config.Limits)
	return programAnswer{Source: string(source), Program: view}, err
}

// parseFragment reads a formula or some statements with the names in scope at a path.
func (s *Server) parseFragment(request programRequest) (programAnswer, error) {
	if request.Text == nil {
		return programAnswer{}, fault.New(fault.Invalid, "there is no text to parse")
	}
	var names lang.Names
	if err := atSite([]byte(request.Source), request.Path, s.Config.Limits, func(site *codeSite) { names = site.names() }); err != nil {
		return programAnswer{}, err
	}
	code, err := lang.ReadText(*request.Text, lang.FormEither, names, s.Config.Limits.Code())
	if err != nil {
		return programAnswer{}, err
	}
	return programAnswer{Tree: code.Tree(false)}, nil
}
