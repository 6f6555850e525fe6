// Package guard is the table of the names that ask in every mode: secrets, what later runs, and toolgate's own files.
package guard

import (
	"math/bits"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/agents"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Row guards the paths that have one of its names and lie in one of its places. It is written in lower case, and a
// path's letter case never counts.
type Row struct {
	Guard effect.Guard
	// Names are for the last step of a path, with * for any text. Without them, any name fits.
	Names []string
	// Places cover themselves and all below them. One that starts with a slash starts at the top, and any other
	// may stand anywhere. A final *, past the first step, is any text.
	// Without places, the names hold everywhere.
	Places []string
	// Except holds patterns for the whole path, with * for any text.
	Except []string
	// Untracked marks a row that does not hold for what a project tracks in git.
	Untracked bool
}

// Binds reports whether the row is about an access. Only a secret is guarded against reading.
func (r *Row) Binds(written bool) bool { return written || r.Guard == effect.Secret }

// Classify judges a path by its names alone. The first row of the table that fits decides.
func Classify(name string, written bool) effect.Guard { return classify(name, written, false) }

// ClassifyTracked is Classify for a file that git tracks.
func ClassifyTracked(name string, written bool) effect.Guard { return classify(name, written, true) }

func classify(name string, written, tracked bool) effect.Guard {
	x := theIndex()
	name = x.canonical(name)
	for fitting := x.named(name, x.placed(name)); fitting != 0; fitting &= fitting - 1 {
		row := &x.rows[bits.TrailingZeros64(uint64(fitting))]
		if tracked && row.Untracked {
			continue
		}
		if row.Binds(written) && !word.MatchAny(row.Except, name) {
			return row.Guard
		}
	}
	return ""
}

// Above reports whether a guarded place lies below a folder, given from the top of a home or a project.
func Above(dir string) bool {
	dir = strings.ToLower(strings.TrimPrefix(dir, "/"))
	first, _, _ := strings.Cut(dir, "/")
	return slices.ContainsFunc(theIndex().places[first], func(place entry) bool {
		return len(place.pattern) > len(dir) && Covers(dir, place.pattern)
	})
}

// HoldsRegistration reports whether a path is the folder in which an agent is told to call a hook.
func HoldsRegistration(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(registrations(), func(file string) bool {
		return strings.HasSuffix(name, "/"+path.Dir(file))
	})
}

// canonical spells a path as the table does.
func (x *index) canonical(name string) string {
	name = strings.ToLower(name)
	if !strings.HasPrefix(name, "/") {
		name = "/" + name
	}
	if strings.HasPrefix(name, "/private/etc/") { // where macOS keeps /etc
		name = name[len("/private"):]
	}
	// An agent's worktrees lie under its settings folder, and are ordinary checkouts.
	for _, folder := range x.worktrees {
		_, checkout, found := strings.Cut(name, folder)
		if found && (checkout == "" || checkout[0] == '/') {
			return checkout
		}
	}
	return name
}

// Covers reports whether a path starts with a place, in any letter case.
func Covers(place, name string) bool {
	stem, open := strings.CutSuffix(place, "*")
	if stem == "" || len(name) < len(stem) || !strings.EqualFold(name[:len(stem)], stem) {
		return false
	}
	if open || strings.HasSuffix(stem, "/") {
		return true
	}
	return len(name) == len(stem) || name[len(stem)] == '/'
}

// rowSet has a bit for each row of the table.
type rowSet uint64

type entry struct {
	pattern string
	row     rowSet
}

// index files the table by name and by step, since a walk classifies every file that it meets.
type index struct {
	rows              []Row
	anyName, anyPlace rowSet
	names, extensions map[string]rowSet
	wildNames         []entry
	places            map[string][]entry // by their first step
	worktrees         []string
}

var theIndex = sync.OnceValue(func() *index {
	x := &index{
		rows:       Table(),
		worktrees:  agents.Column(func(a *agents.Agent) []string { return a.Worktrees }),
		names:      make(map[string]rowSet, 64),
		extensions: make(map[string]rowSet, 16),
		places:     make(map[string][]entry, 64),
	}
	for i := range x.rows {
		x.add(&x.rows[i], 1<<i)
	}
	return x
})

func (x *index) add(row *Row, bit rowSet) {
	if row.Names == nil {
		x.anyName |= bit
	}
	for _, name := range row.Names {
		switch extension := path.Ext(name); {
		case !strings.Contains(name, "*"):
			x.names[name] |= bit
		case name == "*"+extension:
			x.extensions[extension] |= bit
		default:
			x.wildNames = append(x.wildNames, entry{name, bit})
		}
	}
	if row.Places == nil {
		x.anyPlace |= bit
	}
	for _, place := range row.Places {
		first, _, _ := strings.Cut(strings.TrimPrefix(place, "/"), "/")
		x.places[first] = append(x.places[first], entry{place, bit})
	}
}

// named returns those among some rows whose names fit a path.
func (x *index) named(name string, among rowSet) rowSet {
	base := name[strings.LastIndexByte(name, '/')+1:]
	rows := x.anyName | x.names[base] | x.extensions[path.Ext(base)]
	for _, wild := range x.wildNames {
		if wild.row&among != 0 && word.Match(wild.pattern, base) {
			rows |= wild.row
		}
	}
	return rows & among
}

// placed returns the rows whose places hold a path.
func (x *index) placed(name string) rowSet {
	rows := x.anyPlace
	for rest := strings.TrimPrefix(name, "/"); rest != ""; {
		step, below, _ := strings.Cut(rest, "/")
		for _, place := range x.places[step] {
			if Covers(place.pattern, rest) || Covers(place.pattern, name) {
				rows |= place.row
			}
		}
		rest = below
	}
	return rows
}
