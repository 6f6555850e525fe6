package repo

import "slices"

// walker goes through commits in git's order, which is the newest first.
type walker struct {
	*objects
	nodes    map[string]*node
	queue    []*node
	hasEnds  bool // some commit is hidden
	isListed bool // the queue holds all that is shown
	err      error
}

type node struct {
	commit
	hidden bool
}

// add queues a commit once. What is hidden hides its ancestors.
func (w *walker) add(id string, hidden bool) {
	w.hasEnds = w.hasEnds || hidden && id != ""
	if n := w.nodes[id]; n != nil {
		if hidden && !n.hidden {
			w.hide(n)
		}
		return
	}
	id, found, err := w.peel(id)
	if id == "" || err == nil && found.kind != "commit" {
		return
	}
	if w.nodes[id] != nil { // by way of a tag
		w.add(id, hidden)
		return
	}
	c, err := w.commit(id)
	if err != nil { // as at the edge of a shallow clone
		w.err = err
		return
	}
	n := &node{c, hidden}
	w.nodes[id] = n
	at := len(w.queue)
	for at > 0 && w.queue[at-1].time < c.time {
		at--
	}
	w.queue = slices.Insert(w.queue, at, n)
}

func (w *walker) hide(n *node) {
	n.hidden = true
	for _, id := range n.parents {
		if parent := w.nodes[id]; parent != nil && !parent.hidden {
			w.hide(parent)
		}
	}
}

// next takes the newest commit off the queue, and queues its parents.
func (w *walker) next() *node {
	n := w.queue[0]
	w.queue = w.queue[1:]
	if !w.isListed {
		for _, parent := range n.parents {
			w.add(parent, n.hidden)
		}
	}
	return n
}

// limit leaves in the queue just the commits that are not hidden.
func (w *walker) limit() (err error) {
	var listed []*node
	isShown := func(n *node) bool { return !n.hidden }
	for passed := 0; len(w.queue) > 0; passed++ {
		isOpen := slices.ContainsFunc(w.queue, isShown)
		mayHideMore := listed != nil && w.queue[0].time >= listed[len(listed)-1].time
		if !isOpen && !mayHideMore {
			break
		}
		if passed == maxPassed {
			err = errTooMany
			break
		}
		n := w.next()
		if !n.hidden {
			listed = append(listed, n)
		}
	}
	w.queue = slices.DeleteFunc(append(listed, w.queue...), func(n *node) bool { return n.hidden })
	w.isListed = true
	return err
}

// giveUp visits the files of the commits that are next in the queue.
func (w *walker) giveUp(visit func(File)) error {
	seen := map[File]bool{}
	for _, n := range w.queue[:min(len(w.queue), recentCommits)] {
		_ = w.walk(n.root, seen, visit)
	}
	return errTooMany
}
