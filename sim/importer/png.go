package importer

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"golang.org/x/image/draw"

	"github.com/mote-sim/mote/sim/jsonc"
)

// mostPictureCells keeps the scene, at up to 9 bytes a cell, within the default size of a document.
const mostPictureCells = 1 << 20

// longestPictureSide bounds the memory for scaling, which grows with the height.
const longestPictureSide = 1 << 16

func (j *job) fromPNG(data []byte) (jsonc.Object, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fault(1, "", "the picture cannot be read: %v", err)
	}
	// A small file can claim any size, so the claim is checked before memory is taken for it.
	pixels := config.Width * config.Height
	if pixels > j.limits.Capacity {
		return nil, fault(1, "make it smaller", "the picture has more than %d pixels (limit max-capacity)", j.limits.Capacity)
	}
	if max(config.Width, config.Height) > longestPictureSide {
		return nil, fault(1, "make it smaller", "the picture is more than %d pixels across", longestPictureSide)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fault(1, "", "the picture cannot be read: %v", err)
	}

	gray := image.NewGray16(picture.Bounds())
	draw.Draw(gray, gray.Rect, picture, image.Point{}, draw.Src)
	if pixels > mostPictureCells {
		shrink := math.Sqrt(mostPictureCells / float64(pixels))
		side := func(length int) int { return int(float64(length) * shrink) }
		small := image.NewGray16(image.Rect(0, 0, side(config.Width), side(config.Height)))
		draw.BiLinear.Scale(small, small.Rect, gray, gray.Rect, draw.Src, nil)
		gray = small
		j.note("the picture was scaled down from %d×%d to %d×%d", config.Width, config.Height, gray.Rect.Dx(), gray.Rect.Dy())
	}
	j.note("each cell is a pixel's brightness from 0 to 1; colour is left out, and transparent counts as black")

	nx, nz := gray.Rect.Dx(), gray.Rect.Dy()
	values := make([]float64, nx*nz)
	for i := range values {
		const digits = 1e5 // enough to tell 16-bit levels apart
		values[i] = math.Round(float64(gray.Gray16At(i%nx, i/nx).Y)/math.MaxUint16*digits) / digits
	}
	return jsonc.Of(
		"name", j.title, "world", gridWorld(nx, nz),
		"params", jsonc.Of("blur", jsonc.Of("value", 0, "min", 0, "max", 1)),
		"patchFields", []any{jsonc.Of(
			"name", "picture", "size", []any{nx, nz}, "diffuse", "blur",
			"render", jsonc.Of("colormap", "gray", "range", []any{0, 1}), "values", values,
		)},
	), nil
}
