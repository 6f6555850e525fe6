package cmdline

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Empty judges a part that empties a file while some other steps have yet to run. If one of them reads the file, its
// text is lost.
func (p Place) Empty(part *access.Part, name string, pending ...[]*access.Part) {
	call := p.Line.Call
	var reads func(*access.Part) bool
	real := ""
	if set := p.Files(name); set != nil {
		reads = func(step *access.Part) bool { return step.Uses(effect.Read, set) || step.Uses(effect.Touch, set) }
	} else {
		real = writtenFile(part)
		reads = func(step *access.Part) bool { return real != "" && p.Line.readsFile(step, real) }
	}
	isRead := slices.ContainsFunc(pending, func(steps []*access.Part) bool {
		return p.Line.Spend(len(steps)/16) && slices.ContainsFunc(steps, reads)
	})
	if !isRead {
		return
	}
	if first := call.View.FirstName(real); real != "" && call.Expendable(first) && !call.View.HoldsMoved(first) {
		return
	}
	part.Add(effect.Effect{
		Kind:    effect.Destroy,
		Warning: "empties " + word.Show(name) + " before it is read",
		Cause:   []string{word.Any},
	})
}

// writtenFile returns the real path that a part's last effect writes, or "".
func writtenFile(part *access.Part) string {
	if len(part.Effects) == 0 {
		return ""
	}
	last := &part.Effects[len(part.Effects)-1]
	if last.Kind != effect.Write || last.Undetermined() {
		return ""
	}
	return last.Real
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
			if !e.Tree && e.Real != "" && call.SameFile(e.Real, real) {
				return true
			}
		case effect.Code, effect.Run:
			if step.Command != nil && e.Real != "" && l.namesFile(step.Command.Words, e.Real, real) {
				return true
			}
		}
	}
	return false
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
