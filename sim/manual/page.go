package manual

import (
	"bytes"
	"io/fs"
	"net/url"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Root is the path under which the pages and their images are served.
const Root = "/docs/"

// Page is one Markdown file.
type Page struct {
	File, Title, Summary string
	HTML                 string
	Headings             []Heading
	// Links has the destination of each link and image, as written.
	Links    []string
	Snippets []Snippet
}

// Heading is a place in a page that a link can name.
type Heading struct {
	Level     int
	ID, Title string
}

// Snippet is a fenced block. Info is what follows the opening fence.
type Snippet struct{ Info, Code string }

// Raw HTML in a page is left out, which is goldmark's default.
var markdown = goldmark.New(
	goldmark.WithExtensions(extension.Table),
	goldmark.WithParserOptions(parser.WithAutoHeadingID()),
	goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(highlighter{}, 0))),
)

// Read renders one page.
func Read(folder fs.FS, file string) (*Page, error) {
	source, err := fs.ReadFile(folder, file)
	if err != nil {
		return nil, err
	}
	page, tree := &Page{File: file}, markdown.Parser().Parse(text.NewReader(source))
	each(tree, func(node ast.Node) { page.note(node, source) })
	var html bytes.Buffer
	err = markdown.Renderer().Render(&html, source, tree)
	page.HTML = html.String()
	return page, err
}

// URL is where the page is served. It keeps the file's name, so links between pages work as they do in the repository.
func (p *Page) URL() string { return Root + url.PathEscape(p.File) }

func (p *Page) note(node ast.Node, source []byte) {
	switch node := node.(type) {
	case *ast.Heading:
		attribute, _ := node.AttributeString("id")
		id, _ := attribute.([]byte)
		if p.Headings = append(p.Headings, Heading{node.Level, string(id), plain(node, source)}); p.Title == "" {
			p.Title = p.Headings[0].Title
		}
	case *ast.Link:
		p.Links = append(p.Links, string(node.Destination))
	case *ast.Image:
		p.Links = append(p.Links, string(node.Destination))
	case *ast.FencedCodeBlock:
		snippet := Snippet{Code: string(node.Lines().Value(source))}
		if node.Info != nil {
			snippet.Info = string(node.Info.Value(source))
		}
		p.Snippets = append(p.Snippets, snippet)
	}
}

func plain(node ast.Node, source []byte) string {
	var words strings.Builder
	each(node, func(node ast.Node) {
		if run, ok := node.(*ast.Text); ok {
			words.Write(run.Value(source))
		}
	})
	return words.String()
}

func each(node ast.Node, visit func(ast.Node)) {
	visit(node)
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		each(child, visit)
	}
}
