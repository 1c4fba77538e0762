package frame

import (
	"slices"

	"github.com/mote-sim/mote/sim/simulation"
)

// Thin returns a sample of a view within the bounds, where 0 is no bound. It picks the same ids every time.
func Thin(view *simulation.View, maxParticles, maxCells int) *simulation.View {
	thinned := *view
	thinned.Systems, thinned.Fields = slices.Clone(view.Systems), slices.Clone(view.Fields)
	for i := range thinned.Systems {
		if system := &thinned.Systems[i]; maxParticles > 0 && len(system.Positions) > maxParticles {
			gap := divideUp(len(system.Positions), maxParticles)
			system.Stride *= gap
			system.Positions, system.Headings = every(system.Positions, gap), every(system.Headings, gap)
			system.Colors, system.Sizes = every(system.Colors, gap), every(system.Sizes, gap)
			system.Links, system.LinkSlots = nil, 0
		}
	}
	for i := range thinned.Fields {
		if field := &thinned.Fields[i]; maxCells > 0 && len(field.Values) > maxCells {
			gap := 2
			for divideUp(field.Size[0], gap)*divideUp(field.Size[1], gap) > maxCells {
				gap++
			}
			rows := every(slices.Collect(slices.Chunk(field.Values, field.Size[0])), gap)
			field.Size = [2]int{divideUp(field.Size[0], gap), len(rows)}
			field.Stride *= gap
			field.Values = make([]float32, 0, field.Size[0]*field.Size[1])
			for _, row := range rows {
				field.Values = append(field.Values, every(row, gap)...)
			}
		}
	}
	return &thinned
}

func divideUp(a, b int) int { return (a + b - 1) / b }

func every[T any](list []T, gap int) []T {
	picked := make([]T, divideUp(len(list), gap))
	for i := range picked {
		picked[i] = list[i*gap]
	}
	return picked
}
