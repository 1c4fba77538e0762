package simulation

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/mote-sim/mote/sim/compile"
	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/gpu"
	"github.com/mote-sim/mote/sim/reference"
	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/wgsl"
)

const driverAdvice = "install your graphics card's Vulkan driver, or Mesa's software one (on Debian and Ubuntu: apt install mesa-vulkan-drivers libvulkan1)"

// OpenEngine opens "auto", "gpu" or "reference". An engine and its simulations belong to one goroutine at a time.
func OpenEngine(choice string) (core.Engine, error) {
	if choice == "reference" {
		return reference.New(""), nil
	}
	if choice != "auto" && choice != "gpu" {
		return nil, fmt.Errorf("unknown engine %q: choose auto, gpu or reference", choice)
	}
	engine, err := gpu.Open()
	switch {
	case err == nil:
		return engine, nil
	case choice == "auto":
		return reference.New(fmt.Sprintf("Running on the slow reference engine: %v. For the fast one, %s.", err, driverAdvice)), nil
	case errors.Is(err, gpu.ErrNoAdapter):
		return nil, fmt.Errorf("%w; %s", err, driverAdvice)
	}
	return nil, err
}

// Options override the document. A zero Limits means scene.DefaultLimits.
type Options struct {
	Seed   *uint64
	Params map[string]float64
	Limits scene.Limits
}

// resolve fills in the options from the document and, if there is one, from the engine.
func (o Options) resolve(doc *scene.Scene, engine core.Engine) (compile.Options, error) {
	resolved := compile.Options{Seed: doc.Seed, Limits: cmp.Or(o.Limits, scene.DefaultLimits)}
	if o.Seed != nil {
		resolved.Seed = *o.Seed
	}
	if limits := &resolved.Limits; engine != nil {
		capacity := engine.Capacity()
		limits.RunBytes, limits.TotalBytes = cmp.Or(limits.RunBytes, capacity.RunBytes), cmp.Or(limits.TotalBytes, capacity.TotalBytes)
		limits.NeighborTests = cmp.Or(limits.NeighborTests, capacity.NeighborTests)
	}
	for _, param := range doc.Params {
		resolved.Params = append(resolved.Params, param.Value)
	}
	var err error
	resolved.Params, err = withParams(doc, resolved.Params, o.Params)
	return resolved, err
}

func compileAlone(doc *scene.Scene, options Options) (*compile.Model, error) {
	resolved, err := options.resolve(doc, nil)
	if err != nil {
		return nil, err
	}
	resolved.Limits.NeighborTests = cmp.Or(resolved.Limits.NeighborTests, 1<<38)
	resolved.CheckOnly = true
	return compile.Compile(doc, resolved)
}

// Check type-checks a scene and applies the limits that need no engine. The error is a diag.List.
func Check(doc *scene.Scene, options Options) error {
	_, err := compileAlone(doc, options)
	return err
}

// Shaders returns the WGSL that a GPU would be given for step 0 and for each step.
func Shaders(doc *scene.Scene) (string, error) {
	model, err := compileAlone(doc, Options{})
	if err != nil {
		return "", err
	}
	plan, err := wgsl.New(model.Program, wgsl.Target{BindingBytes: 1 << 32, Bindings: 1 << 10, Lanes: 1})
	if err != nil {
		return "", err
	}
	return plan.Listing(model.Step, model.Start), nil
}

// refusal is a problem with a scene as a whole.
func refusal(format string, args ...any) error {
	return diag.List{{Place: diag.Place{Line: 1, Column: 1}, Message: fmt.Sprintf(format, args...)}}
}

// lanesThatFit is how many copies of a model the limits and the engine have room for; it is an error if that is none.
func lanesThatFit(engine core.Engine, model *compile.Model, limits scene.Limits) (int, error) {
	bytes, lanes, err := engine.Need(model.Program)
	free := limits.TotalBytes - engine.Bytes()
	switch {
	case err != nil:
		return 0, refusal("%v", err)
	case bytes > limits.RunBytes:
		return 0, refusal("the scene needs %d MiB of device memory, over the limit of %d MiB for one run (max-run-bytes)", bytes>>20+1, limits.RunBytes>>20)
	case bytes > free:
		return 0, refusal("the scene needs %d MiB of device memory, but other runs leave %d MiB of the %d MiB for all runs (max-total-bytes)", bytes>>20+1, free>>20, limits.TotalBytes>>20)
	}
	return max(min(lanes, int(min(limits.RunBytes, free/2)/bytes)), 1), nil
}
