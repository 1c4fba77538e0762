package frame

import (
	"errors"
	"sync/atomic"
)

// channel is a list of whole numbers of one to four bytes. Each byte's plane is sent as its difference from
// the frame before, or as an empty section when it has not changed.
type channel struct {
	values []uint32
	// spare is the encoder's other buffer, reused from frame to frame.
	spare []uint32
}

// encode replaces the channel's values with those that convert gives, a chunk at a time.
func (c *channel) encode(out *body, count, width int, convert func(into []uint32, from int)) {
	if len(c.values) != count {
		c.values, c.spare = make([]uint32, count), make([]uint32, count)
	}
	planes := make([][]byte, width)
	var changed atomic.Uint32
	inChunks(count, func(from, to int) {
		values, bits := c.spare[from:to], uint32(0)
		convert(values, from)
		for i, old := range c.values[from:to] {
			bits |= old ^ values[i]
		}
		changed.Or(bits)
	})
	for p := range planes {
		if byte(changed.Load()>>(8*p)) != 0 {
			planes[p] = make([]byte, count)
		}
	}
	inChunks(count, func(from, to int) {
		before, after := c.values[from:to], c.spare[from:to]
		for p, plane := range planes {
			if plane != nil {
				for i, value := range after {
					plane[from+i] = byte(value>>(8*p)) - byte(before[i]>>(8*p))
				}
			}
		}
	})
	c.values, c.spare = c.spare, c.values
	for _, plane := range planes {
		out.section(plane)
	}
}

// snapshot sends the channel to a decoder that holds zeros.
func (c *channel) snapshot(out *body, width int) {
	var zeros channel
	zeros.encode(out, len(c.values), width, func(into []uint32, from int) { copy(into, c.values[from:]) })
}

func (c *channel) decode(in *sections, count, width int) error {
	if len(c.values) != count {
		c.values = make([]uint32, count)
	}
	for shift := 0; shift < 8*width; shift += 8 {
		plane := in.next()
		if len(plane) != 0 && len(plane) != count {
			return errors.New("a plane has the wrong length")
		}
		for i, change := range plane {
			value := c.values[i]
			c.values[i] = value&^(0xff<<shift) | uint32(byte(value>>shift)+change)<<shift
		}
	}
	return in.err
}
