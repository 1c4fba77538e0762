package sweep

import (
	"context"
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

func TestAnAbandonedListingIsWholeOrFailsAndLeavesNothingBehind(t *testing.T) {
	q := must(Open(t.Context(), NATS{}, "", testLog(t)))
	defer q.Close()
	const objects = 300
	bucket := must(q.js.CreateObjectStore(t.Context(), jetstream.ObjectStoreConfig{Bucket: "listed"}))
	for i := range objects {
		must(bucket.PutBytes(t.Context(), strconv.Itoa(i), nil))
	}
	before := runtime.NumGoroutine()
	for patience := range 400 {
		ctx, cancel := context.WithTimeout(t.Context(), time.Duration(patience%100)*100*time.Microsecond)
		if listed, err := list(ctx, bucket); err == nil && len(listed) != objects {
			t.Errorf("%d of %d objects were listed, with no error", len(listed), objects)
		}
		cancel()
	}
	eventually(t, "the listings' goroutines end", func() bool { return runtime.NumGoroutine() <= before })
}
