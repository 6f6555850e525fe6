package repo

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// Worktrees lists the roots of all the repository's checkouts that point back at it.
func (r *Repo) Worktrees() []string {
	var roots []string
	if r.GitDir != r.CommonDir && !r.isAcknowledged() {
		return nil
	}
	if path.Base(r.CommonDir) == ".git" {
		roots = append(roots, path.Dir(r.CommonDir))
	}
	entries, _ := r.machine.ReadDir(r.CommonDir + "/worktrees")
	for _, entry := range entries {
		private := r.CommonDir + "/worktrees/" + entry.Name()
		if link := r.pointer(private+"/gitdir", ""); link != "" && r.pointer(link, "gitdir:") == private {
			roots = append(roots, path.Dir(link))
		}
	}
	return roots
}

// isAcknowledged reports whether the repository itself lists a linked worktree. Anyone can write the .git file of one.
func (r *Repo) isAcknowledged() bool {
	isListed := path.Dir(r.GitDir) == r.machine.Real(r.CommonDir+"/worktrees")
	return isListed && r.pointer(r.GitDir+"/gitdir", "") == r.Root+"/.git"
}

// Identity names a workspace in a way that all the worktrees of its repository share.
func Identity(workspace string) string {
	found := At(paths.Local, workspace)
	if found != nil && found.GitDir != found.CommonDir && found.isAcknowledged() {
		return strings.TrimSuffix(found.CommonDir, "/.git")
	}
	return workspace
}

// holdsWorktree reports whether one of the repository's worktrees lies below a real path, however deep.
func (r *Repo) holdsWorktree(real string) bool {
	return slices.ContainsFunc(r.Worktrees(), func(root string) bool { return paths.Within(root, real) })
}
