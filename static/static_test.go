package static_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/mote-sim/mote/static"
)

func get(url, etag string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodGet, url, nil), httptest.NewRecorder()
	request.Header.Set("If-None-Match", etag)
	static.Handler().ServeHTTP(response, request)
	return response
}

func TestOnlyAVersionedAddressIsCachedForGood(t *testing.T) {
	current := get(static.URL("bundle/embed.js"), "")
	if header := current.Header(); !strings.Contains(header.Get("Cache-Control"), "immutable") || !strings.Contains(header.Get("Content-Type"), "javascript") {
		t.Errorf("got %v", header)
	}
	stale := get("/static/bundle/embed.js?v=old", current.Header().Get("ETag"))
	if stale.Code != http.StatusNotModified || stale.Header().Get("Cache-Control") != "no-cache" {
		t.Errorf("got %d, %v", stale.Code, stale.Header())
	}
	if folder := get("/static/bundle/", ""); folder.Code != http.StatusNotFound {
		t.Errorf("a folder gave %d", folder.Code)
	}
}
