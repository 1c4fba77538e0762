package frame_test

import (
	"encoding/json"
	"errors"
	"flag"
	"maps"
	"math"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/mote-sim/mote/sim/frame"
	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
)

var update = flag.Bool("update", false, "rewrite testdata/chain.json")

func TestAViewerWhoJoinsAnywhereGetsEveryLaterView(t *testing.T) {
	doc := decodeScene(t, churnScene)
	rapid.Check(t, func(t *rapid.T) {
		views := newChurn(rapid.Uint64().Draw(t, "seed"), rapid.IntRange(0, 200).Draw(t, "slots"))
		joins := rapid.IntRange(0, 19).Draw(t, "joins")
		encoder, early, late := frame.NewEncoder(0, 0), frame.NewDecoder(), frame.NewDecoder()
		for i := range 20 {
			view := views.next()
			data := encoder.Encode(doc, view)
			requireSame(t, mustDecode(t, early, data), view)
			if i == joins {
				data = encoder.Key()
			}
			if i >= joins {
				requireSame(t, mustDecode(t, late, data), view)
			}
		}
	})
}

func TestChunksJoinIntoOneStream(t *testing.T) {
	doc, views := decodeScene(t, churnScene), newChurn(3, 70_001)
	encoder, decoder := frame.NewEncoder(0, 0), frame.NewDecoder()
	for range 3 {
		view := views.next()
		requireSame(t, mustDecode(t, decoder, encoder.Encode(doc, view)), view)
		requireSame(t, mustDecode(t, frame.NewDecoder(), encoder.Key()), view)
	}
}

func TestAGapIsReportedUntilAKeyFrame(t *testing.T) {
	doc, views := decodeScene(t, churnScene), newChurn(1, 10)
	encoder, decoder := frame.NewEncoder(0, 0), frame.NewDecoder()
	mustDecode(t, decoder, encoder.Encode(doc, views.next()))
	encoder.Encode(doc, views.next())
	for range 2 {
		if _, err := decoder.Decode(encoder.Encode(doc, views.next())); !errors.Is(err, frame.ErrGap) {
			t.Fatalf("got %v", err)
		}
	}
	if !mustDecode(t, decoder, encoder.Key()).Key {
		t.Fatal("Key gave a frame that is not one")
	}
}

func TestEveryCutOfAFrameIsAnError(t *testing.T) {
	data := frame.NewEncoder(0, 0).Encode(decodeScene(t, churnScene), newChurn(1, 10).next())
	for length := range len(data) - 8 { // the last few bytes only close the stream
		if _, err := frame.NewDecoder().Decode(data[:length]); err == nil {
			t.Fatalf("%d of %d bytes were accepted", length, len(data))
		}
	}
}

// sample is an entry of testdata/chain.json, which web/stream/decoder.test.ts reads too.
type sample struct {
	Frame []byte           `json:"frame"`
	Key   []byte           `json:"key,omitempty"`
	View  *simulation.View `json:"-"`
	// Systems has x, y, z, colour, size, heading and link for each slot, or null.
	Systems [][][]float64 `json:"systems"`
	Fields  [][]float32   `json:"fields"`
}

func newSample(view *simulation.View) sample {
	s := sample{View: view, Systems: [][][]float64{}, Fields: [][]float32{}}
	for _, system := range view.Systems {
		rows := make([][]float64, len(system.Positions))
		for slot, packed := range system.Positions {
			if p := positionIn(&system, slot); packed != 0 {
				rows[slot] = append(p[:], float64(system.Colors[slot]), float64(system.Sizes[slot%len(system.Sizes)]))
				if system.LinkSlots > 0 {
					rows[slot] = append(rows[slot], float64(system.Headings[slot]), float64(system.Links[slot]))
				}
			}
		}
		s.Systems = append(s.Systems, rows)
	}
	for _, field := range view.Fields {
		s.Fields = append(s.Fields, field.Values)
	}
	return s
}

func TestStoredFramesStillDecode(t *testing.T) {
	const path = "testdata/chain.json"
	doc, views, encoder := decodeScene(t, churnScene), newChurn(7, 12), frame.NewEncoder(0, 0)
	var made, stored []sample
	for i := range 40 {
		s := newSample(views.next())
		if s.Frame = encoder.Encode(doc, s.View); i%8 == 5 {
			s.Key = encoder.Key()
		}
		made = append(made, s)
	}
	text, err := json.Marshal(made)
	if err == nil && *update {
		err = os.WriteFile(path, text, 0o600)
	}
	if err == nil {
		text, err = os.ReadFile(path)
	}
	if err = errors.Join(err, json.Unmarshal(text, &stored)); err != nil || len(stored) != len(made) {
		t.Fatalf("%d frames are stored: %v", len(stored), err)
	}
	decoder := frame.NewDecoder()
	for i, s := range stored {
		requireSame(t, mustDecode(t, decoder, s.Frame), made[i].View)
	}
}

