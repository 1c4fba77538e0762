package sweep

import (
	"context"
	"encoding/csv"
	"io"
	"slices"
	"strconv"

	"github.com/mote-sim/mote/sim/simulation"
)

// WriteCSV writes the rows of the runs that have ended, in order: params, seed, step, metrics, and error if any run failed.
func (s *Sweep) WriteCSV(ctx context.Context, w io.Writer) error {
	out := csv.NewWriter(w)
	header := s.header(s.Failed > 0)
	if err := out.Write(header); err != nil {
		return err
	}
	for result, err := range s.Results(ctx, 0, s.Runs) {
		if err != nil {
			return err
		}
		if err := s.writeRows(out, len(header), result); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// header gives a name that is already taken the prefix "param." or "metric.".
func (p *Plan) header(withErrors bool) []string {
	taken := map[string]bool{"seed": true, "step": true, "error": true}
	var header []string
	add := func(prefix, name string) {
		for name = simulation.TextCell(name); taken[name]; {
			name = prefix + name
		}
		taken[name], header = true, append(header, name)
	}
	for _, axis := range p.Vary {
		add("param.", axis.Name)
	}
	header = append(header, "seed", "step")
	for _, name := range p.Metrics {
		add("metric.", name)
	}
	if withErrors {
		header = append(header, "error")
	}
	return header
}

func (p *Plan) writeRows(out *csv.Writer, columns int, result Result) error {
	cells := make([]string, 0, columns)
	for _, value := range p.Values(result.Run) {
		cells = append(cells, simulation.NumberCell(value, 64))
	}
	cells = append(cells, strconv.FormatUint(p.Seed(result.Run), 10))
	blank := slices.Clone(cells[:columns])
	for i, step := range result.Steps {
		row := append(cells, strconv.FormatUint(uint64(step), 10)) //nolint:gocritic // Each row overwrites the last.
		for _, value := range result.Metrics[i*len(p.Metrics):][:len(p.Metrics)] {
			row = append(row, simulation.NumberCell(float64(value), 32))
		}
		if err := out.Write(row[:columns]); err != nil {
			return err
		}
	}
	if result.Error == "" {
		return nil
	}
	blank[columns-1] = simulation.TextCell(result.Error)
	return out.Write(blank)
}
