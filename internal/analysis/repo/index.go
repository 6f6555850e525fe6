package repo

import (
	"encoding/hex"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/toolgate/toolgate/internal/base/paths"
)

const maxIndex = 256 << 20

// index is what git tracks.
type index struct {
	indexFile
	hashSize int
	written  time.Time
	err      error // it could not be read, so any path may be tracked
}

func (r *Repo) theIndex() *index {
	if r.index == nil {
		r.index = &index{hashSize: r.hashSize()}
		r.index.err = r.readIndex(r.index)
	}
	return r.index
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

// from returns the entries from a name on.
func (x *index) from(name string) []entry {
	at, _ := slices.BinarySearchFunc(x.entries, name, func(e entry, name string) int {
		return strings.Compare(e.name, name)
	})
	return x.entries[at:]
}

func (x *index) find(name string) *entry {
	if rest := x.from(name); len(rest) > 0 && rest[0].name == name {
		return &rest[0]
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
	x, name := r.theIndex(), paths.Below(real, r.Root)
	if name == "" {
		return len(x.entries) > 0
	}
	below := x.from(name + "/")
	return x.find(name) != nil || len(below) > 0 && strings.HasPrefix(below[0].name, name+"/")
}

// Tracked calls visit for each file of the index. It fails if there may be more.
func (r *Repo) Tracked(visit func(File)) error {
	x := r.theIndex()
	for i := range x.entries {
		e := &x.entries[i]
		if !e.isDir() {
			visit(File{e.name, e.id()})
		} else if err := r.theObjects().walk(File{e.name, e.id()}, map[File]bool{}, visit); err != nil {
			return err
		}
	}
	return x.err
}

// Indexed is like Tracked, but leaves out the directories that a sparse index holds as a whole.
func (r *Repo) Indexed(visit func(File)) error {
	x := r.theIndex()
	for i := range x.entries {
		if e := &x.entries[i]; !e.isDir() {
			visit(File{e.name, e.id()})
		}
	}
	return x.err
}

// TracksLinks reports whether the index holds a symbolic link.
func (r *Repo) TracksLinks() bool {
	return slices.ContainsFunc(r.theIndex().entries, func(e entry) bool { return e.isLink() })
}

// Overlooks reports whether git has been told not to look at a tracked file on disk.
func (r *Repo) Overlooks(name string) bool {
	e := r.theIndex().find(name)
	return e != nil && e.flags&(flagAssumed|flagNotOnDisk) != 0
}

// Changed reports whether a file on disk may differ from the index, or be missing from either.
func (r *Repo) Changed(name string) bool {
	x := r.theIndex()
	e := x.find(name)
	if e == nil || e.flags&(flagStage|flagIntended) != 0 {
		return true
	}
	file := paths.Join(r.Root, name)
	info, err := r.machine.Lstat(file)
	if err != nil {
		return e.flags&flagNotOnDisk == 0
	}
	// A file may have been written again within the clock's tick in which the index was.
	isSettled := e.modified().Before(x.written)
	looksSame := info.Size() == e.size() && info.ModTime().Equal(e.modified())
	if info.IsDir() || isSettled && looksSame {
		return false
	}
	content, err := r.machine.ReadLink(file)
	if err == nil && content == "" {
		var data []byte
		data, err = r.machine.ReadFile(file, maxFile)
		content = string(data)
	}
	blob := fmt.Appendf(nil, "blob %d%c%s", len(content), 0, content)
	return err != nil || string(digest(blob, x.hashSize)) != e.id()
}
