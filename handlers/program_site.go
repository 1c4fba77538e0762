package handlers

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mote-sim/mote/sim/diag"
	"github.com/mote-sim/mote/sim/fault"
	"github.com/mote-sim/mote/sim/jsonc"
	"github.com/mote-sim/mote/sim/lang"
	"github.com/mote-sim/mote/sim/splice"
)

// codeKey is a kind of place in a scene that holds code. The first group of its pattern is the path of its owner.
type codeKey struct {
	pattern *regexp.Regexp
	form    lang.Form
	context lang.Context
	// result is the type of a formula there; optional says that the key may be left out.
	result   string
	optional bool
}

const (
	systemPath = `^(systems\[\d+\])`
	rowPath    = systemPath + `(?:\.particles\[\d+\])?`
	metricPath = `^(metrics[.\[].+)`
)

var codeKeys = []codeKey{
	{regexp.MustCompile(systemPath + `\.init$`), lang.FormProgram, lang.InInit, "", true},
	{regexp.MustCompile(systemPath + `\.update$`), lang.FormProgram, lang.InUpdate, "", true},
	{regexp.MustCompile(rowPath + `\.forces\[\d+\]$`), lang.FormExpression, lang.InForce, "vec3", false},
	{regexp.MustCompile(rowPath + `\.events\[\d+\]\.when$`), lang.FormExpression, lang.InEvent, "bool", true},
	{regexp.MustCompile(rowPath + `\.events\[\d+\]\.actions\[\d+\]\.program$`), lang.FormProgram, lang.InEvent, "", false},
	{regexp.MustCompile(`^(patchFields\[\d+\])\.(?:init|update)$`), lang.FormEither, lang.InField, "f32", true},
	{regexp.MustCompile(metricPath + `\.of$`), lang.FormExpression, lang.InMetric, "f32", true},
	{regexp.MustCompile(metricPath + `\.where$`), lang.FormExpression, lang.InMetric, "bool", true},
	{regexp.MustCompile(metricPath + `\.expr$`), lang.FormExpression, lang.InGlobal, "f32", false},
	{regexp.MustCompile(`^()stopWhen$`), lang.FormExpression, lang.InGlobal, "bool", true},
}

// codeSite is one such place in a document, which need only be valid JSON: programs stay editable while a scene is broken.
type codeSite struct {
	codeKey
	path string
	// value and layout are nil when the document has none.
	value, layout *jsonc.Value
	layoutPath    string
	scope         codeScope
}

// codeScope holds the names that code at a site can use.
type codeScope struct {
	Context         string         `json:"context"`
	Attributes      []lang.Builtin `json:"attributes"`
	OtherAttributes []lang.Builtin `json:"otherAttributes"`
	Params          []string       `json:"params"`
	Fields          []string       `json:"fields"`
	Metrics         []string       `json:"metrics"`
	Systems         []string       `json:"systems"`
	Entities        []string       `json:"entities"`
}

func findSite(root *jsonc.Value, path string) (*codeSite, error) {
	index := slices.IndexFunc(codeKeys, func(key codeKey) bool { return key.pattern.MatchString(path) })
	if index < 0 {
		return nil, fault.New(fault.Invalid, "%s is not the path of a program or a formula", diag.Quote(path))
	}
	site := &codeSite{codeKey: codeKeys[index], path: path, value: splice.Find(root, path)}
	parent := path[:max(strings.LastIndexByte(path, '.'), 0)]
	if holder := splice.Find(root, parent); holder == nil || holder.Kind() != jsonc.Map || site.value == nil && strings.HasSuffix(path, "]") {
		return nil, diag.List{{Place: diag.Place{Line: 1, Column: 1, Path: path}, Message: "the scene has no " + path}}
	}

	ownerPath := site.pattern.FindStringSubmatch(path)[1]
	owner, layoutKey := splice.Find(root, ownerPath), path
	if name := textAt(owner, "name"); name != "" && ownerPath != "" {
		// A name outlasts an index when systems are reordered.
		layoutKey = name + path[len(ownerPath):]
	}
	site.layoutPath = splice.Key("layout", layoutKey)
	site.layout = splice.Find(root, site.layoutPath)

	system := owner
	if site.context == lang.InMetric {
		if system = namedIn(root.Get("systems"), textAt(owner, "system")); owner.Get("field") != nil {
			site.context = lang.InFieldMetric
		}
	}
	site.scope = scopeAt(root, site.context, system)
	return site, nil
}

