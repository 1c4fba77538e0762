package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mote-sim/mote/sim/manual"
)

var printsLine = regexp.MustCompile(`(?m)^# prints (.*\n)`)

// runSnippets runs a page's snippets of one language as one script. It returns what that printed, and what its comments promise.
func runSnippets(t *testing.T, file, language string, command *exec.Cmd, env ...string) (printed, promised string) {
	t.Helper()
	page, err := manual.Read(os.DirFS("../docs"), file)
	if err != nil {
		t.Fatal(err)
	}
	var script strings.Builder
	for _, snippet := range page.Snippets {
		if snippet.Info == language {
			script.WriteString(snippet.Code + "\n")
		}
	}
	for _, match := range printsLine.FindAllStringSubmatch(script.String(), -1) {
		promised += match[1]
	}
	command.Args = append(command.Args, "-c", script.String())
	command.Dir, command.Env, command.Stderr = t.TempDir(), append(os.Environ(), env...), t.Output()
	output, err := command.Output()
	if err != nil {
		t.Fatalf("the %s examples of %s: %v, after printing\n%s", language, file, err, output)
	}
	return string(output), promised
}

func TestTheManualsScriptsPrintWhatTheySay(t *testing.T) {
	server := startServer(t)
	for language, command := range map[string]*exec.Cmd{"sh": exec.Command("bash", "-euo", "pipefail"), "python": exec.Command("python3")} {
		printed, promised := runSnippets(t, "api.md", language, command, "API="+server.URL+"/api/v1", "no_proxy=127.0.0.1")
		if promised == "" || printed != promised {
			t.Errorf("the %s examples printed\n%s\nand promise\n%s", language, printed, promised)
		}
	}
	path := "PATH=" + filepath.Dir(binary(t)) + string(os.PathListSeparator) + os.Getenv("PATH")
	printed, _ := runSnippets(t, "cli.md", "sh", exec.Command("bash", "-euo", "pipefail"), path)
	if !strings.HasPrefix(printed, "step,") || !strings.HasSuffix(printed, "\n5000\n") {
		t.Errorf("the command line's examples printed\n%s", printed)
	}
}

func TestRESTAndTheCommandLineGiveTheSameBytes(t *testing.T) {
	overHTTP := startServer(t).Call("POST", "/api/v1/simulate", `{"sceneId": "comet", "steps": 100, "seed": 3, "params": {"rate": 200}}`, nil)
	if direct := moteOutput(t, nil, "run", "comet", "--steps=100", "--seed=3", "--set=rate=200"); direct != string(overHTTP) {
		t.Errorf("REST gave %.200s\nand the command line %.200s", overHTTP, direct)
	}
}

// BenchmarkRESTBesideCommandLine reads whole states. The command line starts a process and opens the device each time.
func BenchmarkRESTBesideCommandLine(b *testing.B) {
	server := startServer(b)
	for _, scene := range []struct{ name, steps string }{{"projectile", "100"}, {"benchmarks/flock", "5"}} {
		b.Run(scene.name+"/REST", func(b *testing.B) {
			for b.Loop() {
				server.Call("POST", "/api/v1/simulate", `{"sceneId": "`+scene.name+`", "steps": `+scene.steps+`}`, nil)
			}
		})
		b.Run(scene.name+"/run", func(b *testing.B) {
			for b.Loop() {
				if _, err := exec.Command(binary(b), "run", scene.name, "--steps", scene.steps).Output(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
