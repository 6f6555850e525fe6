// Package search works out which files a recursive command would reach, and whether a pattern would select in one.
package search

import (
	"errors"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// MaxEntries bounds the walks of one call, apart from the patient ones.
const MaxEntries = 200_000

// The bounds of a call's patient walks. A cold disk may take longer than a hook has to answer.
const (
	maxPatientEntries = 5_000_000
	maxPatience       = 4 * time.Second
)

// ErrTooLarge reports a walk that was cut short.
var ErrTooLarge = errors.New("too many files to look through")

// Set describes the files below some roots that a program would reach.
type Set struct {
	Dir   string   // where relative roots start
	Roots []string // as the program was given them

	SkipHidden  bool
	SkipIgnored bool // by .gitignore and, as ripgrep does, .ignore and .rgignore
	Tracked     bool // only what git tracks or does not ignore
	Links       bool // links are among the files
	Follow      bool // and are walked through
	Deep        bool // all that lies below a matching directory matches
	Filters     []Filter
	Selecting   *Query // if set, only the files in which it selects a line
	Narrowed    bool   // a filter leaves out some files, whatever the tree holds
	OnlyCaches  bool   // and all but those that are named as caches
	OnlyEmpty   bool   // or all but empty directories
}

// Entry is a file that a walk reaches.
type Entry struct {
	paths.Entry
	Path  string // absolute, as reached
	Real  string // of the entry itself, even if it is a link
	Shown string // as the program would print it
	Depth int
}

// Filter decides about one entry.
type Filter func(*Entry) Choice

// Choice is a filter's answer. The zero Choice keeps the entry.
type Choice struct {
	Omit   bool // it is not one of the files
	Prune  bool // nor is anything below it
	Force  bool // it counts even if hidden or ignored
	Unhide bool // it counts even if hidden
}

// Walker walks sets within one budget.
type Walker struct {
	View *paths.View
	// Patient gives a far larger budget, for visitors that keep next to nothing.
	Patient bool
	// IsQuiet, if set, reports whether nothing below a directory, apart from links, matters to the visitor.
	// Only a patient walk leaves it out. Any other must still count its entries, to end where it would have.
	IsQuiet func(*Entry) bool

	entries int
	since   time.Time // when MaxEntries was passed
}

// spend counts entries, and reports whether the walk goes on.
func (w *Walker) spend(entries int) bool {
	w.entries += entries
	if w.entries <= MaxEntries || !w.Patient {
		return w.entries <= MaxEntries
	}
	if w.since.IsZero() {
		w.since = time.Now()
	}
	return w.entries <= maxPatientEntries && time.Since(w.since) < maxPatience
}

// pending is an entry with what a walk knows of the way to it.
type pending struct {
	Entry
	ignore  *repo.Ignore
	repo    *repo.Repo
	ignored bool // it lies below an ignored directory, and only tracked files count
	whole   bool // it lies below a match of a Deep set
	quiet   bool // it lies below a quiet directory, and no link leads from there to it
}

// Walk visits the set's entries below one root, shallow ones first, so that a cut walk has seen the likeliest secrets.
func (w *Walker) Walk(set *Set, shown, written, real string, visit func(*Entry)) error {
	top := paths.Entry{Name: path.Base(shown), Dir: w.View.IsDir(real)}
	root := pending{Entry: Entry{Entry: top, Path: written, Real: real, Shown: shown}}
	if !root.Dir {
		visit(&root.Entry)
		return nil
	}
	if !w.View.KeepsIgnoring() {
		set = set.unskipped()
	}
	if !w.spend(0) {
		return ErrTooLarge
	}
	if set.SkipIgnored || set.Tracked {
		root.repo = repo.Find(w.View.Machine, real)
		if root.repo != nil && real != root.repo.Root {
			root.ignore = root.repo.IgnoreIn(path.Dir(real), set.ignoreFiles())
		}
	}
	if choice := set.choose(&root.Entry); !choice.Omit {
		root.whole = set.Deep
	}
	followed := map[string]bool{real: true}
	for queue := []pending{root}; len(queue) > 0; queue = queue[1:] {
		parent := &queue[0]
		entries := w.View.ReadDir(parent.Real)
		if !w.spend(len(entries) + 1) {
			return ErrTooLarge
		}
		if set.SkipIgnored || set.Tracked {
			parent.readIgnores(w.View.Machine, set, entries)
		}
		child := new(pending)
		for _, entry := range entries {
			*child = parent.child(entry)
			if entry.Link && !set.Links && !set.Follow {
				continue
			}
			target := child.Real
			if entry.Link && set.Follow {
				target, _ = w.View.Resolve(target)
				child.Dir = target != "" && !followed[target] && w.View.IsDir(target)
				followed[target] = true
			}
			matches, descends := child.judge(set)
			if matches && !child.quiet {
				visit(&child.Entry)
			}
			if descends && w.enters(set, child) {
				child.Real = target
				child.whole = matches && set.Deep
				queue = append(queue, *child)
			}
		}
	}
	return nil
}

// enters reports whether the walk goes into a directory, and notes whether that is quiet.
func (w *Walker) enters(set *Set, dir *pending) bool {
	if w.IsQuiet == nil {
		return true
	}
	dir.quiet = dir.quiet || !dir.Link && w.IsQuiet(&dir.Entry)
	seeksLinks := set.Links || set.Follow
	return !dir.quiet || seeksLinks || !w.Patient
}

// unskipped returns the set with the files that it would skip as hidden or ignored, apart from git's own.
func (s *Set) unskipped() *Set {
	wider := *s
	wider.SkipHidden = false
	wider.SkipIgnored = false
	wider.Tracked = false
	skipGit := GrepFilter([]NameRule{{Glob: ".git", Dir: s.Tracked || s.SkipHidden}})
	wider.Filters = append(slices.Clip(s.Filters), skipGit)
	return &wider
}

func (s *Set) ignoreFiles() repo.IgnoreFiles {
	if s.Tracked {
		return repo.GitIgnore
	}
	return repo.IgnoreFiles{Names: ignoreFiles, FollowsLinks: true}
}

var ignoreFiles = []string{".gitignore", ".ignore", ".rgignore"}

// IsIgnoreFile reports whether a path names a file of rules by which a search skips others.
func IsIgnoreFile(name string) bool {
	return strings.HasSuffix(name, "ignore") && slices.Contains(ignoreFiles, path.Base(name))
}

func (p *pending) readIgnores(m *paths.Machine, set *Set, entries []paths.Entry) {
	hasRules := false
	for _, entry := range entries {
		if entry.Name == ".git" {
			if found := repo.At(m, p.Real); found != nil {
				p.repo = found
				p.ignore = found.IgnoreIn(p.Real, set.ignoreFiles())
				p.ignored = false
				return
			}
		}
		hasRules = hasRules || strings.HasSuffix(entry.Name, "ignore")
	}
	if hasRules && p.repo != nil {
		p.ignore = p.repo.Enter(p.ignore, p.Real, set.ignoreFiles())
	}
}

func (p *pending) child(entry paths.Entry) pending {
	child := *p
	child.quiet = p.quiet && !entry.Link
	child.Entry = Entry{
		Entry: entry,
		Path:  paths.Join(p.Path, entry.Name),
		Depth: p.Depth + 1,
	}
	if above, isTail := strings.CutSuffix(p.Path, p.Shown); isTail && p.Shown != "" { // which spares an allocation
		child.Shown = child.Path[len(above):]
	} else {
		child.Shown = paths.Join(p.Shown, entry.Name)
	}
	child.Real = child.Path
	if p.Real != p.Path {
		child.Real = paths.Join(p.Real, entry.Name)
	}
	return child
}

func (p *pending) judge(set *Set) (matches, descends bool) {
	if p.whole {
		return true, p.Dir
	}
	choice := set.choose(&p.Entry)
	if choice.Omit && (choice.Prune || !p.Dir) {
		return false, false
	}
	if !choice.Force {
		ignored, listed := p.ignore.Match(p.Real, p.Dir)
		p.ignored = p.ignored || ignored
		hidden := p.Name[0] == '.' && !choice.Unhide && !listed
		if set.SkipHidden && hidden || p.skippedAsIgnored(set) {
			return false, false
		}
	}
	takesAllBelow := set.Deep && !choice.Omit
	return !choice.Omit, p.Dir && (!choice.Prune || takesAllBelow)
}

func (p *pending) skippedAsIgnored(set *Set) bool {
	if !set.Tracked {
		return p.ignored
	}
	return p.Name == ".git" || p.ignored && !p.repo.Tracks(p.Real)
}

func (s *Set) choose(entry *Entry) (all Choice) {
	for _, filter := range s.Filters {
		c := filter(entry)
		all.Omit = all.Omit || c.Omit
		all.Prune = all.Prune || c.Prune
		all.Force = all.Force || c.Force
		all.Unhide = all.Unhide || c.Unhide
	}
	return all
}
