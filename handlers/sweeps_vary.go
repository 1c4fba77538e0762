package handlers

import (
	"bytes"
	"encoding/json"

	"github.com/danielgtaylor/huma/v2"

	"github.com/mote-sim/mote/sim/sweep"
)

// variations is a JSON object whose order counts: it is that of the columns, and of the runs.
type variations []sweep.Variation

// Schema implements huma.SchemaProvider.
func (variations) Schema(huma.Registry) *huma.Schema {
	number := &huma.Schema{Type: huma.TypeNumber}
	values := &huma.Schema{OneOf: []*huma.Schema{{Type: huma.TypeString}, {Type: huma.TypeArray, Items: number}}}
	return &huma.Schema{Type: huma.TypeObject, AdditionalProperties: values}
}

// UnmarshalJSON implements json.Unmarshaler, for data that has passed the schema.
func (v *variations) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if _, err := decoder.Token(); err != nil {
		return err
	}
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return err
		}
		var written json.RawMessage
		if err := decoder.Decode(&written); err != nil {
			return err
		}
		name, _ := key.(string)
		variation := sweep.Variation{Name: name}
		if json.Unmarshal(written, &variation.Values) != nil {
			variation.Values = string(bytes.Trim(written, "[]")) // Between its brackets, a list is already "a,b,c".
		}
		*v = append(*v, variation)
	}
	return nil
}
