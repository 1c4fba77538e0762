//go:build unix

package store

import (
	"bytes"
	"syscall"
	"testing"

	"github.com/mote-sim/mote/sim/fault"
)

// A limit on this process's file size makes the kernel refuse a write halfway through, as a full disk does.
func TestAFailedWriteLosesNothing(t *testing.T) {
	folder := t.TempDir()
	s := open(t, folder, roomy)
	kept, large := put(t, s, "kept"), bytes.Repeat([]byte("x"), 4<<20)
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}); err != nil {
		t.Fatal(err)
	}
	id, refusal := s.Put(t.Context(), "client", large)
	expect(t, s, kept, "kept")
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	if id != "" || refusal == nil || fault.From(refusal).Kind != fault.Full {
		t.Fatalf("got %q, %v", id, refusal)
	}
	expect(t, open(t, folder, roomy), put(t, s, string(large)), string(large))
}
