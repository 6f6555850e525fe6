package program

import (
	"errors"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// incoming offers the files that git replaces by those of other revisions.
func (p *picker) incoming(group string) error {
	in := *p
	in.isIncoming = true
	named := slices.Concat(p.use.Operands, p.values(role.Object))
	switch group {
	case switched:
		return in.step(repo.Switch, named)
	case merged:
		return in.step(repo.Merge, named)
	case picked:
		return in.step(repo.Pick, named)
	case pulled:
		return in.pull()
	case replayed:
		return in.replay()
	case continued:
		return in.step(repo.Pick, p.checkout.Remaining())
	case aborted:
		in.taken()
		return errors.Join(p.checkout.Staged(in.when(always)), in.step(repo.Switch, p.checkout.Origins()))
	default:
		return in.updatedSubmodules(group == inner)
	}
}

// pull offers the files that come in, and those that are replayed if the settings have git rebase.
func (p *picker) pull() error {
	err := p.step(repo.Merge, p.pulledRevisions())
	if slices.ContainsFunc(p.checkout.Config().With(p.line.Git.Settings).Settings, makesPullRebase) {
		err = errors.Join(err, p.replay())
	}
	return err
}

func makesPullRebase(s repo.Setting) bool {
	return (s.Key == "pull.rebase" || word.Match("branch.*.rebase", s.Key)) && s.Value != "false"
}

// replay offers the files of the commits that the upstream lacks. One that adds a file and one that removes it again
// leave no difference, and yet destroy an ignored file of that name.
func (p *picker) replay() error {
	upstreams, branch := p.use.Operands, "HEAD"
	switch {
	case slices.Contains(p.values(role.Among), pulled):
		upstreams = p.pulledRevisions()
	case len(upstreams) == 2:
		upstreams, branch = upstreams[:1], upstreams[1]
	}
	var ranges []string
	for _, upstream := range upstreams {
		ranges = append(ranges, upstream+".."+branch)
	}
	return p.step(repo.Pick, ranges)
}

// step offers the files that a step to some revisions changes. One that cannot be worked out may be any commit.
func (p *picker) step(step repo.Step, revisions []string) error {
	if len(revisions) == 0 {
		return nil
	}
	visit := once(p.when(always))
	if p.line.Git.Commits > 0 && step != repo.Merge { // it may leave or undo the line's own commits
		p.groups([]string{staged})
		p.taken()
	}
	if p.follow(step, revisions, visit) == nil {
		return nil
	}
	_ = p.look(logged, everyCommit, visit) // as far as it goes
	return p.known()
}

func (p *picker) follow(step repo.Step, revisions []string, visit func(repo.File)) error {
	heads, err := p.heads()
	isUnknown := func(revision string) bool {
		mayBeNewStash := p.line.Git.Taken != nil && strings.HasPrefix(strings.TrimPrefix(revision, "refs/"), "stash")
		return mayBeNewStash || !word.Known(revision)
	}
	if err != nil || len(revisions) > maxRevisions || slices.ContainsFunc(revisions, isUnknown) {
		return errUnfollowed
	}
	if heads[0] != (repo.Head{}) {
		heads = append(heads, repo.Head{})
	}
	for _, head := range heads {
		for _, revision := range revisions {
			m := move{head, step, revision}
			err = errors.Join(err, p.look(m.key(p.checkout), m.files, visit))
		}
	}
	return err
}

// move is one step of git's to one revision.
type move struct {
	head     repo.Head
	step     repo.Step
	revision string
}

// key is the same for moves that change the same files. A history names many branches that are gone.
func (m move) key(checkout *repo.Repo) any {
	type span string
	if m.step == repo.Pick && strings.Contains(m.revision, "..") {
		return span(checkout.Span(m.head, m.revision))
	}
	return m
}

func (m move) files(checkout *repo.Repo, visit func(repo.File)) error {
	return checkout.Incoming(m.head, m.step, m.revision, visit)
}

func everyCommit(checkout *repo.Repo, visit func(repo.File)) error {
	return checkout.Logged(repo.Log{EveryRef: true}, visit)
}

// minds reports whether it matters that a file is replaced. The other revision is the project's own, so of the guards
// only that on toolgate's files holds, and that on a secret of which git has no copy.
func (p *picker) minds(e *effect.Effect) bool {
	if e.Guard == effect.Self || p.call.Restricted(e) {
		return true
	}
	if e.Guard != effect.Secret || !p.call.View.Exists(e.Real) {
		return false
	}
	// One that is only staged may have left the index by then.
	return p.isUntracked(e.Real) || !p.checkout.IsAsCommitted(paths.Below(e.Real, p.checkout.Root))
}
