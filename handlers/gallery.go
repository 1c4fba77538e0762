package handlers

import (
	"net/http"

	"github.com/mote-sim/mote/sim/editor"
	"github.com/mote-sim/mote/sim/examples"
	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/templates"
)

func (s *Server) galleryPage(w http.ResponseWriter, r *http.Request) {
	captions := map[string]templates.Page{}
	for _, example := range examples.Gallery() {
		title, description := editor.Heading(example.Source, scene.DefaultLimits)
		captions[example.Name] = templates.Page{Title: title, Description: description}
	}
	s.showPage(w, r, http.StatusOK, templates.Gallery(examples.Catalog, captions))
}
