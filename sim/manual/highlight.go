package manual

import (
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"
)

// tokens covers scenes and programs alike. Each group's name is a CSS class.
var tokens = regexp.MustCompile(`(?P<comment>//.*)|(?P<name>"\w+"):|(?P<string>"(?:[^"\\\n]|\\.)*")` +
	`|\b(?P<keyword>let|if|else|for|in|break|sync|true|false)\b|\b(?P<function>[a-zA-Z]\w*)\(|(?P<number>#[[:xdigit:]]+|\b\d[\d.]*(?:e-?\d+)?)`)

// highlighter renders fenced blocks, and colours those that hold JSON or a program.
type highlighter struct{}

func (highlighter) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(ast.KindFencedCodeBlock, func(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		block, ok := node.(*ast.FencedCodeBlock)
		if !ok || !entering {
			return ast.WalkContinue, nil
		}
		markup := html.EscapeString
		if language := string(block.Language(source)); language == "json" || language == "mote" {
			markup = highlight
		}
		_, err := w.WriteString(`<pre tabindex="0"><code>` + markup(string(block.Lines().Value(source))) + "</code></pre>\n")
		return ast.WalkContinue, err
	})
}

func highlight(code string) string {
	var out strings.Builder
	done := 0
	for _, match := range tokens.FindAllStringSubmatchIndex(code, -1) {
		for group, class := range tokens.SubexpNames() {
			if from, to := match[2*group], match[2*group+1]; class != "" && from >= 0 {
				out.WriteString(html.EscapeString(code[done:from]) + `<span class="code-` + class + `">` + html.EscapeString(code[from:to]) + "</span>")
				done = to
			}
		}
	}
	return out.String() + html.EscapeString(code[done:])
}
