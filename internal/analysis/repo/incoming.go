package repo

import (
	"errors"
	"strconv"
	"strings"
)

// Step is a way in which git brings a revision's files into the checkout.
type Step uint8

// The steps.
const (
	Switch Step = iota // to the revision as it is
	Merge              // what it has changed since it parted from HEAD
	Pick               // what its one commit, or its range, changes; or the reverse
)

// Incoming calls visit for each file that a step would change. A word that names no commit changes none.
func (r *Repo) Incoming(step Step, revision string, visit func(File)) error {
	start, end, isRange := strings.Cut(revision, "..")
	if !isRange {
		end = revision
	}
	to, err := r.commitAt(end)
	if to == "" || err != nil {
		return err
	}
	switch {
	case step == Pick && !isRange:
		start = revision + "^"
	case step != Pick:
		start = "HEAD"
	}
	from, err := r.commitAt(start)
	o := r.theObjects()
	if step == Merge {
		from = o.mergeBase(from, to)
	}
	before, _ := o.commit(from) // without one, every file is new
	after, afterErr := o.commit(to)
	return errors.Join(err, afterErr, o.differing(before.root, after.root, visit))
}

// commitAt returns the commit of a name followed by any ~N and ^N, or "" if there is none.
func (r *Repo) commitAt(revision string) (string, error) {
	at := strings.IndexAny(revision+"~", "~^")
	name, steps := revision[:at], revision[at:]
	if name == "" || name == "@" {
		name = "HEAD"
	}
	ids, err := r.resolve(name)
	if ids == nil && err == nil {
		ids, err = r.resolve("origin/" + name) // of which git makes a branch
	}
	if ids == nil {
		return "", err
	}
	id := ids[0]
	for steps != "" && id != "" {
		rest := strings.TrimLeft(steps[1:], "0123456789")
		count, err := strconv.Atoi(steps[1 : len(steps)-len(rest)])
		if err != nil {
			count = 1
		}
		switch {
		case strings.HasPrefix(rest, "{"): // as in ^{commit}
			return id, nil
		case steps[0] == '~':
			for ; count > 0 && id != ""; count-- {
				id = r.theObjects().parent(id, 1)
			}
		case count > 0:
			id = r.theObjects().parent(id, count)
		}
		steps = rest
	}
	return id, nil
}

// parent returns a commit's first, second or later parent, or "".
func (o *objects) parent(id string, number int) string {
	if c, _ := o.commit(id); number <= len(c.parents) {
		return c.parents[number-1]
	}
	return ""
}

// mergeBase returns a near ancestor that two commits share, or else the first of them.
func (o *objects) mergeBase(first, second string) string {
	const maxCommits = 1000
	type ancestor struct {
		id      string
		ofFirst bool
	}
	seen := map[ancestor]bool{}
	queue := []ancestor{{first, true}, {second, false}}
	for ; len(queue) > 0 && len(seen) < maxCommits; queue = queue[1:] {
		next := queue[0]
		if seen[ancestor{next.id, !next.ofFirst}] {
			return next.id
		}
		if seen[next] {
			continue
		}
		seen[next] = true
		c, _ := o.commit(next.id)
		for _, parent := range c.parents {
			queue = append(queue, ancestor{parent, next.ofFirst})
		}
	}
	return first
}
