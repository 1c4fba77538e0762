// Package templates holds the pages, and the fragments of the editor that are rendered from a scene document.
package templates

import "context"

// Page is what every page's head and top bar need.
type Page struct {
	Title, Description string
	// Nav names the top bar's current link: examples, docs, or nothing.
	Nav string
	// Preview is set for pages whose links unfurl.
	Preview *Preview
}

// Preview holds the absolute URLs of a page's Open Graph and oEmbed tags.
type Preview struct {
	URL, Image, OEmbed string
}

type themeKey struct{}

// WithTheme makes pages start in the light or dark theme; any other name leaves the choice to the system.
func WithTheme(ctx context.Context, theme string) context.Context {
	return context.WithValue(ctx, themeKey{}, theme)
}

func theme(ctx context.Context) string {
	if name, _ := ctx.Value(themeKey{}).(string); name == "light" || name == "dark" {
		return name
	}
	return "system"
}

func (p Page) fullTitle() string {
	if p.Title == "" {
		return "Mote"
	}
	return p.Title + " · Mote"
}
