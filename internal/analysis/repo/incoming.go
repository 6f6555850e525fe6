package repo

import (
	"errors"
	"strings"
)

// Step is a way in which git brings a revision's files into the checkout.
type Step uint8

// The steps.
const (
	Switch Step = iota // to the revision as it is
	Merge              // what it has changed since it parted from HEAD
	Pick               // what its one commit, or each of its range, changes; or the reverse
)

// Incoming calls visit for each file that a step would change. A word that names no commit changes none.
func (r *Repo) Incoming(head Head, step Step, revision string, visit func(File)) error {
	if strings.Contains(revision, "...") {
		return errRevision
	}
	_, end, isRange := strings.Cut(revision, "..")
	if isRange && step == Pick {
		return r.Logged(Log{Head: head, Revisions: []string{revision}}, visit)
	}
	if !isRange {
		end = revision
	}
	to, err := r.commitAt(head, end)
	if to == "" || err != nil {
		return err
	}
	start := revision + "^"
	if step != Pick {
		start = "HEAD"
		head = Head{} // what the earlier steps change has been judged with them
	}
	from, err := r.commitAt(head, start)
	o := r.theObjects()
	if step == Merge {
		if base, found := o.mergeBase(from, to); found {
			from = base
		}
	}
	before, _ := o.commit(from) // without one, every file is new
	after, afterErr := o.commit(to)
	return errors.Join(err, afterErr, o.differing(before.root, after.root, visit))
}
