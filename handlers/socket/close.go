package socket

import (
	"bufio"
	"net"
	"net/http"
	"sync/atomic"
)

// oneClose drops the second close frame that the library sends when the peer answers its first.
// Chromium takes that for a fault, and then hides the close code from the page.
type oneClose struct {
	http.ResponseWriter
	conn net.Conn
	// closing is set by Conn.Close. sent needs no lock, as the library writes under one.
	closing atomic.Bool
	sent    bool
}

// Hijack implements http.Hijacker.
func (o *oneClose) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(o.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	o.conn = conn
	return conn, bufio.NewReadWriter(buffers.Reader, bufio.NewWriter(writerFunc(o.send))), nil
}

func (o *oneClose) send(data []byte) (int, error) {
	const closeFrame = 0x88
	if o.closing.Load() && len(data) >= 2 && data[0] == closeFrame && len(data) == 2+int(data[1]) {
		if o.sent {
			return len(data), nil
		}
		o.sent = true
	}
	return o.conn.Write(data)
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(data []byte) (int, error) { return f(data) }
