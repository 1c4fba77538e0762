// Package manual turns a folder of Markdown pages into HTML, with a table of contents.
package manual

import (
	"io/fs"
	"slices"
)

// Chapter is a group of pages.
type Chapter struct {
	Title string
	Pages []*Page
}

type entry struct{ chapter, file, summary string }

// contents orders the pages. One that it does not name goes at the end.
var contents = []entry{
	{"Start", "tutorial.md", "Build a flock, plot an outbreak in it and share it, in ten minutes."},
	{"Start", "examples.md", "What each model in the gallery teaches, and the number that tests it."},
	{"Start", "netlogo.md", "Equivalents, and what changes when everyone moves at once."},
	{"Build", "editor.md", "Panels, forms, live editing, the timeline, files and keys."},
	{"Build", "graph.md", "Programs as nodes, as text and as JSON."},
	{"Build", "scene.md", "The order of a step, and every key of the document."},
	{"Build", "language.md", "Values, statements, neighbours and every operation."},
	{"Build", "import.md", "Tables, edge lists, Life patterns, images and other tools' saves."},
	{"Build", "sweeps.md", "Experiments over many params and seeds."},
	{"Automate and host", "cli.md", "Run, check, render and time scenes without a browser."},
	{"Automate and host", "api.md", "REST, the WebSocket and MCP."},
	{"Automate and host", "embedding.md", "A live scene in your own page."},
	{"Automate and host", "server.md", "Settings, limits, security and monitoring."},
	{"Inside", "architecture.md", "How a scene becomes shaders, frames and pixels."},
	{"Inside", "performance.md", "Measured speeds and sizes, with their commands."},
	{"Inside", "stream.md", "What travels from the server to a viewer."},
}

// Load reads every page in a folder.
func Load(folder fs.FS) (chapters []Chapter, err error) {
	files, err := fs.Glob(folder, "*.md")
	if err != nil {
		return nil, err
	}
	entries := slices.DeleteFunc(slices.Clone(contents), func(e entry) bool { return !slices.Contains(files, e.file) })
	for _, file := range files {
		if !slices.ContainsFunc(contents, func(e entry) bool { return e.file == file }) {
			entries = append(entries, entry{chapter: "More", file: file})
		}
	}
	for i, e := range entries {
		page, err := Read(folder, e.file)
		if err != nil {
			return nil, err
		}
		if page.Summary = e.summary; i == 0 || entries[i-1].chapter != e.chapter {
			chapters = append(chapters, Chapter{Title: e.chapter})
		}
		last := &chapters[len(chapters)-1]
		last.Pages = append(last.Pages, page)
	}
	return chapters, nil
}
