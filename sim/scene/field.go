package scene

import (
	"errors"

	"github.com/mote-sim/mote/sim/jsonc"
	"github.com/mote-sim/mote/sim/lang"
	"github.com/mote-sim/mote/sim/rle"
)

// writtenField is a field, and the pattern that is still to join its cells.
type writtenField struct {
	Field
	pattern []Cell
}

var field = convert(object(func(f *writtenField) []key {
	return []key{
		bind("name", &f.Name, text, required, "How programs refer to it."),
		bind("size", &f.Size, wholeFrom1.pair("[nx, nz]"), "[128, 128]", "Cells along X and along Z."),
		bind("init", &f.Init, fieldProgram, none, "Each cell's value at step 0: a formula, or a program that assigns value."),
		bind("update", &f.Update, fieldProgram, none, "Each cell's next value: a formula, or a program that assigns value."),
		bind("diffuse", &f.Diffuse, fraction.orParam(), "0", "The share of a cell's value that spreads to the 8 around it at each step."),
		bind("decay", &f.Decay, fraction.orParam(), "0", "The share of a cell's value that is lost at each step."),
		bind("values", &f.Values, singles, none,
			"Every cell's value, set after init. Cell (i, j) is at index j·nx + i."),
		bind("cells", &f.Cells, list(cell), none, "[i, j, value] for single cells, set after init and values."),
		bind("rle", &f.pattern, pattern, none, "A pattern in Life's run-length encoding, whose live cells are set last."),
		bind("render", &f.Render, fieldRender, "{}", "How the field is drawn."),
	}
}).then(func(_ *decoder, v *jsonc.Value, f *writtenField) {
	f.At, f.Cells = v.Place(), append(f.Cells, f.pattern...)
	switch cells := int(f.Size[0].Value) * int(f.Size[1].Value); {
	case len(f.Values) == 0:
	case f.Size[0].Param != "" || f.Size[1].Param != "":
		v.Get("values").Report("a field with values needs a fixed size, not a param")
	case len(f.Values) != cells:
		v.Get("values").Report("the field has %d cells, and there are %d values", cells, len(f.Values))
	}
}), func(f writtenField) *Field { return &f.Field })

var fieldProgram = convert(code(lang.FormEither, lang.InField, "programOrFormula"), func(c lang.Code) lang.Program {
	if c.Expr == nil {
		return c.Program
	}
	return lang.Program{{
		Kind: "setAttribute", At: c.Expr.At,
		Words:  map[string]string{"attr": "value", "mode": "overwrite"},
		Inputs: map[string]*lang.Node{"value": c.Expr},
	}}
})

var cell = kind[Cell]{
	schema: tuple(anyNumber.literal(), 3, "").schema,
	read: func(_ *decoder, v *jsonc.Value) Cell {
		if v.Len() != 3 {
			v.Mismatch("[i, j, value]")
			return Cell{}
		}
		return Cell{At: v.Place(), X: int(wholeFrom0.read(v.At(0))), Z: int(wholeFrom0.read(v.At(1))), Value: v.At(2).Float()}
	},
}

type placedPattern struct {
	text  string
	at    []int
	cells []Cell
}

// bytesPerPatternCell lets patterns expand to about twice the cells that a document could list one by one.
const bytesPerPatternCell = 4

var pattern = convert(object(func(p *placedPattern) []key {
	return []key{
		bind("pattern", &p.text, text, required, "b is a dead cell, o a live one and $ the next row, each after an optional count: bo$2bo$3o! is a glider."),
		bind("at", &p.at, tuple(wholeFrom0.integer(), 2, "[i, j]"), "[0, 0]", "The cell of the pattern's first row and column."),
	}
}).then(func(d *decoder, v *jsonc.Value, p *placedPattern) {
	written := v.Get("pattern")
	parsed, err := rle.Parse(p.text)
	if fault := (*rle.Fault)(nil); errors.As(err, &fault) {
		v.Faults.Report(written.Locator()(fault.Offset), "%s", fault.Message)
		return
	}
	at, most := written.Place(), d.limits.DocumentBytes/bytesPerPatternCell
	if d.patternCells += parsed.Population; d.patternCells > most {
		written.Report("the patterns have more than %d live cells (a quarter of limit max-document-bytes)", most)
		return
	}
	p.cells = make([]Cell, 0, parsed.Population)
	for _, run := range parsed.Runs {
		for i := range run.Length {
			p.cells = append(p.cells, Cell{At: at, X: p.at[0] + run.X + i, Z: p.at[1] + run.Y, Value: float64(run.State)})
		}
	}
}), func(p placedPattern) []Cell { return p.cells })
