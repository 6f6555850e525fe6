package program

import (
	"errors"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/analysis/stores"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Of the version control systems other than git, toolgate reads only the names of the files. So a command that prints
// contents counts as printing each file within its paths, whether or not that has changed.

// Store notes, for the line's later commands, that one may have put other revisions into the working copy.
func (r *run) Store(role.Binding) {
	if r.part.Has(effect.Git) && !slices.Contains(r.values(role.Among), changed) {
		r.line.Git.StoreMoved = true
	}
}

// takeStored notes files on disk that may be tracked from now on.
func (r *run) takeStored(specs []string) {
	set, _ := r.storedWithin(specs)
	set.Tracked = false // each system has its own way to ignore files
	r.line.Git.Stored = append(r.line.Git.Stored, set)
}

// storedWithin returns the files that some operands may select, and the working copy, which may be nil.
func (r *run) storedWithin(specs []string) (*search.Set, *stores.Store) {
	dir := r.locate(effect.List, ".")
	var store *stores.Store
	if !dir.Undetermined() {
		store = stores.Find(r.call.Site.Machine, r.values(role.Store)[0], r.call.View.OnDisk(dir.Real))
	}
	// A pattern, an expression, a URL or a path at a revision may select any file.
	isNoPath := func(spec string) bool { return strings.ContainsAny(spec, `:|&~^@(){}"'\ `) }
	switch {
	case !slices.ContainsFunc(specs, isNoPath):
	case store == nil:
		specs = []string{"."}
	default:
		specs = []string{store.Root}
	}
	return r.matching(specs), store
}

// showStored follows the files whose contents a command could print.
func (r *run) showStored(specs, groups []string) {
	if !r.line.Spend(lookSteps) {
		return
	}
	set, store := r.storedWithin(specs)
	printed := r.pick(effect.Read, nil, set)
	for _, added := range r.line.Git.Stored {
		printed.within(added).onDisk(true, always)
	}
	var err error
	switch {
	case store != nil:
		err = printed.stored(store, groups)
	case r.line.Git.StoreMoved || !r.call.View.IsUntouched(r.locate(effect.List, ".").Real):
		err = errors.New("the line may make it")
	}
	r.readsOtherVersions()
	if err != nil && !printed.namesOnlyFiles() {
		rest := r.locate(effect.Read, "./"+word.Any)
		rest.Note = "toolgate cannot tell which files the repository holds: " + firstLine(err.Error())
		r.part.Add(rest)
	}
}

// stored offers some groups of a working copy's files. An error says that there may be more.
func (p *picker) stored(store *stores.Store, groups []string) error {
	visit := func(name string) { p.offer(paths.Join(store.Root, name), always) }
	err := store.Tracked(visit)
	if err != nil || slices.Contains(groups, untracked) {
		p.onDisk(false, always)
	}
	if slices.Contains(groups, committed) || p.line.Git.StoreMoved {
		err = errors.Join(err, store.Committed(visit))
	}
	return err
}
