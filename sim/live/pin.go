package live

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/jsonc"
	"github.com/mote-sim/mote/sim/scene"
	"github.com/mote-sim/mote/sim/splice"
)

// Pin writes a run's seed and params, and the keys of camera, into its scene's text, so that the text alone starts the same run.
func (s Status) Pin(source []byte, camera Object, limits scene.Limits) ([]byte, error) {
	doc, err := scene.Decode(source, limits)
	if err != nil {
		return nil, err
	}
	values := map[string]any{}
	if s.Seed != doc.Seed {
		values["seed"] = jsonc.Raw(strconv.FormatUint(s.Seed, 10))
	}
	err = jsonc.Read(diag.NewText(source), limits.Nesting, func(root *jsonc.Value) {
		for _, param := range doc.Params {
			if value, given := s.Params[param.Name]; given && value != param.Value {
				path := splice.Key("params", param.Name)
				if splice.Find(root, path).Kind() == jsonc.Map {
					path = splice.Key(path, "value")
				}
				values[path] = jsonc.Raw(jsonc.FormatNumber(value))
			}
		}
	})
	if err != nil {
		return nil, err
	}
	var view map[string]json.RawMessage
	if camera.RawMessage != nil {
		if err := json.Unmarshal(camera.RawMessage, &view); err != nil {
			return nil, err
		}
	}
	for key, value := range view {
		values[splice.Key("camera", key)] = jsonc.Raw(value)
	}
	// In order, so that the same run always gives the same text, and so the same link.
	for _, path := range slices.Sorted(maps.Keys(values)) {
		if source, err = splice.Set(source, path, values[path]); err != nil {
			return nil, err
		}
	}
	return source, nil
}
