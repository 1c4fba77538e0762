package handlers

import (
	"io/fs"
	"net/http"
	"path"
	"sync"

	"github.com/go-chi/chi/v5"

	"github.com/mote-sim/mote/docs"
	"github.com/mote-sim/mote/sim/fault"
	"github.com/mote-sim/mote/sim/manual"
	"github.com/mote-sim/mote/templates"
)

var loadManual = sync.OnceValues(func() ([]manual.Chapter, error) { return manual.Load(docs.Files) })

// manualPage serves the contents, a page with or without its ".md", or an image.
func (s *Server) manualPage(w http.ResponseWriter, r *http.Request) {
	chapters, err := loadManual()
	if err != nil {
		s.fail(w, r, err)
		return
	}
	name := chi.URLParam(r, "name")
	if name == "" {
		s.showPage(w, r, http.StatusOK, templates.ManualContents(chapters))
		return
	}
	for _, chapter := range chapters {
		for _, page := range chapter.Pages {
			if page.File == name || page.File == name+".md" {
				s.showPage(w, r, http.StatusOK, templates.ManualPage(chapters, page))
				return
			}
		}
	}
	if _, err := fs.Stat(docs.Files, name); err == nil && path.Ext(name) == ".png" {
		http.ServeFileFS(w, r, docs.Files, name)
		return
	}
	s.failPage(w, r, fault.New(fault.NotFound, "the manual has no page called %q", name))
}
