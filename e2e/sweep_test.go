package e2e

import (
	"bufio"
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	nats "github.com/nats-io/nats-server/v2/server"

	"github.com/mote-sim/mote/sim/examples"
)

func startNATS(t *testing.T) (url string) {
	t.Helper()
	s, err := nats.NewServer(&nats.Options{
		Host: "127.0.0.1", Port: nats.RANDOM_PORT, NoSigs: true, JetStream: true, StoreDir: t.TempDir(), Username: "mote", Password: "secret",
	})
	if err != nil {
		t.Fatal(err)
	}
	s.Start()
	t.Cleanup(func() { s.Shutdown(); s.WaitForShutdown() })
	if !s.ReadyForConnections(time.Minute) {
		t.Fatal("nats-server did not start")
	}
	return "nats://mote:secret@" + s.Addr().String()
}

// startWorker starts mote worker, and calls onJob, from another goroutine, as its log tells of each job taken.
func startWorker(t *testing.T, url string, onJob func(worker *os.Process, attempt int)) {
	t.Helper()
	command := exec.Command(binary(t), "worker", "--nats", url, "--log-format", "json")
	log, err := command.StderrPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = command.Process.Kill(), command.Wait() })
	go func() {
		for lines := bufio.NewScanner(log); lines.Scan(); {
			var entry struct {
				Msg     string
				Attempt int
			}
			if json.Unmarshal(lines.Bytes(), &entry) == nil && entry.Msg == "took a job" {
				onJob(command.Process, entry.Attempt)
			}
		}
	}()
}

// flockSweep is twelve runs, each long enough to be caught under way.
var flockSweep = []string{"--steps", "300", "--vary", "alignment=0:1.5:0.5", "--seeds", "3"}

const flockSweepRequest = `{"sceneId": "small-flock", "steps": 300, "vary": {"alignment": "0:1.5:0.5"}, "seeds": 3, "runsPerJob": 2}`

func moteOutput(t *testing.T, stdin []byte, args ...string) string {
	t.Helper()
	command := exec.Command(binary(t), args...)
	command.Stdin, command.Stderr = bytes.NewReader(stdin), t.Output()
	output, err := command.Output()
	if err != nil {
		t.Fatalf("mote %v: %v", args, err)
	}
	return string(output)
}

var undisturbedRows string

func requireUndisturbedRows(t *testing.T, got string) {
	t.Helper()
	if undisturbedRows == "" {
		undisturbedRows = moteOutput(t, nil, append([]string{"sweep", "small-flock"}, flockSweep...)...)
	}
	if got != undisturbedRows || strings.Count(got, "\n") != 13 {
		t.Errorf("got:\n%s\nwant:\n%s", got, undisturbedRows)
	}
}

func TestASweepsRowsEqualSingleRuns(t *testing.T) {
	table := moteOutput(t, nil, "sweep", "small-flock", "--steps", "60", "--vary", "alignment=0.1,3", "--set", "cohesion=0.3", "--seed", "5", "--seeds", "2")
	rows, err := csv.NewReader(strings.NewReader(table)).ReadAll()
	if err != nil || len(rows) != 5 {
		t.Fatalf("%v\n%s", err, table)
	}
	for _, row := range rows[1:] {
		alone := moteOutput(t, nil, "run", "small-flock", "--steps", "60", "--set", "alignment="+row[0], "--set", "cohesion=0.3", "--seed", row[1], "--only", "metrics")
		if want := fmt.Sprintf(`{"east":%s,"north":%s,"order":%s}`, row[3], row[4], row[5]); !strings.Contains(alone, want) {
			t.Errorf("the row is %v, and the run alone gives %s", row, alone)
		}
	}
}

func TestKillingOneOfTwoWorkersLosesNoRow(t *testing.T) {
	url := startNATS(t)
	var taken, retried atomic.Int32
	for range 2 {
		startWorker(t, url, func(worker *os.Process, attempt int) {
			if taken.Add(1) == 3 {
				_ = worker.Kill()
			}
			if attempt > 1 {
				retried.Add(1)
			}
		})
	}
	source, _ := examples.Find("small-flock")
	overAMessage := append([]byte("// "+strings.Repeat("padding ", 300_000)+"\n"), source...)
	args := append([]string{"sweep", "-", "--nats", url, "--submit-only", "--sweep-lease", "2s", "--runs-per-job", "2"}, flockSweep...)
	requireUndisturbedRows(t, moteOutput(t, overAMessage, args...))
	if retried.Load() == 0 {
		t.Errorf("of the %d jobs taken, none was the dead worker's", taken.Load())
	}
}

