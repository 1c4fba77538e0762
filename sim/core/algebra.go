package core

import "math"

// Op applies an arithmetic operation.
func (b *Builder) Op(op Op, args ...*Node) *Node {
	row := Ops[op]
	if row.Type == None {
		row.Type = args[len(args)-1].Type
	}
	var words [3]uint32
	constant := true
	for i, arg := range args {
		words[i], constant = arg.Word, constant && arg.IsConst()
	}
	if constant {
		return Constant(row.Type, row.Go(words[0], words[1], words[2]))
	}
	if simpler := b.simplify(op, args[0], args[min(1, len(args)-1)], args[len(args)-1]); simpler != nil {
		return simpler
	}
	return b.pure(&Node{Op: op, Type: row.Type, Args: args})
}

// simplify applies identities. x·0 is taken as 0 even for an infinite x: GPU drivers do so, and the engines must agree.
func (b *Builder) simplify(op Op, x, y, z *Node) *Node {
	switch op {
	case FAdd, UAdd, BitOr, BitXor, UMax:
		return choose(x.Is(0), y, choose(y.Is(0), x, nil))
	case FSub, USub, ShiftLeft, ShiftRight:
		return choose(y.Is(0), x, nil)
	case FMul, UMul, And:
		return choose(x.Is(0) || y.Is(1), x, choose(y.Is(0) || x.Is(1), y, nil))
	case Or:
		return choose(x.Is(1) || y.Is(0), x, choose(y.Is(1) || x.Is(0), y, nil))
	case BitAnd, UMin:
		return choose(x.Is(0), x, choose(y.Is(0), y, nil))
	case UDiv:
		return choose(y.Is(1), x, nil)
	case FDiv:
		if fraction, exponent := math.Frexp(y.Float()); y.IsConst() && math.Abs(fraction) == 0.5 && exponent > -100 && exponent < 100 {
			return b.Mul(x, F(1/y.Float()))
		}
	case FMin, FMax:
		return choose(Same(x, y), x, nil)
	case FLess:
		if x.Is(0) && y.Op == Sqrt {
			return b.Less(x, y.Args[0])
		}
	case Select:
		return choose(x.Is(1) || Same(y, z), y, choose(x.Is(0), z, nil))
	case Not, Neg:
		if x.Op == op {
			return x.Args[0]
		}
	case ToBits, FromBits:
		if x.Op == ToBits+FromBits-op {
			return x.Args[0]
		}
	}
	return nil
}

func magnitudeOf(n *Node) float64 {
	switch n.Op {
	case FAdd, FSub:
		return n.Args[0].magnitude + n.Args[1].magnitude
	case FMul:
		return n.Args[0].magnitude * n.Args[1].magnitude
	case FDiv:
		if n.Args[1].IsConst() {
			return n.Args[0].magnitude / n.Args[1].magnitude
		}
	case Neg, Abs, Rounded:
		return n.Args[0].magnitude
	case Sqrt:
		return math.Sqrt(n.Args[0].magnitude)
	case Sin, RoughSin, Cos:
		return 1
	case Atan2:
		return math.Pi
	}
	return math.Inf(1)
}

// smallAngle is the range in which hardware sines are within about 1e-6 without help.
const smallAngle = 8

func (b *Builder) angle(x *Node) *Node {
	if x.magnitude <= smallAngle {
		return b.roughly(x)
	}
	return b.Op(Angle, x)
}

// roughly drops the refinement of a neighbour's distance, whose last bit a sine would lose anyway.
func (b *Builder) roughly(x *Node) *Node {
	switch {
	case x.Op == Sqrt && x.Args[0].Op == Distance:
		return b.Mul(x.Args[0], b.InvSqrtOrZero(x.Args[0]))
	case x.Op == FMul && (x.Args[0].IsConst() || x.Args[1].IsConst()):
		return b.Mul(b.roughly(x.Args[0]), b.roughly(x.Args[1]))
	}
	return x
}

