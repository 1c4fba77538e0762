package scene

import (
	"bytes"
	"fmt"

	"github.com/mote-sim/mote/sim/jsonc"
	"github.com/mote-sim/mote/sim/lang"
)

// Site is one program or expression written in a document.
type Site struct {
	Path    string
	Form    lang.Form
	Context lang.Context
	Names   lang.Names
	// Code is empty when Broken is set: the site has a fault of its own.
	Code   lang.Code
	Broken bool

	start, end int
}

// Sites returns the code of a document, in order, even when it has faults; the error is Decode's.
func Sites(source []byte, limits Limits) ([]Site, error) {
	doc, err := decode(source, limits)
	return doc.Sites, err
}

// Names returns the bare names that code in a context can use.
func (s *Scene) Names(context lang.Context) (names lang.Names) {
	for _, p := range s.Params {
		names.Params = append(names.Params, p.Name)
	}
	for _, f := range s.Fields {
		names.Fields = append(names.Fields, f.Name)
	}
	for _, m := range s.Metrics {
		names.Metrics = append(names.Metrics, m.Name)
	}
	return visibleIn(context, names)
}

// visibleIn hides metrics from particles and cells, whose attributes may have the same names.
func visibleIn(context lang.Context, names lang.Names) lang.Names {
	if context != lang.InGlobal {
		names.Metrics = nil
	}
	return names
}

func code(form lang.Form, context lang.Context, definition string) kind[lang.Code] {
	read := func(d *decoder, v *jsonc.Value) lang.Code {
		site := Site{Path: v.Place().Path, Form: form, Context: context, Names: visibleIn(context, d.names)}
		d.code.HideMetrics = site.Names.Metrics == nil
		faultsBefore := v.Faults.Count()
		site.start, site.end = v.Span()
		if site.Code = d.code.Read(v, form); v.Faults.Count() > faultsBefore {
			site.Code, site.Broken = lang.Code{}, true
		}
		d.sites = append(d.sites, site)
		return site.Code
	}
	return kind[lang.Code]{read, func() jsonc.Object { return ref(definition) }}
}

func program(context lang.Context) kind[lang.Program] {
	return convert(code(lang.FormProgram, context, "program"), func(c lang.Code) lang.Program { return c.Program })
}

func expression(context lang.Context) kind[*lang.Node] {
	return convert(code(lang.FormExpression, context, "expression"), func(c lang.Code) *lang.Node { return c.Expr })
}

// Style is a way to write programs in a document.
type Style string

// The styles of Format.
const (
	AsText Style = "text"
	AsTree Style = "tree"
)

// Format rewrites a document's programs in one style, and leaves the rest as it is.
func Format(source []byte, as Style, limits Limits) ([]byte, error) {
	if as != AsText && as != AsTree {
		return nil, fmt.Errorf("unknown style %q; use text or tree", as)
	}
	doc, err := Decode(source, limits)
	if err != nil {
		return nil, err
	}
	var out []byte
	copied, indent := 0, ""
	for _, site := range doc.Sites {
		before := doc.Source[copied:site.start]
		if lineEnd := bytes.LastIndexByte(before, '\n'); lineEnd >= 0 {
			indent = indentOf(before[lineEnd+1:])
		}
		value := site.Code.Lines()
		if as == AsTree {
			value = site.Code.Tree(false)
		}
		out, copied = append(append(out, before...), jsonc.Write(value, indent)...), site.end
	}
	out = append(out, doc.Source[copied:]...)
	return append(bytes.TrimRight(bytes.ReplaceAll(out, []byte("\r\n"), []byte("\n")), " \t\n"), '\n'), nil
}

// indentOf is bounded, since it is repeated on every line that Format writes.
func indentOf(line []byte) string {
	const widest = 64
	return string(line[:min(widest, len(line)-len(bytes.TrimLeft(line, " \t")))])
}
