package repo

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// The limits of the search for checkouts, in directories. It takes the shallow ones first.
const (
	// thoroughDirs are all looked into. After them, installed packages are looked at but not entered.
	thoroughDirs = 10_000
	maxDirs      = 100_000
)

var (
	// packageFolders hold what a package manager has unpacked.
	packageFolders = []string{"node_modules", "site-packages"}
	// cloneFolders hold what one has cloned: CMake, Mix, and SwiftPM or Cargo.
	cloneFolders = []string{"_deps", "deps", "checkouts"}
	// otherStores are where other systems of version control keep the history of a checkout.
	otherStores = []string{".hg", ".jj", ".sl", ".svn", ".bzr", ".pijul", "_darcs", ".fslckout"}
)

// HoldsCheckout reports whether a checkout, a worktree or a bare repository may lie at or below a real path.
// A dependency that a package manager has cloned, and that nobody has touched, does not count.
func HoldsCheckout(m *paths.Machine, real string) bool {
	if info, err := m.Lstat(real); err != nil || !info.IsDir() {
		return isUnreadable(err)
	}
	queue := []string{real}
	for searched := 0; len(queue) > 0; searched++ {
		dir := queue[0]
		queue = queue[1:]
		if searched > thoroughDirs && isInsidePackage(dir) {
			continue
		}
		entries, err := m.ReadDir(dir)
		if searched > maxDirs || isUnreadable(err) {
			return true
		}
		if isCheckout(m, dir, entries) {
			if dir == real || !isUntouchedDependency(At(m, dir)) {
				return true
			}
			continue
		}
		for _, entry := range entries {
			if entry.IsDir() {
				queue = append(queue, dir+"/"+entry.Name())
			}
		}
	}
	return false
}

// isInsidePackage reports whether a directory lies below an installed package's own.
func isInsidePackage(dir string) bool {
	return slices.ContainsFunc(packageFolders, func(folder string) bool {
		at := strings.LastIndex(dir, "/"+folder+"/")
		if at < 0 {
			return false
		}
		name := dir[at+len(folder)+2:]
		if strings.HasPrefix(name, "@") { // a scope
			_, name, _ = strings.Cut(name, "/")
		}
		return strings.Contains(name, "/")
	})
}

func isCheckout(m *paths.Machine, dir string, entries []fs.DirEntry) bool {
	has := func(name string) bool {
		return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == name })
	}
	if !has(".git") {
		isBare := has("HEAD") && has("objects") && has("refs")
		return isBare || slices.ContainsFunc(otherStores, has)
	}
	// uv leaves an empty file of that name in its cache, so that git looks no further up.
	info, err := m.Stat(dir + "/.git")
	return err != nil || info.IsDir() || info.Size() > 0
}

// isUntouchedDependency reports whether a checkout lies where a package manager clones, and is as that left it:
// on no branch, with no commit, stash, change or new file.
func isUntouchedDependency(r *Repo) bool {
	isClone := r != nil && r.GitDir == r.Root+"/.git"
	if !isClone || !slices.Contains(cloneFolders, path.Base(path.Dir(r.Root))) {
		return false
	}
	log := read(r.machine, r.GitDir+"/logs/HEAD")
	for line := range strings.Lines(log) {
		if !strings.Contains(line, "\tclone: ") && !strings.Contains(line, "\tcheckout: ") {
			return false
		}
	}
	touched := log == "" || r.Branch() != ""
	touch := func(File) { touched = true }
	err := errors.Join(r.Stashed(0, touch), r.Staged(touch))
	return err == nil && !touched && r.isPristine(r.Root)
}

// isPristine reports whether all that lies below a directory is as the index has it, or ignored.
func (r *Repo) isPristine(dir string) bool {
	entries, err := r.machine.ReadDir(dir)
	return err == nil && !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		real := dir + "/" + entry.Name()
		switch {
		case real == r.GitDir:
			return false
		case !r.SurelyTracks(real):
			return !r.Ignores(real, entry.IsDir()) || HoldsCheckout(r.machine, real)
		case entry.IsDir():
			return !r.isPristine(real)
		}
		return r.Changed(paths.Below(real, r.Root))
	})
}
