package simulation

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// TextCell keeps a spreadsheet from taking users' text for a formula.
func TextCell(text string) string {
	if text != "" && strings.ContainsRune("=+-@\t\r", rune(text[0])) {
		return "'" + text
	}
	return text
}

// NumberCell is the shortest text that reads back as the same float of 32 or 64 bits, and empty for one that is not finite.
func NumberCell(x float64, bits int) string { return string(appendNumber(nil, x, bits, "")) }

func csvLine(cells ...string) string {
	var line strings.Builder
	writer := csv.NewWriter(&line)
	for i, cell := range cells {
		cells[i] = TextCell(cell)
	}
	// A strings.Builder cannot fail.
	_ = writer.WriteAll([][]string{cells})
	return strings.TrimSuffix(line.String(), "\n")
}

// WriteCSV streams a row for each particle: step, system, id, the built-in attributes, custom ones (vectors as name.x,
// name.y, …), scratch.0… and links.0…. With no systems it writes a row for each cell, or else one of the metrics.
func (s *State) WriteCSV(w io.Writer, header bool) error {
	o := newOutput(w, "")
	head := func(cells ...string) {
		if header {
			o.text(csvLine(cells...), "\n")
		}
	}
	step := strconv.Itoa(s.Step)
	switch {
	case len(s.Systems) > 0:
		names, places := s.particleColumns()
		head(append([]string{"step", "system", "id"}, names...)...)
		for i, system := range s.Systems {
			o.particleRows(csvLine(step, system.Name, ""), system.IDs, names, places[i])
		}
	case len(s.PatchFields) > 0:
		head("step", "field", "cellX", "cellZ", "value")
		for _, field := range s.PatchFields {
			start := csvLine(step, field.Name, "")
			o.items(len(field.Values), func(text []byte, i int) []byte {
				text = append(strconv.AppendInt(append(text, start...), int64(i%field.Size[0]), 10), ',')
				text = append(strconv.AppendInt(text, int64(i/field.Size[0]), 10), ',')
				return append(o.number(text, field.Values[i]), '\n')
			})
		}
	default:
		head(append([]string{"step", "time"}, namesOf(s.Metrics, func(m Metric) string { return m.Name })...)...)
		row := fmt.Appendf(nil, "%s,%g", step, s.Time)
		for _, metric := range s.Metrics {
			row = o.number(append(row, ','), float32(metric.Value))
		}
		o.text(string(row), "\n")
	}
	return o.Flush()
}

// csvPlace is one component of an attribute.
type csvPlace struct {
	*Attribute
	part int
}

var shortNames = map[string][]string{
	"position": {"x", "y", "z"}, "velocity": {"vx", "vy", "vz"}, "rgb": {"r", "g", "b"}, "color": {}, "normalized_age": {},
}

// particleColumns lists the columns of all systems together, and where each system has them.
func (s *State) particleColumns() ([]string, []map[string]csvPlace) {
	var names []string
	places, seen := make([]map[string]csvPlace, len(s.Systems)), map[string]bool{}
	for i, system := range s.Systems {
		places[i] = map[string]csvPlace{}
		for a := range system.Attributes {
			for part, name := range columnNames(system.Attributes[a]) {
				if places[i][name] = (csvPlace{&system.Attributes[a], part}); !seen[name] {
					names, seen[name] = append(names, name), true
				}
			}
		}
	}
	return names, places
}

func columnNames(a Attribute) []string {
	if short, ok := shortNames[a.Name]; ok {
		return short
	}
	if !a.List {
		// A custom attribute may have the name of one of the fixed columns.
		if slices.Contains([]string{"r", "g", "b", "system"}, a.Name) {
			return []string{a.Name + ".x"}
		}
		return []string{a.Name}
	}
	names := make([]string, a.Width)
	for i := range names {
		if a.Name == "scratch" || a.Name == "links" {
			names[i] = fmt.Sprint(a.Name, ".", i)
		} else {
			names[i] = a.Name + "." + "xyzw"[i:i+1]
		}
	}
	return names
}

func (o *output) particleRows(start string, ids []uint32, names []string, byName map[string]csvPlace) {
	places := make([]csvPlace, len(names))
	for i, name := range names {
		places[i] = byName[name]
	}
	o.items(len(ids), func(text []byte, i int) []byte {
		text = strconv.AppendUint(append(text, start...), uint64(ids[i]), 10)
		for _, place := range places {
			if text = append(text, ','); place.Attribute != nil {
				text = o.number(text, place.Values[i*place.Width+place.part])
			}
		}
		return append(text, '\n')
	})
}
