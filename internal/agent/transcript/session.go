package transcript

import (
	"cmp"
	"slices"
)

// Past these, the oldest open call is passed on without its outcome.
const (
	maxOpen      = 256
	maxOpenBytes = 4 << 20
)

// session pairs one transcript's calls with their results.
type session struct {
	file, agent string
	format      func(line []byte) error
	start, dir  string

	open      []Call // that wait for their result
	openBytes int
	done      map[string]bool // the IDs of recent calls, which some formats repeat

	yield   func(Call) bool
	stopped bool
}

// enter notes the directory in which the agent now works.
func (s *session) enter(dir string) {
	s.start, s.dir = cmp.Or(s.start, dir), cmp.Or(dir, s.dir)
}

// begin opens a call, in place of an open one with the same ID.
func (s *session) begin(call Call) {
	if at := s.find(call.ID); at >= 0 {
		s.remove(at)
	}
	call.Outcome, call.Dir = Unsure, cmp.Or(call.Dir, s.dir)
	s.open, s.openBytes = append(s.open, call), s.openBytes+len(call.Args)
	for len(s.open) > maxOpen || len(s.open) > 1 && s.openBytes > maxOpenBytes {
		s.emit(s.remove(0))
	}
}

// end gives an open call its outcome.
func (s *session) end(id string, outcome Outcome, prompted bool) {
	if at := s.find(id); at >= 0 {
		call := s.remove(at)
		call.Outcome, call.Prompted = outcome, call.Prompted || prompted
		s.emit(call)
	}
}

// complete passes on a call that comes with its outcome, unless it has been passed on already.
func (s *session) complete(call Call) {
	if at := s.find(call.ID); at >= 0 {
		s.remove(at)
	} else if s.done[call.ID] {
		return
	}
	call.Dir = cmp.Or(call.Dir, s.dir)
	s.emit(call)
}

func (s *session) find(id string) int {
	return slices.IndexFunc(s.open, func(c Call) bool { return c.ID == id && id != "" })
}

func (s *session) remove(at int) Call {
	call := s.open[at]
	s.open, s.openBytes = slices.Delete(s.open, at, at+1), s.openBytes-len(call.Args)
	return call
}

func (s *session) emit(call Call) {
	const remembered = 16 << 10
	if len(s.done) == remembered {
		clear(s.done)
	}
	s.done[call.ID] = call.ID != ""
	call.Agent, call.Start = cmp.Or(call.Agent, s.agent), cmp.Or(call.Start, s.start)
	s.stopped = s.stopped || !s.yield(call)
}

func (s *session) flush() {
	for len(s.open) > 0 {
		s.emit(s.remove(0))
	}
}