func (site *codeSite) names() lang.Names {
	names := lang.Names{Params: site.scope.Params, Fields: site.scope.Fields}
	if site.context == lang.InGlobal {
		names.Metrics = site.scope.Metrics
	}
	return names
}

var cellValues = []string{"value", "cellX", "cellZ"}

func scopeAt(root *jsonc.Value, context lang.Context, system *jsonc.Value) codeScope {
	contextName, _ := context.MarshalJSON()
	scope := codeScope{
		Context:    strings.Trim(string(contextName), `[]"`),
		Attributes: []lang.Builtin{},
		Params:     keysOfObject(root.Get("params")),
		Metrics:    keysOfObject(root.Get("metrics")),
		Fields:     namesOfList(root.Get("patchFields")),
		Systems:    namesOfList(root.Get("systems")),
		Entities:   namesOfList(root.Get("entities")),
	}
	if !slices.Contains(scope.Entities, "camera") {
		scope.Entities = append(scope.Entities, "camera")
	}
	var ofParticles, ofCells []lang.Builtin
	for _, builtin := range lang.Builtins {
		if !slices.Contains(cellValues, builtin.Name) {
			ofParticles = append(ofParticles, builtin)
		}
		if slices.Contains(cellValues, builtin.Name) || builtin.Name == "position" {
			builtin.Writable = builtin.Name == "value"
			ofCells = append(ofCells, builtin)
		}
	}
	switch context {
	case lang.InGlobal:
	case lang.InField, lang.InFieldMetric:
		scope.Attributes = ofCells
	default:
		scope.Attributes = withAttributesOf(ofParticles, system)
	}
	scope.OtherAttributes = ofParticles
	for _, each := range elementsOf(root.Get("systems")) {
		scope.OtherAttributes = withAttributesOf(scope.OtherAttributes, each)
	}
	return scope
}

func withAttributesOf(known []lang.Builtin, system *jsonc.Value) []lang.Builtin {
	known = slices.Clip(known)
	if system == nil {
		return known
	}
	for _, initial := range membersOfObject(system.Get("attributes")) {
		attribute := lang.Builtin{Name: initial.Key, Type: "f32", Writable: true, Help: "An attribute of " + textAt(system, "name") + "."}
		if width := initial.Len(); width >= 2 && width <= 4 {
			attribute.Type = "vec" + strconv.Itoa(width)
		} else if strings.HasPrefix(initial.Literal(), `"#`) {
			attribute.Type = "vec3"
		}
		if !slices.ContainsFunc(known, func(other lang.Builtin) bool { return other.Name == attribute.Name }) {
			known = append(known, attribute)
		}
	}
	return known
}

// The readers below pass over whatever is missing or of the wrong kind; saying so is the checker's job.

func textAt(object *jsonc.Value, key string) string {
	if object == nil || object.Get(key) == nil || object.Get(key).Kind() != jsonc.String {
		return ""
	}
	return object.Get(key).String()
}

func elementsOf(list *jsonc.Value) (elements []*jsonc.Value) {
	for i := 0; list != nil && i < list.Len(); i++ {
		elements = append(elements, list.At(i))
	}
	return elements
}

func membersOfObject(object *jsonc.Value) []*jsonc.Value {
	if object == nil || object.Kind() != jsonc.Map {
		return nil
	}
	return slices.Collect(object.Members())
}

func keysOfObject(object *jsonc.Value) []string {
	keys := []string{}
	for _, member := range membersOfObject(object) {
		keys = append(keys, member.Key)
	}
	return keys
}

func namesOfList(list *jsonc.Value) []string {
	names := []string{}
	for _, element := range elementsOf(list) {
		if name := textAt(element, "name"); name != "" {
			names = append(names, name)
		}
	}
	return names
}

func namedIn(list *jsonc.Value, name string) *jsonc.Value {
	for _, element := range elementsOf(list) {
		if textAt(element, "name") == name {
			return element
		}
	}
	return nil
}
