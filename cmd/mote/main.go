// Command mote runs particle simulations on the GPU, in the browser and from scripts.
package main

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/scene"
)

const (
	exitFailed = 1
	exitUsage  = 2
)

type commandLine struct {
	app
	VersionFlag kong.VersionFlag `name:"version" env:"-" hidden:""`

	Serve   serveCommand   `cmd:"" default:"withargs" help:"Serve the playground. This is what bare mote does."`
	Run     runCommand     `cmd:"" help:"Run a scene and print its state."`
	Check   checkCommand   `cmd:"" help:"List the faults of scenes."`
	Fmt     fmtCommand     `cmd:"" help:"Print a scene with its programs in one form."`
	Import  importCommand  `cmd:"" help:"Print a scene made from another tool's file."`
	Bench   benchCommand   `cmd:"" help:"Time a scene's steps."`
	Render  renderCommand  `cmd:"" help:"Draw a scene as a PNG."`
	Sweep   sweepCommand   `cmd:"" help:"Run a scene over params and seeds, and print a table of its metrics."`
	Worker  workerCommand  `cmd:"" help:"Take the jobs of sweeps from a NATS server."`
	Doctor  doctorCommand  `cmd:"" help:"Say which engines work on this machine."`
	Version versionCommand `cmd:"" help:"Print the version."`
	Load    loadCommand    `cmd:"" hidden:"" help:"Measure streaming, against a private server on loopback."`
}

// app is the flags and streams that every command has.
type app struct {
	Engine    string       `enum:"auto,gpu,reference" default:"auto" help:"One of auto, gpu (WebGPU on any adapter, software included) and reference (plain Go)."`
	LogLevel  slog.Level   `default:"info" help:"One of debug (which logs each request), info, warn and error."`
	LogFormat string       `enum:"text,json" default:"text" help:"One of text and json."`
	Limits    scene.Limits `embed:"" group:"Limits on a scene"`

	stdin          io.Reader
	stdout, stderr io.Writer
}

// usageError is a fault of the command line that only its command can see.
type usageError struct{ error }

func main() { os.Exit(execute(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func newParser(line *commandLine, options ...kong.Option) *kong.Kong {
	return kong.Must(line, append(options,
		kong.Name("mote"), kong.DefaultEnvars("MOTE"), kong.ConfigureHelp(kong.HelpOptions{Compact: true, FlagsLast: true}),
		kong.Vars{"version": "mote " + version()}, kong.Description("A playground for particle simulations on the GPU."))...)
}

func execute(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	line := &commandLine{app: app{stdin: stdin, stdout: stdout, stderr: stderr}}
	parser := newParser(line, kong.Writers(stdout, stderr))
	command, err := parser.Parse(args)
	if err != nil {
		err = usageError{suggestCommand(parser, err)}
	} else {
		slog.SetDefault(line.logger())
		err = command.Run(&line.app)
	}
	if err == nil {
		return 0
	}
	if _, ok := errors.AsType[usageError](err); ok {
		line.notef("mote: %v\nRun mote --help for the commands, or mote COMMAND --help for a command's flags.", err)
		return exitUsage
	}
	if _, ok := errors.AsType[sceneError](err); ok {
		line.notef("%v", err)
	} else {
		line.notef("mote: %v", err)
	}
	return exitFailed
}

// suggestCommand makes up for kong, which takes a misspelled command, or a scene without one, for an argument of the default one.
func suggestCommand(parser *kong.Kong, err error) error {
	word, unexpected := strings.CutPrefix(err.Error(), "unexpected argument ")
	var names []string
	for _, command := range parser.Model.Leaves(true) {
		names = append(names, command.Name)
	}
	suggestion := diag.Suggest(word, names)
	if strings.HasSuffix(word, ".json") {
		suggestion = "to run a scene, write mote run " + word + " --steps 600; to watch it, drop the file on the playground"
	}
	if unexpected && suggestion != "" {
		return fmt.Errorf("%w; %s", err, suggestion)
	}
	return err
}

func (a *app) logger() *slog.Logger {
	options := &slog.HandlerOptions{Level: a.LogLevel}
	if a.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(a.stderr, options))
	}
	return slog.New(slog.NewTextHandler(a.stderr, options))
}

// notef writes a line for the person, not for the next program in a pipe.
func (a *app) notef(format string, args ...any) {
	_, _ = fmt.Fprintf(a.stderr, format+"\n", args...) // There is nowhere left to report a failure.
}

// printf writes a line of the result.
func (a *app) printf(format string, args ...any) error {
	_, err := fmt.Fprintf(a.stdout, format+"\n", args...)
	return err
}
