package sweep

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/mote-sim/mote/sim/fault"
)

const (
	bucketPrefix            = "MOTE_"
	sceneObject, planObject = "scene", "plan"
	// transferTime bounds a read or write of a bucket. Left to itself the client allows five seconds, whatever the size.
	transferTime = time.Minute
)

var idPattern = regexp.MustCompile(`^[a-z2-7]{26}$`)

// ErrNoSweep is the error for an id that names no sweep.
var ErrNoSweep = fault.New(fault.NotFound, "there is no such sweep; it may have been deleted, or have expired")

// record is the part of a sweep that never changes.
type record struct {
	Plan      Plan
	TokenHash []byte
	// JobTime is 0 for no limit.
	JobTime time.Duration
	Expires time.Time
}

// receipt says that a job's results are whole. The object store lists an object even when some of its chunks were refused,
// so a receipt is an empty object of its own, written afterwards. Every attempt has its own names, and a job's first receipt counts.
type receipt struct {
	Job    int
	Object string
	Failed int
	// Error is the first failed run's, and GivenUp is set when the job never ran to its end.
	Error   string
	GivenUp bool
}

// Status is how far a sweep has got.
type Status struct {
	ID string `json:"id"`
	Plan
	Done     bool      `json:"done"`
	Finished int       `json:"finished" doc:"Runs that have ended, failed ones included."`
	Failed   int       `json:"failed"`
	Error    string    `json:"error,omitempty" doc:"Why one of the failed runs failed."`
	Progress float64   `json:"progress" doc:"From 0 to 1, counting the jobs under way."`
	Workers  int       `json:"workers" doc:"Workers that are running one of its jobs."`
	Expires  time.Time `json:"expires"`
}

// Sweep is a sweep as it stood when it was looked up.
type Sweep struct {
	Status
	record   *record
	bucket   jetstream.ObjectStore
	receipts map[int]receipt
}

// Find looks a sweep up.
func (q *Queue) Find(ctx context.Context, id string) (*Sweep, error) {
	ctx, cancel := context.WithTimeout(ctx, transferTime)
	defer cancel()
	bucket, err := q.bucket(ctx, id)
	if err != nil {
		return nil, err
	}
	s := &Sweep{bucket: bucket, receipts: map[int]receipt{}}
	if s.record, err = q.record(ctx, id, bucket); err == nil {
		err = s.readReceipts(ctx)
	}
	if err != nil {
		// It may have been deleted meanwhile.
		_, gone := q.bucket(ctx, id)
		return nil, cmp.Or(gone, unreachable(err))
	}
	s.ID, s.Plan, s.Expires = id, s.record.Plan, s.record.Expires
	for job := range s.jobs() {
		_, count := s.span(job)
		if done, ok := s.receipts[job]; ok {
			s.Finished, s.Failed, s.Error = s.Finished+count, s.Failed+done.Failed, cmp.Or(s.Error, done.Error)
		} else if share, running := q.beats.progress(id, job); running {
			s.Progress, s.Workers = s.Progress+share*float64(count), s.Workers+1
		}
	}
	s.Done, s.Progress = s.Finished == s.Runs, (s.Progress+float64(s.Finished))/float64(s.Runs)
	return s, nil
}

func (q *Queue) bucket(ctx context.Context, id string) (jetstream.ObjectStore, error) {
	if !idPattern.MatchString(id) {
		return nil, ErrNoSweep
	}
	if err := q.connected(); err != nil {
		return nil, err
	}
	bucket, err := q.js.ObjectStore(ctx, bucketPrefix+id)
	if errors.Is(err, jetstream.ErrBucketNotFound) {
		return nil, ErrNoSweep
	}
	return bucket, unreachable(err)
}

// connected fails at once where a request would wait in the client's buffer for the server's return.
func (q *Queue) connected() error {
	if !q.link.IsConnected() {
		return unreachable(errors.New("the NATS server is out of reach"))
	}
	return nil
}

func unreachable(err error) error {
	if err == nil {
		return nil
	}
	return fault.As(fault.Unavailable, fmt.Errorf("the store of sweeps failed: %w", err))
}

