package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/mote-sim/mote/sim/simulation"
)

type benchCommand struct {
	sceneFlags
	Steps  count `default:"200" help:"How many steps to time, from step 0."`
	Passes bool  `help:"Also time each pass by itself, over the same steps."`
	JSON   bool  `name:"json" help:"Print JSON."`
}

type benchResult struct {
	Adapter   string                `json:"adapter"`
	Engine    string                `json:"engine"`
	Steps     int                   `json:"steps"`
	MsPerStep float64               `json:"msPerStep"`
	CompileMs float64               `json:"compileMs"`
	Passes    []simulation.PassTime `json:"passes,omitempty"`
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func (c *benchCommand) Validate() error {
	if c.Steps == 0 {
		return errors.New("--steps must be 1 or more")
	}
	return nil
}

func (c *benchCommand) Run(a *app) error {
	return c.simulate(a, func(sim started) error {
		// New and Step both return with the device idle.
		began := time.Now()
		if err := sim.Step(int(c.Steps)); err != nil {
			return err
		}
		took, info, steps := time.Since(began), sim.engine.Info(), sim.Status().Step
		if steps < int(c.Steps) {
			a.notef("mote: the scene paused at step %d, so only that many were timed", steps)
		}
		result := benchResult{
			Adapter: info.Adapter, Engine: info.Engine, Steps: steps,
			MsPerStep: milliseconds(took) / float64(max(1, steps)), CompileMs: milliseconds(sim.compile),
		}
		if c.Passes {
			sim.Close() // To make room.
			again, err := simulation.New(sim.engine, sim.Scene(), c.options(a))
			if err != nil {
				return err
			}
			defer again.Close()
			if result.Passes, err = again.Profile(steps); err != nil {
				return err
			}
		}
		if c.JSON {
			return json.NewEncoder(a.stdout).Encode(result)
		}
		return a.printf("%s", result)
	})
}

func (r benchResult) String() string {
	lines := []string{
		fmt.Sprintf("%s engine on %s", r.Engine, r.Adapter),
		fmt.Sprintf("%.4f ms a step over %d steps; %.0f ms to compile and make step 0", r.MsPerStep, r.Steps, r.CompileMs),
	}
	for _, pass := range r.Passes {
		lines = append(lines, fmt.Sprintf("%10.4f ms %8.1f GB/s  %s", pass.Ms, float64(pass.Bytes)/max(pass.Ms, 1e-9)/1e6, pass.Name))
	}
	return strings.Join(lines, "\n")
}
