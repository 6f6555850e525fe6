package program

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// lookSteps is what one look through a checkout takes from the line's budget.
const lookSteps = 1500

func always(string) bool { return true }

// picker records an access to those files of a checkout that a guard or a rule cares about.
type picker struct {
	*run
	kind     effect.Kind
	checkout *repo.Repo
	set      *search.Set
	selects  func(real string) bool
	recorded map[string]bool

	isIncoming bool // the files are replaced by those of another revision
}

func (r *run) pick(kind effect.Kind, checkout *repo.Repo, set *search.Set) *picker {
	return &picker{
		run: r, kind: kind, checkout: checkout, set: set, selects: r.selector(set), recorded: map[string]bool{},
	}
}

// within returns a picker of the files that another set holds too.
func (p *picker) within(set *search.Set) *picker {
	both := *p
	also := p.selector(set)
	both.set = set
	both.selects = func(real string) bool { return p.selects(real) && also(real) }
	return &both
}

// selector returns a test of whether a set would hold a file, if that were on disk.
func (r *run) selector(set *search.Set) func(real string) bool {
	roots := map[string][]search.Entry{} // by their real paths
	for _, name := range set.Roots {
		root := r.call.LocateEntry(effect.List, set.Dir, name)
		if root.Real == "" || root.Undetermined() {
			return always
		}
		real := r.call.View.OnDisk(root.Real)
		if spelled := (search.Entry{Path: root.Path, Shown: name}); !slices.Contains(roots[real], spelled) {
			roots[real] = append(roots[real], spelled)
		}
	}
	if len(roots) == 1 && set.Filters == nil { // as for a whole checkout
		for root := range roots {
			return func(real string) bool { return paths.Within(real, root) }
		}
	}
	return func(real string) bool {
		for end := len(real); end >= 0; end = strings.LastIndexByte(real[:end], '/') {
			for _, root := range roots[real[:max(end, 1)]] {
				if set.Filters == nil || passes(set.Filters, root, real[end:]) {
					return true
				}
			}
		}
		return false
	}
}

// passes reports whether filters keep a file that lies below a root.
func passes(filters []search.Filter, root search.Entry, below string) bool {
	entry := &search.Entry{Path: root.Path + below, Shown: root.Shown + below}
	return !slices.ContainsFunc(filters, func(filter search.Filter) bool { return filter(entry).Omit })
}

// taken offers the files that the line's earlier commands have staged or stashed.
func (p *picker) taken() {
	for _, taken := range p.line.Git.Taken {
		if taken.Checkout.Root == p.checkout.Root && !p.line.Stopped() {
			p.within(taken.Set).groups(taken.Groups)
		}
	}
}

// look runs one of the looks that may go through all of a checkout. The key tells it from the others.
func (p *picker) look(key any, look access.Look, visit func(repo.File)) error {
	return p.call.Shortlist(p.kind, p.checkout, key, look, visit)
}

// eachTracked visits the files of the index that may matter.
func (p *picker) eachTracked(visit func(repo.File)) error {
	return p.look(tracked, (*repo.Repo).Tracked, visit)
}

// eachKnown visits those too that may matter of HEAD, of some revisions and of their recent ancestors.
func (p *picker) eachKnown(revisions []string, visit func(repo.File)) error {
	type ancestry string
	former := func(checkout *repo.Repo, visit func(repo.File)) error { return checkout.Former(revisions, visit) }
	return errors.Join(p.eachTracked(visit), p.look(ancestry(fmt.Sprintf("%q", revisions)), former, visit))
}

// when returns a visitor that records the files for which a test holds. The test runs only on those that matter.
func (p *picker) when(holds func(real string) bool) func(repo.File) {
	return func(file repo.File) { p.offer(paths.Join(p.checkout.Root, file.Name), holds) }
}

func (p *picker) offer(real string, holds func(real string) bool) {
	if p.recorded[real] || !p.selects(real) {
		return
	}
	if p.kind == effect.Write && search.IsIgnoreFile(real) && holds(real) {
		p.swapsIgnores = true
	}
	e, matters := p.call.Notable(p.kind, real)
	if matters && p.isIncoming {
		matters = p.minds(new(e))
	}
	if matters && holds(real) {
		p.recorded[real] = true
		p.add(e)
	}
}

func (p *picker) add(e effect.Effect) {
	if p.kind == effect.Read {
		e.Possible = true
		e.Note = "the command could reach it"
	}
	if p.isIncoming {
		e.Possible = true
		e.Note = "it differs in the other revision"
	}
	p.part.Add(e)
}
