package frame_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mote-sim/mote/sim/frame"
	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
)

type reporter interface {
	Helper()
	Fatalf(format string, args ...any)
}

func decodeScene(t testing.TB, source string) *scene.Scene {
	t.Helper()
	doc, err := scene.Decode([]byte(source), scene.DefaultLimits)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func pack(p [3]int) (packed uint64) {
	for axis, coordinate := range p {
		packed |= uint64(min(max(coordinate+simulation.LatticeCentre, 0), 1<<21-1)) << (21 * axis)
	}
	return packed | 1<<63
}

func positionIn(system *simulation.SystemView, slot int) (position scene.Vec3) {
	for axis := range position {
		coordinate := int(system.Positions[slot]>>(21*axis)&(1<<21-1)) - simulation.LatticeCentre
		position[axis] = float64(system.Lattice.Origin[axis]) + float64(coordinate)*float64(system.Lattice.Quantum)
	}
	return position
}

const churnScene = `{"world": {"edges": "wrap"}, "systems": [{"name": "crowd"}, {"name": "few"}],
	"patchFields": [{"name": "heat", "size": [5, 3], "render": {"range": [0, 255]}}]}`

// churn makes views in which everything that can happen to a slot happens often.
type churn struct {
	random *rand.Rand
	step   int
	swarms []*swarm
	heat   []float32
}

type swarm struct {
	view          simulation.SystemView
	places, moves [][3]int
}

func newChurn(seed uint64, slots int) *churn {
	c := &churn{random: rand.New(rand.NewPCG(seed, 1)), heat: make([]float32, 15)}
	for name, stride := range slices.All([]int{4096, 1}) {
		s := &swarm{view: simulation.SystemView{Name: []string{"crowd", "few"}[name], Stride: stride, LinkSlots: name}}
		s.view.Lattice = simulation.Lattice{Origin: [3]float32{0.1, -3, 7}, Quantum: 100.0 / 4096}
		s.resize(slots)
		c.swarms = append(c.swarms, s)
	}
	return c
}

func (s *swarm) resize(slots int) {
	s.places, s.moves = make([][3]int, slots), make([][3]int, slots)
	v := &s.view
	v.Positions, v.Colors, v.Sizes = make([]uint64, slots), make([]uint32, slots), []float32{1}
	v.Headings, v.Links = make([]uint32, slots*v.LinkSlots), make([]int32, slots*v.LinkSlots)
}

func (c *churn) rarely(odds int) bool { return c.random.IntN(odds) == 0 }

func (c *churn) within(reach int) [3]int {
	return [3]int{c.random.IntN(2*reach+1) - reach, c.random.IntN(2*reach+1) - reach, c.random.IntN(2*reach+1) - reach}
}

func (c *churn) next() *simulation.View {
	steps := []int{2, 2, 2, 2, 2, 2, 1, 3, 7, 0, 100, -5}[c.random.IntN(12)]
	c.step = max(c.step+steps, 0)
	view := &simulation.View{Step: c.step, Time: float64(c.step) / 64}
	for _, s := range c.swarms {
		c.stir(s, steps)
		v := s.view
		v.Positions, v.Colors, v.Sizes = slices.Clone(v.Positions), slices.Clone(v.Colors), slices.Clone(v.Sizes)
		v.Headings, v.Links = slices.Clone(v.Headings), slices.Clone(v.Links)
		if !c.rarely(15) {
			view.Systems = append(view.Systems, v)
		}
	}
	if !c.rarely(4) {
		c.heat[c.random.IntN(len(c.heat))] = float32(c.random.IntN(256))
	}
	if !c.rarely(15) {
		view.Fields = []simulation.FieldView{{Name: "heat", Size: [2]int{5, 3}, Stride: 1, Values: slices.Clone(c.heat)}}
	}
	return view
}

func (c *churn) stir(s *swarm, steps int) {
	v := &s.view
	if c.rarely(25) {
		s.resize(len(s.places) + 1)
	}
	if c.rarely(25) {
		v.Lattice.Quantum *= 2
	}
	if c.rarely(6) {
		v.Sizes = slices.Repeat([]float32{0.25}, []int{1, len(s.places)}[c.random.IntN(2)])
	}
	for slot := range s.places {
		switch {
		case v.Positions[slot] != 0 && c.rarely(20):
			v.Positions[slot] = 0
			continue
		case v.Positions[slot] == 0 || c.rarely(30):
			s.places[slot], s.moves[slot] = c.within(2048), c.within([]int{1, 30, 1 << 20}[c.random.IntN(7)/3])
			v.Colors[slot], v.Sizes[slot%len(v.Sizes)] = c.random.Uint32(), float32(c.random.IntN(1000))/64
		}
		for axis, jitter := range c.within(1) {
			s.places[slot][axis] += s.moves[slot][axis]*steps + jitter
		}
		v.Positions[slot] = pack(s.places[slot])
		if v.LinkSlots > 0 && c.rarely(5) {
			v.Headings[slot], v.Links[slot] = c.random.Uint32()>>8, int32(c.random.IntN(len(s.places)+1)-1)
		}
	}
}

// requireSame checks a decoded frame against the view that it was made from.
func requireSame(t reporter, got *frame.Frame, view *simulation.View) {
	t.Helper()
	if got.Step != view.Step || len(got.Systems) != len(view.Systems) || len(got.Fields) != len(view.Fields) {
		t.Fatalf("got %+v for step %d", got.Header, view.Step)
	}
	for i := range view.Systems {
		want, system := &view.Systems[i], got.Systems[i]
		for slot, packed := range want.Positions {
			position, alive := system.Position(slot)
			if alive != (packed != 0) || alive && position != positionIn(want, slot) {
				t.Fatalf("step %d, slot %d: got %v (alive: %v), want %v", view.Step, slot, position, alive, positionIn(want, slot))
			}
			size := float64(want.Sizes[slot%len(want.Sizes)])
			if system.Color(slot) != want.Colors[slot%len(want.Colors)] || math.Abs(system.Size(slot)-size) > size/256 {
				t.Fatalf("step %d, slot %d: colour %x or size %v is wrong", view.Step, slot, system.Color(slot), system.Size(slot))
			}
			if want.LinkSlots > 0 && (system.Link(slot, 0) != int(want.Links[slot]) ||
				system.Heading(slot)[2] != float64(int8(want.Headings[slot]>>16))/127) {
				t.Fatalf("step %d, slot %d: link or heading is wrong", view.Step, slot)
			}
		}
	}
	for i, want := range view.Fields {
		if !slices.EqualFunc(got.Fields[i].Levels, want.Values, func(level uint32, value float32) bool { return float32(level) == value }) {
			t.Fatalf("step %d: got levels %v for %v", view.Step, got.Fields[i].Levels, want.Values)
		}
	}
}

func mustDecode(t reporter, decoder *frame.Decoder, data []byte) *frame.Frame {
	t.Helper()
	decoded, err := decoder.Decode(data)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return decoded
}
