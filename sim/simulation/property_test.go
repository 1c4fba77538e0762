package simulation_test

import (
	"flag"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/mote-sim/mote/sim/core"
)

var effort = flag.Int("effort", 1, "multiplies the number of examples that each property is tried on")

// property tries a number of examples, the same ones each time unless -rapid.seed picks others.
func property(t *testing.T, count int, holds func(*rapid.T)) {
	must(t, flag.Set("rapid.checks", strconv.Itoa(count**effort)))
	must(t, flag.Set("rapid.nofailfile", "true"))
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		must(t, flag.Set("rapid.seed", "1"))
	}
	rapid.Check(t, holds)
}

// tries allows for the time that compiling shaders takes.
func tries(engine core.Engine, onReference, onGPU int) int {
	if engine == referenceEngine {
		return onReference
	}
	return onGPU
}

func pick[T any](t *rapid.T, choices ...T) T { return rapid.SampledFrom(choices).Draw(t, "choice") }
