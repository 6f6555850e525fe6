package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/word"
)

// anyJob stands for a subcommand that cannot be told, such as an alias.
const anyJob = "*"

// gitUse is a part that is git, or works through it, in one checkout.
type gitUse struct {
	*survey
	part     *effect.Part
	dir      string
	checkout *repo.Repo
	job      string // the subcommand, or "" for another program
	alias    string // what the subcommand stands for
	operands []string
}

// gitUses returns one use for each checkout in which a part may run git. It fails if there may be another.
func (s *survey) gitUses(part *effect.Part) (uses []gitUse, ok bool) {
	if gitJob(part) == "" && !has(part, effect.Git) {
		return nil, true
	}
	for _, dir := range s.gitDirs(part) {
		if !word.Known(dir) {
			return nil, false
		}
		if checkout := s.checkoutAt(dir); checkout != nil {
			uses = append(uses, s.newGitUse(part, dir, checkout))
		}
	}
	return uses, true
}

// gitDirs returns where a part's git may run. A query tells that only by listing it, and not for the workspace.
func (s *survey) gitDirs(part *effect.Part) []string {
	if dirs := dirsOf(part, effect.Git, effect.Near, effect.Network, effect.Run); dirs != nil {
		return dirs
	}
	if !has(part, effect.Query, effect.List, effect.Read, effect.Git, effect.Near, effect.Network, effect.Unknown) {
		return nil
	}
	return append(dirsOf(part, effect.List), s.site().Dir)
}

// checkoutAt shares what has been read of a checkout among the parts of a line.
func (s *survey) checkoutAt(dir string) *repo.Repo {
	found := repo.Find(s.machine, dir)
	if found == nil {
		return nil
	}
	s.checkouts[found.Root] = cmp.Or(s.checkouts[found.Root], found)
	return s.checkouts[found.Root]
}

func (s *survey) newGitUse(part *effect.Part, dir string, checkout *repo.Repo) gitUse {
	g := gitUse{survey: s, part: part, dir: dir, checkout: checkout, job: gitJob(part)}
	if g.job == "" {
		return g
	}
	g.operands = part.Command.Bare[2:]
	if !word.Known(g.job) {
		g.job = anyJob
	}
	// Git lets an alias hide none of its own subcommands, but the catalog knows others too.
	if name := part.Command.Words[1]; g.job == anyJob || has(part, effect.Run) {
		g.alias = aliasOf(checkout.Config(), name)
	}
	if g.alias != "" {
		g.job = anyJob
	}
	return g
}

// gitJob returns the subcommand of a git command, or "".
func gitJob(part *effect.Part) string {
	command := part.Command
	if command == nil || len(command.Bare) < 2 || command.Bare[0] != "git" {
		return ""
	}
	return command.Bare[1]
}

func aliasOf(config *repo.Config, name string) string {
	for _, s := range slices.Backward(config.Settings) {
		if strings.EqualFold(s.Key, "alias."+name) || s.Key == "alias."+name+".command" {
			return s.Value
		}
	}
	return ""
}

// opaque says why the use must be confined, or returns "".
func (g gitUse) opaque() string {
	switch {
	case g.mayRunHook():
		return "a git hook"
	case g.mayRunDriver(), g.aliasMayRunCode():
		return "a program in git's settings"
	case g.mayRunRemoteHook():
		return "a local remote's hook"
	case g.mayTakeSecret():
		return "git that may take in a secret"
	}
	return ""
}

func (g gitUse) is(jobs ...string) bool { return slices.Contains(jobs, g.job) }

func (g gitUse) hasFlag(flags ...string) bool { return hasFlag(g.part, flags...) }

// operand returns the first one, or "".
func (g gitUse) operand() string {
	if len(g.operands) == 0 {
		return ""
	}
	return g.operands[0]
}
