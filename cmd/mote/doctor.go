package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/simulation"
)

// releaseVersion is set by the release build. Other builds take the version from the module.
var releaseVersion string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && releaseVersion == "" {
		return info.Main.Version
	}
	return releaseVersion
}

type versionCommand struct{}

func (versionCommand) Run(a *app) error { return a.printf("mote %s", version()) }

type doctorCommand struct{}

// trialScene drops a ball for one second, which takes it 5 down.
const trialScene = `{"systems": [{"name": "ball", "count": 1, "forces": ["vec3(0, -10, 0)"]}], "metrics": {"height": {"system": "ball", "op": "mean", "of": "y"}}}`

// Run fails only when the engine that was asked for does not work.
func (doctorCommand) Run(a *app) error {
	report := fmt.Sprintf("mote %s, built with %s for %s/%s; %d cores", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	works := map[string]bool{}
	for _, name := range []string{"gpu", "reference"} {
		verdict, err := tryEngine(name)
		if err != nil {
			verdict = "does not work: " + err.Error()
		}
		report += fmt.Sprintf("\n%s engine %s", name, verdict)
		works[name], works["auto"] = err == nil, works["auto"] || err == nil
	}
	if err := a.printf("%s", report); err != nil || works[a.Engine] {
		return err
	}
	return fmt.Errorf("--engine %s does not work on this machine", a.Engine)
}

func tryEngine(name string) (string, error) {
	doc, err := scene.Decode([]byte(trialScene), scene.DefaultLimits)
	if err != nil {
		return "", err
	}
	engine, err := simulation.OpenEngine(name)
	if err != nil {
		return "", err
	}
	defer engine.Close()
	sim, err := simulation.New(engine, doc, simulation.Options{})
	if err != nil {
		return "", err
	}
	defer sim.Close()
	if err := sim.Step(60); err != nil {
		return "", err
	}
	if height := sim.Status().Metrics[0].Value; !(height > -5.001 && height < -4.999) {
		return "", fmt.Errorf("a ball that should fall to -5 fell to %v", height)
	}
	info, capacity := engine.Info(), engine.Capacity()
	verdict := fmt.Sprintf("works, on adapter %s, with %d MiB for one run and %d MiB for all", info.Adapter, capacity.RunBytes>>20, capacity.TotalBytes>>20)
	if name == "gpu" && info.Advice != "" {
		verdict += "\n  " + info.Advice
	}
	return verdict, nil
}
