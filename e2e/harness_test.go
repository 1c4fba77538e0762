// Package e2e tests the built binary with a real browser and real HTTP clients.
package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

var buildFolder string

func TestMain(m *testing.M) {
	var err error
	if buildFolder, err = os.MkdirTemp("", "mote-e2e"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(buildFolder) }()
	m.Run()
}

var buildOnce = sync.OnceValues(func() (string, error) {
	path := filepath.Join(buildFolder, "mote")
	if output, err := exec.Command("go", "build", "-o", path, "../cmd/mote").CombinedOutput(); err != nil {
		return "", fmt.Errorf("building mote: %w\n%s", err, output)
	}
	return path, nil
})

// binary returns the path of mote, built once for all tests.
func binary(t testing.TB) string {
	t.Helper()
	path, err := buildOnce()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// server is mote serve on a free loopback port.
type server struct {
	URL, DataDir string

	t       testing.TB
	flags   []string
	command *exec.Cmd
}

func startServer(t testing.TB, flags ...string) *server {
	t.Helper()
	s := &server{t: t, DataDir: t.TempDir(), flags: flags}
	t.Cleanup(s.Kill)
	s.start("127.0.0.1:0")
	return s
}

func (s *server) start(address string) {
	s.t.Helper()
	command := exec.Command(binary(s.t), append([]string{"serve", "--addr", address, "--data", s.DataDir}, s.flags...)...)
	command.Stderr = s.t.Output()
	stdout, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		s.t.Fatal(err)
	}
	s.command = command
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		s.t.Fatalf("the server printed no address: %v", err)
	}
	s.URL = strings.TrimSpace(line)
}

// Kill ends the server as kill -9 does.
func (s *server) Kill() {
	if s.command != nil {
		_ = s.command.Process.Kill()
		_ = s.command.Wait()
		s.command = nil
	}
}

// Restart kills the server, and starts it again at the same address with the same data.
func (s *server) Restart() {
	s.t.Helper()
	s.Kill()
	s.start(strings.TrimPrefix(s.URL, "http://"))
}

// Call makes a request that must succeed, decodes its JSON into answer unless that is nil, and returns its body.
func (s *server) Call(method, path, body string, answer any) []byte {
	s.t.Helper()
	request, err := http.NewRequest(method, s.URL+path, strings.NewReader(body))
	if err != nil {
		s.t.Fatal(err)
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	content, err := io.ReadAll(response.Body)
	if err == nil && answer != nil {
		err = json.Unmarshal(content, answer)
	}
	if err != nil || response.StatusCode >= 300 {
		s.t.Fatalf("%s %s: %s, %v\n%s", method, path, response.Status, err, content)
	}
	return content
}
