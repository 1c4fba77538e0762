package e2e

import (
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"os"
	"strings"
	"sync"
	"syscall"
	"testing"
)

func TestEveryAcknowledgedLinkOpensAfterAKill(t *testing.T) {
	server := startServer(t, "--engine=reference")
	url := server.URL + "/api/v1/scenes"
	var mu sync.Mutex
	acknowledged := map[string]string{}
	var savers sync.WaitGroup
	for saver := range 4 {
		savers.Go(func() {
			for n := 0; ; n++ {
				source := fmt.Sprintf(`{"name": "%d %d", "description": "%s"}`, saver, n, strings.Repeat("x", n%7*3000))
				response, err := http.Post(url, "application/json", strings.NewReader(source))
				if err != nil {
					return
				}
				var link struct{ ID string }
				err = json.NewDecoder(response.Body).Decode(&link)
				if _ = response.Body.Close(); err == nil && response.StatusCode == http.StatusCreated {
					mu.Lock()
					acknowledged[link.ID] = source
					mu.Unlock()
				}
			}
		})
	}
	eventually(t, "a hundred scenes are saved", func() bool {
		mu.Lock()
		defer mu.Unlock()
		return len(acknowledged) >= 100
	})
	server.Kill()
	savers.Wait()
	server.Restart()
	for id, source := range acknowledged {
		if got := server.Call("GET", "/api/v1/scenes/"+id, "", nil); string(got) != source {
			t.Fatalf("%s is %.60s, want %.60s", id, got, source)
		}
	}
}

// testdata/data-1 was written by the first release. Never write it again: add another folder for another format.
func TestTheFirstReleasesDataStillOpens(t *testing.T) {
	data := t.TempDir()
	if err := os.CopyFS(data, os.DirFS("testdata/data-1")); err != nil {
		t.Fatal(err)
	}
	server := startServer(t, "--data", data)
	var state struct {
		Step    int
		Metrics struct{ Height float64 }
	}
	server.Call("POST", "/api/v1/simulate", `{"sceneId": "x4r7aznj2lmt", "steps": 500}`, &state)
	if want := 10 - 9.81/2*(86.0/60)*(86.0/60); state.Step != 86 || math.Abs(state.Metrics.Height-want) > 1e-3 {
		t.Errorf("got %+v, want step 86 and height %v", state, want)
	}
	if page := server.Call("GET", "/s/x4r7aznj2lmt", "", nil); !strings.Contains(string(page), "Größe") {
		t.Error("the link's page has lost the scene's name")
	}
}

func TestASignalEndsTheServerCleanly(t *testing.T) {
	server := startServer(t)
	server.Call("POST", "/api/v1/runs", `{"sceneId": "comet", "playing": true}`, nil)
	if err := server.command.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	// Wait also waits for the worker, which shares the server's standard error.
	if err := server.command.Wait(); err != nil {
		t.Error(err)
	}
}
