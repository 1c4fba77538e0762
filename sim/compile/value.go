package compile

import (
	"fmt"
	"strings"

	"github.com/mote-sim/mote/sim/core"
	"github.com/mote-sim/mote/sim/lang"
)

// value is a checked expression: one bool, or one to four floats.
type value []*core.Node

func build(width int, part func(i int) *core.Node) value {
	v := make(value, width)
	for i := range v {
		v[i] = part(i)
	}
	return v
}

func constants(parts ...float64) value {
	return build(len(parts), func(i int) *core.Node { return core.F(parts[i]) })
}

func (v value) isBool() bool { return v[0].Type == core.Bool }

func (v value) typeName() string {
	if v.isBool() {
		return "bool"
	}
	return widthName(len(v))
}

func widthName(width int) string {
	if width == 1 {
		return "f32"
	}
	return fmt.Sprint("vec", width)
}

// at is a component; a scalar stands for all of them.
func (v value) at(i int) *core.Node { return v[min(i, len(v)-1)] }

func (v value) each(f func(*core.Node) *core.Node) value {
	return build(len(v), func(i int) *core.Node { return f(v[i]) })
}

// zip combines two values by component.
func zip(a, b value, f func(x, y *core.Node) *core.Node) value {
	return build(max(len(a), len(b)), func(i int) *core.Node { return f(a.at(i), b.at(i)) })
}

func (t *thread) scale(v value, factor *core.Node) value { return zip(v, value{factor}, t.Mul) }

// advance is from + rate·amount.
func (t *thread) advance(from, rate value, amount float64) value {
	return zip(from, t.scale(rate, core.F(amount)), t.Add)
}

func (t *thread) choose(condition *core.Node, a, b value) value {
	return zip(a, b, func(x, y *core.Node) *core.Node { return t.Select(condition, x, y) })
}

func sameValue(a, b value) bool {
	for i := range a {
		if len(a) != len(b) || !core.Same(a[i], b[i]) {
			return false
		}
	}
	return true
}

// numbers checks an expression that must be a number or a vector.
func (t *thread) numbers(n *lang.Node, what string) value {
	v := t.expr(n)
	if v.isBool() {
		t.fail(n.At, "write f32(…) to turn it into 1 or 0", "%s must be a number, but this is a bool", what)
	}
	return v
}

// vector checks an expression that must have a certain width.
func (t *thread) vector(n *lang.Node, what string, width int) value {
	v := t.numbers(n, what)
	if len(v) != width {
		suggestion := fmt.Sprintf("build one with %s(…)", widthName(width))
		if width == 1 {
			suggestion = "take one component, such as .x, or its length(…)"
		}
		t.fail(n.At, suggestion, "%s must be %s, but this is %s", what, widthName(width), v.typeName())
	}
	return v
}

func (t *thread) scalar(n *lang.Node, what string) *core.Node { return t.vector(n, what, 1)[0] }

// condition checks a bool; an absent one is true.
func (t *thread) condition(n *lang.Node, what string) *core.Node {
	if n == nil {
		return core.B(true)
	}
	v := t.expr(n)
	if !v.isBool() {
		t.fail(n.At, "compare it with something, as in … > 0", "%s must be a bool, but this is %s", what, v.typeName())
	}
	return v[0]
}

func inputTitle(n *lang.Node, input string) string {
	return fmt.Sprintf("the %s of %s", input, lang.Title(n))
}

func (t *thread) scalarInput(n *lang.Node, input string) *core.Node {
	return t.scalar(n.Inputs[input], inputTitle(n, input))
}

// operands checks inputs that must be scalars or vectors of one width, and returns that width.
func (t *thread) operands(n *lang.Node, inputs ...string) ([]value, int) {
	values := make([]value, len(inputs))
	for i, input := range inputs {
		values[i] = t.numbers(n.Inputs[input], "an operand of "+lang.Title(n))
	}
	return values, t.commonWidth(n, values...)
}

func (t *thread) commonWidth(n *lang.Node, values ...value) int {
	width := 1
	for _, v := range values {
		if len(v) != 1 && width != 1 && len(v) != width {
			t.fail(n.At, "pick components, as in p.xz, so that they match", "%s cannot mix %s and %s", lang.Title(n), widthName(width), v.typeName())
		}
		width = max(width, len(v))
	}
	return width
}

// channels turns a swizzle into the indices of components.
func (t *thread) channels(n *lang.Node, width int) []int {
	letters := n.Words["channels"]
	set := "xyzw"
	if strings.ContainsAny(letters, "rgba") {
		set = "rgba"
	}
	if len(letters) < 1 || len(letters) > 4 {
		t.fail(n.At, "", "a swizzle takes one to four of xyzw or rgba, not %q", letters)
	}
	var indices []int
	for _, letter := range letters {
		index := strings.IndexRune(set[:width], letter)
		if index < 0 {
			t.fail(n.At, "it has "+strings.Join(strings.Split(set[:width], ""), ", "), "%s has no component %q", widthName(width), string(letter))
		}
		indices = append(indices, index)
	}
	return indices
}

// index rounds a float, and holds it below count.
func (t *thread) index(x *core.Node, count int) *core.Node {
	return t.Whole(t.Op(core.Round, x), count-1)
}

// idOrNone turns an id plus one, where zero is none, into the float that programs see.
func (t *thread) idOrNone(idPlusOne *core.Node) *core.Node {
	return t.Sub(t.Float(idPlusOne), core.F(1))
}
