package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// share stores a scene and returns its id.
func (s *server) share(source string) string {
	s.t.Helper()
	var shared struct{ ID string }
	s.Call("POST", "/api/v1/scenes", source, &shared)
	return shared.ID
}

// waitForStep waits until the viewer has drawn a step that meets a condition, such as "> 10".
func (p *page) waitForStep(condition string) {
	p.t.Helper()
	p.WaitUntil(`Number(document.querySelector(".viewer-canvas")?.dataset.step) ` + condition)
}

func pixelAt(picture image.Image, x, y int) color.RGBA {
	return color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)
}

func isRed(c color.RGBA) bool   { return c.R > 140 && c.G < 60 && c.B < 60 }
func isGreen(c color.RGBA) bool { return c.G > 140 && c.R < 60 && c.B < 60 }

// find gives the centre of the pixels of a colour, and whether there are any.
func find(picture image.Image, matches func(color.RGBA) bool) (x, y float64, found bool) {
	count := 0.0
	for row := range picture.Bounds().Dy() {
		for column := range picture.Bounds().Dx() {
			if matches(pixelAt(picture, column, row)) {
				x, y, count = x+float64(column), y+float64(row), count+1
			}
		}
	}
	return x / count, y / count, count > 0
}

func TestPixelsMoveUntilAnEventPausesTheRun(t *testing.T) {
	server := startServer(t)
	id := server.share(`{"camera": {"position": [0, 5, 20], "target": [0, 5, 0]}, "systems": [{
		"name": "ball", "particles": [{"position": [-4, 10, 0], "velocity": [2, 0, 0], "color": "#0f0"}], "forces": ["vec3(0, -1.25, 0)"],
		"events": [{"name": "Landing", "conditions": [{"variable": "y", "operator": "<=", "value": 0.01}],
			"actions": [{"type": "changeColor", "payload": "#f00"}, {"type": "pause"}]}]}]}`)
	page := openPage(t, server.URL+"/embed/"+id+"?autoplay=0")
	page.Resize(640, 400)
	page.waitForStep("== 0")
	startX, startY, _ := find(page.Screenshot(""), isGreen)

	page.Click("#play")
	eventually(t, "the ball to move in flight", func() bool {
		x, _, _ := find(page.Screenshot(""), isGreen)
		return x > startX+2
	})
	// 10 - 1.25·t²/2 reaches the ground at t = 4, which is step 240.
	page.WaitUntil(`document.querySelector("#notice").textContent.includes("Landing")`)
	page.waitForStep("== 240")
	pixelsPerUnit := 200 / (20 * math.Tan(math.Pi/8))
	eventually(t, "the ball to rest, red, 8 along and 10 down", func() bool {
		x, y, _ := find(page.Screenshot("landed"), isRed)
		return math.Hypot(x-startX-8*pixelsPerUnit, y-startY-10*pixelsPerUnit) < 3
	})
}

// The two renderers share no drawing code, so each checks the other.
func TestTheBrowserAndTheServerDrawTheSamePicture(t *testing.T) {
	server := startServer(t)
	page := openPage(t, "about:blank")
	page.Resize(640, 400)
	scenes, _ := filepath.Glob("testdata/looks/*.json")
	if len(scenes) == 0 {
		t.Fatal("there are no scenes")
	}
	for _, path := range scenes {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		id, name := server.share(string(source)), strings.TrimSuffix(filepath.Base(path), ".json")
		served, err := png.Decode(bytes.NewReader(server.Call("GET", fmt.Sprintf("/s/%s.png?step=0&width=640&height=400", id), "", nil)))
		if err != nil {
			t.Fatal(err)
		}
		page.Navigate(server.URL + "/embed/" + id + "?autoplay=0&controls=0")
		page.waitForStep("== 0")
		drawn, blank := page.Screenshot(name), image.NewUniform(served.At(0, 0))
		if apart, content := difference(drawn, served), difference(served, blank); apart > content/5 {
			t.Errorf("%s: the pictures differ by %.2f a pixel, and a blank one would by %.2f", name, apart, content)
		}
	}
}

func difference(a, b image.Image) (mean float64) {
	size := a.Bounds().Size()
	for i := range size.X * size.Y {
		p, q := pixelAt(a, i%size.X, i/size.X), pixelAt(b, i%size.X, i/size.X)
		mean += math.Abs(float64(p.R)-float64(q.R)) + math.Abs(float64(p.G)-float64(q.G)) + math.Abs(float64(p.B)-float64(q.B))
	}
	return mean / float64(size.X*size.Y)
}

func TestATrailLiesAlongThePathTaken(t *testing.T) {
	server := startServer(t)
	id := server.share(`{"background": "#000", "camera": {"position": [0, 0, 20]}, "stopWhen": "t >= 2", "systems": [{
		"name": "dot", "particles": [{"position": [-8, 0, 0], "velocity": [4, 0, 0], "color": "#0f0"}], "render": {"trail": 200}}]}`)
	page := openPage(t, "about:blank")
	page.Resize(640, 400)
	page.Navigate(server.URL + "/embed/" + id + "?autoplay=0")
	page.waitForStep("== 0")
	page.Click("#play")
	page.waitForStep("== 120")
	eventually(t, "a trail that fades behind the dot", func() bool {
		picture := page.Screenshot("trail")
		near, far, ahead := pixelAt(picture, 290, 200).G, pixelAt(picture, 230, 200).G, pixelAt(picture, 350, 200).G
		return near > far && far > 0 && ahead == 0
	})
}
