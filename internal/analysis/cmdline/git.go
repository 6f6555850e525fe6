package cmdline

import (
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Git is what a line's earlier commands have done inside repositories, where a view of the files does not show it.
type Git struct {
	Taken    []Taken
	Settings []repo.Setting // those that they have stored
	Switched bool           // another branch may be checked out, or have another upstream

	Refs      repo.PendingRefs // only the outermost line keeps them
	overtaken int              // how many parts came before the last change to Refs

	Unstashed bool     // they may have applied a stash
	Commits   int      // how many they may have made
	Heads     []string // the words that may name where they have moved HEAD, or another reference
	Rewound   []string // those of them to which HEAD has gone without the files

	Rewrites []*Rewrite

	// For the other version control systems.
	Stored     []*search.Set // the files on disk that they may have added
	StoreMoved bool          // the working copy may hold changes from any revision
}

// ChangeRefs notes what the current command may do to the references.
func (l *Line) ChangeRefs(pending repo.PendingRefs) {
	git := &l.Outermost().Git
	if git.Refs == pending {
		return
	}
	git.Refs = pending
	for line := l; line != nil; line = line.Outer {
		line.Git.overtaken = len(line.Call.Parts)
	}
}

// DoubtEarlyPushes is for a line whose commands may run again or late. A push may then find references that were
// changed further on.
func (l *Line) DoubtEarlyPushes() {
	for _, part := range l.Call.Parts[:min(l.Git.overtaken, len(l.Call.Parts))] {
		if c := part.Command; c != nil && c.Push != nil && c.Push.Refs != nil {
			c.Push = &effect.Push{Refs: append(c.Push.Refs, word.Any)}
		}
	}
}

// Taken is some files that have gone into an index or a stash, from which a later command may print them.
type Taken struct {
	Checkout *repo.Repo
	Set      *search.Set
	Groups   []string // which of the set's files, in the words of the role "among"
}

// Rewrite is a step that puts other versions of files into a checkout.
type Rewrite struct {
	Checkout *repo.Repo
	// Versions returns the ids that each changed file may get, by its real path. An error says that there may be more.
	Versions func() (map[string][]string, error)
	Unstages bool // a file that differs from the index may get the version that is there
}
