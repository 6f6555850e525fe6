package program

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// maxRevisions is how many of a command's revisions are followed.
const maxRevisions = 64

var errUnfollowed = errors.New("there are too many revisions to follow")

// Head notes, for the line's later commands, what a command does to HEAD or to another reference.
func (r *run) Head(b role.Binding) {
	git := &r.line.Git
	switch b.Value {
	case "commits":
		git.Commits++
	case "moves":
		git.Heads = append(git.Heads, r.namedCommits()...)
	case "precedes":
		for _, revision := range r.namedCommits() {
			git.Heads = append(git.Heads, revision+"^")
		}
	case "rewinds":
		git.Heads = append(git.Heads, r.namedCommits()...)
		git.Rewound = append(git.Rewound, r.namedCommits()...)
	default:
		r.unhandled("step of HEAD", b.Value)
	}
}

// namedCommits returns the revisions to which the command may move.
func (r *run) namedCommits() []string {
	if slices.Contains(r.values(role.Among), pulled) {
		return r.pulledRevisions()
	}
	var revisions []string
	for _, operand := range slices.Concat(r.use.Operands, r.values(role.Object)) {
		source, _, _ := strings.Cut(strings.TrimPrefix(operand, "+"), ":") // of a refspec
		revisions = append(revisions, cmp.Or(source, operand))
	}
	return revisions
}

// pulledRevisions returns what a pull merges, under the names that a fetch gives it.
func (r *run) pulledRevisions() (revisions []string) {
	operands := r.use.Operands
	if len(operands) < 2 {
		return []string{repo.Upstream}
	}
	for _, refspec := range operands[1:] {
		branch, _, _ := strings.Cut(strings.TrimPrefix(refspec, "+"), ":")
		branch = strings.TrimPrefix(branch, "refs/heads/")
		revisions = append(revisions, strings.TrimPrefix(operands[0]+"/"+branch, "./"))
	}
	return revisions
}

// heads returns the places at which the line's earlier commands, any of which may fail, can have left HEAD.
func (p *picker) heads() (heads []repo.Head, err error) {
	const maxHeads = 16
	git := &p.line.Git
	if (len(git.Heads)+1)*(git.Commits+1) > maxHeads {
		return nil, errUnfollowed
	}
	revisions := []string{""}
	if git.Switched || git.Heads != nil {
		revisions[0] = "HEAD" // as for a new branch
	}
	for _, revision := range git.Heads {
		if p.mayBeCommit(revision) {
			revisions = append(revisions, revision)
		}
	}
	for _, revision := range revisions {
		for ahead := range git.Commits + 1 {
			heads = append(heads, repo.Head{Revision: revision, Ahead: ahead})
			if git.Switched {
				heads = append(heads, repo.Head{Revision: revision, Ahead: ahead, Switched: true})
			}
		}
	}
	return heads, nil
}

// mayBeCommit tells a revision from a path or a new name.
func (p *picker) mayBeCommit(text string) bool {
	return !word.Known(text) || p.checkout.MayName(text)
}

// history offers the files that a command prints from commits.
func (p *picker) history(group string) error {
	if p.namesOnlyFiles() {
		return nil
	}
	revisions, specs := p.revisionsAndPaths()
	if len(revisions) > maxRevisions {
		return errUnfollowed
	}
	visit := once(p.when(always))
	heads, err := p.heads()
	for _, head := range heads {
		switch group {
		case compared:
			err = p.checkout.Compared(head, revisions, p.use.Flagged(catalog.MeansFromBase), visit)
		case held:
			for _, revision := range revisions {
				err = errors.Join(err, p.checkout.Held(head, revision, visit))
			}
		default:
			err = p.checkout.Logged(p.log(group, head, revisions, specs), visit)
		}
		if err != nil {
			return err
		}
	}
	readsCommits := revisions != nil || group != compared && group != held
	if p.line.Git.Commits > 0 && readsCommits {
		err = errors.Join(err, p.checkout.Staged(visit))
	}
	return err
}

