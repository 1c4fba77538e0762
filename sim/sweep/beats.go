package sweep

import (
	"encoding/json"
	"maps"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	beatEvery = 250 * time.Millisecond
	// beatLife is how long a beat is believed.
	beatLife = 3 * time.Second
)

// beat is a worker's word on the job that it is running.
type beat struct {
	Sweep    string
	Job      int
	Progress float64
	heard    time.Time
}

type jobKey struct {
	sweep string
	job   int
}

// beats keeps the latest beat of each job. They only make progress smooth, so losing one does no harm.
type beats struct {
	mu     sync.Mutex
	latest map[jobKey]beat
	tidied time.Time
}

func (b *beats) receive(message *nats.Msg) {
	news := beat{heard: time.Now()}
	if json.Unmarshal(message.Data, &news) != nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.latest == nil {
		b.latest = map[jobKey]beat{}
	}
	if time.Since(b.tidied) > beatLife {
		b.tidied = time.Now()
		maps.DeleteFunc(b.latest, func(_ jobKey, old beat) bool { return time.Since(old.heard) > beatLife })
	}
	b.latest[jobKey{news.Sweep, news.Job}] = news
}

// progress reports whether a worker is running a job, and how far it has got.
func (b *beats) progress(sweep string, job int) (float64, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	news := b.latest[jobKey{sweep, job}]
	return news.Progress, time.Since(news.heard) <= beatLife
}
