package frame

import (
	"math"
	"slices"

	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
)

// fieldState is what both ends remember of a field. A colour map has 256 entries, so a byte a cell loses nothing visible.
type fieldState struct {
	header FieldHeader
	levels channel
}

func writtenRange(doc *scene.Scene, name string) *[2]float64 {
	for _, field := range doc.Fields {
		if field.Name == name {
			return field.Render.Range
		}
	}
	return nil
}

func (f *fieldState) prepare(view *simulation.FieldView, written *[2]float64) {
	f.header.Name, f.header.Size, f.header.Stride = view.Name, view.Size, view.Stride
	if written != nil {
		f.header.Low, f.header.High = finite(written[0]), finite(written[1])
		return
	}
	// A range that moved every frame would change every cell's level.
	low, high := dataRange(view.Values)
	if slack := (high - low) / 25; math.Abs(low-f.header.Low) > slack || math.Abs(high-f.header.High) > slack {
		f.header.Low, f.header.High = low, high
	}
}

func isFinite(value float32) bool { return math.Abs(float64(value)) <= math.MaxFloat32 }

// dataRange spans the finite values, but for a few peaks that would leave the rest of the field dark.
func dataRange(values []float32) (low, high float64) {
	ranges := make([][2]float32, chunkCount(len(values)))
	inChunks(len(values), func(from, to int) {
		least, most := float32(math.MaxFloat32), float32(-math.MaxFloat32)
		for _, value := range values[from:to] {
			if value < least && isFinite(value) {
				least = value
			}
			if value > most && isFinite(value) {
				most = value
			}
		}
		ranges[from/chunkSize] = [2]float32{least, most}
	})
	low, high = math.Inf(1), math.Inf(-1)
	for _, found := range ranges {
		low, high = min(low, float64(found[0])), max(high, float64(found[1]))
	}
	if low > high {
		return 0, 0
	}
	if low == high {
		return min(low, 0), max(high, 0)
	}
	var raised []float32
	for i := range samples(len(values)) {
		if float64(values[i]) > low && isFinite(values[i]) {
			raised = append(raised, values[i])
		}
	}
	if len(raised) >= 1000 {
		slices.Sort(raised)
		high = min(high, low+1.5*(float64(raised[len(raised)*99/100])-low))
	}
	return low, high
}

func (f *fieldState) encode(out *body, values []float32) {
	low, gain := f.header.Low, 255/(f.header.High-f.header.Low)
	f.levels.encode(out, len(values), 1, func(into []uint32, from int) {
		for i := range into {
			switch level := (float64(values[from+i])-low)*gain + 0.5; {
			case level >= 255:
				into[i] = 255
			case level >= 0:
				into[i] = uint32(level)
			default: // NaN too
				into[i] = 0
			}
		}
	})
}
