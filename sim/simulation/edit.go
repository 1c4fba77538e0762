package simulation

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mote-sim/mote/sim/compile"
	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/lang"
	"github.com/mote-sim/mote/sim/scene"
)

// Edit swaps in another scene and keeps the state by name; a rejected edit changes nothing. A param keeps its current
// value unless the edit changes its written value. needsReset lists, in words, changes that show only after a reset.
func (s *Simulation) Edit(doc *scene.Scene) (needsReset []string, err error) {
	next, err := s.successor(doc, "")
	if err != nil {
		return nil, err
	}
	if err := next.measure(); err != nil {
		next.Close()
		return nil, err
	}
	before, after := startingPoint(s.doc), startingPoint(doc)
	for _, part := range slices.Sorted(maps.Keys(after)) {
		if was, existed := before[part]; existed && was != after[part] {
			needsReset = append(needsReset, part)
		}
	}
	s.Close()
	*s = *next
	return needsReset, nil
}

// startingPoint describes the parts of a scene that only step 0 uses, each by its name in words.
func startingPoint(doc *scene.Scene) map[string]string {
	numbers := func(text *strings.Builder, values ...scene.Number) {
		for _, n := range values {
			fmt.Fprint(text, n.Value, n.Param, " ")
		}
	}
	parts := map[string]string{"the seed": fmt.Sprint(doc.Seed), "dt": fmt.Sprint(doc.Dt)}
	for _, system := range doc.Systems {
		var start, links strings.Builder
		for _, row := range system.Particles {
			fmt.Fprintln(&start, row.Scratch)
			for _, given := range row.Values {
				start.WriteString(given.Name)
				numbers(&start, given.Initial...)
			}
		}
		if system.Count.Value > 0 || system.Count.Param != "" || len(system.Particles) > 0 {
			start.WriteString(lang.PrintProgram(system.Init))
		}
		for _, attribute := range system.Attributes {
			var initial strings.Builder
			numbers(&initial, attribute.Initial...)
			parts[fmt.Sprintf("the initial %s of %s", attribute.Name, system.Name)] = initial.String()
		}
		if system.Links != nil {
			for _, edge := range system.Links.Edges {
				fmt.Fprintln(&links, edge.From, edge.To, edge.Weight)
			}
			if fmt.Fprint(&links, system.Links.Directed); system.Links.Generate != nil {
				links.WriteString(system.Links.Generate.Kind)
				numbers(&links, system.Links.Generate.Degree, system.Links.Generate.Rewire)
			}
			parts["the links of "+system.Name] = links.String()
		}
		parts["the count of "+system.Name] = fmt.Sprint(system.Count.Value, system.Count.Param)
		parts["the starting state of "+system.Name] = start.String()
	}
	for _, field := range doc.Fields {
		var start strings.Builder
		for _, cell := range field.Cells {
			fmt.Fprintln(&start, cell.X, cell.Z, cell.Value)
		}
		parts["the starting values of "+field.Name] = fmt.Sprint(lang.PrintProgram(field.Init), start.String(), field.Values)
	}
	return parts
}

// successor is a simulation of another scene that has taken over this one's state. What is new in it starts as at step 0.
func (s *Simulation) successor(doc *scene.Scene, probe string) (*Simulation, error) {
	next := &Simulation{engine: s.engine, limits: s.limits, hostState: hostState{doc: doc, moment: s.moment}}
	next.moment.Params = nil
	current := s.Params()
	for _, param := range doc.Params {
		if slices.ContainsFunc(s.doc.Params, func(old scene.Param) bool { return old.Name == param.Name && old.Value == param.Value }) {
			param.Value = current[param.Name]
		}
		next.moment.Params = append(next.moment.Params, param.Value)
	}
	// Time and age count steps, so a new dt would rewrite the past.
	running := *doc
	running.Dt = s.model.Scene.Dt
	var err error
	next.model, err = compile.Compile(&running, compile.Options{Seed: s.moment.Seed, Params: next.moment.Params, Limits: s.limits, Previous: s.model, Probe: probe})
	if err != nil {
		return nil, err
	}
	old, err := s.Checkpoint()
	if err != nil {
		return nil, err
	}
	return next, next.load(func() error {
		if _, err := next.run(next.model.Start, next.model.AppendInputs(nil, compile.Moment{Seed: s.moment.Seed, Params: next.moment.Params})); err != nil {
			return err
		}
		state, err := next.takeOver(old)
		if err != nil {
			return err
		}
		return next.fill(state)
	})
}

