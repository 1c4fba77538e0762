package e2e

import (
	"bytes"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func (p *page) waitToFind(what string, holds func(x, y float64) bool) (x, y float64) {
	p.t.Helper()
	eventually(p.t, what, func() (found bool) {
		x, y, found = find(p.Screenshot(""), isGreen)
		return found && holds(x, y)
	})
	return x, y
}

func anywhere(_, _ float64) bool { return true }

func TestMouseAndTouchOrbitAndTheViewResets(t *testing.T) {
	server := startServer(t)
	page := openPage(t, "about:blank")
	page.Resize(600, 400)
	page.Navigate(server.URL + "/embed/" + server.share(
		`{"camera": {"position": [0, 0, 20]}, "systems": [{"name": "dot", "count": 1, "init": "x = 5; rgb = #0f0"}]}`))
	startX, _ := page.waitToFind("the dot", anywhere)
	// A drag of half the height is half a turn, which mirrors the dot.
	mirrored := func(x, _ float64) bool { return math.Abs(x-(600-startX)) < 4 }
	page.Drag(200, 100, 400, 100)
	page.waitToFind("the mouse to turn the view", mirrored)
	page.Click("#frame")
	page.waitToFind("the view to reset", func(x, _ float64) bool { return math.Abs(x-startX) < 2 })

	for _, touch := range []input.DispatchTouchEventParams{
		{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: 200, Y: 100}}},
		{Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: []*input.TouchPoint{{X: 400, Y: 100}}},
		{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}},
	} {
		if _, err := chromedp.Call(page.ctx, input.DispatchTouchEvent, touch); err != nil {
			t.Fatal(err)
		}
	}
	page.waitToFind("a finger to turn the view", mirrored)
}

func TestASampleSaysHowManyItShows(t *testing.T) {
	server := startServer(t)
	page := openPage(t, server.URL+"/embed/"+server.share(`{"systems": [{"name": "dust", "count": 2200000, "init": "size = 0"}]}`)+"?autoplay=0")
	if label := page.Text(".viewer-detail"); !regexp.MustCompile(`^showing [\d,]+ of 2,200,000$`).MatchString(label) {
		t.Errorf("the label is %q", label)
	}
}

func TestAWaypointIsDraggedInItsParentsFrame(t *testing.T) {
	e := openOn(t, startServer(t), `{"camera": {"position": [0, 20, 20]}, "entities": [
		{"name": "base", "shape": "none", "rotation": [0, 180, 0], "position": [0, 0, -6]},
		{"name": "cart", "parent": "base", "behaviors": [{"type": "path_follow", "speed": 0.001, "waypoints": [[5, 0, 0], [0, 0, -6]]}]}]}`)
	x, y := e.Box(".mark-waypoint:nth-of-type(2)").Centre()
	e.Drag(x, y, x+80, y)
	e.Settle()
	if source := e.Source(); !regexp.MustCompile(`\[5, 0, 0\],\s*\[-\d[\d.]*, 0, -6\]`).MatchString(source) {
		t.Errorf("the scene is now\n%s", source)
	}
	eventually(t, "the handle to be where it was dropped", func() bool {
		var now box
		e.Eval(`document.querySelector(".mark-waypoint:nth-of-type(2)").getBoundingClientRect()`, &now)
		nowX, nowY := now.Centre()
		return math.Hypot(nowX-x-80, nowY-y) < 2
	})
}

func TestTheCameraFollowsAPickedParticleIntoAPictureAndAVideo(t *testing.T) {
	e := openOn(t, startServer(t), `{"name": "shot", "camera": {"position": [0, 0, 20]},
		"systems": [{"name": "dot", "count": 1, "init": "x = 4; size = 3; rgb = #0f0", "update": "y = 0.5 * sin(3 * t)"}]}`)
	downloads := t.TempDir()
	behavior := browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: downloads}
	if _, err := chromedp.CallBrowser(e.ctx, browser.SetDownloadBehavior, behavior); err != nil {
		t.Fatal(err)
	}
	downloaded := func(patterns ...string) (content []byte) {
		eventually(t, "a download", func() bool {
			for _, pattern := range patterns {
				if data, err := os.ReadFile(filepath.Join(downloads, pattern)); err == nil {
					content = data
				}
			}
			return len(content) > 0
		})
		return content
	}
	e.ClickAt(e.waitToFind("the dot", anywhere))
	e.WaitFor(".mark-selection")
	e.Command("record")
	e.Command("follow")
	e.Command("snapshot")
	picture, err := png.Decode(bytes.NewReader(downloaded("shot.png")))
	if err != nil {
		t.Fatal(err)
	}
	size := picture.Bounds().Size()
	if x, y, found := find(picture, isGreen); !found || math.Hypot(x-float64(size.X)/2, y-float64(size.Y)/2) > 8 {
		t.Errorf("the followed particle is at %.0f, %.0f of %v", x, y, size)
	}
	var step string
	e.Eval(`document.querySelector(".viewer-canvas").dataset.step`, &step)
	e.waitForStep("> 60 + " + step)
	e.Command("record")
	video := downloaded("shot.mp4", "shot.webm")
	if isWebM, isMP4 := bytes.HasPrefix(video, []byte("\x1a\x45\xdf\xa3")), bytes.Contains(video, []byte("ftyp")); len(video) < 1000 || !isWebM && !isMP4 {
		t.Errorf("the video is %d bytes", len(video))
	}
}