func TestTheManualsSweepScriptRuns(t *testing.T) {
	manual, err := os.ReadFile("../docs/sweeps.md")
	if err != nil {
		t.Fatal(err)
	}
	_, script, _ := strings.Cut(string(manual), "## Over HTTP\n\n```sh\n")
	script, _, _ = strings.Cut(script, "```")
	if _, err := exec.LookPath("jq"); err != nil {
		t.Skip(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	output, err := exec.CommandContext(ctx, "sh", "-ec", strings.ReplaceAll(script, "localhost:8080", startServer(t).URL)).Output()
	if err != nil || !bytes.HasPrefix(output, []byte("r0,mixing,seed,step,")) || bytes.Count(output, []byte("\n")) != 31 {
		t.Errorf("%v\n%s", err, output)
	}
}

func TestSweepReportsFailedRunsAndKeepsTheRest(t *testing.T) {
	const crowd = `{"params": {"gap": 1}, "world": {"min": [0, 0, 0], "max": [1600, 0, 0]},
	  "systems": [{"name": "p", "count": 400, "init": "x = gap * id", "update": "size = neighbor.count(1)"}]}`
	var table, log strings.Builder
	command := exec.Command(binary(t), "sweep", "-", "--steps", "2", "--vary", "gap=0,4", "--max-neighbor-tests", "40000")
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(crowd), &table, &log
	_ = command.Run()
	rows := strings.Split(table.String(), "\n")
	if command.ProcessState.ExitCode() != 1 || len(rows) != 4 || !strings.Contains(rows[1], "max-neighbor-tests") || rows[2] != "4,1,2," {
		t.Errorf("%v\n%s", command.ProcessState, &table)
	}
	if !strings.Contains(log.String(), "100%") || !strings.Contains(log.String(), "1 of the 2 runs failed") {
		t.Errorf("standard error has %q", &log)
	}
}

type sweepProgress struct {
	Done              bool
	Finished, Workers int
}

func TestRestartingTheServerLosesNoRow(t *testing.T) {
	for _, queue := range []string{"embedded", "external"} {
		t.Run(queue, func(t *testing.T) {
			flags := []string{"--sweep-lease", "2s"}
			if queue == "external" {
				flags = append(flags, "--nats", startNATS(t))
			}
			s := startServer(t, flags...)
			var ticket struct{ ID string }
			s.Call(http.MethodPost, "/api/v1/sweeps", flockSweepRequest, &ticket)
			path := "/api/v1/sweeps/" + ticket.ID
			read := func() (progress sweepProgress) { s.Call(http.MethodGet, path, "", &progress); return progress }
			var before sweepProgress
			eventually(t, "some rows", func() bool { before = read(); return before.Finished > 0 })
			s.Restart()
			if after := read(); after.Finished < before.Finished {
				t.Errorf("%d runs had ended before the restart, and %d after", before.Finished, after.Finished)
			}
			eventually(t, "the sweep to end", func() bool { return read().Done })
			requireUndisturbedRows(t, string(s.Call(http.MethodGet, path+"/results.csv", "", nil)))
		})
	}
}

func TestTheEmbeddedQueueOpensNoPort(t *testing.T) {
	s := startServer(t)
	s.Call(http.MethodPost, "/api/v1/sweeps", `{"scene": {}, "steps": 1}`, nil)
	process := fmt.Sprintf("/proc/%d/", s.command.Process.Pid)
	files, err := os.ReadDir(process + "fd")
	if err != nil {
		t.Skip("there is no /proc to look in")
	}
	own := map[string]bool{}
	for _, file := range files {
		target, _ := os.Readlink(process + "fd/" + file.Name())
		own[target] = true
	}
	listening := 0
	for _, table := range []string{"net/tcp", "net/tcp6"} {
		sockets, _ := os.ReadFile(process + table)
		for line := range strings.Lines(string(sockets)) {
			if columns := strings.Fields(line); columns[3] == "0A" && own["socket:["+columns[9]+"]"] {
				listening++
			}
		}
	}
	if listening != 1 {
		t.Errorf("the server listens on %d ports", listening)
	}
}

func TestASweepThatTheDiskRefusesIsNamedAndHarmsNoOther(t *testing.T) {
	s := startServer(t)
	// A limit on the size of files makes writes fail as a full disk does.
	if output, err := exec.Command("prlimit", "--fsize=2000000", fmt.Sprint("--pid=", s.command.Process.Pid)).CombinedOutput(); err != nil {
		t.Skipf("prlimit: %v %s", err, output)
	}
	large := fmt.Sprintf(`{"steps": 1, "scene": "// %s\n{}"}`, strings.Repeat("x", 5<<20))
	response, err := http.Post(s.URL+"/api/v1/sweeps", "application/json", strings.NewReader(large))
	if err != nil {
		t.Fatal(err)
	}
	if _ = response.Body.Close(); response.StatusCode != http.StatusInsufficientStorage {
		t.Errorf("got %s", response.Status)
	}
	var ticket struct{ ID string }
	s.Call(http.MethodPost, "/api/v1/sweeps", `{"scene": {}, "steps": 1}`, &ticket)
	eventually(t, "the small sweep", func() bool {
		return string(s.Call(http.MethodGet, "/api/v1/sweeps/"+ticket.ID+"/results.csv", "", nil)) == "seed,step\n1,1\n"
	})
}
