package wgsl

import (
	"fmt"

	"github.com/mote-sim/mote/shaders"
	"github.com/mote-sim/mote/sim/core"
)

// reductionsAtOnce keeps a group's shared memory within the 16 KiB that every adapter has.
const reductionsAtOnce = 12

func (w *kernelWriter) startReductions() {
	for i, reduction := range w.kernel.Reductions {
		w.line("share[%d] = %s;", i, float(float32(reduction.Combine.Identity())))
	}
}

// reductions returns the code that reduces within each group, and the dispatch that reduces the groups' partials.
func (w *kernelWriter) reductions(schedule *core.Schedule, threads int) (string, []*Command) {
	all := w.kernel.Reductions
	if len(all) == 0 {
		return "", nil
	}
	groups, rows := roundUp(threads, groupSize)/groupSize, min(len(all), reductionsAtOnce)
	w.partials.reserve(groups * roundUp(len(all), rows))
	w.reduces = true
	last := w.Plan.shader(schedule, w.kernel.Name+", reduce")
	last.cover(len(all) * groupSize)
	last.command.Bytes = int64(4 * groups * len(all))

	padded, places := roundUp(len(all), rows), make([]int, len(all))
	kinds := make([]int, padded/rows)
	for i, reduction := range all {
		kinds[i/rows] |= int(reduction.Combine) << (2 * (i % rows))
		places[i] = reduction.Word
	}
	slots := shaders.Slots{
		"Rows": rows, "Padded": padded, "Shares": rows * 272, "Sixteenths": rows * 16, "Kinds": kinds, "Words": places,
		"MaxGroups": groups, "Threads": fmt.Sprintf("%du", threads), "Results": last.bind(w.Tables[w.Program.Control], words, true),
	}
	slots["Partials"] = w.bind(w.partials, floats, true)
	code := shaders.Fill("reduce_group", slots)

	slots["Partials"] = last.bind(w.partials, floats, false)
	if w.kernel.System != nil {
		slots["Threads"] = last.slots(w.kernel.System)
	}
	return code, []*Command{last.finish(shaders.Fill("reduce_partials", slots))}
}
