package handlers

import (
	"image/png"
	"net/http"
	"net/url"
	"strings"
	"testing"
)

func shareAwkwardScene(site *testSite) string {
	const scene = `{"name": "</title><b>\"x\"", "params": {"pace": {"value": 1, "min": 0, "max": 4}, "fixed": 2}, "systems": [{"name": "p", "count": 1}]}`
	return as[struct{ ID string }](site.request("POST /api/v1/scenes", scene)).ID
}

func TestEmbedOptions(t *testing.T) {
	site := newSite(t)
	embed := "GET /embed/" + shareAwkwardScene(site)
	page := site.request(embed+"?sliders&autoplay=false&step=7&param.pace=2.5", "").
		want(http.StatusOK, `name="pace"`, `"playing":false,"step":7,"params":{"pace":2.5}`)
	if strings.Contains(page.body, "<b>") || strings.Contains(page.body, `name="fixed"`) || page.header.Get("X-Frame-Options") != "" {
		t.Errorf("got %v\n%s", page.header, page.body)
	}
	for query, message := range map[string]string{
		"autoplay=maybe": "0 or 1", "step=-1": "whole number", "param.pace=NaN": "a number", "param.pase=1": "did you mean",
	} {
		site.request(embed+"?"+query, "").want(http.StatusBadRequest, message)
	}
	site.request("GET /embed/nothing", "").want(http.StatusNotFound)
}

func TestOEmbedFitsItsBoundsAndItsThumbnailOpens(t *testing.T) {
	site := newSite(t)
	id := shareAwkwardScene(site)
	call := "GET /oembed?url=" + url.QueryEscape(site.URL+"/s/"+id+"?step=3")
	answer := as[oembedAnswer](site.request(call+"&maxwidth=500&maxheight=180", ""))
	if answer.Width != 320 || answer.Height != 180 || strings.Contains(answer.HTML, "<b>") || !strings.Contains(answer.HTML, site.URL+"/embed/"+id+"?step=3") {
		t.Errorf("got %+v", answer)
	}
	thumbnail := site.request("GET "+strings.TrimPrefix(answer.ThumbnailURL, site.URL), "").want(http.StatusOK)
	if size, err := png.DecodeConfig(strings.NewReader(thumbnail.body)); err != nil || size.Width != 320 || size.Height != 180 {
		t.Errorf("the thumbnail is %+v: %v", size, err)
	}
	site.request(call+"&format=xml", "").want(http.StatusNotImplemented)
	site.request("GET /oembed?url=https://elsewhere.example/s/"+id, "").want(http.StatusNotFound)
	site.request("GET /oembed", "").want(http.StatusUnprocessableEntity, "a link to a shared scene")
	site.request("GET /s/"+id+".png?width=9999", "").want(http.StatusUnprocessableEntity, "16 to 4096")
}
