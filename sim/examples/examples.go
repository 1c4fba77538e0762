// Package examples holds the scenes that ship inside the binary.
package examples

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
)

//go:embed gallery/*.json benchmarks/*.json
var files embed.FS

// Example is a scene, named after its file.
type Example struct {
	Name   string
	Source []byte
}

var gallery, benchmarks = read("gallery"), read("benchmarks")

// Gallery lists the scenes made to be looked at, by name.
func Gallery() []Example { return slices.Clone(gallery) }

// Benchmarks lists the workloads, by name.
func Benchmarks() []Example { return slices.Clone(benchmarks) }

// Find returns an example's source, which callers must not change. The gallery comes first;
// "benchmarks/NAME" reaches a workload whose name the gallery also uses.
func Find(name string) ([]byte, bool) {
	among := slices.Concat(gallery, benchmarks)
	name, qualified := strings.CutPrefix(strings.ToLower(name), "benchmarks/")
	if qualified {
		among = benchmarks
	}
	for _, example := range among {
		if example.Name == name {
			return example.Source, true
		}
	}
	return nil, false
}

// Names lists every name that Find knows.
func Names() []string {
	var names []string
	for _, example := range slices.Concat(gallery, benchmarks) {
		names = append(names, example.Name)
	}
	return names
}

func read(folder string) []Example {
	var list []Example
	names, _ := fs.Glob(files, folder+"/*.json") // The pattern is constant, and embedded files always read.
	for _, name := range names {
		source, _ := files.ReadFile(name)
		list = append(list, Example{Name: strings.TrimSuffix(path.Base(name), ".json"), Source: source})
	}
	return list
}
