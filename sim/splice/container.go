package splice

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// lineWidth is the length beyond which a one-line list or object that gains an entry is spread over lines.
const lineWidth = 120

// entry is an element or a member as it is written, with the comments that travel with it.
type entry struct {
	// lead is the space and the comments above it, and tail a comment that ends its line.
	lead, body, tail string
}

// container is a list or an object, taken apart so that its entries can be rearranged and the rest left alone.
type container struct {
	source        []byte
	start, end    int
	head, foot    string
	entries       []entry
	trailingComma bool
	// firstLead is what followed the opening bracket, which stays there whichever entry comes first.
	firstLead string
}

func takeApart(source []byte, value *hujson.Value) *container {
	c := &container{source: source, start: value.StartOffset, end: value.EndOffset}
	var before hujson.Extra
	tail := &c.head
	add := func(first, last *hujson.Value) {
		var lead string
		*tail, lead = splitGap(string(before) + string(first.BeforeExtra))
		c.entries = append(c.entries, entry{lead: lead, body: string(source[first.StartOffset:last.EndOffset])})
		before, tail = last.AfterExtra, &c.entries[len(c.entries)-1].tail
		c.trailingComma = last.AfterExtra != nil
	}
	var closing hujson.Extra
	switch composite := value.Value.(type) {
	case *hujson.Array:
		for i := range composite.Elements {
			add(&composite.Elements[i], &composite.Elements[i])
		}
		closing = composite.AfterExtra
	case *hujson.Object:
		for i := range composite.Members {
			add(&composite.Members[i].Name, &composite.Members[i].Value)
		}
		closing = composite.AfterExtra
	}
	*tail, c.foot = splitGap(string(before) + string(closing))
	if len(c.entries) > 0 && isInline(c.entries[0].lead) {
		c.firstLead = c.entries[0].lead
	}
	return c
}

// splitGap parts the text between two entries at the first line end that is outside a comment.
func splitGap(gap string) (tail, lead string) {
	for i := 0; i < len(gap); i++ {
		switch {
		case gap[i] == '\n' || strings.HasPrefix(gap[i:], "\r\n"):
			return gap[:i], gap[i:]
		case strings.HasPrefix(gap[i:], "//"):
			i += len(strings.TrimSuffix(gap[i:i+strings.IndexByte(gap[i:], '\n')], "\r")) - 1
		case strings.HasPrefix(gap[i:], "/*"):
			i += strings.Index(gap[i+2:], "*/") + 3
		}
	}
	return "", gap
}

func isInline(gap string) bool { return strings.Trim(gap, " \t") == "" }

// IndentAt returns the blank start of the line that holds an offset.
func IndentAt(source []byte, offset int) string {
	line := source[bytes.LastIndexByte(source[:offset], '\n')+1:]
	return string(line[:len(line)-len(bytes.TrimLeft(line, " \t"))])
}

// insert adds an entry, which write lays out for the indent that it is given.
func (c *container) insert(index int, write func(indent string) string) {
	outer := IndentAt(c.source, c.start)
	if broken := slices.IndexFunc(c.entries, func(e entry) bool { return strings.Contains(e.lead, "\n") }); broken >= 0 {
		lead := c.entries[broken].lead
		indent := IndentAt([]byte(lead), len(lead))
		c.entries = slices.Insert(c.entries, index, entry{lead: "\n" + indent, body: write(indent)})
		return
	}
	c.entries = slices.Insert(c.entries, index, entry{body: write(outer)})
	column := c.start - bytes.LastIndexByte(c.source[:c.start], '\n')
	text := c.text()
	isLoneElement := len(c.entries) == 1 && text[0] == '['
	if !isLoneElement && (strings.Contains(text, "\n") || column+len(text) > lineWidth) {
		c.spread(outer)
	}
}

func (c *container) spread(outer string) {
	for i, e := range c.entries {
		c.entries[i].lead = "\n" + outer + "  " + strings.TrimLeft(e.lead, " \t")
		c.entries[i].body = strings.ReplaceAll(e.body, "\n", "\n  ")
	}
	if isInline(c.foot) {
		c.foot = "\n" + outer
	}
}

func (c *container) text() string {
	var out strings.Builder
	out.WriteByte(c.source[c.start])
	out.WriteString(c.head)
	previousTail := c.head
	writeGap := func(gap string) {
		if strings.Contains(previousTail, "//") && !strings.HasPrefix(strings.TrimPrefix(gap, "\r"), "\n") {
			out.WriteString("\n" + IndentAt(c.source, c.start))
		}
		out.WriteString(gap)
	}
	for i, e := range c.entries {
		if isInline(e.lead) && i == 0 {
			e.lead = c.firstLead
		} else if e.lead == "" {
			e.lead = " "
		}
		writeGap(e.lead)
		out.WriteString(e.body)
		if i < len(c.entries)-1 || c.trailingComma {
			out.WriteByte(',')
		}
		out.WriteString(e.tail)
		previousTail = e.tail
	}
	if len(c.entries) > 0 || strings.TrimSpace(c.head+c.foot) != "" {
		writeGap(c.foot)
	}
	out.WriteByte(c.source[c.end-1])
	return out.String()
}

// putBack returns the whole document, with the container as it now is.
func (c *container) putBack() []byte { return replace(c.source, c.start, c.end, c.text()) }

func replace(source []byte, start, end int, text string) []byte {
	return slices.Concat(source[:start], []byte(text), source[end:])
}
