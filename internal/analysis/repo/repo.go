// Package repo reads what toolgate needs to know of a project, straight from its files: it never runs git.
package repo

import (
	"bytes"
	"cmp"
	"errors"
	"path"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
)

const maxFile = 8 << 20

// errCorrupt reports one of git's files that does not have the form that it should.
var errCorrupt = errors.New("a file of git's is corrupt, or of an unknown version")

// Repo is a git checkout. It remembers what it has read, and so is not safe for concurrent use.
type Repo struct {
	Root      string
	GitDir    string
	CommonDir string // shared by all its worktrees

	machine *paths.Machine

	// Each is nil until it is needed.
	config  *Config
	index   *index
	objects *objects
	blobs   *objects          // a second reader, which keeps what files hold
	refs    map[string]string // the files of references, by path
}

// Find returns the checkout that holds a real directory, or nil.
func Find(m *paths.Machine, dir string) *Repo {
	for ; ; dir = path.Dir(dir) {
		if repo := At(m, dir); repo != nil || len(dir) <= 1 {
			return repo
		}
	}
}

// At returns the checkout whose root is dir, or nil.
func At(m *paths.Machine, dir string) *Repo {
	gitDir := paths.Join(dir, ".git")
	info, err := m.Stat(gitDir)
	if err != nil {
		return nil
	}
	repo := &Repo{Root: dir, GitDir: gitDir, CommonDir: gitDir, machine: m}
	if !info.IsDir() {
		repo.GitDir = repo.pointer(gitDir, "gitdir:")
		repo.CommonDir = cmp.Or(repo.pointer(repo.GitDir+"/commondir", ""), repo.GitDir)
	}
	return repo
}

// Anew returns the same checkout with nothing read yet, and so with all of the budget for reading objects.
func (r *Repo) Anew() *Repo {
	return &Repo{Root: r.Root, GitDir: r.GitDir, CommonDir: r.CommonDir, machine: r.machine}
}

// pointer reads one of git's files that hold a path.
func (r *Repo) pointer(file, prefix string) string {
	target, ok := strings.CutPrefix(read(r.machine, file), prefix)
	target = strings.TrimSpace(target)
	if !ok || target == "" {
		return ""
	}
	return r.machine.Real(paths.Join(path.Dir(file), target))
}

// read returns a file's text, or none if it cannot be read.
func read(fsys paths.FS, file string) string {
	text, _ := fsys.ReadFile(file, maxFile)
	return string(bytes.TrimPrefix(text, []byte("\ufeff")))
}

// isUnreadable reports whether an error is about a file that may be there.
func isUnreadable(err error) bool { return err != nil && !paths.Absent(err) }

// Workspace returns the git root above a directory of this machine, or else the directory.
// Home and its ancestors are no such root.
func Workspace(dir string) string {
	dir = paths.Local.Real(dir)
	if repo := Find(paths.Local, dir); repo != nil && !paths.Within(paths.Local.Home(), repo.Root) {
		return repo.Root
	}
	return dir
}
