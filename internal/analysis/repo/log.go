package repo

import (
	"errors"
	"fmt"
	"strings"
)

// The limits on one Log.
const (
	maxCompared = 128  // commits whose changes are read
	maxPassed   = 2000 // commits that are only passed, to find where a range ends
)

// Log selects commits as git log does.
type Log struct {
	Head      Head
	Revisions []string // and ranges; HEAD if there are none
	Count     int      // how many commits are shown, or 0 for all
	// Counts reports whether a change to a file makes its commit one of those. If it is nil, every commit is.
	Counts func(File) bool

	Alone      bool // a revision stands for its one commit, unless there is a range or a count
	EveryRef   bool // all references are among the revisions
	Reflog     bool // and so are the earlier values of HEAD
	NoEnds     bool // what a range leaves out may be shown too
	AnyOrder   bool // where history forks, either side may come first
	EachParent bool // a merge is compared with each parent, and not only with all together
}

// Logged calls visit for each file that the commits of a log change. It fails if there may be more, and has then
// also visited the files of the commits at which it stopped.
func (r *Repo) Logged(log Log, visit func(File)) error {
	if !r.mayHaveCommits() {
		return nil
	}
	w := &walker{objects: r.theObjects(), nodes: map[string]*node{}}
	err := r.start(w, log)
	starts := 0
	for _, n := range w.queue {
		if !n.hidden {
			starts++
		}
	}
	switch {
	case w.hasEnds:
		err = errors.Join(err, w.limit())
	case log.Alone && log.Count == 0:
		w.isListed = true
	}
	shown := 0
	forks := starts > 1
	// With paths, git leaves out whole sides of a fork.
	mayDiverge := log.AnyOrder || log.Counts != nil
	for read := 0; len(w.queue) > 0; read++ {
		if read == maxCompared {
			return w.giveUp(visit)
		}
		forks = forks || len(w.queue[0].parents) > 1
		counts := log.Counts == nil
		note := func(file File) {
			counts = counts || log.Counts(file)
			visit(file)
		}
		err = errors.Join(err, w.changes(w.next().commit, log.EachParent, note))
		inDoubt := forks && mayDiverge
		if counts && !inDoubt {
			shown++
		}
		if shown == log.Count && shown > 0 {
			return err
		}
	}
	return errors.Join(err, w.err)
}

// start queues the commits that a log names.
func (r *Repo) start(w *walker, log Log) (err error) {
	revisions := log.Revisions
	if revisions == nil {
		revisions = []string{"HEAD"}
	}
	for _, revision := range revisions {
		for _, end := range r.ends(log.Head, revision) {
			err = errors.Join(err, end.err)
			w.add(end.id, end.hidden && !log.NoEnds)
		}
	}
	var more []string
	if log.EveryRef {
		tips, tipsErr := r.tips()
		err = errors.Join(err, tipsErr)
		more = tips
	}
	if log.Reflog {
		former, logErr := r.reflog("HEAD")
		err = errors.Join(err, logErr)
		more = append(more, former[:min(len(former), maxPassed)]...)
	}
	for _, id := range more {
		w.add(id, false)
	}
	return err
}

// end is a commit at which a walk starts or, if it is hidden, stops.
type end struct {
	id     string
	hidden bool
	err    error
}

// Span identifies the commits of a range. It is the same for two that only name their ends differently.
func (r *Repo) Span(head Head, revision string) string { return fmt.Sprint(r.ends(head, revision)) }

// ends reads a revision or a range.
func (r *Repo) ends(head Head, revision string) []end {
	at := func(revision string, hidden bool) end {
		id, err := r.commitAt(head, revision)
		if id == "" && !hidden {
			err = errRevision
		}
		return end{id, hidden, err}
	}
	if left, right, ok := strings.Cut(revision, "..."); ok {
		a, b := at(left, false), at(right, false)
		base, _ := r.theObjects().mergeBase(a.id, b.id)
		return []end{a, b, {id: base, hidden: true}}
	}
	if left, right, ok := strings.Cut(revision, ".."); ok {
		return []end{at(left, true), at(right, false)}
	}
	if single, ok := strings.CutSuffix(revision, "^!"); ok {
		return []end{at(single+"^", true), at(single, false)}
	}
	name, hidden := strings.CutPrefix(revision, "^")
	return []end{at(name, hidden)}
}
