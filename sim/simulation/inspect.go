package simulation

// Particle reads one particle's attributes; nil when it is dead.
func (s *Simulation) Particle(name string, id int) (map[string][]float32, error) {
	system, err := s.system(name)
	if err != nil || id < 0 || id >= int(s.control[system.Extent]) {
		return nil, err
	}
	state, err := s.systemState(system, id, id+1)
	if err != nil || len(state.IDs) == 0 {
		return nil, err
	}
	values := map[string][]float32{}
	for _, attribute := range state.Attributes {
		values[attribute.Name] = attribute.Values
	}
	return values, nil
}

// Probe tries the next step on a copy, and returns the value that each expression of the system took for one particle,
// with the net force under the path "force". It costs a checkpoint, so call it when paused or a few times a second.
func (s *Simulation) Probe(name string, id int) ([]Probed, error) {
	if _, err := s.system(name); err != nil {
		return nil, err
	}
	trial, err := s.successor(s.doc, name)
	if err != nil {
		return nil, err
	}
	defer trial.Close()
	if trial.model.ProbeTable == nil {
		return nil, nil
	}
	trial.moment.ProbeID = id
	words, err := trial.run(trial.model.Step, trial.batchInputs(1), whole(trial.model.ProbeTable))
	if err != nil {
		return nil, err
	}
	var values []Probed
	for _, probe := range trial.model.Probes {
		if words[0][probe.Word] == 1 {
			probed := Probed{Place: probe.Place, Kind: probe.Kind, Type: probe.Type}
			for _, part := range floats(words[0][probe.Word+1:][:probe.Width]) {
				probed.Value = append(probed.Value, Float(part))
			}
			values = append(values, probed)
		}
	}
	return values, nil
}
