package compile

import "github.com/mote-sim/mote/sim/core"

// LogLength is how many firings are logged.
const LogLength = 1000

// The words of an entry of Model.Log.
const (
	LogStep = iota
	LogSystem
	LogEvent
	LogParticle
	// LogFraction is how far through the step the threshold was crossed, or negative.
	LogFraction
	LogPosition
	LogWords = LogPosition + 3
)

// firings is where particles leave what the log needs, until one thread collects them in id order at the step's end.
// That thread finds them through three levels of bitmap, so its work follows the log's length, not the population.
type firings struct {
	*actor
	// notes has rows of a word for each particle: the events fired, then positions and fractions.
	notes *core.Table
	marks *core.Table
	// levels has where each bitmap starts in marks, finest first, and where the last ends.
	levels [4]int
	// directory gives each event's position row and fraction row in notes.
	directory *core.Table
	rows      int
	// fired holds variables with a bit for each firing since the last flush.
	fired value
	// Events share their position rows until one of them may have moved the particle.
	positionRow int
	moved       bool
	// fractionRows is by an event's place in its explicit particle's list, since those events never meet.
	fractionRows map[int]int
}

func (a *actor) openLog() *firings {
	s := a.self
	f := &firings{actor: a, rows: len(s.spent), moved: true, fractionRows: map[int]int{}}
	for level, words := 0, s.Core.Capacity; level < 3; level++ {
		words = (words + 31) / 32
		f.levels[level+1] = f.levels[level] + words
	}
	f.marks = a.table("marks", "firing marks of "+s.Name, f.levels[3]+1)
	f.directory = a.table("directory", "event directory of "+s.Name, 2*len(s.Events))
	f.directory.Data = make([]uint32, f.directory.Len)
	f.addRows(0)
	f.fired = build(len(s.spent), func(int) *core.Node { return a.Var(core.U(0)) })
	a.Log, a.Logged = a.table("log", "event log", LogLength*LogWords), a.Control.word("logged")
	s.firings = f
	return f
}

func (f *firings) addRows(count int) int {
	f.rows += count
	f.notes = f.table("notes", "firings of "+f.self.Name, f.rows*f.self.Core.Capacity)
	return f.rows - count
}

func (f *firings) fractionRow(index int) int {
	events, place := f.self.Events, index
	if row := events[index].row; row >= 0 {
		for place = -1; index+place >= 0 && events[index+place].row == row; place-- {
			continue
		}
	}
	if f.fractionRows[place] == 0 {
		f.fractionRows[place] = f.addRows(1)
	}
	return f.fractionRows[place]
}

func (f *firings) at(row int) *core.Node { return f.inRow(f.self, core.U(row), f.id()) }

// record notes that an event fires. What all events have in common waits for flush, which keeps their code short.
func (f *firings) record(index int, fraction *core.Node) {
	if f.moved {
		f.positionRow, f.moved = f.addRows(3), false
	}
	f.directory.Data[2*index] = uint32(f.positionRow)
	fired := f.fired[index/32]
	f.Set(fired, f.Op(core.BitOr, f.Get(fired), core.U(1<<(index%32))))
	if fraction != nil {
		f.directory.Data[2*index+1] = uint32(f.fractionRow(index))
		f.Store(f.notes, f.at(f.fractionRow(index)), fraction)
	}
}

// flush leaves the recorded firings for the log, while it has room. It must come before anything moves or kills the particle.
func (f *firings) flush() {
	fired, some := f.fired.each(f.Get), core.U(0)
	for _, word := range fired {
		some = f.Op(core.BitOr, some, word)
	}
	f.If(f.And(f.Less(core.U(0), some), f.Less(f.Load(core.U32, f.Control.Table, core.U(f.Logged)), core.U(LogLength))), func() {
		for row, word := range fired {
			if !word.Is(0) {
				f.Store(f.notes, f.at(row), f.Op(core.BitOr, f.Read(core.U32, f.notes, f.at(row)), word))
			}
		}
		for i, x := range f.get("position") {
			f.Store(f.notes, f.at(f.positionRow+i), x)
		}
		for level := range 3 {
			bit := f.Op(core.ShiftLeft, core.U(1), f.mask(f.shiftRight(f.id(), 5*level), 31))
			f.Atomic(core.AtomicOr, f.marks, f.Add(core.U(f.levels[level]), f.shiftRight(f.id(), 5*level+5)), bit)
		}
		f.Atomic(core.AtomicOr, f.marks, core.U(f.levels[3]), core.U(1))
	})
	f.forget()
}

func (f *firings) forget() {
	for _, variable := range f.fired {
		f.Set(variable, core.U(0))
	}
}

// writeLog moves this step's firings into the log.
func (t *thread) writeLog() {
	if t.Log == nil {
		return
	}
	logged := t.Var(t.Read(core.U32, t.Control.Table, core.U(t.Logged)))
	// eachBit clears a word, and visits the bits that it had until the log is full.
	eachBit := func(table *core.Table, at, base *core.Node, visit func(*core.Node)) {
		bits := t.Var(t.Read(core.U32, table, at))
		t.Store(table, at, core.U(0))
		t.Loop([]*core.Node{bits, logged}, func() {
			rest := t.Get(bits)
			t.BreakIf(t.Or(t.Equal(rest, core.U(0)), t.AtMost(core.U(LogLength), t.Get(logged))))
			t.Set(bits, t.Op(core.BitAnd, rest, t.Sub(rest, core.U(1))))
			visit(t.MulAdd(base, core.U(32), t.Op(core.LowestBit, rest)))
		})
	}
	for _, s := range t.Systems {
		f := s.firings
		if f == nil {
			continue
		}
		var descend func(level int, word *core.Node)
		descend = func(level int, word *core.Node) {
			if level >= 0 {
				eachBit(f.marks, t.Add(core.U(f.levels[level]), word), word, func(next *core.Node) { descend(level-1, next) })
				return
			}
			t.For(core.U(len(s.spent)), []*core.Node{logged}, func(row *core.Node) {
				eachBit(f.notes, t.inRow(s, row, word), row, func(event *core.Node) {
					t.logEntry(s, t.Get(logged), word, event)
					t.Set(logged, t.Add(t.Get(logged), core.U(1)))
				})
			})
		}
		eachBit(f.marks, core.U(f.levels[3]), core.U(0), func(*core.Node) {
			t.For(core.U(f.levels[3]-f.levels[2]), []*core.Node{logged}, func(word *core.Node) { descend(2, word) })
		})
	}
	t.Store(t.Control.Table, core.U(t.Logged), t.Get(logged))
}

func (t *thread) logEntry(s *System, entry, id, event *core.Node) {
	f := s.firings
	note := func(row *core.Node) *core.Node { return t.Read(core.F32, f.notes, t.inRow(s, row, id)) }
	positionRow := t.Load(core.U32, f.directory, t.Mul(event, core.U(2)))
	fractionRow := t.Load(core.U32, f.directory, t.MulAdd(event, core.U(2), core.U(1)))
	words := [LogWords]*core.Node{
		LogStep: t.stepNumber(), LogSystem: core.U(s.index), LogEvent: event, LogParticle: id,
		LogFraction: t.Select(t.Equal(fractionRow, core.U(0)), core.F(-1), note(fractionRow)),
	}
	for i := range 3 {
		words[LogPosition+i] = note(t.Add(positionRow, core.U(i)))
	}
	for i, word := range words {
		t.Store(t.Log, t.MulAdd(entry, core.U(LogWords), core.U(i)), word)
	}
}
