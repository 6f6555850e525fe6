package repo

import (
	"fmt"

	"github.com/toolgate/toolgate/internal/base/paths"
)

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
	content, err := r.stored(file)
	blob := fmt.Appendf(nil, "blob %d%c%s", len(content), 0, content)
	return err != nil || string(digest(blob, x.hashSize)) != e.id()
}

// stored returns what git would store of a file, which for a link is its target.
func (r *Repo) stored(file string) ([]byte, error) {
	target, err := r.machine.ReadLink(file)
	if err != nil || target != "" {
		return []byte(target), err
	}
	return r.machine.ReadFile(file, maxFile)
}

// Unstaged returns the id that the index has for a file, if the file on disk differs.
func (r *Repo) Unstaged(name string) []string {
	e := r.theIndex().find(name)
	if e == nil || !r.Changed(name) {
		return nil
	}
	return []string{e.id()}
}
