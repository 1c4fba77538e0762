// Package frame is the wire format of what viewers see. docs/stream.md specifies it.
//
// Encoder and decoder keep the same integer state, so a frame carries only what that state fails to predict.
// A key frame is a copy of the state: a viewer can join at any frame without the others noticing.
package frame

import "github.com/mote-sim/mote/sim/scene"

const (
	magic        = 'M'
	version      = 1
	keyFlag      = 1
	envelopeSize = 12
)

// IsKey says whether a frame can be decoded without those before it.
func IsKey(data []byte) bool { return len(data) >= envelopeSize && data[2]&keyFlag != 0 }

// Header is the part of a frame that is sent as JSON.
type Header struct {
	Step int     `json:"step"`
	Time float64 `json:"time"`
	// Look is sent in key frames and when it changes. A decoded frame always has it.
	Look    *Look   `json:"look,omitempty"`
	Framing Framing `json:"framing"`
	// Poses go with Look.Entities. Camera is set while behaviors move it.
	Poses   []Pose         `json:"poses"`
	Camera  *Pose          `json:"camera,omitempty"`
	Systems []SystemHeader `json:"systems"`
	Fields  []FieldHeader  `json:"fields"`
}

// Pose is a position, a quaternion x, y, z, w and a scale.
type Pose [10]float32

// Framing is the box that a camera should show, and the direction from the box to the camera.
type Framing struct {
	Box
	From scene.Vec3 `json:"from"`
}

// SystemHeader describes the sections of one system. Slot i is particle i·Stride.
type SystemHeader struct {
	Name   string `json:"name"`
	Alive  int    `json:"alive"`
	Stride int    `json:"stride"`
	Slots  int    `json:"slots"`
	// Origin and Quantum are the lattice's, widened so that every JSON reader gets the same numbers.
	Origin  scene.Vec3 `json:"origin"`
	Quantum float64    `json:"quantum"`
	// Restart empties every slot before this frame's motion is applied.
	Restart bool `json:"restart"`
	predictor
	// Counts holds the lengths of the colour, size, heading and link channels.
	Counts    [channelCount]int `json:"counts"`
	LinkSlots int               `json:"linkSlots"`
}

// FieldHeader describes a grid of levels, which run from Low at 0 to High at 255.
type FieldHeader struct {
	Name   string  `json:"name"`
	Size   [2]int  `json:"size"`
	Stride int     `json:"stride"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
}

const (
	colorChannel = iota
	sizeChannel
	headingChannel
	linkChannel
	channelCount
)

// channelWidths is in bytes. A size is the top half of its float32, and a link is its target's id plus one.
var channelWidths = [channelCount]int{colorChannel: 4, sizeChannel: 2, headingChannel: 3, linkChannel: 4}
