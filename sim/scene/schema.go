package scene

import (
	"sync"

	"github.com/mote-sim/mote/sim/jsonc"
	"github.com/mote-sim/mote/sim/lang"
)

// Schema returns the document's JSON Schema, which comes from the tables that Decode reads by. Do not change it.
func Schema() []byte { return schema() }

var schema = sync.OnceValue(func() []byte {
	hex := jsonc.Of("type", "string", "pattern", "^#([0-9a-fA-F]{3}){1,2}$")
	definitions := append(jsonc.Of("vec3", vec3Parts.schema(), "color", jsonc.Of("anyOf", []any{hex, ref("vec3")})), lang.SchemaDefinitions()...)
	root := append(jsonc.Of("$schema", "https://json-schema.org/draft/2020-12/schema", "title", "Mote scene"), objectSchema(new(Scene).keys())...)
	return append(jsonc.Write(root.With("$defs", definitions), ""), '\n')
})