func lone(packed uint64, step int) *simulation.View {
	return &simulation.View{Step: step, Systems: []simulation.SystemView{{
		Name: "few", Stride: 1, Lattice: simulation.Lattice{Quantum: 100.0 / 4096},
		Positions: []uint64{packed}, Colors: []uint32{0}, Sizes: []float32{1},
	}}}
}

func TestWrappingAndBirthAreNotTravelButABounceIs(t *testing.T) {
	doc, encoder, decoder := decodeScene(t, churnScene), frame.NewEncoder(0, 0), frame.NewDecoder()
	for step, at := range []struct {
		x         int
		travelled bool
	}{{1400, false}, {1700, true}, {2000, true}, {-1796, false}, {-1496, true}, {-1796, true}} {
		got := mustDecode(t, decoder, encoder.Encode(doc, lone(pack([3]int{at.x}), step))).Systems[0].Travelled(0)
		if got != at.travelled {
			t.Errorf("at x = %d, Travelled is %v", at.x, got)
		}
	}
}

func TestAFieldsRangeFollowsItsFiniteValues(t *testing.T) {
	doc := decodeScene(t, `{"patchFields": [{"name": "heat", "size": [5, 1]}]}`)
	nan, infinity := float32(math.NaN()), float32(math.Inf(1))
	for _, c := range []struct {
		values []float32
		levels []uint32
	}{
		{[]float32{-2, 0, 8, nan, infinity}, []uint32{0, 51, 255, 0, 255}},
		{[]float32{3, 3, 3, 3, 3}, []uint32{255, 255, 255, 255, 255}},
		{[]float32{0, 0, 0, 0, nan}, []uint32{0, 0, 0, 0, 0}},
	} {
		view := &simulation.View{Fields: []simulation.FieldView{{Name: "heat", Size: [2]int{5, 1}, Stride: 1, Values: c.values}}}
		if got := mustDecode(t, frame.NewDecoder(), frame.NewEncoder(0, 0).Encode(doc, view)).Fields[0].Levels; !slices.Equal(got, c.levels) {
			t.Errorf("%v became %v", c.values, got)
		}
	}
}

func TestEveryColormapHasStops(t *testing.T) {
	seen := map[scene.Vec3]string{}
	for _, name := range scene.Colormaps {
		doc := decodeScene(t, `{"patchFields": [{"name": "f", "size": [1, 1], "render": {"colormap": "`+name+`"}}]}`)
		stops := mustDecode(t, frame.NewDecoder(), frame.NewEncoder(0, 0).Encode(doc, &simulation.View{})).Look.Fields[0].Colors
		if len(stops) < 2 {
			t.Fatalf("%s has %d stops", name, len(stops))
		}
		seen[stops[1]] = name
	}
	if len(seen) != len(scene.Colormaps) {
		t.Errorf("only %v differ", slices.Collect(maps.Values(seen)))
	}
}

func TestThinKeepsEveryNthIDAndCell(t *testing.T) {
	view := &simulation.View{
		Systems: []simulation.SystemView{{Stride: 2, Positions: []uint64{0, 1, 2, 3, 4, 5, 6}, Colors: []uint32{9}, Links: make([]int32, 7), LinkSlots: 1}},
		Fields:  []simulation.FieldView{{Stride: 1, Size: [2]int{3, 3}, Values: []float32{0, 1, 2, 3, 4, 5, 6, 7, 8}}},
	}
	thin := frame.Thin(view, 3, 4)
	system, field := thin.Systems[0], thin.Fields[0]
	if system.Stride != 6 || !slices.Equal(system.Positions, []uint64{0, 3, 6}) || len(system.Colors) != 1 || system.Links != nil {
		t.Errorf("got %+v", system)
	}
	if field.Stride != 2 || field.Size != [2]int{2, 2} || !slices.Equal(field.Values, []float32{0, 2, 6, 8}) {
		t.Errorf("got %+v", field)
	}
	if len(view.Systems[0].Positions) != 7 {
		t.Error("the view itself was changed")
	}
}
