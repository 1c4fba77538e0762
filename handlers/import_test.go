package handlers

import (
	"image"
	"image/png"
	"net/http"
	"strings"
	"testing"
)

func TestImportTakesAFilesBytes(t *testing.T) {
	site := newSite(t)
	var picture strings.Builder
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 3, 2))); err != nil {
		t.Fatal(err)
	}
	made := as[importResult](site.request("POST /api/v1/import?name=My+map.png", picture.String(), "Content-Type: image/png"))
	if !strings.Contains(made.Scene, `"name": "My map"`) || len(made.Notes) == 0 {
		t.Errorf("got %+v", made)
	}
	site.request("POST /api/v1/check", made.Scene).want(http.StatusOK, `"ok":true`)
	site.request("POST /api/v1/import", "// mine\n{}").want(http.StatusOK, `"scene":"// mine\n{}"`, `"notes":[]`)
	site.request("POST /api/v1/import?name=a.csv", "x,y\n1,2\n3,oops").want(http.StatusUnprocessableEntity, `"line":3`)
}