// InvSqrtOrZero is the factor that normalises a vector, given its squared length.
func (b *Builder) InvSqrtOrZero(x *Node) *Node {
	return b.Select(b.Less(F(0), x), b.Op(InvSqrt, x), F(0))
}

// Sin is accurate for any angle. In a walk, which runs it hundreds of times a particle, it is the bare instruction.
func (b *Builder) Sin(x *Node) *Node {
	if x.Inner {
		return b.Op(RoughSin, b.angle(x))
	}
	return b.Op(Sin, b.angle(x))
}

// Cos is accurate for any angle.
func (b *Builder) Cos(x *Node) *Node { return b.Op(Cos, b.angle(x)) }

func (b *Builder) typed(float, whole Op, x, y *Node) *Node {
	if x.Type == F32 {
		return b.Op(float, x, y)
	}
	return b.Op(whole, x, y)
}

// Add is x + y, for floats or whole numbers, as are the operations below.
func (b *Builder) Add(x, y *Node) *Node { return b.typed(FAdd, UAdd, x, y) }

// Sub is x - y.
func (b *Builder) Sub(x, y *Node) *Node { return b.typed(FSub, USub, x, y) }

// Mul is x · y.
func (b *Builder) Mul(x, y *Node) *Node { return b.typed(FMul, UMul, x, y) }

// Div is x / y.
func (b *Builder) Div(x, y *Node) *Node { return b.typed(FDiv, UDiv, x, y) }

// Mod is x modulo y.
func (b *Builder) Mod(x, y *Node) *Node { return b.typed(FMod, UMod, x, y) }

// Min is the smaller of x and y.
func (b *Builder) Min(x, y *Node) *Node { return b.typed(FMin, UMin, x, y) }

// Max is the larger of x and y.
func (b *Builder) Max(x, y *Node) *Node { return b.typed(FMax, UMax, x, y) }

// Less is x < y.
func (b *Builder) Less(x, y *Node) *Node { return b.typed(FLess, ULess, x, y) }

// AtMost is x ≤ y.
func (b *Builder) AtMost(x, y *Node) *Node { return b.typed(FAtMost, UAtMost, x, y) }

// Equal is x = y, for any type.
func (b *Builder) Equal(x, y *Node) *Node {
	if x.Type == Bool {
		x, y = b.Bits(x), b.Bits(y)
	}
	return b.typed(FEqual, UEqual, x, y)
}

// MulAdd is x · y + z.
func (b *Builder) MulAdd(x, y, z *Node) *Node { return b.Add(b.Mul(x, y), z) }

// Clamp is x held between low and high.
func (b *Builder) Clamp(x, low, high *Node) *Node { return b.Min(b.Max(x, low), high) }

// And is the conjunction.
func (b *Builder) And(x, y *Node) *Node { return b.Op(And, x, y) }

// Or is the disjunction.
func (b *Builder) Or(x, y *Node) *Node { return b.Op(Or, x, y) }

// Not is the negation.
func (b *Builder) Not(x *Node) *Node { return b.Op(Not, x) }

// Select is x when the condition holds, and otherwise y.
func (b *Builder) Select(condition, x, y *Node) *Node { return b.Op(Select, condition, x, y) }

// Float converts a whole number or a bool.
func (b *Builder) Float(x *Node) *Node {
	if x.Type == Bool {
		return b.Select(x, F(1), F(0))
	}
	return b.Op(ToFloat, x)
}

// Whole is the floor of a float, held between 0 and limit.
func (b *Builder) Whole(x *Node, limit int) *Node {
	return b.Min(b.Op(FloorWhole, b.Max(x, F(0))), U(limit))
}

// Finite tests the bits, because drivers take x != x to be false.
func (b *Builder) Finite(x *Node) *Node {
	return b.Less(b.Op(BitAnd, b.Bits(x), U(0x7fffffff)), U(0x7f800000))
}