// once passes on the first version of each file.
func once(visit func(repo.File)) func(repo.File) {
	seen := map[string]bool{}
	return func(file repo.File) {
		if !seen[file.Name] {
			seen[file.Name] = true
			visit(file)
		}
	}
}

// namesOnlyFiles reports whether all that is shown are single files, which have been judged where they are named.
func (p *picker) namesOnlyFiles() bool {
	return !slices.ContainsFunc(p.set.Roots, func(name string) bool {
		real := p.locateEntry(effect.List, name).Real
		return !looksLikeFile(name) || !p.call.View.Exists(real) || p.call.View.IsDir(real)
	})
}

// revisionsAndPaths sorts the operands that select commits.
func (p *picker) revisionsAndPaths() (revisions, specs []string) {
	for _, b := range p.use.Bindings {
		_, isObject := objectPath(b.Value)
		mayBeRevision := (b.Role == role.Revision || b.Role == role.Object) && !isObject
		isSearch := strings.HasPrefix(b.Value, ":/") && b.Value != wholeCheckout // of the commits' messages
		switch {
		case mayBeRevision && (isSearch || !p.isPathspec(b.Value)):
			revisions = append(revisions, b.Value)
		case mayBeRevision, b.Role == role.History && b.Flag == "" && !p.isDefault(b.Value):
			specs = append(specs, b.Value)
		}
	}
	return revisions, specs
}

// log returns the commits whose patches are printed.
func (p *picker) log(group string, head repo.Head, revisions, specs []string) repo.Log {
	flagged := p.use.Flagged
	count, isCounted := p.count()
	log := repo.Log{
		Head:       head,
		Revisions:  revisions,
		Count:      count,
		Alone:      group == shownAlone && !isCounted && !flagged(catalog.MeansNoEnds),
		EveryRef:   flagged(catalog.MeansEveryRef),
		Reflog:     group == reflogged,
		NoEnds:     flagged(catalog.MeansNoEnds),
		AnyOrder:   flagged(catalog.MeansReorders) || group == mailed, // which leaves merges out
		EachParent: flagged(catalog.MeansEachParent),
	}
	isStart := len(revisions) == 1 && !strings.Contains(revisions[0], "..") && !strings.HasSuffix(revisions[0], "^!")
	if group == mailed && isStart && !isCounted {
		log.Revisions = []string{revisions[0] + ".."}
	}
	isLoose := func(spec string) bool { return strings.ContainsAny(spec, ":"+wildcards+word.Marks) }
	if flagged(catalog.MeansFilters) || log.Reflog || slices.ContainsFunc(specs, isLoose) {
		log.Count = 0 // there is no telling which commits count
	}
	if specs != nil {
		selects := p.selector(p.matching(specs))
		log.Counts = func(file repo.File) bool { return selects(paths.Join(p.checkout.Root, file.Name)) }
	}
	return log
}

// count returns the most commits that the flags ask for, or 0 for all, and whether there is such a flag.
func (r *run) count() (most int, isGiven bool) {
	counts := r.values(role.Count)
	if r.use.Number != "" {
		counts = append(slices.Clip(counts), r.use.Number)
	}
	for _, text := range counts {
		count, err := strconv.Atoi(text)
		if err != nil || count < 0 {
			return 0, true
		}
		most = max(most, count)
	}
	return most, counts != nil
}

// known offers the files of the index and of recent commits, in place of a history that cannot be read in full.
func (p *picker) known() error {
	visit := once(p.when(always))
	revisions := slices.Concat(p.revisionBases(), p.line.Git.Heads[:min(len(p.line.Git.Heads), maxRevisions)])
	return p.eachKnown(revisions, visit)
}

// rewound offers the files of the commits that the line has undone, whose changes stay in the checkout.
func (p *picker) rewound() {
	for _, revision := range p.line.Git.Rewound {
		if !p.mayBeCommit(revision) || !p.line.Spend(lookSteps) {
			continue
		}
		if p.checkout.Compared(repo.Head{}, []string{revision}, false, p.when(always)) != nil {
			p.groups([]string{recent})
		}
	}
}
