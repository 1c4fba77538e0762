package scene_test

import (
	"bytes"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/tailscale/hujson"

	"github.com/mote-sim/mote/sim/scene"
)

func plainJSON(t *testing.T, source []byte) any {
	t.Helper()
	standard, err := hujson.Standardize(bytes.Clone(source))
	if err != nil {
		t.Fatal(err)
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(standard))
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func TestAnIndependentValidatorAgreesWithDecode(t *testing.T) {
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("scene.json", plainJSON(t, scene.Schema())); err != nil {
		t.Fatal(err)
	}
	schema, err := compiler.Compile("scene.json")
	if err != nil {
		t.Fatal(err)
	}
	for name, source := range exampleSources(t) {
		for _, form := range [][]byte{source, format(t, source, scene.AsTree)} {
			if err := schema.Validate(plainJSON(t, form)); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
	for _, source := range []string{
		`{"sytems": []}`, `{"dt": 0}`, `{"background": "red"}`, `{"systems": [{}]}`, inSystem(`"count": 1.5`),
		inSystem(`"forces": [{"kind": "unary", "op": "sin"}]`), inSystem(`"init": [{"kind": "time"}]`),
		`{"camera": {"behaviors": [{"type": "spin", "radius": 1}]}}`,
	} {
		if schema.Validate(plainJSON(t, []byte(source))) == nil || faultsOf(source, scene.DefaultLimits) == nil {
			t.Errorf("%s is accepted", source)
		}
	}
}
