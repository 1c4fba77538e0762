package simulation

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/mote-sim/mote/sim/behavior"
)

type jsonWriter struct {
	*output
	err error
}

// WriteJSON streams the state on one line.
func (s *State) WriteJSON(w io.Writer) error {
	j := &jsonWriter{output: newOutput(w, "null")}
	j.text(fmt.Sprintf(`{"step":%d,"paused":%t`, s.Step, s.Paused))
	j.member(true, "time", s.Time)
	j.member(true, "engine", s.Engine)
	for _, part := range Parts {
		if !slices.Contains(s.Parts, part) {
			continue
		}
		j.key(true, part)
		switch part {
		case "systems":
			j.object(len(s.Systems), func(i int) { j.system(i > 0, &s.Systems[i]) })
		case "patchFields":
			j.object(len(s.PatchFields), func(i int) { j.field(i > 0, s.PatchFields[i]) })
		case "entities":
			if j.value(map[string]behavior.Pose{}, s.Entities); j.err != nil {
				return fmt.Errorf("writing the entities: %w", j.err)
			}
		case "metrics":
			j.object(len(s.Metrics), func(i int) { j.member(i > 0, s.Metrics[i].Name, s.Metrics[i].Value) })
		case "events":
			j.value([]Firing{}, s.Events)
		}
	}
	if j.text("}\n"); j.err != nil {
		return j.err
	}
	return j.Flush()
}

// value writes v, or empty in place of a nil list or map.
func (j *jsonWriter) value(empty, v any) {
	text, err := json.Marshal(v)
	switch {
	case err != nil:
		j.err = err
	case string(text) == "null" && empty != nil:
		j.value(nil, empty)
	default:
		j.text(string(text))
	}
}

func (j *jsonWriter) key(comma bool, name string) {
	if comma {
		j.text(",")
	}
	j.value(nil, name)
	j.text(":")
}

func (j *jsonWriter) member(comma bool, name string, v any) {
	j.key(comma, name)
	j.value(nil, v)
}

func (j *jsonWriter) object(count int, member func(i int)) {
	j.text("{")
	for i := range count {
		member(i)
	}
	j.text("}")
}

func (j *jsonWriter) list(name string, count int, item func(text []byte, i int) []byte) {
	j.key(true, name)
	j.text("[")
	j.items(count, func(text []byte, i int) []byte {
		if i > 0 {
			text = append(text, ',')
		}
		return item(text, i)
	})
	j.text("]")
}

func (j *jsonWriter) system(comma bool, s *SystemState) {
	j.key(comma, s.Name)
	j.text(fmt.Sprintf(`{"alive":%d,"dropped":%d,"nonFinite":%d`, s.Alive, s.Dropped, s.NonFinite))
	j.list("id", len(s.IDs), func(text []byte, i int) []byte { return strconv.AppendUint(text, uint64(s.IDs[i]), 10) })
	for _, a := range s.Attributes {
		j.list(a.Name, len(s.IDs), func(text []byte, i int) []byte {
			if !a.List {
				return j.number(text, a.Values[i])
			}
			separator := byte('[')
			for _, x := range a.Values[i*a.Width : (i+1)*a.Width] {
				text, separator = j.number(append(text, separator), x), ','
			}
			return append(text, ']')
		})
	}
	j.text("}")
}

func (j *jsonWriter) field(comma bool, f FieldState) {
	j.key(comma, f.Name)
	j.text(fmt.Sprintf(`{"size":[%d,%d]`, f.Size[0], f.Size[1]))
	j.list("values", len(f.Values), func(text []byte, i int) []byte { return j.number(text, f.Values[i]) })
	j.text("}")
}
