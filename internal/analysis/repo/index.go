package repo

import (
	"encoding/hex"
	"path"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/toolgate/toolgate/internal/base/paths"
)

const maxIndex = 256 << 20

// index is what git tracks. It never changes once it is read.
type index struct {
	indexFile
	unusual  []entry // the links, the submodules, and the directories of a sparse index
	hashSize int
	written  time.Time
	err      error // it could not be read, so any path may be tracked
}

func (r *Repo) theIndex() *index {
	type indexOf string
	if r.index == nil {
		r.index = paths.Remember(r.machine, indexOf(r.GitDir), r.loadIndex)
	}
	return r.index
}

func (r *Repo) loadIndex() *index {
	x := &index{hashSize: r.hashSize()}
	x.err = r.readIndex(x)
	for i := range x.entries {
		if e := &x.entries[i]; !e.isRegular() {
			x.unusual = append(x.unusual, *e)
		}
	}
	return x
}

func (r *Repo) readIndex(x *index) error {
	info, err := r.machine.Stat(r.GitDir + "/index")
	if paths.Absent(err) && !r.mayHaveCommits() {
		return nil
	}
	if err != nil {
		return err
	}
	x.written = info.ModTime()
	x.indexFile, err = r.readIndexFile("index", x.hashSize)
	link := &cursor{rest: x.link}
	sharedID := link.take(x.hashSize)
	if err != nil || strings.Trim(sharedID, "\x00") == "" {
		return err
	}
	shared, err := r.readIndexFile("sharedindex."+hex.EncodeToString([]byte(sharedID)), x.hashSize)
	if err != nil {
		x.entries = nil
		return err
	}
	x.entries, err = mergeSplit(shared.entries, x.entries, link)
	return err
}

func (r *Repo) readIndexFile(name string, hashSize int) (indexFile, error) {
	data, err := r.machine.ReadFile(r.GitDir+"/"+name, maxIndex)
	if err != nil {
		return indexFile{}, err
	}
	return parseIndex(data, hashSize)
}

// run returns the entries, from a name on, whose names have some property.
func (x *index) run(name string, fits func(name string) bool) []entry {
	start := sort.Search(len(x.entries), func(i int) bool { return x.entries[i].name >= name })
	rest := x.entries[start:]
	return rest[:sort.Search(len(rest), func(i int) bool { return !fits(rest[i].name) })]
}

// named returns the entries of a name. Only a file in conflict has several.
func (x *index) named(name string) []entry {
	return x.run(name, func(other string) bool { return other == name })
}

// below returns the entries at any depth of a directory, whose name is empty or ends in a slash.
func (x *index) below(dir string) []entry {
	return x.run(dir, func(name string) bool { return strings.HasPrefix(name, dir) })
}

func (x *index) find(name string) *entry {
	if found := x.named(name); len(found) > 0 {
		return &found[0]
	}
	return nil
}

// isSparse reports whether a name lies in a directory that the index holds as a whole.
func (x *index) isSparse(name string) bool {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if x.find(dir+"/") != nil {
			return true
		}
	}
	return false
}

// Tracks reports whether git's index may hold the real path or anything below it.
func (r *Repo) Tracks(real string) bool {
	if !paths.Within(real, r.Root) {
		return false
	}
	x := r.theIndex()
	mayHold := x.err != nil || real == r.Root
	return mayHold || r.SurelyTracks(real) || x.isSparse(paths.Below(real, r.Root))
}

// SurelyTracks is like Tracks, but false where that is in doubt.
func (r *Repo) SurelyTracks(real string) bool {
	if !paths.Within(real, r.Root) {
		return false
	}
	x := r.theIndex()
	name := paths.Below(real, r.Root)
	if name == "" {
		return len(x.entries) > 0
	}
	return x.find(name) != nil || len(x.below(name+"/")) > 0
}

// Tracked calls visit for each file of the index. It fails if there may be more.
func (r *Repo) Tracked(visit func(File)) error {
	x := r.theIndex()
	for i := range x.entries {
		e := &x.entries[i]
		if !e.isDir() {
			visit(e.file())
			continue
		}
		if err := r.theObjects().walk(e.file(), map[File]bool{}, visit); err != nil {
			return err
		}
	}
	return x.err
}

// Indexed is like Tracked, but leaves out the directories that a sparse index holds as a whole.
func (r *Repo) Indexed(visit func(File)) error { return r.IndexedIn(r.Root, visit) }

// IndexedIn is Indexed for the files at and below a real path.
func (r *Repo) IndexedIn(real string, visit func(File)) error {
	x := r.theIndex()
	var entries []entry
	switch {
	case paths.Within(r.Root, real):
		entries = x.entries
	case paths.Within(real, r.Root):
		name := paths.Below(real, r.Root)
		entries = slices.Concat(x.named(name), x.below(name+"/"))
	}
	for i := range entries {
		if e := &entries[i]; !e.isDir() {
			visit(e.file())
		}
	}
	return x.err
}

// IndexedIDs returns the versions that the index has of a file. Only one in conflict has several.
func (r *Repo) IndexedIDs(name string) (ids []string) {
	for _, e := range r.theIndex().named(name) {
		ids = append(ids, e.id())
	}
	return ids
}

// TracksLinks reports whether the index holds a symbolic link.
func (r *Repo) TracksLinks() bool {
	return slices.ContainsFunc(r.theIndex().unusual, func(e entry) bool { return e.isLink() })
}
