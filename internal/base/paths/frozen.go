package paths

import (
	"io/fs"
	"sync"
	"sync/atomic"
)

// Frozen returns a copy of the machine that remembers what has been found on it, as if its disk never changed.
// That is only for judging calls that will not run.
func (m *Machine) Frozen() *Machine {
	frozen := *m
	frozen.FS = &frozenFS{FS: m.FS}
	frozen.facts = &sync.Map{}
	return &frozen
}

// IsFrozen reports whether the machine comes from [Machine.Frozen].
func (m *Machine) IsFrozen() bool { return m.facts != nil }

// Remember returns what find returns. A frozen machine finds that once for each key, and any other every time.
// The key must be of a type of the caller's own, and the result must not be changed.
func Remember[K comparable, V any](m *Machine, key K, find func() V) V {
	if !m.IsFrozen() {
		return find()
	}
	held, ok := m.facts.Load(key)
	if !ok {
		held, _ = m.facts.LoadOrStore(key, &fact[V]{})
	}
	f := held.(*fact[V])
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if !f.isFound {
		f.value = find()
		f.isFound = true
	}
	return f.value
}

type fact[V any] struct {
	mutex   sync.Mutex
	isFound bool // it stays false after a panic
	value   V
}

// frozenFS keeps listings and links, as far as they fit in some tens of megabytes.
type frozenFS struct {
	FS
	listings sync.Map // each directory → []fs.DirEntry
	links    sync.Map // each path → link
	entries  atomic.Int64
}

type link struct {
	target string
	err    error
}

func (f *frozenFS) hasRoom(entries int) bool {
	const maxEntries = 300_000
	return f.entries.Add(int64(entries)) <= maxEntries
}

func (f *frozenFS) ReadDir(name string) ([]fs.DirEntry, error) {
	if held, ok := f.listings.Load(name); ok {
		return held.([]fs.DirEntry), nil
	}
	entries, err := f.FS.ReadDir(name)
	if err == nil && f.hasRoom(len(entries)+1) {
		f.listings.Store(name, entries)
	}
	return entries, err
}

func (f *frozenFS) ReadLink(name string) (string, error) {
	if held, ok := f.links.Load(name); ok {
		return held.(link).target, held.(link).err
	}
	target, err := f.FS.ReadLink(name)
	if f.hasRoom(1) {
		f.links.Store(name, link{target, err})
	}
	return target, err
}
