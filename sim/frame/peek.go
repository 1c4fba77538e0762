package frame

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"io"

	"github.com/klauspost/compress/flate"
)

// Peek reads a frame's header, without the cost of decoding the rest.
func Peek(data []byte) (header Header, err error) {
	body := flate.NewReader(bytes.NewReader(data[min(len(data), envelopeSize):]))
	var size uint32
	if err := binary.Read(body, binary.LittleEndian, &size); err != nil {
		return header, err
	}
	err = json.NewDecoder(io.LimitReader(body, int64(size))).Decode(&header)
	return header, err
}
