// Package docs embeds the manual, so that the server can show it.
package docs

import "embed"

// Files holds the pages and their images.
//
//go:embed *.md *.png
var Files embed.FS
