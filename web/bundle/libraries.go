package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

const libraryFolder = "library"

var libraries = map[string][]string{
	"three": {"three"},
	"flow":  {"react", "react/jsx-runtime", "react-dom/client", "@xyflow/react", "@dagrejs/dagre"},
	"code": {"@codemirror/view", "@codemirror/commands", "@codemirror/autocomplete", "@codemirror/lint",
		"@codemirror/search"},
	"plot": {"uplot"},
}

// separateLibraries keeps libraries out of the chunks that hold our code, so that their files rarely change.
// esbuild groups modules by the set of entries that reach them: each library gets an entry that only imports it.
func separateLibraries(options *api.BuildOptions) {
	for _, name := range slices.Sorted(maps.Keys(libraries)) {
		entry := api.EntryPoint{InputPath: "library:" + name, OutputPath: libraryFolder + "/" + name}
		options.EntryPointsAdvanced = append(options.EntryPointsAdvanced, entry)
	}
	options.LogOverride = map[string]api.LogLevel{"ignored-bare-import": api.LogLevelSilent}
	options.Plugins = append(options.Plugins, api.Plugin{Name: "libraries", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^library:"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: strings.TrimPrefix(args.Path, "library:"), Namespace: "library"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "library"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			source := `import "` + strings.Join(libraries[args.Path], `"; import "`) + `";`
			return api.OnLoadResult{Contents: &source, ResolveDir: "."}, nil
		})
	}})
}

var (
	packageFolder = regexp.MustCompile(`^.*node_modules/(@[^/]+/)?[^/]+`)
	licenceFile   = regexp.MustCompile(`(?i)^licen[cs]e`)
)

// licenceNotices gathers the licence of every package that a build read.
func licenceNotices(metafile string) ([]byte, error) {
	var build struct{ Inputs map[string]struct{} }
	if err := json.Unmarshal([]byte(metafile), &build); err != nil {
		return nil, err
	}
	folders := map[string]bool{}
	for input := range build.Inputs {
		if folder := packageFolder.FindString(input); folder != "" {
			folders[folder] = true
		}
	}
	var notices bytes.Buffer
	notices.WriteString("The files in this folder include the following software.\n")
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		found := slices.IndexFunc(entries, func(entry os.DirEntry) bool { return licenceFile.MatchString(entry.Name()) })
		if found < 0 {
			return nil, fmt.Errorf("%s has no licence file", folder)
		}
		text, err := os.ReadFile(path.Join(folder, entries[found].Name()))
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&notices, "\n===== %s =====\n\n%s\n", strings.TrimPrefix(folder, "node_modules/"), bytes.TrimSpace(text))
	}
	return notices.Bytes(), nil
}
