package program

import (
	"slices"
	"strconv"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/analysis/search"
)

// checkoutFiles follows the files that a command prints, rewrites or stages without naming each.
func (r *run) checkoutFiles() {
	if !slices.ContainsFunc(r.use.Bindings, concernsFiles) {
		return
	}
	r.show(r.shownPathspecs())
	if specs := r.values(role.Reset); specs != nil {
		r.reset(specs)
	}
	if specs := r.values(role.Stage); specs != nil {
		r.take(specs)
	}
}

func concernsFiles(b role.Binding) bool {
	switch b.Role {
	case role.Revision, role.History, role.Among, role.Reset, role.Stage:
		return true
	}
	return false
}

// matching returns the files on disk that git does not ignore, and that some pathspecs can match.
func (r *run) matching(specs []string) *search.Set {
	return r.narrow(&search.Set{Dir: r.proc.Dir, Tracked: true}, specs)
}

// show follows the files whose contents a command could print. Where the spec says which those are, no others
// count, or every diff in a project with a test key or a restricted file would ask.
func (r *run) show(specs []string) {
	groups := r.shownGroups()
	mayShowAny := slices.Contains(groups, committed) || r.checkoutHere() == nil
	if specs != nil && r.call.Restricts != nil && mayShowAny {
		r.part.MayReach(effect.Read, r.matching(specs))
	}
	searchesRevisions := r.hasTrait(catalog.SearchRecursive) && slices.Contains(r.values(role.Among), held)
	if specs != nil && searchesRevisions && !r.has(role.Search) {
		r.searchOnDisk(specs)
	}
	if specs == nil && r.has(role.Among) { // a search, which is judged by the files on disk where they are the same
		specs = r.values(role.Search)
	}
	if specs != nil && r.has(role.Store) {
		r.showStored(specs, groups)
	}
	if specs == nil || !r.has(role.Repository) {
		return
	}
	found := r.checkoutHere()
	if found == nil {
		return
	}
	printed := r.pick(effect.Read, found, r.matching(specs))
	printed.groups(groups)
	printed.taken()
	printed.rewound()
	printed.printedSubmodules()
}

// searchOnDisk follows a search whose operands may be revisions or paths, by the files that are the same on disk.
func (r *run) searchOnDisk(specs []string) {
	specs = slices.Clone(specs)
	if last := len(specs) - 1; specs[last] == wholeCheckout && !slices.Contains(r.use.Operands, wholeCheckout) {
		specs[last] = "."
	}
	how := r.howItSearches()
	r.part.Tree(effect.Read, r.narrow(how.below(nil), specs), how.query)
}

func (r *run) shownGroups() []string {
	groups := r.values(role.Among)
	if groups == nil || r.line.Git.Unstashed { // a stash's changes are on disk by then
		groups = append(slices.Clip(groups), committed)
	}
	namesStash := func(text string) bool { return strings.HasPrefix(strings.TrimPrefix(text, "refs/"), "stash") }
	if slices.ContainsFunc(r.revisionEnds(), namesStash) {
		groups = append(slices.Clip(groups), stashed)
	}
	return groups
}

// stashNumber returns which stash the operands name: 0 for the newest, or -1 if it may be any.
func (r *run) stashNumber() int {
	operands := r.use.Operands
	if r.line.Git.Unstashed { // the numbers may have moved up
		return -1
	}
	if len(operands) == 0 {
		return 0
	}
	last := operands[len(operands)-1]
	number, err := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(last, "stash@{"), "}"))
	mayHaveMoved := number > 0 && r.line.Git.Taken != nil // down, by a new stash
	if err != nil || len(operands) > 1 || mayHaveMoved {
		return -1
	}
	return number
}

// reset follows the files that git rewrites or removes on disk. A path that is named counts whatever its state.
func (r *run) reset(specs []string) {
	for _, spec := range specs {
		if strings.HasPrefix(spec, ":") {
			continue
		}
		named := r.locateEntry(effect.Write, spec)
		if named.Guard != "" || named.Undetermined() || r.call.Restricted(&named) {
			r.part.Add(named)
		}
	}
	found := r.checkoutHere()
	if found == nil {
		return
	}
	if r.use.Means(catalog.MeansAttributes, r.use.Path...) {
		specs = atAnyDepth(specs)
		r.touchLinked(found, specs)
	}
	groups := r.values(role.Among)
	written := r.pick(effect.Write, found, r.matching(orWholeCheckout(specs)))
	written.groups(groups)
	if slices.Contains(groups, staged) {
		written.taken()
	}
	if slices.Contains(groups, staged) || slices.ContainsFunc(groups, isOfIndex) {
		written.rewound()
	}
	if slices.Contains(groups, stashed) {
		r.line.Git.Unstashed = true
	}
	if r.swapsIgnores { // not sooner, since git has picked its own files by the old rules
		r.call.View.Unignores = true
	}
}

// take notes files that go into the index or a stash. Only a later command that prints them pays for finding them.
func (r *run) take(specs []string) {
	if slices.Contains(specs, ".") { // it stands for the operands, which have roles of their own
		specs = r.use.Operands
	}
	specs = orWholeCheckout(specs)
	if r.has(role.Store) {
		r.takeStored(specs)
		return
	}
	if found := r.checkoutHere(); found != nil {
		taken := cmdline.Taken{Checkout: found, Set: r.matching(specs), Groups: r.values(role.Among)}
		r.line.Git.Taken = append(r.line.Git.Taken, taken)
	}
}

// mayCopy lets rules see the files of a checkout whose history is copied, or shown from elsewhere.
func (r *run) mayCopy(found *repo.Repo) {
	if r.call.Restricts != nil && found != nil {
		r.pick(effect.Read, found, &search.Set{Dir: found.Root, Roots: []string{"."}}).groups([]string{committed})
	}
}

// Worktree follows the directory of a new worktree, in which later commands find the checkout's files.
func (r *run) Worktree(b role.Binding) {
	r.part.Extract(r.proc.Dir, b.Value)
	found := r.checkoutHere()
	e := r.locate(effect.Write, b.Value)
	if found == nil || e.Real == "" || e.Undetermined() {
		return
	}
	if len(r.call.View.ReadDir(e.Real)) == 0 { // or else git refuses
		r.call.AddWorktree(e.Real, found.Root)
	}
}
