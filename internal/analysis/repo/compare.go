package repo

import (
	"cmp"
	"errors"
	"strings"
)

// Compared calls visit for each file that differs between the revisions of a diff, or between the only one and HEAD.
// With fromBase, the first gives way to the ancestor that it shares with the other.
// It fails if there may be more, and may then have left out those that are as in the index.
func (r *Repo) Compared(head Head, revisions []string, fromBase bool, visit func(File)) error {
	if len(revisions) == 0 || !r.mayHaveCommits() {
		return nil
	}
	var sides []string
	for _, revision := range revisions {
		fromBase = fromBase || strings.Contains(revision, "...")
		if single, ok := strings.CutSuffix(revision, "^!"); ok {
			revision = single + "^.." + single
		}
		revision = strings.Replace(strings.TrimPrefix(revision, "^"), "...", "..", 1)
		sides = append(sides, strings.Split(revision, "..")...)
	}
	if len(sides) == 1 {
		sides = append(sides, "HEAD")
	}
	o := r.theObjects()
	first, err := r.commitAt(head, sides[0])
	for _, side := range sides[1:] {
		to, toErr := r.commitAt(head, side)
		from := first
		if fromBase {
			from, _ = o.mergeBase(first, to) // without one, every file is new
		}
		err = errors.Join(err, toErr, r.between(from, to, visit))
	}
	return err
}

// between visits the files in which two commits differ. If one cannot be read, any file of the other may.
func (r *Repo) between(from, to string, visit func(File)) error {
	o := r.theObjects()
	before, beforeErr := o.commit(from)
	after, afterErr := o.commit(to)
	err := errors.Join(beforeErr, afterErr)
	if err != nil {
		return errors.Join(err, o.walk(cmp.Or(before.root, after.root), r.indexedTrees(), visit))
	}
	return o.differing(before.root, after.root, visit)
}

// Held calls visit for each file of a revision that HEAD lacks, or holds differently. It fails if there may be more.
func (r *Repo) Held(head Head, revision string, visit func(File)) error {
	current, err := r.head()
	if err != nil || current.root.ID == "" {
		return err
	}
	id, err := r.commitAt(head, revision)
	other, otherErr := r.theObjects().commit(id)
	return errors.Join(err, otherErr, r.theObjects().added(other.root, current.root.ID, visit))
}
