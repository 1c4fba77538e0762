package compile_test

import (
	_ "embed"
	"errors"
	"strings"
	"testing"

	"github.com/mote-sim/mote/sim/compile"
	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/scene"
)

// A line of --- parts two scenes. A faulty line ends with `// error: TEXT`, where TEXT is part of its one diagnostic.
//
//go:embed testdata/faults.jsonc
var faults string

func TestFaultsAreReportedOnTheirLine(t *testing.T) {
	for source := range strings.SplitSeq(faults, "\n---\n") {
		doc, err := scene.Decode([]byte(source), scene.DefaultLimits)
		if err == nil {
			options := compile.Options{Limits: scene.DefaultLimits}
			for _, param := range doc.Params {
				options.Params = append(options.Params, param.Value)
			}
			_, err = compile.Compile(doc, options)
		}
		problems, _ := errors.AsType[diag.List](err)
		byLine := map[int]diag.List{}
		for _, problem := range problems {
			byLine[problem.Line] = append(byLine[problem.Line], problem)
		}
		for i, line := range strings.Split(source, "\n") {
			_, want, isFaulty := strings.Cut(line, "// error: ")
			if got := byLine[i+1]; len(got) > 1 || isFaulty != (got != nil) || !strings.Contains(got.Error(), want) {
				t.Errorf("%s\n\tgot: %v", line, got)
			}
		}
	}
}
