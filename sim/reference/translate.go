package reference

import (
	"math"
	"sync/atomic"

	"github.com/mote-sim/mote/sim/core"
)

// code runs some statements, and says how control leaves them.
type code func(*thread) flow

type flow uint8

const (
	onward flow = iota
	broke
	returned
)

// instruction is one operation from registers to a register.
type instruction struct {
	do          func(a, b, c uint32) uint32
	to, a, b, c int
}

func (m *machine) translate(source *core.Kernel) *kernel {
	k := &kernel{Kernel: source, machine: m, leaves: map[leaf]int{}, registers: map[*core.Node]int{}}
	k.leaf(core.Index, 0)
	k.body = k.block(source.Body)
	return k
}

func (k *kernel) leaf(op core.Op, word uint32) int {
	if op == core.Distance {
		word = 0
	}
	if _, ok := k.leaves[leaf{op, word}]; !ok {
		k.leaves[leaf{op, word}] = k.count
		k.count++
	}
	return k.leaves[leaf{op, word}]
}

func (k *kernel) register(n *core.Node) int {
	switch {
	case n.IsLeaf():
		return k.leaf(n.Op, n.Word)
	case n.Op == core.ToBits || n.Op == core.FromBits:
		return k.register(n.Args[0])
	}
	if _, ok := k.registers[n]; !ok {
		k.registers[n] = k.count
		k.count++
	}
	return k.registers[n]
}

func identity(a, _, _ uint32) uint32 { return a }

// block runs stretches of arithmetic in one loop, and gives every other statement a closure.
func (k *kernel) block(block []*core.Node) code {
	type stretch struct {
		instructions []instruction
		then         code
	}
	stretches := []stretch{{}}
	for _, n := range block {
		var args [3]int
		for i, arg := range n.Args[:min(len(n.Args), 3)] {
			args[i] = k.register(arg)
		}
		last := &stretches[len(stretches)-1]
		switch {
		case n.Op == core.ToBits || n.Op == core.FromBits:
		case n.Op > core.Walk:
			last.instructions = append(last.instructions, instruction{core.Ops[n.Op].Go, k.register(n), args[0], args[1], args[2]})
		case n.Op == core.Declare:
			last.instructions = append(last.instructions, instruction{do: identity, to: k.register(n), a: args[0]})
		case n.Op == core.Get:
			last.instructions = append(last.instructions, instruction{do: identity, to: k.register(n), a: k.register(n.Var)})
		case n.Op == core.Set:
			last.instructions = append(last.instructions, instruction{do: identity, to: k.register(n.Var), a: args[0]})
		case n.Table != nil:
			last.then = k.access(n, args)
			stretches = append(stretches, stretch{})
		default:
			last.then = k.statement(n, args[0])
			stretches = append(stretches, stretch{})
		}
	}
	return func(t *thread) flow {
		r := t.registers
		for s := range stretches {
			for _, i := range stretches[s].instructions {
				r[i.to] = i.do(r[i.a], r[i.b], r[i.c])
			}
			if then := stretches[s].then; then != nil {
				if left := then(t); left != onward {
					return left
				}
			}
		}
		return onward
	}
}

func effect(do func(t *thread)) code {
	return func(t *thread) flow {
		do(t)
		return onward
	}
}

func (k *kernel) statement(n *core.Node, arg int) code {
	own, named := k.machine.systems[k.System], k.machine.systems[n.System]
	switch n.Op {
	case core.If:
		branches := [2]code{k.block(n.Else), k.block(n.Body)}
		return func(t *thread) flow { return branches[t.registers[arg]](t) }
	case core.Loop:
		body := k.block(n.Body)
		return func(t *thread) flow {
			for {
				switch body(t) {
				case broke:
					return onward
				case returned:
					return returned
				}
			}
		}
	case core.Break:
		return func(*thread) flow { return broke }
	case core.Return:
		return func(*thread) flow { return returned }
	case core.SetColumn:
		return effect(func(t *thread) { own.columns[n.Word][t.index] = t.registers[arg] })
	case core.SetAlive:
		return effect(func(t *thread) { own.alive[t.index] = n.Word == 1 })
	case core.Extent:
		to := k.register(n)
		return effect(func(t *thread) { t.registers[to] = uint32(named.extent) })
	case core.Resize:
		return effect(func(t *thread) { named.extent = int(t.registers[arg]) })
	case core.Reduce:
		return effect(func(t *thread) {
			t.totals[n.Word] = combine(k.Reductions[n.Word].Combine, t.totals[n.Word], float64(math.Float32frombits(t.registers[arg])))
		})
	}
	return k.walk(n)
}

func (k *kernel) access(n *core.Node, args [3]int) code {
	table, to := k.machine.tables[n.Table], k.register(n)
	return func(t *thread) flow {
		r := t.registers
		word := &(*table)[r[args[0]]]
		switch n.Op {
		case core.Load:
			r[to] = *word
		case core.Store:
			*word = r[args[1]]
		case core.AtomicAdd:
			r[to] = atomic.AddUint32(word, r[args[1]]) - r[args[1]]
		case core.AtomicOr:
			r[to] = atomic.OrUint32(word, r[args[1]])
		case core.AtomicMax:
			r[to] = atomicMax(word, r[args[1]])
		case core.AtomicSwapIf:
			atomic.CompareAndSwapUint32(word, r[args[1]], r[args[2]])
		}
		return onward
	}
}

func atomicMax(word *uint32, value uint32) uint32 {
	for {
		if old := atomic.LoadUint32(word); old >= value || atomic.CompareAndSwapUint32(word, old, value) {
			return old
		}
	}
}
