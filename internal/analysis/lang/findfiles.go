package lang

import (
	"slices"

	"github.com/toolgate/toolgate/internal/analysis/search"
)

// Files returns the files that may reach any of the actions.
func (f *Find) Files(dir string, actions ...*FindAction) *search.Set {
	filter := func(entry *search.Entry) search.Choice {
		run := findRun{entry: entry, wanted: actions}
		if entry.Depth >= f.minDepth {
			run.evaluate(f.tree, true)
		}
		return search.Choice{Omit: !run.reached, Prune: entry.Depth >= f.maxDepth || run.pruned && !f.depthFirst}
	}
	set := &search.Set{Dir: dir, Roots: f.Roots, Links: true, Follow: f.Follow, Narrowed: f.narrowed}
	if f.Unclear == "" {
		set.Filters = []search.Filter{filter}
	}
	return set
}

// findRun evaluates the expression on one entry, with a third value for tests that depend on more than names.
type findRun struct {
	entry           *search.Entry
	wanted          []*FindAction
	reached, pruned bool
}

// evaluate says which ways a node can go. Surely says that find is sure to come to it.
func (r *findRun) evaluate(n *findNode, surely bool) (mayHold, mayFail bool) {
	switch {
	case n.operator == findNot:
		mayFail, mayHold = r.evaluate(n.operands[0], surely)
		return mayHold, mayFail
	case n.operator == findAnd:
		return r.chain(n, surely)
	case n.operator == findOr:
		mayFail, mayHold = r.chain(n, surely)
		return mayHold, mayFail
	case n.operator == findPrune:
		r.pruned = r.pruned || surely
		return true, false
	case n.action != nil:
		r.reached = r.reached || slices.Contains(r.wanted, n.action)
		return true, n.action.Name != "-print" && n.action.Name != "-print0"
	case n.test != nil:
		holds := n.test(r.entry)
		return holds, !holds
	}
	return true, true
}

// chain evaluates the operands of an "and" until one must fail, or those of an "or" until one must hold.
func (r *findRun) chain(n *findNode, surely bool) (mayFinish, mayStop bool) {
	for _, operand := range n.operands {
		goesOn, stops := r.evaluate(operand, surely && !mayStop)
		if n.operator == findOr {
			goesOn, stops = stops, goesOn
		}
		mayStop = mayStop || stops
		if !goesOn {
			return false, mayStop
		}
	}
	return true, mayStop
}
