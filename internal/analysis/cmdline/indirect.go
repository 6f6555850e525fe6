package cmdline

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/analysis/access"
)

// loser returns the test of whether a step would have read the text of a file that is emptied.
// The step may come upon the file through a glob or in a tree, which matters only if there was text to lose.
func (p Place) loser(name, real string) func(*access.Part) bool {
	const stepsPerWalk = 64
	l := p.Line
	reads := p.reader(name, real)
	if real == "" {
		return reads
	}
	return func(step *access.Part) bool {
		if reads(step) {
			isSpelled := strings.Contains(step.Text, path.Base(real))
			return isSpelled || !l.Call.View.IsFresh(real) || !l.isGlobbed(real)
		}
		if step.Trees() == 0 || !l.isWork(real) {
			return false
		}
		return l.Spend(stepsPerWalk*step.Trees()) && step.ReadsInTree(real)
	}
}

// isGlobbed reports whether some glob has matched a file with the same last name as a real path.
func (l *Line) isGlobbed(real string) bool {
	hasName := func(match string) bool { return path.Base(match) == path.Base(real) }
	return slices.ContainsFunc(l.globs.all, func(g expanded) bool {
		return l.Spend(len(g.names)/64) && slices.ContainsFunc(g.names, hasName)
	})
}
