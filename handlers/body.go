package handlers

import (
	"errors"
	"net/http"

	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/fault"
)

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
	body, err := readDocument(r.Context(), http.MaxBytesReader(w, r.Body, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	}
	return body, fault.As(fault.Malformed, err)
}
