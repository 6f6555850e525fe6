// Package guard is the table of the names that ask in every mode: secrets, what later runs, and toolgate's own files.
package guard

import (
	"math/bits"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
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
	for place := range theIndex().places.near(first) {
		if len(place.pattern) > len(dir) && Covers(dir, place.pattern) {
			return true
		}
	}
	return false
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
	if stem == "" || len(name) < len(stem) {
		return false
	}
	mayGoOn := open || strings.HasSuffix(stem, "/")
	endsThere := len(name) == len(stem) || name[len(stem)] == '/'
	return (mayGoOn || endsThere) && strings.EqualFold(name[:len(stem)], stem) // which costs the most
}
