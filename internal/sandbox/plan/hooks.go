package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// mayRunHook reports whether a part is git, or works through it, and could start one of the repository's hooks.
func mayRunHook(part *effect.Part, dir string) bool {
	job := gitJob(part)
	return slices.ContainsFunc(part.Effects, func(e effect.Effect) bool {
		reachesRemote := e.Kind == effect.Near || e.Kind == effect.Network
		if e.Kind != effect.Git && (job == "" || !reachesRemote) {
			return false
		}
		if e.Path != "" && e.Undetermined() {
			return true
		}
		found := repo.Find(paths.Local, cmp.Or(e.Real, e.Path, paths.Local.Real(dir)))
		return found != nil && hasHookFor(found, job)
	})
}

// gitJob returns the subcommand of a git command, or "".
func gitJob(part *effect.Part) string {
	command := part.Command
	if command == nil || len(command.Bare) < 2 || command.Bare[0] != "git" {
		return ""
	}
	return command.Bare[1]
}

func hasHookFor(r *repo.Repo, job string) bool {
	config := r.Config()
	setsHook := func(s repo.Setting) bool { return strings.HasPrefix(s.Key, "hook.") }
	if config.Partial || slices.ContainsFunc(config.Settings, setsHook) {
		return true
	}
	dir := r.CommonDir + "/hooks"
	if named, set := config.Last("core.hookspath"); set {
		dir = paths.Local.Real(paths.Join(r.Root, paths.Expand(paths.Local.Home(), named)))
	}
	// A hook that is a file of the checkout may arrive with the very step that then runs it.
	inCheckout := paths.Within(dir, r.Root) && !paths.Within(dir, r.CommonDir)
	if inCheckout && starts(job, "post-checkout") {
		return true
	}
	entries, err := paths.Local.ReadDir(dir)
	for _, entry := range entries {
		if starts(job, entry.Name()) {
			return true
		}
	}
	return err != nil && !paths.Absent(err)
}

// starts reports whether a subcommand may start the hook in a file of this name. An unlisted one may start any.
func starts(job, hook string) bool {
	switch {
	case strings.Contains(hook, "."): // such as pre-commit.sample
		return false
	case hook == "reference-transaction", hook == "post-index-change", hook == "pre-auto-gc":
		return true
	case hook == "pre-push":
		return job == "push" || job == "subtree"
	}
	switch job {
	case "add", "rm", "mv", "reset", "branch", "tag", "fetch", "ls-remote", "push":
		return false
	case "pull":
		return hook != "pre-commit"
	}
	return true
}
