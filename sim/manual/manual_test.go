package manual_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mote-sim/mote/sim/manual"
)

func TestPageIsOutlinedHighlightedAndEscaped(t *testing.T) {
	source := "# The `title`\n\nOne\nsentence. See [more](scene.md#events).\n\n<script>alert(1)</script>\n\n## Next part\n\n```mote\nif x < 1 { kill() } // <b>\n```\n"
	chapters, err := manual.Load(fstest.MapFS{"unlisted.md": {Data: []byte(source)}, "tutorial.md": {}})
	if err != nil {
		t.Fatal(err)
	}
	if first := chapters[0].Pages; len(first) != 1 || first[0].URL() != "/docs/tutorial.md" {
		t.Errorf("the first chapter has %v", first)
	}
	page := chapters[len(chapters)-1].Pages[0]
	if page.Title != "The title" || page.Headings[1] != (manual.Heading{Level: 2, ID: "next-part", Title: "Next part"}) ||
		!slices.Equal(page.Links, []string{"scene.md#events"}) || page.Snippets[0].Info != "mote" {
		t.Errorf("read as %+v", page)
	}
	code := `<span class="code-keyword">if</span> x &lt; <span class="code-number">1</span> { <span class="code-function">kill</span>() } <span class="code-comment">// &lt;b&gt;</span>`
	if !strings.Contains(page.HTML, code) || strings.Contains(page.HTML, "<script") {
		t.Errorf("rendered as %s", page.HTML)
	}
}
