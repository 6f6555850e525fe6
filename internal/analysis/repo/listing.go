package repo

import "sort"

// Listing is the part of the index below one folder. It never changes, so it is safe for concurrent use.
type Listing struct {
	entries []entry
	start   int   // of what follows the folder in their names
	written int64 // in nanoseconds
}

// Listing returns all of the index, or as much as can be read.
func (r *Repo) Listing() Listing {
	x := r.theIndex()
	return Listing{entries: x.entries, written: x.written.UnixNano()}
}

// Len returns how many files git tracks in and below the folder.
func (l Listing) Len() int { return len(l.entries) }

func (l Listing) search(name string) int {
	return sort.Search(len(l.entries), func(i int) bool { return l.entries[i].name[l.start:] >= name })
}

// Below returns the listing of a subfolder.
func (l Listing) Below(name string) Listing {
	const afterSlash = "0"
	inside := l.entries[l.search(name+"/"):l.search(name+afterSlash)]
	return Listing{entries: inside, start: l.start + len(name) + 1, written: l.written}
}

// Noted is what the index says of one file. The zero value stands for an untracked one.
type Noted struct {
	entry   *entry
	written int64
}

// Find looks a file of the folder up.
func (l Listing) Find(name string) Noted {
	at := l.search(name)
	if at == len(l.entries) || l.entries[at].name[l.start:] != name {
		return Noted{}
	}
	return Noted{&l.entries[at], l.written}
}

// IsTracked reports whether the index has the file.
func (n Noted) IsTracked() bool { return n.entry != nil }

// ID returns that of the staged content, or "".
func (n Noted) ID() string {
	if n.entry == nil || n.entry.flags&flagIntended != 0 {
		return ""
	}
	return n.entry.id()
}

// IsCurrent reports whether a file has not been touched since git read it, by its size and its times in nanoseconds.
func (n Noted) IsCurrent(size, modified, changed int64) bool {
	e := n.entry
	if e == nil || e.flags&(flagIntended|flagStage) != 0 {
		return false
	}
	looksSame := size == e.size() && modified == e.modified().UnixNano() && changed == e.changed().UnixNano()
	// A file may have been written again within the clock's tick in which the index was.
	return looksSame && max(modified, changed) < n.written
}
