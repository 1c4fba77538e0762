package sweep

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/mote-sim/mote/sim/fault"
	"github.com/mote-sim/mote/sim/live"
	"github.com/mote-sim/mote/sim/scene"
)

// Config is how a process submits sweeps.
type Config struct {
	NATS       NATS          `embed:""`
	SubmitOnly bool          `name:"submit-only" help:"With --nats, leave all jobs to workers."`
	Lease      time.Duration `name:"sweep-lease" default:"10s" help:"A job whose worker is silent for this long goes to another."`
	Keep       time.Duration `name:"keep-sweeps" default:"168h" help:"A sweep and its rows are deleted this long after it was made."`
	Limits     Limits        `embed:""`
}

// Check refuses settings under which no sweep could finish.
func (c Config) Check() error {
	switch {
	case c.SubmitOnly && c.NATS.URL == "":
		return errors.New("--submit-only needs --nats URL, or no worker could take the jobs")
	case c.Lease < 100*time.Millisecond:
		return errors.New("--sweep-lease must be at least 100ms")
	case c.Keep <= 0:
		return errors.New("--keep-sweeps must be more than 0")
	}
	return nil
}

// Submitter checks sweeps and queues them.
type Submitter struct {
	*Queue
	Config Config
	Scenes scene.Limits
	Device Device
}

// Ticket names a sweep. The id lets anyone read it, and the token lets one delete it.
type Ticket struct {
	ID    string `json:"id"`
	Token string `json:"token"`
}

func newTicket() Ticket { return Ticket{ID: strings.ToLower(rand.Text()), Token: rand.Text()} }

// Submit starts a sweep that no quota applies to.
func (s *Submitter) Submit(ctx context.Context, request Request) (Ticket, error) {
	c, err := s.check(ctx, "", request)
	if err != nil {
		return Ticket{}, err
	}
	ticket := newTicket()
	return ticket, s.store(ctx, ticket, c, 0)
}

func (s *Submitter) check(ctx context.Context, owner string, request Request) (*checked, error) {
	c, err := request.check(ctx, s.Config.Limits, s.Scenes)
	if err != nil {
		return nil, err
	}
	c.sizeJobs(request.RunsPerJob, s.shared, s.Device.Info().Software)
	if s.Config.SubmitOnly {
		return c, nil
	}
	// Only the device knows whether a run fits its memory, so it is asked for step 0 of the largest.
	options := c.Options(c.largest, s.Scenes)
	id, _, err := s.Device.Create(ctx, live.Start{Owner: owner, Source: string(c.source), Seed: options.Seed, Params: options.Params})
	if err != nil {
		return nil, c.blame(c.largest, err)
	}
	s.Device.Delete(id)
	return c, nil
}

// A bucket's metadata has what quotas and expiry need, so that one listing gives it for every sweep.
const bytesKey, expiresKey = "mote-bytes", "mote-expires"

// store leaves nothing behind when it fails.
func (s *Submitter) store(ctx context.Context, ticket Ticket, c *checked, jobTime time.Duration) error {
	if err := s.connected(); err != nil {
		return err
	}
	hash := sha256.Sum256([]byte(ticket.Token))
	r := record{Plan: c.Plan, TokenHash: hash[:], JobTime: jobTime, Expires: time.Now().Add(s.Config.Keep).UTC()}
	err := s.link.write(ctx, func(ctx context.Context) error { return s.write(ctx, ticket.ID, c, r) })
	if err == nil {
		return nil
	}
	cleanup, cancel := context.WithTimeout(context.WithoutCancel(ctx), farewellTime)
	defer cancel()
	_ = s.Delete(cleanup, ticket.ID) // What this misses will expire.
	if errors.As(err, new(*jetstream.APIError)) {
		return fault.New(fault.Full, "the sweep was not stored, perhaps because the disk or the NATS account is full: %v", err)
	}
	return unreachable(err)
}

func (s *Submitter) write(ctx context.Context, id string, c *checked, r record) error {
	plan, err := json.Marshal(r)
	if err != nil {
		return err
	}
	bucket, err := s.js.CreateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: bucketPrefix + id, Metadata: map[string]string{
		bytesKey: strconv.FormatInt(c.bytes, 10), expiresKey: r.Expires.Format(time.RFC3339Nano),
	}})
	if err != nil {
		return err
	}
	if _, err := bucket.PutBytes(ctx, sceneObject, c.source); err != nil {
		return err
	}
	if _, err := bucket.PutBytes(ctx, planObject, plan); err != nil {
		return err
	}
	return s.enqueue(ctx, id, c.jobs(), s.Config.Lease)
}

// Expire deletes the sweeps whose time is up, and returns the storage that is set aside for each of the others.
func (q *Queue) Expire(ctx context.Context) (map[string]int64, error) {
	if err := q.connected(); err != nil {
		return nil, err
	}
	kept, lister := map[string]int64{}, q.js.ObjectStores(ctx)
	var failed error
	// The lister's goroutine ends only once its channel has been drained.
	for status := range lister.Status() {
		id, ours := strings.CutPrefix(status.Bucket(), bucketPrefix)
		expires, err := time.Parse(time.RFC3339Nano, status.Metadata()[expiresKey])
		switch {
		case !ours || err != nil:
		case time.Now().After(expires):
			failed = errors.Join(failed, q.Delete(ctx, id))
		default:
			kept[id], _ = strconv.ParseInt(status.Metadata()[bytesKey], 10, 64)
		}
	}
	return kept, unreachable(errors.Join(failed, lister.Error()))
}
