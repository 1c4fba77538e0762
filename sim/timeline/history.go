package timeline

import (
	"encoding/csv"
	"io"
	"math"
	"strconv"

	"github.com/mote-sim/mote/sim/simulation"
)

// history holds each metric at every stride-th step. When it fills, the stride doubles, so it always reaches back to step 0.
type history struct {
	most         int
	stride, rows int
	// columns is by name, so that a metric's past survives edits. A column is NaN where the metric did not exist.
	columns map[string][]simulation.Float
	// names are the metrics of the newest row.
	names []string
}

var missing = simulation.Float(math.NaN())

func newHistory(most int) history {
	return history{most: most, stride: 1, columns: map[string][]simulation.Float{}}
}

// record adds the steps that sim has just run, the last of which is step. Replayed steps are already there.
func (h *history) record(sim *simulation.Simulation, step int) {
	metrics := sim.Scene().Metrics
	if h.most == 0 || len(metrics) == 0 || step < h.rows*h.stride {
		return
	}
	h.names = h.names[:0]
	for _, metric := range metrics {
		h.names = append(h.names, metric.Name)
	}
	recent := sim.Recent()
	for i, values := range recent {
		h.add(step-len(recent)+1+i, values)
	}
}

func (h *history) add(step int, values []float32) {
	for step/h.stride > 1 && (step/h.stride+1)*max(len(h.columns), len(h.names)) > h.most {
		h.halve()
	}
	row := step / h.stride
	if step%h.stride != 0 || row < h.rows {
		return
	}
	for i, name := range h.names {
		column := h.columns[name]
		for len(column) < row {
			column = append(column, missing)
		}
		h.columns[name] = append(column, simulation.Float(values[i]))
	}
	h.rows = row + 1
}

func (h *history) halve() {
	for name, column := range h.columns {
		for i := 0; i < len(column); i += 2 {
			column[i/2] = column[i]
		}
		h.columns[name] = column[:(len(column)+1)/2]
	}
	h.stride, h.rows = 2*h.stride, (h.rows+1)/2
}

func (h *history) dropAfter(step int) {
	h.rows = min(h.rows, step/h.stride+1)
	for name, column := range h.columns {
		h.columns[name] = column[:min(len(column), h.rows)]
	}
}

// Table is a copy of part of the metric history.
type Table struct {
	Epoch   int      `json:"epoch" doc:"Changes when history is rewritten."`
	Steps   []int    `json:"steps"`
	Metrics []Series `json:"metrics"`
}

// Series is one metric, with a value for each step of its table.
type Series struct {
	Name   string             `json:"name"`
	Values []simulation.Float `json:"values"`
}

// History returns at most points evenly spaced rows, from a step up to the head.
func (t *Timeline) History(from, points int) Table {
	h := &t.history
	table := Table{Epoch: t.epoch, Steps: []int{}, Metrics: []Series{}}
	first := (min(from, h.rows*h.stride) + h.stride - 1) / h.stride
	skip := max(1, (h.rows-first+points-1)/points)
	for row := first; row < h.rows; row += skip {
		table.Steps = append(table.Steps, row*h.stride)
	}
	for _, name := range h.names {
		column, values := h.columns[name], make([]simulation.Float, len(table.Steps))
		for i, step := range table.Steps {
			values[i] = missing
			if row := step / h.stride; row < len(column) {
				values[i] = column[row]
			}
		}
		table.Metrics = append(table.Metrics, Series{Name: name, Values: values})
	}
	return table
}

// WriteCSV writes a row for each step. A missing or non-finite value is an empty cell.
func (t Table) WriteCSV(w io.Writer) error {
	out := csv.NewWriter(w)
	row := []string{"step"}
	for _, series := range t.Metrics {
		row = append(row, simulation.TextCell(series.Name))
	}
	if err := out.Write(row); err != nil {
		return err
	}
	for i, step := range t.Steps {
		row = append(row[:0], strconv.Itoa(step))
		for _, series := range t.Metrics {
			row = append(row, simulation.NumberCell(float64(series.Values[i]), 32))
		}
		if err := out.Write(row); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}
