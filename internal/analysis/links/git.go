package links

import (
	"path"

	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// hooks are the programs that git looks for on the side of a client.
var hooks = []string{
	"applypatch-msg", "pre-applypatch", "post-applypatch", "pre-commit", "pre-merge-commit", "prepare-commit-msg",
	"commit-msg", "post-commit", "pre-rebase", "post-checkout", "post-merge", "pre-push", "pre-auto-gc",
	"post-rewrite", "reference-transaction", "post-index-change", "sendemail-validate",
}

// OfGit returns the places that stand in for parts of a checkout's .git: a separate git directory, the folder of hooks
// that its settings name, and the files that they include. The checkout may be nil.
func OfGit(m *paths.Machine, r *repo.Repo) (links []Link) {
	if r == nil {
		return nil
	}
	own := r.Root + "/.git"
	if r.CommonDir != "" && path.Base(r.CommonDir) != ".git" && !paths.Within(r.Root, r.CommonDir) {
		links = append(links, Link{own, r.CommonDir})
	}
	config := r.Config()
	for _, file := range config.Included {
		links = append(links, Link{own + "/config", m.Real(file)})
	}
	for _, name := range config.All("core.hookspath") {
		dir := m.Real(paths.Join(r.Root, paths.Expand(m.Home(), name)))
		switch {
		case name == "" || dir == "/dev/null":
		case paths.Within(r.Root, dir): // not all the checkout's files are hooks
			for _, hook := range hooks {
				links = append(links, Link{own + "/hooks/" + hook, paths.Join(dir, hook)})
			}
		default:
			links = append(links, Link{own + "/hooks", dir})
		}
	}
	return links
}
