package guard

import (
	"iter"
	"path"
	"strings"
	"sync"

	"github.com/toolgate/toolgate/internal/base/agents"
	"github.com/toolgate/toolgate/internal/base/word"
)

// rowSet has a bit for each row of the table.
type rowSet uint64

// index files the table by name and by step, since a walk classifies every file that it meets.
type index struct {
	rows              []Row
	anyName, anyPlace rowSet
	names             shelf // by the name or, for those such as *.pem, by its extension
	places            shelf // by their first step
	wildNames         []wildName
	worktrees         []string
}

// shelf files patterns by a rough hash of a key. It is much quicker to fill than a map, which each hook call pays for.
type shelf struct {
	newest  [256]uint16 // for each hash, one more than the place of its last entry
	entries []entry
}

type entry struct {
	pattern string
	row     uint8
	older   uint16 // as in newest, the entry before it with the same hash
}

// wildName is a name that no key stands for, such as *.tfstate.*.
type wildName struct {
	entry
	initials word.Initials
	piece    string // its first stretch without a star, which rules out most names
}

func (e *entry) bit() rowSet { return 1 << e.row }

func hash(key string) uint8 {
	if key == "" {
		return 0
	}
	return uint8(len(key))*47 + key[len(key)/2]*11 + key[len(key)-1] //nolint:gosec // only the low bits count
}

func (s *shelf) add(key string, e entry) {
	e.older = s.newest[hash(key)]
	s.entries = append(s.entries, e)
	s.newest[hash(key)] = uint16(len(s.entries)) //nolint:gosec // the table is far smaller
}

// near yields the entries for a key, among others.
func (s *shelf) near(key string) iter.Seq[*entry] {
	return func(yield func(*entry) bool) {
		at := s.newest[hash(key)]
		for at > 0 && yield(&s.entries[at-1]) {
			at = s.entries[at-1].older
		}
	}
}

var theIndex = sync.OnceValue(func() *index {
	x := &index{rows: Table(), worktrees: agents.Column(func(a *agents.Agent) []string { return a.Worktrees })}
	var names, places int
	for i := range x.rows {
		names += len(x.rows[i].Names)
		places += len(x.rows[i].Places)
	}
	x.names.entries = make([]entry, 0, names)
	x.places.entries = make([]entry, 0, places)
	for i := range x.rows {
		x.add(&x.rows[i], uint8(i)) //nolint:gosec // there are at most 64
	}
	return x
})

func (x *index) add(row *Row, number uint8) {
	if row.Names == nil {
		x.anyName |= 1 << number
	}
	for _, name := range row.Names {
		e := entry{pattern: name, row: number}
		switch extension := path.Ext(name); {
		case !strings.Contains(name, "*"):
			x.names.add(name, e)
		case name == "*"+extension && extension != "":
			x.names.add(extension, e)
		default:
			piece, _, _ := strings.Cut(strings.TrimLeft(name, "*"), "*")
			x.wildNames = append(x.wildNames, wildName{e, word.InitialsOf(name), piece})
		}
	}
	if row.Places == nil {
		x.anyPlace |= 1 << number
	}
	for _, place := range row.Places {
		first, _, _ := strings.Cut(strings.TrimPrefix(place, "/"), "/")
		x.places.add(first, entry{pattern: place, row: number})
	}
}

// named returns those among some rows whose names fit a path.
func (x *index) named(name string, among rowSet) rowSet {
	base := name[strings.LastIndexByte(name, '/')+1:]
	rows := x.anyName
	for _, key := range [...]string{base, path.Ext(base)} {
		for e := range x.names.near(key) {
			if word.Match(e.pattern, base) {
				rows |= e.bit()
			}
		}
	}
	for i := range x.wildNames {
		wild := &x.wildNames[i]
		mayFit := wild.bit()&among != 0 && wild.initials.MayStart(base)
		if mayFit && strings.Contains(base, wild.piece) && word.Match(wild.pattern, base) {
			rows |= wild.bit()
		}
	}
	return rows & among
}

// placed returns the rows whose places hold a path.
func (x *index) placed(name string) rowSet {
	rows := x.anyPlace
	for rest := strings.TrimPrefix(name, "/"); rest != ""; {
		step, below, _ := strings.Cut(rest, "/")
		for place := range x.places.near(step) {
			if Covers(place.pattern, rest) || Covers(place.pattern, name) {
				rows |= place.bit()
			}
		}
		rest = below
	}
	return rows
}
