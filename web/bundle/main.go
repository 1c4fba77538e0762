// Command bundle builds static/bundle from the TypeScript in web. Run it from the repository's root, after npm ci.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

const (
	bundleDir = "static/bundle"
	testDir   = "node_modules/.cache/mote-tests"
)

func main() {
	tests := flag.Bool("tests", false, "build the *.test.ts files for Node instead")
	flag.Parse()
	var err error
	if *tests {
		err = bundleTests()
	} else {
		err = bundlePages()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bundle:", err)
		os.Exit(1)
	}
}

func browserOptions() api.BuildOptions {
	return api.BuildOptions{
		Outdir:            bundleDir,
		Bundle:            true,
		Format:            api.FormatESModule,
		Target:            api.ES2022,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		LegalComments:     api.LegalCommentsNone, // whole licences are gathered in LICENSES.txt
		Loader:            map[string]api.Loader{".glsl": api.LoaderText, ".svg": api.LoaderDataURL},
		Metafile:          true,
		LogLevel:          api.LogLevelWarning,
	}
}

// bundlePages builds each web/NAME/main.ts as NAME.js and NAME.css. Files in chunks have their hash in their name.
func bundlePages() error {
	options := browserOptions()
	options.EntryPoints = []string{"web/stream/worker.ts"}
	options.EntryNames = "chunks/decode-[hash]"
	worker := api.Build(options)
	if len(worker.Errors) > 0 {
		return errors.New("the decode worker has errors")
	}

	options = browserOptions()
	options.Splitting = true
	options.ChunkNames = "chunks/[name]-[hash]"
	options.Define = map[string]string{
		"process.env.NODE_ENV": `"production"`,
		"DECODE_WORKER_URL":    strconv.Quote("/static/bundle/chunks/" + filepath.Base(worker.OutputFiles[0].Path)),
	}
	mains, err := filepath.Glob("web/*/main.ts")
	if err != nil {
		return err
	}
	for _, path := range mains {
		entry := api.EntryPoint{InputPath: path, OutputPath: filepath.Base(filepath.Dir(path))}
		options.EntryPointsAdvanced = append(options.EntryPointsAdvanced, entry)
	}
	separateLibraries(&options)
	pages := api.Build(options)
	if len(pages.Errors) > 0 {
		return errors.New("the pages have errors")
	}

	notices, err := licenceNotices(pages.Metafile)
	if err != nil {
		return err
	}
	files := []api.OutputFile{worker.OutputFiles[0], {Path: filepath.Join(bundleDir, "LICENSES.txt"), Contents: notices}}
	for _, file := range pages.OutputFiles {
		folder := filepath.Base(filepath.Dir(file.Path))
		// A page's style sheet already holds the styles of its lazy chunks.
		if folder != libraryFolder && (folder != "chunks" || !strings.HasSuffix(file.Path, ".css")) {
			files = append(files, file)
		}
	}
	return replaceFolder(bundleDir, files)
}

func bundleTests() error {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{"web/**/*.test.ts"},
		EntryNames:  "[name]-[hash]",
		Outdir:      testDir,
		Bundle:      true,
		Format:      api.FormatESModule,
		Platform:    api.PlatformNode,
		MainFields:  []string{"module", "main"},
		Loader:      map[string]api.Loader{".glsl": api.LoaderText, ".css": api.LoaderEmpty},
		LogLevel:    api.LogLevelWarning,

		OutExtension: map[string]string{".js": ".test.mjs"},
	})
	if len(result.Errors) > 0 {
		return errors.New("the tests have errors")
	}
	return replaceFolder(testDir, result.OutputFiles)
}

func replaceFolder(folder string, files []api.OutputFile) error {
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	for _, file := range files {
		if err := os.MkdirAll(filepath.Dir(file.Path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file.Path, file.Contents, 0o644); err != nil {
			return err
		}
	}
	return nil
}
