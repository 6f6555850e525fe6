package program

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/word"
)

// What a spec writes in place of a refspec. Neither can be a reference's name.
const (
	defaultRefspec = "@{push}"
	unknownRefspec = "?"
)

var anyRefs = repo.PendingRefs{Head: true, Tags: true, Links: true}

// Refs notes which references a command may change, for the line's pushes.
func (r *run) Refs(b role.Binding) {
	pending := r.line.Outermost().Git.Refs
	switch b.Value {
	case "head":
		pending.Head = true
	case "tags":
		pending.Tags = true
	default:
		pending = anyRefs
	}
	r.line.ChangeRefs(pending)
}

// Refspec notes the references that a push changes on the remote.
func (r *run) Refspec(b role.Binding) {
	command := r.part.Command
	if command.Push == nil {
		command.Push = &effect.Push{Plain: r.pushesPlainly()}
	}
	if r.use.Says(catalog.DoesNear) { // a dry run
		return
	}
	refs, isPlain := r.pushed(b.Value)
	command.Push.Refs = append(command.Push.Refs, refs...)
	command.Push.Plain = command.Push.Plain && isPlain
}

func (r *run) pushed(refspec string) (refs []string, isPlain bool) {
	if refspec == unknownRefspec {
		return []string{word.Any}, false
	}
	pusher := r.pusher()
	if refspec == defaultRefspec {
		refs, isPlain = pusher.Default()
	} else {
		refs, isPlain = pusher.Named(word.Blur(refspec))
	}
	isBareName := refspec != defaultRefspec && !strings.Contains(refspec, ":") && !strings.EqualFold(refspec, "HEAD")
	if isBareName && r.part.Has(effect.Destroy) {
		deleted, _ := pusher.Named(":" + word.Blur(refspec)) // no setting maps what --delete names
		refs = append(refs, deleted...)
	}
	if !r.use.KnowsFlags() { // any word may be another refspec
		return append(refs, word.Any), false
	}
	return refs, isPlain
}

// pusher returns what decides where the command's refspecs lead. It is worked out once.
func (r *run) pusher() *repo.Pusher {
	if r.pushing != nil {
		return r.pushing
	}
	p := &repo.Pusher{Repo: r.checkoutHere(), Config: r.config(), Pending: r.pendingRefs()}
	isElsewhere := r.part.Has(effect.Unknown) || r.hasGitVariable()
	if p.Repo != nil && (isElsewhere || r.checkoutTop() != p.Repo.Root) {
		p.Repo = nil
	}
	for _, given := range r.values(role.Push) {
		p.Remotes = append(p.Remotes, r.remoteNames(p.Config, given, true)...)
	}
	r.pushing = p
	return p
}

// currentBranch returns the branch that is checked out when the command runs, or else a mark for any branch's name.
func (r *run) currentBranch() string {
	p := r.pusher()
	runsLater := r.line.Repeats || r.line.Outer != nil
	isPlain := len(r.use.Flags) == 1 && (len(r.use.Operands) == 0 || r.onlyOperand() == "HEAD")
	mayMove := p.Pending != repo.PendingRefs{}
	if !isPlain || runsLater || mayMove || p.Repo == nil || p.Repo.Branch() == "" {
		return r.line.FoundNumber()
	}
	return word.Blur(p.Repo.Branch())
}

// hasGitVariable reports whether the line gives git another repository or other settings through its environment.
func (r *run) hasGitVariable() bool {
	return r.setsAny("GIT_DIR", "GIT_COMMON_DIR", "GIT_NAMESPACE", "GIT_CONFIG*", "HOME", "XDG_CONFIG_HOME")
}

// pendingRefs returns what the line's earlier commands may have done to the references.
func (r *run) pendingRefs() repo.PendingRefs {
	pending := r.line.Outermost().Git.Refs
	if !r.line.Spend(len(r.call.Parts) / 8) {
		return anyRefs
	}
	for _, part := range r.call.Parts {
		if part == r.part || part.Command == nil {
			continue
		}
		isOpaque := part.Has(effect.Run, effect.Unknown)
		pending.Head = pending.Head || isOpaque
		pending.Tags = pending.Tags || isOpaque || part.Has(effect.Code)
	}
	return pending
}

// pushesPlainly reports whether a push has only plain flags, and goes from the workspace to one of its remotes.
func (r *run) pushesPlainly() bool {
	isOdd := func(flag string) bool { return !r.use.Means(catalog.MeansPlainPush, flag) }
	if r.use.Signs(catalog.MeansPlainPush) == nil || slices.ContainsFunc(r.use.Flags, isOdd) || !r.inWorkspace() {
		return false
	}
	movesRemote := func(s repo.Setting) bool {
		return !word.Known(s.Key) || word.MatchAny([]string{"remote.*", "url.*", "branch.*remote"}, s.Key)
	}
	return !slices.ContainsFunc(r.line.Git.Settings, movesRemote) && r.pusher().SendsOnlyWhatIsNamed()
}

// aliasedPush lets rules on pushes see a subcommand of git that the user's settings may turn into one.
func (r *run) aliasedPush() {
	if r.use.Program != "git" || r.use.Unlisted == "" || len(r.use.Path) > 0 {
		return
	}
	if r.config().MayPush(r.use.Unlisted) {
		r.part.Command.Push = &effect.Push{Refs: []string{word.Any}}
	}
}
