package cmdline

import "github.com/toolgate/toolgate/internal/analysis/access"

// emptying is a file that a step has emptied.
type emptying struct {
	place      Place
	part       *access.Part
	name, real string
	parts      int // how many there were by then
	open       Span
}

// Span says for how long an emptied file takes the output of further commands.
type Span uint8

// The spans.
const (
	closed       Span = iota
	ForStatement      // as in a process substitution
	ForShell          // as after exec
)

// Emptied returns how many files have been emptied, which marks a place in the line.
func (l *Line) Emptied() int { return len(l.emptied) }

// KeepOpen notes that the files emptied since a mark stay open.
func (l *Line) KeepOpen(mark int, span Span) {
	l.Spend((len(l.emptied) - mark) / 16)
	for i := mark; i < len(l.emptied); i++ {
		l.emptied[i].open = span
	}
}

// Close ends a span for the files emptied since a mark. If a step has read one meanwhile, its text is lost.
func (l *Line) Close(mark int, span Span) {
	l.Spend((len(l.emptied) - mark) / 16)
	for i := mark; i < len(l.emptied); i++ {
		file := &l.emptied[i]
		if file.open != span {
			continue
		}
		file.open = closed
		if l.Call.HoldsWork(file.real) {
			file.place.judgeEmpty(file.part, file.name, file.real, l.Call.Parts[file.parts:])
		}
	}
}

// HoldOpen notes steps whose files any later command may read through a descriptor.
func (l *Line) HoldOpen(steps []*access.Part) { l.heldOpen = append(l.heldOpen, steps...) }
