package cmdline

import (
	"path"
	"slices"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/word"
)

// cleanup is a recursive delete that loses nothing, as far as the steps before it show.
type cleanup struct {
	access.Pardon
	parts, moves int  // how many of each there were by then
	onlyCaches   bool // by their names, whatever is there
}

// DeleteTree records a recursive delete, which PardonCleanups may find to be harmless.
func (l *Line) DeleteTree(part *access.Part, set *search.Set, cause []string) {
	isOther := func(root string) bool { return !repo.NamesCacheFolder(path.Base(root)) }
	onlyCaches := set.OnlyCaches || !slices.ContainsFunc(set.Roots, isOther)
	for _, pardon := range part.DeleteTree(set, cause) {
		l.cleanups = append(l.cleanups, cleanup{pardon, len(l.Call.Parts), l.Call.View.Moves, onlyCaches})
	}
	for _, root := range set.Roots {
		lacking := l.withoutNumbers(root)
		if lacking != "" && l.Call.View.Exists(l.Call.Locate(effect.Delete, set.Dir, lacking).Real) {
			wider := *set
			wider.Roots = []string{lacking}
			l.DeleteTree(part, &wider, cause)
		}
	}
}

// PardonCleanups withdraws the destruction of each cleanup in whose way no step can have put work.
// With inOrder, no command runs before one that was followed earlier.
func (l *Line) PardonCleanups(inOrder bool) {
	if len(l.cleanups) == 0 {
		return
	}
	firstUnseen := l.firstPart(changesUnseenFiles)
	// What project code leaves under the name of a cache is one.
	isBeyondCode := func(e *effect.Effect) bool { return e.Kind != effect.Code && changesUnseenFiles(e) }
	firstBeyondCode := l.firstPart(isBeyondCode)
	firstTaking := l.firstPart(l.mayTakeWork)
	for _, c := range l.cleanups {
		spoiler := firstUnseen
		if c.Own {
			spoiler = firstTaking
		} else if c.onlyCaches {
			spoiler = firstBeyondCode
		}
		mayComeFirst := spoiler >= 0 && (spoiler < c.parts || !inOrder)
		if !mayComeFirst && c.moves == l.Call.View.Moves {
			c.Grant()
		}
	}
}

// firstPart returns the index of the first part with an effect that passes a test, or -1.
func (l *Line) firstPart(test func(*effect.Effect) bool) int {
	return slices.IndexFunc(l.Call.Parts, func(part *access.Part) bool {
		for i := range part.Effects {
			if test(&part.Effects[i]) {
				return true
			}
		}
		return false
	})
}

// changesUnseenFiles reports whether an effect may make or move files of which the view knows nothing.
func changesUnseenFiles(e *effect.Effect) bool {
	switch e.Kind {
	case effect.None, effect.Query, effect.List, effect.Read, effect.Delete, effect.Destroy, effect.Near, effect.Fetch:
		return false
	case effect.Write:
		return e.Tree || e.Undetermined()
	}
	return true
}

// mayTakeWork reports whether an effect may leave the only copy of some work among the files that the line has made.
// Project code does not count, as it could lose the work by itself.
func (l *Line) mayTakeWork(e *effect.Effect) bool {
	switch e.Kind {
	case effect.Run, effect.Unknown, effect.Machine:
		return true
	case effect.Delete:
		return !word.Known(e.Path) || !e.Tree && l.Call.HoldsWork(e.Real)
	}
	return false
}