// takeOver lays an old state over this simulation's step 0, and reads back only what the old one lacks.
func (s *Simulation) takeOver(old *Checkpoint) (*Checkpoint, error) {
	s.log = old.log
	state := &Checkpoint{hostState: s.hostState}
	state.control, state.tally = slices.Clone(s.control), slices.Clone(s.tally)
	copyWords(state.control, s.model.Control, old.control, old.model.Control)
	copyWords(state.tally, s.model.Tally, old.tally, old.model.Tally)
	if s.model.Log != nil {
		state.control[s.model.Logged] = uint32(len(old.log))
	}
	for _, system := range s.model.Systems {
		population, err := s.inheritParticles(system, old)
		if err != nil {
			return nil, err
		}
		state.populations = append(state.populations, population)
	}
	state.tables = make([][]uint32, len(s.model.Kept))
	for i, kept := range s.model.Kept {
		if was := slices.IndexFunc(old.model.Kept, func(k compile.Kept) bool { return k.Name == kept.Name }); was >= 0 {
			state.tables[i] = reshape(old.tables[was], old.model.Kept[was], kept)
		}
	}
	return state, nil
}

func copyWords(to []uint32, ledger *compile.Ledger, from []uint32, old *compile.Ledger) {
	for name, word := range ledger.Words {
		if was, ok := old.Words[name]; ok {
			to[word] = from[was]
		}
	}
}

func reshape(words []uint32, from, to compile.Kept) []uint32 {
	if from.Len == to.Len && from.Rows == to.Rows {
		return words
	}
	result, oldLength := make([]uint32, to.Len), from.Len/from.Rows
	for row := range min(from.Rows, to.Rows) {
		copy(result[row*(to.Len/to.Rows):], words[row*oldLength:(row+1)*oldLength])
	}
	return result
}

// wordsOf is a column for each id, stored or not.
func wordsOf(population *core.Population, column *compile.Column) []uint32 {
	if column.Index < 0 {
		return slices.Repeat([]uint32{column.Value}, len(population.Alive))
	}
	return population.Columns[column.Index]
}

func (s *Simulation) inheritParticles(system *compile.System, old *Checkpoint) (*core.Population, error) {
	was := old.model.System(system.Name)
	if was == nil {
		return s.population(system)
	}
	from := old.populations[slices.Index(old.model.Systems, was)]
	to := &core.Population{Alive: from.Alive, Columns: map[int][]uint32{}}
	for _, event := range system.Events {
		if to.Columns[event.Spent.Index] == nil {
			to.Columns[event.Spent.Index] = make([]uint32, len(to.Alive))
		}
		i := slices.IndexFunc(was.Events, func(e *compile.Event) bool { return e.Key == event.Key && e.Triggered == event.Triggered })
		for id := range to.Alive {
			if i < 0 && event.Triggered || i >= 0 && from.Columns[was.Events[i].Spent.Index][id]&was.Events[i].Bit != 0 {
				to.Columns[event.Spent.Index][id] |= event.Bit
			}
		}
	}
	for _, column := range system.Columns {
		if _, done := to.Columns[column.Index]; done || column.Index < 0 {
			continue
		}
		if i := slices.IndexFunc(was.Columns, func(c *compile.Column) bool { return c.Name == column.Name }); i >= 0 {
			to.Columns[column.Index] = wordsOf(from, was.Columns[i])
			continue
		}
		fresh, err := s.machine.Particles(system.Core, system.Count, []int{column.Index})
		if err != nil {
			return nil, err
		}
		words := slices.Repeat([]uint32{column.Value}, len(to.Alive))
		for id, alive := range fresh.Alive {
			if alive {
				words[id] = fresh.Columns[column.Index][id]
			}
		}
		to.Columns[column.Index] = words
	}
	return to, nil
}
