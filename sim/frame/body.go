package frame

import (
	"bytes"
	"encoding/binary"
	"errors"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/klauspost/compress/flate"
)

// chunkSize is how many slots, cells or bytes one goroutine takes at a time.
const chunkSize = 1 << 15

func chunkCount(length int) int { return divideUp(length, chunkSize) }

// parallel calls work for 0 to count-1, on all cores.
func parallel(count int, work func(i int)) {
	var next atomic.Int64
	drain := func() {
		for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
			work(i)
		}
	}
	var group sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) - 1 {
		group.Go(drain)
	}
	drain()
	group.Wait()
}

func inChunks(length int, work func(from, to int)) {
	parallel(chunkCount(length), func(i int) { work(i*chunkSize, min((i+1)*chunkSize, length)) })
}

// body is a list of sections. Its pieces are compressed apart, in parallel and each with its own Huffman table,
// and yet join into one DEFLATE stream, which a browser inflates in one native call.
type body struct {
	pieces []piece
	size   int
}

type piece struct {
	data []byte
	// loose pieces gather the header, lengths and small sections.
	loose bool
}

func (b *body) section(parts ...[]byte) {
	length := 0
	for _, part := range parts {
		length += len(part)
	}
	b.write(binary.LittleEndian.AppendUint32(nil, uint32(length)))
	for _, part := range parts {
		b.write(part)
	}
}

func (b *body) write(data []byte) {
	b.size += len(data)
	if isHeader := b.size == 4+len(data); len(data) >= 512 && !isHeader {
		for chunk := range slices.Chunk(data, 2*chunkSize) {
			b.pieces = append(b.pieces, piece{data: chunk})
		}
		return
	}
	if len(b.pieces) == 0 || !b.pieces[len(b.pieces)-1].loose {
		b.pieces = append(b.pieces, piece{loose: true})
	}
	last := &b.pieces[len(b.pieces)-1]
	last.data = append(last.data, data...)
}

func (b *body) seal(sequence uint32, flags byte) []byte {
	envelope := binary.LittleEndian.AppendUint32([]byte{magic, version, flags, 0}, sequence)
	parts := make([][]byte, len(b.pieces)+1)
	parts[0] = binary.LittleEndian.AppendUint32(envelope, uint32(b.size))
	parallel(len(b.pieces), func(i int) { parts[i+1] = b.pieces[i].deflate(i == len(b.pieces)-1) })
	return bytes.Join(parts, nil)
}

func compressors(level int) *sync.Pool {
	return &sync.Pool{New: func() any {
		writer, _ := flate.NewWriter(nil, level) // fails only for an unknown level
		return writer
	}}
}

var matchers, huffmanCoders = compressors(flate.BestSpeed), compressors(flate.HuffmanOnly)

func (p piece) deflate(final bool) []byte {
	// Residuals are noise, in which chance matches cost more than they save.
	pool := huffmanCoders
	if p.loose || mostlyRuns(p.data) {
		pool = matchers
	}
	writer := pool.Get().(*flate.Writer)
	defer pool.Put(writer)
	out := bytes.NewBuffer(make([]byte, 0, len(p.data)/2))
	writer.Reset(out)
	// Writes to a bytes.Buffer cannot fail.
	_, _ = writer.Write(p.data)
	if final {
		_ = writer.Close()
	} else {
		_ = writer.Flush()
	}
	return out.Bytes()
}

func mostlyRuns(data []byte) bool {
	samples, repeats := 0, 0
	for i := 1; i < len(data); i += 31 {
		samples++
		if data[i] == data[i-1] {
			repeats++
		}
	}
	return repeats*5 > samples*4
}

// sections reads an inflated body. After the first fault it yields nothing, and keeps the error.
type sections struct {
	rest []byte
	err  error
}

func (s *sections) next() (section []byte) {
	if s.err == nil && (len(s.rest) < 4 || int64(binary.LittleEndian.Uint32(s.rest)) > int64(len(s.rest)-4)) {
		s.err = errors.New("a section runs past its end")
	}
	if s.err == nil {
		end := 4 + int(binary.LittleEndian.Uint32(s.rest))
		section, s.rest = s.rest[4:end], s.rest[end:]
	}
	return section
}
