package program

import (
	"errors"
	"path"
	"slices"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// The groups of a checkout's files, which are the values of the role "among".
const (
	tracked   = "tracked"   // all in the index
	changed   = "changed"   // those that differ on disk
	absent    = "absent"    // those that are not on disk
	staged    = "staged"    // those in which the index and HEAD differ
	committed = "committed" // those of HEAD, of the revisions named, and of recent history
	untracked = "untracked" // on disk, but neither tracked nor ignored
	ignored   = "ignored"   // on disk, and not tracked
	stashed   = "stashed"   // those of the stash that the operands name
	stashes   = "stashes"   // those of any stash

	// Those that change by a step to the revisions among the operands.
	switched = "switched"
	merged   = "merged"
	picked   = "picked"
	pulled   = "pulled"   // the operands are a remote and its branches
	replayed = "replayed" // what each of the commits changes that a rebase applies anew

	// Those that change by a step that the repository's state decides.
	continued = "continued" // by the rest of a rebase or of a series of picks
	aborted   = "aborted"   // by giving up one of those, a merge or a bisection
	updated   = "updated"   // those of the submodules that are not at their commits
	inner     = "inner"     // those of all submodules

	// Those that a command prints from the commits that its revisions select.
	shownAlone = "shown"     // what each of them changes
	logged     = "logged"    // what they and their ancestors change
	reflogged  = "reflogged" // as well as the earlier values of HEAD
	mailed     = "mailed"    // as logged, but a single revision stands for the commits since
	compared   = "compared"  // what differs between them
	held       = "held"      // what they hold otherwise than HEAD
	recent     = "recent"    // all of the index and of recent history
)

func (p *picker) groups(groups []string) {
	for _, group := range groups {
		if group == committed && p.call.Restricts == nil {
			continue
		}
		if !p.line.Spend(lookSteps) {
			return
		}
		if err := p.group(group); err != nil {
			p.doubt(group, err)
		}
		if p.holdsOtherVersions(group) {
			p.readsOtherVersions()
		}
	}
}

// holdsOtherVersions reports whether a group's files may differ from those on disk and in the index.
func (p *picker) holdsOtherVersions(group string) bool {
	switch group {
	case tracked, changed, absent, staged, untracked, ignored, committed:
		return false
	case compared, held:
		revisions, _ := p.revisionsAndPaths()
		return revisions != nil
	}
	return true
}

func (p *picker) group(group string) error {
	switch group {
	case tracked:
		return p.eachTracked(p.when(always))
	case changed:
		return p.changed()
	case absent:
		return p.eachTracked(p.when(func(real string) bool { return !p.call.View.Exists(real) }))
	case staged:
		return p.checkout.Staged(p.when(always))
	case stashed:
		return p.stashed()
	case stashes:
		return p.checkout.Stashed(-1, p.when(always))
	case committed:
		return p.committed()
	case switched, merged, picked, pulled, replayed, continued, aborted, updated:
		return p.incoming(group)
	case inner:
		if p.kind != effect.Read { // what is printed is found by printedSubmodules
			return p.incoming(group)
		}
	case shownAlone, logged, reflogged, mailed, compared, held:
		if p.history(group) != nil {
			return p.known()
		}
	case recent:
		return p.known()
	case untracked:
		p.onDisk(false, func(real string) bool { return p.isUntracked(real) && !p.isIgnored(real) })
	case ignored:
		p.onDisk(true, p.isUntracked)
	default:
		p.unhandled("group of files", group)
	}
	return nil
}

// changed offers the files that differ on disk. It has to ask about every file of the index.
func (p *picker) changed() error {
	look := func() error { return p.look(changed, (*repo.Repo).Indexed, p.when(p.isChanged)) }
	if p.kind == effect.Read && !p.checkout.TracksLinks() {
		return p.call.Skim(look)
	}
	return look()
}

// stashed offers the files of the stash that the operands name.
func (p *picker) stashed() error {
	number := p.stashNumber()
	err := p.checkout.Stashed(number, p.when(always))
	if operands := p.use.Operands; number < 0 && len(operands) > 0 {
		err = errors.Join(err, p.checkout.StashedAt(operands[len(operands)-1], p.when(always)))
	}
	return err
}

// committed offers all files of recent history to the rules, whichever commits are shown.
func (p *picker) committed() error {
	seen := map[string]bool{}
	visit := func(file repo.File) {
		real := paths.Join(p.checkout.Root, file.Name)
		if seen[real] || !p.selects(real) {
			return
		}
		seen[real] = true
		if e, _ := p.call.Notable(p.kind, real); p.call.Restricted(&e) {
			e.Guard = ""
			p.add(e)
		}
	}
	return p.eachKnown(p.revisionBases(), visit)
}

// onDisk offers the files that are there, with or without the ignored ones.
func (p *picker) onDisk(withIgnored bool, holds func(real string) bool) {
	set := *p.set
	set.Tracked = !withIgnored
	set.Links = p.kind != effect.Read
	set.Filters = append(slices.Clip(set.Filters), search.GrepFilter([]search.NameRule{{Glob: ".git", Dir: true}}))
	p.part.EachFile(p.kind, &set, func(real string) { p.offer(p.call.View.OnDisk(real), holds) })
}

// doubt stands in for a group that cannot be read: it may hold whatever is on disk, and what is not.
func (p *picker) doubt(group string, err error) {
	switch group {
	case committed, switched, merged, picked, pulled, replayed, continued, aborted, updated, inner:
	case stashed, stashes:
		p.onDisk(true, always)
	default:
		p.onDisk(false, p.checkout.Tracks)
	}
	if p.call.Restricts != nil {
		rest := p.call.Locate(p.kind, p.checkout.Root, "./"+word.Any)
		rest.Possible = true
		rest.Note = err.Error()
		p.part.Add(rest)
	}
}

func (p *picker) isChanged(real string) bool {
	for at := real; len(at) > len(p.checkout.Root); at = path.Dir(at) {
		if change, ok := p.call.View.Changed(at); ok && !change.Dir {
			return true
		}
	}
	name := paths.Below(real, p.checkout.Root)
	isOverlooked := p.checkout.Overlooks(name) && p.line.Git.Taken == nil // a step may have made git look again
	return !isOverlooked && p.checkout.Changed(name)
}

// isUntracked reports whether a file may be one that git would add, as against one of another checkout inside.
func (p *picker) isUntracked(real string) bool {
	holder := p.call.Repo(path.Dir(real))
	isOwn := holder != nil && holder.Root == p.checkout.Root && path.Base(real) != ".git"
	return isOwn && !p.checkout.SurelyTracks(real)
}

func (p *picker) isIgnored(real string) bool {
	return p.call.View.KeepsIgnoring() && p.checkout.Ignores(real, false)
}
