package sweep

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/worker/workertest"
)

func TestValues(t *testing.T) {
	for text, want := range map[string][]float64{
		"0:0.3:0.1":    {0, 0.1, 0.2, 0.3},
		"1:0:-0.5":     {1, 0.5, 0},
		"0:1:0.4":      {0, 0.4, 0.8},
		" 2 : 2 : 1 ":  {2},
		"3, -1,1e-3, ": {3, -1, 0.001},
		"7":            {7},
	} {
		if got, err := parseValues(text, 100); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
}

func TestRangesHoldTheDecimalsThatOneWouldType(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		from, step := rapid.IntRange(-9999, 9999).Draw(t, "from"), rapid.IntRange(1, 999).Draw(t, "step")
		gaps, exponent := rapid.IntRange(0, 50).Draw(t, "gaps"), rapid.IntRange(-9, 3).Draw(t, "exponent")
		decimal := func(digits int) string { return fmt.Sprintf("%de%d", digits, exponent) }
		var want []float64
		for i := range gaps + 1 {
			want = append(want, must(strconv.ParseFloat(decimal(from+i*step), 64)))
		}
		if got := must(parseValues(decimal(from)+":"+decimal(from+gaps*step)+":"+decimal(step), 51)); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestBadRequestsAreRefusedByName(t *testing.T) {
	with := func(r Request, change func(*Request)) Request { change(&r); return r }
	const looping = `{"params": {"k": 2}, "systems": [{"name": "p", "count": 1, "update": "for i in k { size += 1 }"}]}`
	for _, test := range []struct {
		request Request
		want    []string
	}{
		{request(fall, 1, 1, "gg=1"), []string{"vary.gg", `did you mean "g"`}},
		{request(fall, 1, 1, "g=1", "g=2"), []string{"varied twice"}},
		{request(fall, 1, 1, "g="), []string{"a value is missing"}},
		{request(fall, 1, 1, "g=1,1"), []string{"listed twice"}},
		{request(fall, 1, 1, "g=1;2"), []string{`"1;2" is not a finite`}},
		{request(fall, 1, 1, "g=nan"), []string{"not a finite"}},
		{request(fall, 1, 1, "g=0:1"), []string{"from:to:step"}},
		{request(fall, 1, 1, "g=0:1:0"), []string{"step of 0"}},
		{request(fall, 1, 1, "g=0:1:-1"), []string{"steps away"}},
		{request(fall, 1, 1, "g=0:1e30:1e-300"), []string{"max-sweep-runs"}},
		{request(fall, 1, 1000, "g=1:20:1", "n=1:20:1"), []string{"vary.n", "max-sweep-runs"}},
		{request(fall, 1, 1<<40), []string{"seeds", "max-sweep-runs"}},
		{request(fall, 1, 0), []string{"at least 1 seed"}},
		{request(fall, 1<<40, 1), []string{"max-sweep-steps"}},
		{request(fall, -1, 1), []string{"negative"}},
		{request(fall, 1, 2, "g=1,2", "n=1,2e7"), []string{"with g=1, n=20000000", "max-capacity"}},
		{request(looping, 1, 1, "k=1,1e6"), []string{"with k=1000000", "max-loop-passes"}},
		{with(request(fall, 1e6, 100), func(r *Request) { r.Every = 1 }), []string{"max-sweep-bytes"}},
		{with(request(fall, 1, 1, "g=1"), func(r *Request) { r.Params = map[string]float64{"g": 1} }), []string{"both set and varied"}},
		{with(request(fall, 1, 1), func(r *Request) { r.Params = map[string]float64{"q": 1} }), []string{`no param "q"`}},
		{with(request(fall, 1, 1), func(r *Request) { r.StopWhen = "deep > 1" }), []string{"stopWhen", "deep"}},
		{with(request(fall, 1, 2), func(r *Request) { r.Seed = new(uint64(1<<64 - 1)) }), []string{"seeds would pass"}},
	} {
		_, err := test.request.check(t.Context(), workertest.Defaults[Limits](), scene.DefaultLimits)
		wantError(t, err, test.want...)
	}
}

func TestJobsFillALargeDeviceAndSpreadOverWorkers(t *testing.T) {
	size := func(runs, threads int, shared, software bool) int {
		c := checked{Plan: Plan{Runs: runs}, threads: threads}
		c.sizeJobs(0, shared, software)
		return c.jobs()
	}
	got := []int{size(1000, 1000, false, false), size(1000, 1000, true, false), size(1000, 1000, false, true), size(10, 1, true, true), size(100000, 1<<24, true, false)}
	if want := []int{2, 17, 17, 1, 1021}; !slices.Equal(got, want) {
		t.Errorf("got %v jobs, want %v", got, want)
	}
}
