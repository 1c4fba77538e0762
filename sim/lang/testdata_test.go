package lang_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/lang"
)

var (
	names  = lang.Names{Params: []string{"gravity", "reach"}, Fields: []string{"heat", "food"}}
	limits = lang.Limits{Nesting: 256, Nodes: 20000}
)

// chunks returns the programs of some files in testdata; a line of --- parts two programs.
func chunks(t testing.TB, pattern string) (programs []string) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", pattern))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no %s in testdata: %v", pattern, err)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		programs = append(programs, strings.Split(strings.TrimSuffix(string(data), "\n"), "\n---\n")...)
	}
	return programs
}

// A faulty line ends with `// error: TEXT`, where TEXT is part of the diagnostic as it is printed.
func TestFaultsAreReportedOnTheirLine(t *testing.T) {
	for _, program := range chunks(t, "faults.mote") {
		_, err := lang.ReadText(program, lang.FormProgram, names, limits)
		var faults diag.List
		errors.As(err, &faults)
		byLine := map[int]string{}
		for _, fault := range faults {
			byLine[fault.Line] += fault.String()
		}
		for i, line := range strings.Split(program, "\n") {
			_, want, isFaulty := strings.Cut(line, "// error: ")
			if got := byLine[i+1]; isFaulty != (got != "") || !strings.Contains(got, want) {
				t.Errorf("%s\n\tgot: %s", line, got)
			}
		}
	}
}

func TestCanonicalProgramsKeepEveryCharacter(t *testing.T) {
	used := map[string]bool{}
	for _, program := range chunks(t, "canonical.mote") {
		code := readText(t, program, lang.FormProgram)
		if diff := cmp.Diff(program, throughJSON(t, code, lang.FormProgram).Text()); diff != "" {
			t.Error(diff)
		}
		for _, action := range code.Program {
			lang.Walk(action, func(node *lang.Node) { used[node.Kind] = true })
		}
	}
	for _, op := range lang.Operations {
		if !used[op.Kind] {
			t.Errorf("canonical.mote has no %s", op.Kind)
		}
	}
}
