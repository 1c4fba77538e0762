package wgsl

import (
	"fmt"
	"slices"

	"github.com/mote-sim/mote/shaders"
	"github.com/mote-sim/mote/sim/core"
)

// reductionsAtOnce keeps a group's shared memory within the 16 KiB that every adapter has.
const reductionsAtOnce = 12

func (w *kernelWriter) startReductions() {
	for i, reduction := range w.kernel.Reductions {
		w.line("share%d = %s;", i, float(float32(reduction.Combine.Identity())))
	}
}

// reductions returns the code that reduces within each group, and the dispatch that reduces the groups' partials.
func (w *kernelWriter) reductions(schedule *core.Schedule, threads int) (string, []*Command) {
	all := w.kernel.Reductions
	if len(all) == 0 {
		return "", nil
	}
	groups := roundUp(threads, groupSize) / groupSize
	w.partials.reserve(groups * len(all))
	w.reduces = true
	last := w.Plan.shader(schedule, w.kernel.Name+", reduce")
	last.cover(len(all) * groupSize)
	last.command.Bytes = int64(4 * groups * len(all))

	rows := min(len(all), reductionsAtOnce)
	slots := shaders.Slots{"MaxGroups": groups, "Shares": rows * 272, "Sixteenths": rows * 16, "Threads": fmt.Sprintf("%du", threads)}
	is := map[core.Combine]string{core.Least: "false", core.Greatest: "false"}
	var reductions, rounds []shaders.Slots
	for i, reduction := range all {
		is[reduction.Combine] += fmt.Sprintf(" || reduction == %du", i)
		result := fmt.Sprintf("%s[%du]", last.bind(w.Tables[reduction.Table], words, true), reduction.Word)
		reductions = append(reductions, shaders.Slots{"Index": i, "Result": result})
	}
	for round := range slices.Chunk(reductions, reductionsAtOnce) {
		rounds = append(rounds, shaders.Slots{"First": len(rounds) * reductionsAtOnce, "Reductions": round})
	}
	slots["Reductions"], slots["Rounds"], slots["IsLeast"], slots["IsGreatest"] = reductions, rounds, is[core.Least], is[core.Greatest]
	slots["Partials"] = w.bind(w.partials, floats, true)
	code := shaders.Fill("reduce_group", slots)

	slots["Partials"] = last.bind(w.partials, floats, false)
	if w.kernel.System != nil {
		slots["Threads"] = last.slots(w.kernel.System)
	}
	return code, []*Command{last.finish(shaders.Fill("reduce_partials", slots))}
}
