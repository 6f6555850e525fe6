package program

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// A script or task is trusted to clean the output folders that it names itself, and not those that its caller names.

// deletesGivenWork reports whether a command in a body deletes work at a path that the caller has named.
func (r *run) deletesGivenWork(inner *access.Part) bool {
	return slices.ContainsFunc(inner.Effects, func(e effect.Effect) bool {
		if e.Kind != effect.Delete || e.Undetermined() {
			return false
		}
		isThere := r.call.View.Exists(e.Real) || r.call.View.HoldsMoved(e.Real)
		return isThere && r.isGiven(e.Path) && r.call.HoldsWork(e.Real)
	})
}

// isGiven reports whether the command's arguments or variables spell a step of a path.
func (r *run) isGiven(name string) bool {
	if paths.Within(name, r.call.Site.Dir) {
		name = paths.Below(name, r.call.Site.Dir)
	}
	steps := strings.Split(name, "/")
	isSeparator := func(c rune) bool { return strings.ContainsRune("=/, ", c) }
	for _, given := range r.givenWords() {
		for piece := range strings.FieldsFuncSeq(given, isSeparator) {
			if len(piece) > 2 && piece[0] == '-' && piece[1] != '-' {
				piece = piece[2:] // as in -olib
			}
			if slices.ContainsFunc(steps, func(step string) bool { return word.Match(piece, step) }) {
				return true
			}
		}
	}
	return false
}

// givenWords returns what the caller hands to a body: the words after the job, assignments, and exported values.
func (r *run) givenWords() (given []string) {
	command := r.part.Command
	for i, w := range command.Words {
		if i >= max(1, command.Stem) || strings.Contains(w, "=") {
			given = append(given, w)
		}
	}
	for name, v := range r.proc.Variables {
		if v.Exported && name != "PATH" {
			given = append(given, v.Values...)
		}
	}
	return given
}
