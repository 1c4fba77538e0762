package handlers

import (
	"net/http"
	"testing"
)

func TestGalleryAndManualPages(t *testing.T) {
	site := newSite(t)
	for path, part := range map[string]string{
		"/examples":                         `href="/?example=sir"`,
		"/static/assets/examples/flock.jpg": "\xff\xd8",
		"/docs":                             `href="/docs/netlogo.md"`,
		"/docs/":                            `href="/docs/netlogo.md"`,
		"/docs/netlogo":                     `<h2 id="contests-claim">`,
		"/docs/netlogo.md":                  `<h2 id="contests-claim">`,
		"/docs/tutorial.png":                "\x89PNG",
	} {
		site.request("GET "+path, "").want(http.StatusOK, part)
	}
	for _, name := range []string{"nothing", "nothing.png", "docs.go", "..%2Fgo.mod"} {
		site.request("GET /docs/"+name, "").want(http.StatusNotFound, "the manual has no page")
	}
}
