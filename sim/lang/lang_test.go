package lang_test

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/mote-sim/mote/sim/lang"
)

var ignorePlaces = cmp.Options{cmpopts.IgnoreFields(lang.Node{}, "At"), cmpopts.EquateEmpty()}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func readText(t failer, text string, form lang.Form) lang.Code {
	t.Helper()
	code, err := lang.ReadText(text, form, names, limits)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return code
}

func readJSON(t failer, value any, form lang.Form) lang.Code {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatalf("%v", err)
	}
	code, err := lang.ReadJSON(data, form, names, limits)
	if err != nil {
		t.Fatalf("%v\n%s", err, data)
	}
	return code
}

func throughJSON(t failer, code lang.Code, form lang.Form) lang.Code {
	t.Helper()
	return readJSON(t, code.Tree(true), form)
}

func TestTableIsSortedAndExplained(t *testing.T) {
	for i, op := range lang.Operations {
		if i > 0 && lang.Operations[i-1].Name >= op.Name {
			t.Errorf("%s is out of order", op.Name)
		}
		if op.Help == "" || op.Syntax == "" || op.Allowed != lang.Allowed(op.Kind) {
			t.Errorf("%s lacks help or syntax, or is allowed in other places than its kind", op.Name)
		}
	}
	if got := lang.Allowed("neighbor").String(); got != "update, forces, events or metrics" {
		t.Errorf("neighbours are allowed in %s", got)
	}
}

func evaluate(node *lang.Node) float64 {
	if node.Value != nil {
		return node.Value[0]
	}
	in := func(name string) float64 { return evaluate(node.Inputs[name]) }
	switch node.Kind {
	case "unary":
		return -in("arg")
	case "select":
		return map[bool]float64{true: in("whenTrue"), false: in("whenFalse")}[in("cond") != 0]
	}
	a, b, truth := in("lhs"), in("rhs"), map[bool]float64{true: 1}
	return map[string]float64{
		"add": a + b, "sub": a - b, "mul": a * b, "div": a / b, "mod": math.Mod(a, b), "pow": math.Pow(a, b),
		"lt": truth[a < b], "eq": truth[a == b], "and": truth[a != 0 && b != 0], "or": truth[a != 0 || b != 0],
	}[node.Words["op"]]
}

func TestPrecedence(t *testing.T) {
	for text, want := range map[string]float64{
		"1 + 2 * 3": 7, "8 - 3 - 2": 3, "16 / 4 / 2": 2, "7 % 4 * 2": 6, "2 ^ 3 ^ 2": 512, "-2 ^ 2": -4, "(-2) ^ 2": 4,
		"2 ^ -1": 0.5, "2 * -3 ^ 2": -18, "1 -2": -1, "1 + 1 < 3": 1, "1 < 2 == 3 < 4": 1, "true || true && false": 1,
		"true ? 1 : false ? 2 : 3": 1, "1 < 0 ? 5 : 6 + 1": 7, "1 +\n 2\n * 3": 7, ".5 + 1. + 1E1": 11.5,
	} {
		if got := evaluate(readText(t, text, lang.FormExpression).Expr); got != want {
			t.Errorf("%s = %v, want %v", text, got, want)
		}
	}
}

func TestJSONAndTextMeanTheSame(t *testing.T) {
	for tree, text := range map[string]string{
		`[{"kind": "setVariable", "name": "k", "value": 2}, {"kind": "setVariable", "name": "k", "value": "k + gravity"}]`: "let k = 2; k = k + gravity",
		`["let k = 1", {"kind": "setAttribute", "attr": "k", "mode": "add", "value": true}]`:                               "let k = 1; k += true",
		`[{"kind": "if", "cond": "won", "then": ["let k = 1"]}, "k = 2"]`:                                                  "if won { let k = 1 }; k = 2",
		`["if won {", "kill()", "}", "else { pause() }"]`:                                                                  "if won { kill() } else { pause() }",
		`{"kind": "repeat", "count": 3, "index": "i", "body": "x += i"}`:                                                   "for i in 3 { x += i }",
		`{"kind": "setAttribute", "attr": "velocity", "value": {"vec": ["0", 1, "-mass"]}}`:                                "velocity = vec3(0, 1, -mass)",
		`{"kind": "setAttribute", "attr": "x", "value": {"kind": "attribute", "attr": "gravity"}}`:                         "x = gravity",
		`{"kind": "setAttribute", "attr": "x", "value": {"kind": "linkReduce", "op": "count", "attr": "size"}}`:            "x = link.count()",
		`{"kind": "setAttribute", "attr": "x", "value": {"kind": "constF32", "value": 3, "spelling": "pi"}}`:               "x = 3",
		`{"kind": "claim", "field": 0, "coord": "position"}`:                                                               "claim(0, position)",
		"[ // first\n\"x = 1\", /* beside */\n// above\n\"y = 2\"]":                                                        "// first\nx = 1 // beside\n// above\ny = 2",
	} {
		got, err := lang.ReadJSON([]byte(tree), lang.FormProgram, names, limits)
		if diff := cmp.Diff(readText(t, text, lang.FormProgram), got, ignorePlaces); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", tree, err, diff)
		}
	}
}

func TestBareNamesAreResolved(t *testing.T) {
	var kinds []string
	code := readText(t, "let k = k; x = vec4(k, gravity, heat, energy)", lang.FormProgram)
	for _, action := range code.Program {
		lang.Walk(action, func(node *lang.Node) { kinds = append(kinds, node.Kind+":"+lang.Title(node)) })
	}
	want := []string{
		"setVariable:setVariable", "attribute:k",
		"setAttribute:setAttribute", "vec4:vec4", "variable:k", "param:gravity", "patchCell:heat", "attribute:energy",
	}
	if !slices.Equal(kinds, want) {
		t.Errorf("got %v", kinds)
	}
}

func TestAFieldTakesAFormulaOrAProgram(t *testing.T) {
	for text, isFormula := range map[string]bool{
		"value == 1": true, "// note\nposition.x * 2": true, "value = 1": false, "let n = 1": false, "pause()": false, "// nothing": false,
	} {
		if code := readText(t, text, lang.FormEither); (code.Expr != nil) != isFormula {
			t.Errorf("%q: formula is %v", text, !isFormula)
		}
	}
}

func TestLimitsAreRefusedByName(t *testing.T) {
	for text, limit := range map[string]string{
		"x = " + strings.Repeat("(", 1<<20):        "max-nesting",
		"x = " + strings.Repeat("-", 1<<20):        "max-nesting",
		"x = " + strings.Repeat("2^", 1<<20):       "max-nesting",
		"x = " + strings.Repeat("a?b:", 1<<20):     "max-nesting",
		strings.Repeat("if a {", 1<<20):            "max-nesting",
		strings.Repeat("if a {} else ", 1<<20):     "max-nesting",
		"x = " + strings.Repeat("1+", 1<<20) + "1": "max-nodes",
		strings.Repeat("//\n", 1<<20):              "max-nodes",
	} {
		if _, err := lang.ReadText(text, lang.FormProgram, names, limits); err == nil || !strings.Contains(err.Error(), limit) {
			t.Errorf("%.20s…: %v", text, err)
		}
	}
}

func TestALongSumConvertsWithinTheNestingLimit(t *testing.T) {
	text := strings.Repeat("x + ", 2000) + "1"
	if got := throughJSON(t, readText(t, text, lang.FormExpression), lang.FormExpression).Text(); got != text {
		t.Errorf("got %.80s…", got)
	}
}
