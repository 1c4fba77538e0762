package editor

import (
	"strings"
	"unicode"
)

// look is how the form departs from the schema at one place. A key without one still gets its control.
type look struct {
	label string
	// placeholder says what applies when the key has no default.
	placeholder string
	// parts names the components of a vector.
	parts string
	// order lists the keys that come first.
	order string
	// seldom lists the keys that stay folded under More until they are written.
	seldom string
	// omit lists the keys that the outline covers, or that are not the user's to set.
	omit string
	// folded sections start closed.
	folded bool
	// line lays an object's first keys side by side.
	line string
}

// looks is by the last keys of a path, without indexes; the longest match wins.
var looks = map[string]look{
	"scene": {
		order: "description seed dt background stopWhen world camera",
		omit:  "$schema version name params systems patchFields entities metrics layout",
	},
	"systems": {
		order: "count capacity integrator emitter particles init update forces ground events render attributes",
		omit:  "name",
	},
	"patchFields":        {order: "size diffuse decay init update render", seldom: "values", omit: "name"},
	"entities":           {omit: "name"},
	"particles":          {seldom: "rgb color breed alpha size rotation age max_age scratch forces events"},
	"events":             {order: "name id enabled repeat triggered conditions conditionLogic when actions", seldom: "id triggered"},
	"behaviors":          {seldom: "id start"},
	"patchFields.render": {order: "visible colormap range opacity blend smooth"},
	"conditions":         {line: "variable operator value"},
	"actions":            {line: "type payload"},

	"dt":              {label: "Step (s)", placeholder: "1/60"},
	"capacity":        {placeholder: "automatic"},
	"integrator":      {placeholder: "automatic"},
	"init":            {label: "Init"},
	"conditionLogic":  {label: "Needs"},
	"events.when":     {placeholder: "or a formula"},
	"triggered":       {label: "Starts spent"},
	"stopWhen":        {placeholder: "never"},
	"metrics.where":   {placeholder: "all"},
	"metrics.op":      {label: "Reduction"},
	"metrics.expr":    {label: "Formula"},
	"lifetime":        {parts: "min max"},
	"speed":           {parts: "min max"},
	"range":           {parts: "low high"},
	"size":            {parts: "x z"},
	"at":              {parts: "i j"},
	"edges":           {parts: "from to weight"},
	"cells":           {parts: "i j value", folded: true},
	"values":          {folded: true},
	"rgb":             {label: "RGB", parts: "r g b"},
	"particles.color": {label: "Colour", parts: "r g b breed"},
	"color":           {label: "Colour"},
	"colors":          {label: "Custom colours"},
	"colormap":        {label: "Colour map"},
	"linkColor":       {label: "Link colour"},
	"center":          {label: "Centre"},
	"center_point":    {label: "Centre point"},
	"fov":             {label: "Field of view"},
	"rle":             {label: "Life pattern"},
	"slotsPerAgent":   {label: "Slots"},
	"spatialHash":     {label: "Neighbour search"},
	"orient_to_path":  {label: "Face ahead"},
	"surface_y":       {label: "Surface Y"},
}

// optionLabels are for choices whose values do not speak for themselves.
var optionLabels = map[string]string{"AND": "all conditions (AND)", "OR": "any condition (OR)", "changeColor": "change colour"}

func lookOf(trail []string) look {
	for from := range trail {
		if found, ok := looks[strings.Join(trail[from:], ".")]; ok {
			return found
		}
	}
	return look{}
}

// words spells a key for people: halfExtents and half_extents both become "half extents".
func words(key string) string {
	var spelled strings.Builder
	for _, r := range strings.ReplaceAll(key, "_", " ") {
		if unicode.IsUpper(r) {
			spelled.WriteByte(' ')
		}
		spelled.WriteRune(unicode.ToLower(r))
	}
	return spelled.String()
}

func title(key string) string { return capital(words(key)) }

func capital(text string) string {
	for _, first := range text {
		return string(unicode.ToUpper(first)) + text[len(string(first)):]
	}
	return ""
}
