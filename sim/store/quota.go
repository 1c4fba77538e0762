package store

import (
	"sync"
	"time"

	"github.com/mote-sim/mote/sim/fault"
)

// quota counts each client's bytes for a day. It is kept in memory, so that no address reaches the disk.
type quota struct {
	mu    sync.Mutex
	since time.Time
	spent map[string]int64
}

func (q *quota) spend(client string, bytes, limit int64) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if time.Since(q.since) > 24*time.Hour {
		q.since, q.spent = time.Now(), map[string]int64{}
	}
	if q.spent[client]+bytes > limit {
		return fault.New(fault.Limit, "the scene was not saved: it would take you over max-store-bytes-per-client (%d a day)", limit)
	}
	q.spent[client] += bytes
	return nil
}

func (q *quota) refund(client string, bytes int64) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.spent[client] = max(0, q.spent[client]-bytes)
}
