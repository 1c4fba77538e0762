package live

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/simulation"
)

// HistogramArgs name what to count: an attribute of a system, or a field.
type HistogramArgs struct {
	System    string   `json:"system,omitempty"`
	Attribute string   `json:"attribute,omitempty" doc:"Such as energy, x, v or velocity.y. A whole vector counts as its length."`
	Field     string   `json:"field,omitempty"`
	Bins      int      `json:"bins,omitempty" minimum:"1" maximum:"4096" doc:"32 when absent."`
	Min       *float64 `json:"min,omitempty" doc:"The least value when absent."`
	Max       *float64 `json:"max,omitempty" doc:"The greatest value when absent."`
}

// Histogram has bins of equal width from Min to Max; the last includes Max.
type Histogram struct {
	Step   int     `json:"step"`
	Min    float64 `json:"min"`
	Max    float64 `json:"max"`
	Counts []int   `json:"counts"`
	Total  int     `json:"total" doc:"All values, with those outside the range or not finite."`
}

var shorthands = map[string]string{
	"x": "position.x", "y": "position.y", "z": "position.z", "vx": "velocity.x", "vy": "velocity.y", "vz": "velocity.z", "v": "velocity",
}

func takeHistogram(r *run, j *job, args HistogramArgs) (func() (Histogram, error), error) {
	if (args.Field == "") == (args.System == "") {
		return nil, errors.New("give either a system and an attribute, or a field")
	}
	part, pick := "systems", attributeValues
	if args.Field != "" {
		part, pick = "patchFields", fieldValues
	}
	state, err := r.state(j, part)
	return func() (Histogram, error) {
		values, err := pick(state, args)
		if err != nil {
			return Histogram{}, err
		}
		return count(state.Step, values, args)
	}, err
}

func named[T any](list []T, what, name string, nameOf func(T) string) (T, error) {
	var names []string
	for _, item := range list {
		if nameOf(item) == name {
			return item, nil
		}
		names = append(names, nameOf(item))
	}
	var none T
	return none, fmt.Errorf("unknown %s %s; %s", what, diag.Quote(name), diag.SuggestOrList(name, names))
}

func fieldValues(state *simulation.State, args HistogramArgs) ([]float32, error) {
	field, err := named(state.PatchFields, "field", args.Field, func(f simulation.FieldState) string { return f.Name })
	return field.Values, err
}

func attributeValues(state *simulation.State, args HistogramArgs) ([]float32, error) {
	system, err := named(state.Systems, "system", args.System, func(s simulation.SystemState) string { return s.Name })
	if err != nil {
		return nil, err
	}
	name, channel, picked := strings.Cut(cmp.Or(shorthands[args.Attribute], args.Attribute), ".")
	attribute, err := named(system.Attributes, "attribute", name, func(a simulation.Attribute) string { return a.Name })
	if err != nil || attribute.Width == 1 && !picked {
		return attribute.Values, err
	}
	index := max(strings.Index("xyzw", channel), strings.Index("rgba", channel))
	if picked && (len(channel) != 1 || index < 0 || index >= attribute.Width) {
		return nil, fmt.Errorf("%s has no channel %s", name, diag.Quote(channel))
	}
	values := make([]float32, 0, len(system.IDs))
	for vector := range slices.Chunk(attribute.Values, max(1, attribute.Width)) {
		if picked {
			values = append(values, vector[index])
			continue
		}
		squares := 0.0
		for _, component := range vector {
			squares += float64(component) * float64(component)
		}
		values = append(values, float32(math.Sqrt(squares)))
	}
	return values, nil
}

func count(step int, values []float32, args HistogramArgs) (Histogram, error) {
	bins := cmp.Or(args.Bins, 32)
	least, greatest := math.Inf(1), math.Inf(-1)
	for _, value := range values {
		if v := float64(value); !math.IsNaN(v) && !math.IsInf(v, 0) {
			least, greatest = min(least, v), max(greatest, v)
		}
	}
	if least > greatest {
		least, greatest = 0, 0
	}
	// Values that differ only by rounding belong in one bar, and not on the edge between two.
	if size := max(math.Abs(least), math.Abs(greatest)); greatest-least < 1e-4*size && args.Min == nil && args.Max == nil {
		width := size / 100
		least -= width * (float64(bins/2) + 0.5)
		greatest = least + width*float64(bins)
	}
	h := Histogram{Step: step, Min: *cmp.Or(args.Min, &least), Max: *cmp.Or(args.Max, &greatest), Total: len(values)}
	h.Counts = make([]int, bins)
	switch pad := max(1, math.Abs(h.Min)/1024, math.Abs(h.Max)/1024); {
	case h.Min < h.Max:
	case args.Max == nil:
		h.Max = h.Min + pad
	case args.Min == nil:
		h.Min = h.Max - pad
	default:
		return h, errors.New("max must be greater than min")
	}
	for _, value := range values {
		if v := float64(value); v >= h.Min && v <= h.Max {
			// Halves keep the widest of ranges from overflowing.
			share := (v/2 - h.Min/2) / (h.Max/2 - h.Min/2)
			h.Counts[max(0, min(int(share*float64(len(h.Counts))), len(h.Counts)-1))]++
		}
	}
	return h, nil
}
