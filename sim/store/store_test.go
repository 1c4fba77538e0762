package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/mote-sim/mote/sim/fault"
)

var roomy = Config{Bytes: 1 << 30, ClientBytes: 1 << 30}

func open(t *testing.T, folder string, config Config) *Store {
	t.Helper()
	s, err := Open(t.Context(), folder, config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func put(t *testing.T, s *Store, source string) string {
	t.Helper()
	id, err := s.Put(t.Context(), "client", []byte(source))
	if err != nil {
		t.Error(err)
	}
	return id
}

func expect(t *testing.T, s *Store, id, source string) {
	t.Helper()
	if got, err := s.Get(t.Context(), id); err != nil || string(got) != source {
		t.Errorf("%s is %.40q, %v; want %.40q", id, got, err, source)
	}
}

func TestIDsAreTheStartOfTheSHA256(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "odd ?#% name")
	// FIPS 180-2 gives SHA-256("abc") as ba7816bf 8f01cfea…, which is xj4bnp4pahh6… in base 32.
	for range 2 {
		if id := put(t, open(t, folder, roomy), "abc"); id != "xj4bnp4pahh6" {
			t.Errorf("got %s", id)
		}
	}
	if _, err := os.Stat(filepath.Join(folder, "mote.db")); err != nil {
		t.Error(err)
	}
}

func TestACollisionGetsALongerID(t *testing.T) {
	s := open(t, t.TempDir(), roomy)
	if _, err := s.writer.ExecContext(t.Context(), "INSERT INTO scenes VALUES ('xj4bnp4pahh6', ?, 0)", []byte("first")); err != nil {
		t.Fatal(err)
	}
	expect(t, s, put(t, s, "abc"), "abc")
	expect(t, s, "xj4bnp4pahh6", "first")
}

func TestTwoServersSaveAtOnce(t *testing.T) {
	folder := t.TempDir()
	stores := []*Store{open(t, folder, roomy), open(t, folder, roomy)}
	var saves sync.WaitGroup
	for i := range 40 {
		saves.Go(func() {
			source := fmt.Sprint("'; DROP TABLE scenes; --", i/2)
			expect(t, stores[1-i%2], put(t, stores[i%2], source), source)
		})
	}
	saves.Wait()
}

// SQLite reports its page limit as it does a full disk.
func TestAFullStoreRefusesAndLosesNothing(t *testing.T) {
	s := open(t, t.TempDir(), Config{Bytes: 256 << 10, ClientBytes: 1 << 30})
	kept := put(t, s, "kept")
	id, err := s.Put(t.Context(), "client", bytes.Repeat([]byte("x"), 1<<20))
	if id != "" || err == nil || fault.From(err).Kind != fault.Full || !strings.Contains(err.Error(), "max-store-bytes") {
		t.Fatalf("got %q, %v", id, err)
	}
	expect(t, s, kept, "kept")
	expect(t, s, put(t, s, "small"), "small")
}

func TestQuotaIsForEachClientAndOnlyForNewScenes(t *testing.T) {
	s := open(t, t.TempDir(), Config{Bytes: 1 << 30, ClientBytes: pageBytes + 100})
	put(t, s, "one")
	put(t, s, "one")
	if _, err := s.Put(t.Context(), "client", []byte("two")); err == nil || !strings.Contains(err.Error(), "max-store-bytes-per-client") {
		t.Errorf("got %v", err)
	}
	if _, err := s.Put(t.Context(), "another", []byte("two")); err != nil {
		t.Error(err)
	}
}

func TestARefusedSaveCostsNoQuota(t *testing.T) {
	s := open(t, t.TempDir(), Config{Bytes: 256 << 10, ClientBytes: 3 << 19})
	for range 2 {
		if _, err := s.Put(t.Context(), "client", make([]byte, 1<<20)); err == nil || fault.From(err).Kind != fault.Full {
			t.Fatalf("got %v", err)
		}
	}
}

// SQLite ignores a pragma that it does not know.
func TestThePragmasTakeEffect(t *testing.T) {
	s := open(t, t.TempDir(), roomy)
	for name, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "fullfsync": "1", "page_size": fmt.Sprint(pageBytes), "busy_timeout": "10000"} {
		var got string
		if err := s.writer.QueryRowContext(t.Context(), "PRAGMA "+name).Scan(&got); err != nil || got != want {
			t.Errorf("%s is %q, %v; want %s", name, got, err, want)
		}
	}
}

func TestANewerFormatIsLeftAlone(t *testing.T) {
	folder := t.TempDir()
	if _, err := open(t, folder, roomy).writer.ExecContext(t.Context(), "PRAGMA user_version = 99"); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(t.Context(), folder, roomy); err == nil || !strings.Contains(err.Error(), "a newer Mote wrote it") {
		t.Errorf("got %v", err)
	}
}
