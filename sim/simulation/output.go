package simulation

import (
	"bufio"
	"io"
	"math"
	"runtime"
	"strconv"
	"sync"
)

// output writes long lists of numbers quickly. Its bufio.Writer keeps the first error until Flush.
type output struct {
	*bufio.Writer
	// missing is the text of a number that is not finite.
	missing string
	pieces  [][]byte
}

func newOutput(w io.Writer, missing string) *output {
	return &output{Writer: bufio.NewWriterSize(w, 1<<16), missing: missing, pieces: make([][]byte, min(runtime.GOMAXPROCS(0), 8))}
}

func (o *output) text(parts ...string) {
	for _, part := range parts {
		_, _ = o.WriteString(part)
	}
}

// number appends the shortest text that reads back as the same float32.
func (o *output) number(text []byte, x float32) []byte {
	return appendNumber(text, float64(x), 32, o.missing)
}

func appendNumber(text []byte, x float64, bits int, missing string) []byte {
	size := math.Abs(x)
	switch {
	case x >= 0 && x <= 9 && x == float64(int(x)):
		return append(text, '0'+byte(x))
	case !(size <= math.MaxFloat64):
		return append(text, missing...)
	case size < 1e-6 || size >= 1e21:
		return strconv.AppendFloat(text, x, 'e', -1, bits)
	}
	return strconv.AppendFloat(text, x, 'f', -1, bits)
}

const pieceItems = 1 << 12

// items formats count items on all processors, a bounded number at a time, and writes them in order.
func (o *output) items(count int, format func(text []byte, item int) []byte) {
	for first := 0; first < count; first += pieceItems * len(o.pieces) {
		var formatting sync.WaitGroup
		for p := range o.pieces {
			formatting.Go(func() {
				text := o.pieces[p][:0]
				for item := first + p*pieceItems; item < min(first+(p+1)*pieceItems, count); item++ {
					text = format(text, item)
				}
				o.pieces[p] = text
			})
		}
		formatting.Wait()
		for _, text := range o.pieces {
			if _, err := o.Write(text); err != nil {
				return
			}
		}
	}
}
