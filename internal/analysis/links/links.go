// Package links finds the second names of files. A guard or a rule on the name of a link binds what it leads to,
// and a call may name that directly.
//
// No file system lists the links to a file, so they are looked for, and only as widely as an access calls for.
package links

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/guard"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// Link is a name that leads elsewhere. Both are absolute.
type Link struct{ Name, Target string }

// Reach says where below a directory links are looked for.
type Reach uint8

// The reaches.
const (
	Guarded Reach = iota // in the directory, and in its folders that are guarded or lead to a guarded place
	Wide                 // in its other folders too, the shallow ones first
	Ruled                // on the way to what rules restrict, and widely below that
	Git                  // among the second names that git gives to the files of the checkout there
)

const (
	maxDepth   = 3
	maxFolders = 200
	// freshFor is shorter than any agent's turn, so only calls that come together share a look.
	freshFor = 20 * time.Millisecond
)

// Finder looks for links, and briefly remembers them. The zero Finder is ready, and safe for concurrent use.
type Finder struct {
	// Ruled returns the paths, from a worktree, below which rules restrict files. If it is nil, they may anywhere.
	Ruled func() []string

	mutex sync.Mutex
	looks map[area]look
}

type area struct {
	dir   string
	reach Reach
}

type look struct {
	at    time.Time
	links []Link
}

// RuledReach returns the reach that takes in all that rules restrict.
func (f *Finder) RuledReach() Reach {
	if f.Ruled == nil || slices.Contains(f.Ruled(), ".") {
		return Wide
	}
	return Ruled
}

// Below returns the links below a real directory.
func (f *Finder) Below(m *paths.Machine, dir string, reach Reach) []Link {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	where := area{dir, reach}
	last, ok := f.looks[where]
	if ok && (m.IsFrozen() || time.Since(last.at) < freshFor) {
		return last.links
	}
	if f.looks == nil {
		f.looks = map[area]look{}
	}
	links := f.find(m, where)
	f.looks[where] = look{time.Now(), links}
	return links
}

func (f *Finder) find(m *paths.Machine, a area) (links []Link) {
	if a.reach == Git {
		return ofGit(m, repo.Find(m, a.dir))
	}
	view := &paths.View{Machine: m, Anchor: a.dir}
	if a.reach != Ruled {
		return a.scan(view, a.dir)
	}
	for _, below := range f.Ruled() {
		name := a.dir + "/" + below
		real := view.Real(name)
		if real != name {
			links = append(links, Link{name, real})
		}
		if !view.IsMissing(real) {
			links = append(links, area{name, Wide}.scan(view, real)...)
		}
	}
	return links
}

// Forget drops what has been seen, since a call is about to make links.
func (f *Finder) Forget() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	clear(f.looks)
}

// folder is a directory to list.
type folder struct {
	name  string // from the top of the area, with a leading slash
	real  string
	depth int
}

// scan lists the folders of an area, whose directory leads to real.
func (a area) scan(view *paths.View, real string) (links []Link) {
	queue := []folder{{real: real}}
	for i := 0; i < len(queue) && i < maxFolders; i++ {
		parent := queue[i]
		entries, _ := view.Machine.ReadDir(parent.real) // what cannot be listed, no program finds by these names
		for _, entry := range entries {
			isLink := entry.Type()&fs.ModeSymlink != 0
			if !isLink && !entry.IsDir() {
				continue
			}
			child := folder{parent.name + "/" + entry.Name(), paths.Join(parent.real, entry.Name()), parent.depth + 1}
			if isLink {
				target, err := view.Resolve(child.real)
				if err != nil || paths.Within(parent.real, target) { // a way back up names no file of its own
					continue
				}
				child.real = target
				links = append(links, Link{a.dir + child.name, target})
			}
			if a.enters(child, isLink) {
				queue = append(queue, child)
			}
		}
	}
	return links
}

// enters reports whether a folder is worth listing.
func (a area) enters(f folder, isLink bool) bool {
	switch {
	case f.name == "/.git/hooks", guard.Above(f.name):
		return true
	case guard.Classify(f.name, true) != "":
		// Only its top, and not the heaps of state below; but settings keep their parts in folders, as conf.d.
		parent := path.Dir(f.name)
		if strings.HasPrefix(f.name, "/.config/") {
			parent = path.Dir(parent)
		}
		return guard.Classify(parent, true) == ""
	}
	isOwnWork := !isLink && path.Base(f.name) != "node_modules"
	return a.reach == Wide && isOwnWork && f.depth <= maxDepth
}
