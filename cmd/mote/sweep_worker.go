package main

import (
	"log/slog"
	"time"

	"github.com/alecthomas/kong"

	"github.com/mote-sim/mote/sim/sweep"
	"github.com/mote-sim/mote/sim/worker"
)

// jobDevice is a supervised child that runs nothing but sweeps, so that a job which crashes the device can be reported.
type jobDevice struct {
	StepTime time.Duration `name:"max-step-time" default:"10s" help:"Longest that one step may take before its run is stopped."`
}

func (d jobDevice) start(a *app) (*worker.Supervisor, error) {
	var config worker.Config
	if err := kong.ApplyDefaults(&config); err != nil {
		return nil, err
	}
	config.Live.Limits, config.Live.StepTime = a.Limits, d.StepTime
	line, err := a.workerLine()
	if err != nil {
		return nil, err
	}
	device, err := worker.Start(line, a.Engine, config, slog.Default())
	if err == nil && device.Info().Advice != "" {
		a.notef("mote: %s", device.Info().Advice)
	}
	return device, err
}

// takeJobs runs the jobs of any sweep on a NATS server until it is told to stop.
func takeJobs(a *app, nats sweep.NATS, flags jobDevice) error {
	ctx, stop := untilSignal()
	defer stop()
	queue, err := sweep.Open(ctx, nats, "", slog.Default())
	if err != nil {
		return err
	}
	defer queue.Close()
	device, err := flags.start(a)
	if err != nil {
		return err
	}
	defer device.Close()
	slog.Info("waiting for jobs", "engine", device.Info().Engine, "adapter", device.Info().Adapter)
	queue.Work(ctx, device, "")
	return nil
}
