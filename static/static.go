// Package static holds the browser's files: bundle is built from web, and assets is written by hand.
package static

//go:generate go run -C .. ./web/bundle

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"strings"
	"sync"
	"time"
)

//go:embed bundle assets
var embedded embed.FS

const prefix = "/static/"

type file struct {
	content []byte
	version string
}

var files = sync.OnceValue(func() map[string]file {
	found := map[string]file{}
	_ = fs.WalkDir(embedded, ".", func(name string, _ fs.DirEntry, _ error) error {
		if content, err := embedded.ReadFile(name); err == nil {
			sum := sha256.Sum256(content)
			found[name] = file{content, hex.EncodeToString(sum[:6])}
		}
		return nil
	})
	return found
})

// URL is the address of a file such as "bundle/editor.js". It changes whenever the file does.
func URL(name string) string {
	return prefix + name + "?v=" + files()[name].version
}

// Handler serves /static/*. An address that names the file's version may be cached for good.
func Handler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, prefix)
		file, ok := files()[name]
		if !ok {
			http.NotFound(w, r)
			return
		}
		caching := "no-cache"
		if r.URL.Query().Get("v") == file.version || strings.HasPrefix(name, "bundle/chunks/") {
			caching = "public, max-age=31536000, immutable"
		}
		w.Header().Set("Cache-Control", caching)
		w.Header().Set("ETag", `W/"`+file.version+`"`) // weak, as the router may compress the body
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(file.content))
	})
}
