package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/mote-sim/mote/sim/sweep"
)

const barParts = 1000

// sweepBar is a progress bar. Its errors are those of writing to standard error, which there is nowhere to report.
type sweepBar struct {
	bar *progressbar.ProgressBar
	out io.Writer
}

func newSweepBar(out io.Writer) sweepBar {
	gap := 5 * time.Second // A log file keeps every drawing.
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		gap = 100 * time.Millisecond
	}
	return sweepBar{progressbar.NewOptions(barParts,
		progressbar.OptionSetWriter(out), progressbar.OptionThrottle(gap), progressbar.OptionSetWidth(28),
		progressbar.OptionShowDescriptionAtLineEnd(), progressbar.OptionShowElapsedTimeOnFinish()), out}
}

func (b sweepBar) show(status sweep.Status) {
	text := fmt.Sprintf("%d/%d runs", status.Finished, status.Runs)
	if status.Failed > 0 {
		text += fmt.Sprintf(", %d failed", status.Failed)
	}
	if status.Workers > 1 {
		text += fmt.Sprintf(", %d workers", status.Workers)
	} else if status.Progress == 0 && status.Workers == 0 {
		text += ", waiting for a worker"
	}
	b.bar.Describe(text)
	if status.Done {
		_ = b.bar.Finish()
	} else {
		_ = b.bar.Set(min(int(status.Progress*barParts), barParts-1))
	}
}

func (b sweepBar) finish(status sweep.Status) {
	b.show(status)
	_, _ = fmt.Fprintln(b.out)
}
