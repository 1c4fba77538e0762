package frame

import (
	"errors"
	"math"

	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
)

// systemState is what both ends remember of a system.
type systemState struct {
	header   SystemHeader
	tracks   []track
	channels [channelCount]channel
}

func widen(origin [3]float32) scene.Vec3 {
	return scene.Vec3{float64(origin[0]), float64(origin[1]), float64(origin[2])}
}

func (s *systemState) prepare(view *simulation.SystemView, scale int) {
	before := s.header
	s.header = SystemHeader{
		Name: view.Name, Alive: view.Alive, Stride: view.Stride, Slots: len(view.Positions),
		Origin: widen(view.Lattice.Origin), Quantum: float64(view.Lattice.Quantum),
		predictor: predictor{Scale: scale},
		Counts:    [...]int{len(view.Colors), len(view.Sizes), len(view.Headings), len(view.Links)},
		LinkSlots: view.LinkSlots,
	}
	now := &s.header
	now.Restart = now.Slots != before.Slots || now.Stride != before.Stride || now.Origin != before.Origin || now.Quantum != before.Quantum
	if !isSmall(view) {
		now.Lag = 1
	}
	if now.Restart {
		s.tracks = make([]track, now.Slots)
	}
}

func (s *systemState) writeMotion(out *body, write func(from, to int, codes []byte) []byte) {
	codes, operands := make([]byte, len(s.tracks)), make([][]byte, chunkCount(len(s.tracks)))
	inChunks(len(codes), func(from, to int) { operands[from/chunkSize] = write(from, to, codes[from:to]) })
	out.section(codes)
	out.section(operands...)
}

func (s *systemState) encode(out *body, view *simulation.SystemView, extent float64) {
	span := int32(min(extent/s.header.Quantum, 2*maxMove))
	s.writeMotion(out, func(from, to int, codes []byte) []byte {
		return s.header.encode(s.tracks[from:to], view.Positions[from:to], span, codes)
	})
	converters := [channelCount]func(into []uint32, from int){
		colorChannel: func(into []uint32, from int) { copy(into, view.Colors[from:]) },
		sizeChannel: func(into []uint32, from int) {
			for i := range into {
				into[i] = (math.Float32bits(drawnSize(view.Sizes[from+i])) + 1<<15) >> 16
			}
		},
		headingChannel: func(into []uint32, from int) { copy(into, view.Headings[from:]) },
		linkChannel: func(into []uint32, from int) {
			for i := range into {
				into[i] = uint32(view.Links[from+i] + 1)
			}
		},
	}
	for i, convert := range converters {
		s.channels[i].encode(out, s.header.Counts[i], channelWidths[i], convert)
	}
}

// drawnSize is 0, which hides a particle, for sizes that mean nothing.
func drawnSize(size float32) float32 {
	if size > 0 && size < 1e30 {
		return size
	}
	return 0
}

func (s *systemState) snapshot(out *body) {
	s.writeMotion(out, func(from, to int, codes []byte) []byte { return snapshot(s.tracks[from:to], codes) })
	for i, width := range channelWidths {
		s.channels[i].snapshot(out, width)
	}
}

func (s *systemState) decode(in *sections, header SystemHeader) error {
	codes, operands := in.next(), in.next()
	if len(codes) != header.Slots || header.Lag > maxLag || !header.countsAgree() {
		return errors.New("its header does not match its sections")
	}
	if s.header = header; header.Restart || len(s.tracks) != header.Slots {
		s.tracks = make([]track, header.Slots)
	}
	if err := header.decode(s.tracks, codes, operands); err != nil {
		return err
	}
	for i, width := range channelWidths {
		if err := s.channels[i].decode(in, header.Counts[i], width); err != nil {
			return err
		}
	}
	return nil
}

func (h *SystemHeader) countsAgree() bool {
	shared := func(count int) bool { return count == 1 || count == h.Slots }
	links := h.Counts[linkChannel]
	return shared(h.Counts[colorChannel]) && shared(h.Counts[sizeChannel]) &&
		(h.Counts[headingChannel] == 0 || shared(h.Counts[headingChannel])) &&
		(links == 0 || links == h.Slots*h.LinkSlots && links > 0 && links <= maxBodySize)
}