func (q *Queue) record(ctx context.Context, id string, bucket jetstream.ObjectStore) (*record, error) {
	if known, ok := q.records.Get(id); ok {
		return known, nil
	}
	data, err := bucket.GetBytes(ctx, planObject)
	if err != nil {
		return nil, err
	}
	read := &record{}
	if err := json.Unmarshal(data, read); err != nil {
		return nil, err
	}
	q.records.Add(id, read)
	return read, nil
}

func (s *Sweep) readReceipts(ctx context.Context) error {
	// Objects are listed in the order in which they were stored.
	objects, err := s.bucket.List(ctx)
	if err != nil {
		return err
	}
	for _, object := range objects {
		if object.Description == "" {
			continue
		}
		var r receipt
		if err := json.Unmarshal([]byte(object.Description), &r); err != nil {
			return err
		}
		if _, repeated := s.receipts[r.Job]; !repeated {
			s.receipts[r.Job] = r
		}
	}
	return nil
}

func (s *Sweep) save(ctx context.Context, job int, results []Result, givenUp bool) error {
	r := receipt{Job: job, Object: fmt.Sprintf("rows-%d-%s", job, rand.Text()), GivenUp: givenUp}
	for _, result := range results {
		if result.Error != "" {
			r.Failed, r.Error = r.Failed+1, cmp.Or(r.Error, result.Error)
		}
	}
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(results); err != nil {
		return err
	}
	if _, err := s.bucket.Put(ctx, jetstream.ObjectMeta{Name: r.Object}, &data); err != nil {
		return err
	}
	description, err := json.Marshal(r)
	if err != nil {
		return err
	}
	_, err = s.bucket.Put(ctx, jetstream.ObjectMeta{Name: r.Object + "-receipt", Description: string(description)}, bytes.NewReader(nil))
	return err
}

func (s *Sweep) read(ctx context.Context, object string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, transferTime)
	defer cancel()
	data, err := s.bucket.GetBytes(ctx, object)
	return data, unreachable(err)
}

// Source is the text of the scene that the sweep runs.
func (s *Sweep) Source(ctx context.Context) ([]byte, error) { return s.read(ctx, sceneObject) }

// Results yields, in order, those of the runs from first up to end that have ended. It stops at an error.
func (s *Sweep) Results(ctx context.Context, first, end int) iter.Seq2[Result, error] {
	return func(yield func(Result, error) bool) {
		for job := first / s.RunsPerJob; job*s.RunsPerJob < min(end, s.Runs); job++ {
			results, err := s.jobResults(ctx, job)
			if err != nil {
				yield(Result{}, err)
				return
			}
			for _, result := range results {
				if result.Run >= first && result.Run < end && !yield(result, nil) {
					return
				}
			}
		}
	}
}

func (s *Sweep) jobResults(ctx context.Context, job int) (results []Result, err error) {
	r, done := s.receipts[job]
	if !done {
		return nil, nil
	}
	data, err := s.read(ctx, r.Object)
	if err != nil {
		return nil, err
	}
	err = gob.NewDecoder(bytes.NewReader(data)).Decode(&results)
	return results, err
}

// Authorize checks a sweep's token.
func (s *Sweep) Authorize(token string) error {
	switch hash := sha256.Sum256([]byte(token)); {
	case token == "":
		return fault.New(fault.Unauthorized, "deleting a sweep needs its token, as Authorization: Bearer TOKEN")
	case subtle.ConstantTimeCompare(hash[:], s.record.TokenHash) != 1:
		return fault.New(fault.Forbidden, "that is not this sweep's token")
	}
	return nil
}

// Delete stops a sweep and removes all that it stored. A worker that is still busy with it has nowhere to write.
func (q *Queue) Delete(ctx context.Context, id string) error {
	if err := q.connected(); err != nil {
		return err
	}
	// The bucket goes first: workers drop jobs that have none, while a bucket with no jobs would wait until it expired.
	if err := q.js.DeleteObjectStore(ctx, bucketPrefix+id); err != nil && !errors.Is(err, jetstream.ErrBucketNotFound) {
		return unreachable(err)
	}
	return unreachable(q.dropJobs(ctx, id))
}
