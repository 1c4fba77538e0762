package socket

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"
)

func pair(t *testing.T) (server, client *Conn) {
	t.Helper()
	accepted := make(chan *Conn, 1)
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, _ := Accept(w, r, 1<<10) // Dial reports a failure.
		accepted <- conn
	}))
	t.Cleanup(site.Close)
	client, err := Dial(t.Context(), site.URL, nil)
	if err != nil {
		t.Fatal(err)
	}
	server = <-accepted
	t.Cleanup(func() { server.Drop(); client.Drop() })
	return server, client
}

func waitUntil(holds func() bool) {
	for !holds() {
		time.Sleep(time.Millisecond)
	}
}

func TestAPingDoesNotCutASlowMessageShort(t *testing.T) {
	server, client := pair(t)
	const size = 32 << 20 // more than the connection's buffers hold
	go func() { _ = server.WriteBinary(t.Context(), make([]byte, size)) }()
	go func() { _, _ = server.Next(t.Context()) }()
	waitUntil(func() bool { return server.writers.Load() > 0 && server.listening.Load() })
	if err := server.Ping(t.Context()); err != nil {
		t.Fatal(err)
	}
	if data, _, err := client.Read(t.Context()); err != nil || len(data) != size {
		t.Errorf("got %d bytes: %v", len(data), err)
	}
}

func TestSilenceCountsOnlyWhileThisEndListens(t *testing.T) {
	server, _ := pair(t)
	ping := func() error {
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		return server.Ping(ctx)
	}
	if err := ping(); err != nil {
		t.Errorf("while busy: %v", err)
	}
	go func() { _, _ = server.Next(t.Context()) }()
	waitUntil(server.listening.Load)
	if ping() == nil {
		t.Error("a silent peer passed for a live one")
	}
}
