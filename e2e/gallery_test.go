package e2e

import (
	"testing"
)

func TestGalleryShowsPicturesAndOpensAnExample(t *testing.T) {
	s := startServer(t)
	p := openPage(t, s.URL+"/examples")
	p.Screenshot("gallery")
	p.Resize(1366, 5200)
	p.WaitUntil(`document.querySelectorAll(".tile img").length >= 30 && [...document.images].every(image => image.naturalWidth > 0)`)
	p.Screenshot("gallery-whole")
	p.Resize(1366, 768)
	p.Click(`a[href="/?example=fireworks"]`)
	e := &editorPage{p, s}
	e.Settle()
	eventually(t, "the fireworks to play", func() bool { status := e.Status(); return status.Step > 0 && status.Params["burst"] > 0 })
}

func TestManualLeadsFromPageToPage(t *testing.T) {
	p := openPage(t, startServer(t).URL+"/docs")
	p.Screenshot("manual-contents")
	p.Click(`a[href="/docs/tutorial.md"]`)
	p.WaitUntil(`document.querySelector(".prose img")?.naturalWidth > 0`)
	p.Screenshot("manual-page")
	p.Click(`.prose a[href="language.md"]`)
	p.WaitUntil(`document.querySelector(".manual [aria-current]")?.textContent === "The language"`)
	p.Click("#theme")
	p.Click(`.manual-section[href="#other-particles"]`)
	p.Screenshot("manual-other-theme")
	p.Resize(390, 800)
	p.WaitUntil(`document.documentElement.scrollWidth <= innerWidth`)
	p.Screenshot("manual-phone")
}
