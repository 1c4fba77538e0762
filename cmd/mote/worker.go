package main

import (
	"errors"
	"os"
	"os/signal"

	"github.com/mote-sim/mote/sim/worker"
)

type workerCommand struct {
	Pipe bool `hidden:"" env:"-" help:"Serve the parent process on standard input and output."`
}

func (c *workerCommand) Run(a *app) error {
	if !c.Pipe {
		return usageError{errors.New("mote serve starts its own worker")}
	}
	// Ctrl-C reaches the whole process group. The server ends its worker when it has finished with it.
	signal.Ignore(os.Interrupt)
	os.Stdout = os.Stderr // A stray print must not land in the pipe, which a.stdout still is.
	return worker.Serve(a.stdin, a.stdout, nil)
}

// workerLine is the command that starts this program as a server's child.
func (a *app) workerLine() ([]string, error) {
	self, err := os.Executable()
	return []string{self, "worker", "--pipe", "--log-level", a.LogLevel.String(), "--log-format", a.LogFormat}, err
}
