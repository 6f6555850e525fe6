package cmdline

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Empty judges a part that empties a file while some other steps have yet to run. If one of them reads the file, its
// text is lost.
func (p Place) Empty(part *access.Part, name, real string, pending ...[]*access.Part) {
	line := p.Line
	if real != "" {
		file := emptying{place: p, part: part, name: name, real: real, parts: len(line.Call.Parts)}
		line.emptied = append(line.emptied, file)
	}
	p.judgeEmpty(part, name, real, pending...)
	p.judgeEmpty(part, name, real, line.heldOpen)
}

func (p Place) judgeEmpty(part *access.Part, name, real string, pending ...[]*access.Part) {
	call := p.Line.Call
	reads := p.loser(name, real)
	isRead := slices.ContainsFunc(pending, func(steps []*access.Part) bool {
		return p.Line.Spend(len(steps)/4) && slices.ContainsFunc(steps, reads)
	})
	if !isRead {
		return
	}
	if first := call.View.FirstName(real); real != "" && call.Expendable(first) && !call.View.HoldsMoved(first) {
		return
	}
	part.Destroys("empties " + word.Show(name) + " before it is read")
}

// reader returns the test of whether a step reads what a word names. The real path is "" unless that is one known file.
func (p Place) reader(name, real string) func(*access.Part) bool {
	if set := p.Files(name); set != nil {
		return func(step *access.Part) bool { return step.Uses(effect.Read, set) || step.Uses(effect.Touch, set) }
	}
	return func(step *access.Part) bool { return real != "" && p.Line.readsFile(step, real) }
}

// EmptyUnknown is Empty for a file that cannot be determined, but which the command that ran as steps was also given.
func (p Place) EmptyUnknown(part *access.Part, steps []*access.Part) {
	readsUnknown := func(e effect.Effect) bool { return e.Kind == effect.Read && e.Undetermined() }
	mayRead := func(step *access.Part) bool { return slices.ContainsFunc(step.Effects, readsUnknown) }
	if slices.ContainsFunc(steps, mayRead) {
		part.Destroys("empties the file before it is read")
	}
}

// readsFile reports whether a step reads the file at a real path, or hands it to code that cannot be seen.
func (l *Line) readsFile(step *access.Part, real string) bool {
	call := l.Call
	if !l.Spend(len(step.Effects) / 16) {
		return false
	}
	for i := range step.Effects {
		switch e := &step.Effects[i]; e.Kind {
		case effect.Read:
			if !e.Tree && e.Real != "" && call.SameFile(real, e.Real) {
				return !readsStoredCopy(step, e.Path)
			}
		case effect.Code, effect.Run:
			if step.Command != nil && e.Real != "" && l.namesFile(step.Command.Words, e.Real, real) {
				return true
			}
		}
	}
	return false
}

// readsStoredCopy reports whether a step names a file only as REVISION:PATH, and so does not read the file itself.
func readsStoredCopy(step *access.Part, file string) bool {
	if step.Command == nil {
		return false
	}
	isStored := false
	for _, w := range step.Command.Words {
		if !strings.HasSuffix(w, path.Base(file)) {
			continue
		}
		isStored = strings.Contains(w, ":")
		if !isStored {
			break
		}
	}
	return isStored
}

// namesFile reports whether an operand of a command that runs in dir is a file which the line has not made itself.
func (l *Line) namesFile(words []string, dir, real string) bool {
	call := l.Call
	if call.View.IsNew(real) && !call.View.HoldsMoved(real) {
		return false
	}
	return l.Spend(len(words)/16) && slices.ContainsFunc(words[1:], func(w string) bool {
		if !word.Known(w) || strings.HasPrefix(w, "-") {
			return false
		}
		return call.SameFile(call.Locate(effect.Read, dir, w).Real, real)
	})
}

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
