package picture

import (
	"math"

	"github.com/mote-sim/mote/sim/frame"
)

// strike finds where the ray through a place in the picture meets a level plane.
func (c *canvas) strike(x, y, level float64) (point vec, depth float64, met bool) {
	ray := c.ray(x, y)
	depth = (level - c.eye[1]) / ray[1]
	return c.eye.Add(ray.Mul(depth)), depth, depth > c.near && !math.IsInf(depth, 0)
}

func (c *canvas) drawPlanes(f *frame.Frame) {
	if f.Look.Ground != nil {
		c.drawFloor(*f.Look.Ground, f.Framing.Box)
	}
	for _, field := range f.Fields {
		for _, look := range f.Look.Fields {
			if look.Name == field.Name && len(field.Levels) > 0 {
				c.drawField(field, look, f.Look)
			}
		}
	}
}

func (c *canvas) drawFloor(level float64, bounds frame.Box) {
	extent, centre := bounds.Extent(), bounds.Centre()
	spacing := math.Pow(10, math.Floor(math.Log10(extent/8)))
	if extent/spacing > 40 {
		spacing *= 5
	}
	for pixel := range c.pixels {
		x, y := float64(pixel%c.width)+0.5, float64(pixel/c.width)+0.5
		point, depth, met := c.strike(x, y, level)
		fade := 1 - smoothstep(0.15, 1, math.Hypot(point[0]-centre[0], point[2]-centre[2])/(1.2*extent))
		if !met || fade == 0 {
			continue
		}
		beside, _, _ := c.strike(x+c.ratio, y, level)
		below, _, _ := c.strike(x, y+c.ratio, level)
		lines := func(gap float64) (strongest float64) {
			for _, axis := range [...]int{0, 2} {
				width := (math.Abs(beside[axis]-point[axis]) + math.Abs(below[axis]-point[axis])) / gap
				off := math.Abs(point[axis]/gap - math.Round(point[axis]/gap))
				strongest = max(strongest, clamp(1-off/width, 0, 1)*(1-smoothstep(0.1, 0.5, width)))
			}
			return strongest
		}
		c.paint(pixel, depth, c.ink, fade*(0.06+0.07*lines(spacing)+0.1*lines(5*spacing)), false)
	}
}

// drawField takes four samples a pixel, which smooths cells' edges and averages cells finer than a pixel.
func (c *canvas) drawField(field frame.Field, look frame.FieldLook, whole *frame.Look) {
	columns, rows, world := field.Size[0], field.Size[1], whole.World
	levelAt := func(cell int) float64 { return float64(field.Levels[cell]) }
	for pixel := range c.pixels {
		var tint vec
		var cover, depth float64
		for _, offset := range subpixels {
			point, distance, met := c.strike(float64(pixel%c.width)+offset[0], float64(pixel/c.width)+offset[1], whole.FieldY)
			u := (point[0] - world.Min[0]) / (world.Max[0] - world.Min[0]) * float64(columns)
			v := (point[2] - world.Min[2]) / (world.Max[2] - world.Min[2]) * float64(rows)
			if inside := u >= 0 && v >= 0 && u < float64(columns) && v < float64(rows); !met || !inside {
				continue
			}
			level := levelAt(int(v)*columns + int(u))
			if look.Smooth {
				level = bilinear(u, v, columns, rows, levelAt)
			}
			stop := level / 255 * float64(len(look.Colors)-1)
			low, high := vec(look.Colors[int(stop)]), vec(look.Colors[min(int(stop)+1, len(look.Colors)-1)])
			tint, cover, depth = tint.Add(low).Add(high.Sub(low).Mul(stop-math.Floor(stop))), cover+1, distance
		}
		if cover == 0 {
			continue
		}
		tint = tint.Mul(1 / cover)
		if look.Blend == "additive" {
			for part, under := range c.pixels[pixel] {
				tint[part] += (1 - tint[part]) * float64(under)
			}
		}
		c.paint(pixel, depth, tint, look.Opacity*cover/float64(len(subpixels)), false)
	}
}

// subpixels is a rotated grid of samples.
var subpixels = [...][2]float64{{0.375, 0.125}, {0.875, 0.375}, {0.125, 0.625}, {0.625, 0.875}}
