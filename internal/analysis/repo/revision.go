package repo

import (
	"errors"
	"path"
	"strconv"
	"strings"
)

var errRevision = errors.New("toolgate cannot tell which commit a revision is")

// Upstream is the revision that git merges where none is named.
const Upstream = "@{upstream}"

// Head is where HEAD will stand when a command runs. The zero Head is where it stands on disk.
type Head struct {
	Revision string // what it has moved to; names that do not exist yet stand there too
	Ahead    int    // how many commits have been made on top
	Switched bool   // it has left the branch that is checked out, which stays where it is
}

// commitAt returns the object of a name followed by any ~N and ^N, or "" if there is none.
func (r *Repo) commitAt(head Head, revision string) (string, error) {
	if strings.HasPrefix(revision, ":/") { // a search of the messages
		return "", errRevision
	}
	at := strings.IndexAny(revision+"~", "~^")
	name, steps := revision[:at], revision[at:]
	id, err := r.named(name)
	follows := false
	if head != (Head{}) {
		if tellsOfPast(name) {
			return "", errRevision
		}
		isBranch := !head.Switched && name == r.Branch()
		mayBeNew := id == "" || name == "FETCH_HEAD" || name == "-"
		follows = meansHead(name) || isBranch || mayBeNew
	}
	if !follows {
		head = Head{}
	} else if err == nil {
		id, err = r.commitAt(Head{}, head.Revision)
	}
	if err != nil {
		return "", err
	}
	return r.theObjects().ancestor(id, steps, head.Ahead)
}

// tellsOfPast reports whether a name stands for where HEAD or a branch has been, which each step of git may change.
func tellsOfPast(name string) bool {
	ref, selector, selects := strings.Cut(name, "@{")
	_, err := strconv.Atoi(strings.TrimSuffix(selector, "}"))
	return name == "ORIG_HEAD" || selects && err == nil && path.Base(ref) != "stash"
}

// MayName reports whether a word may be a revision that exists.
func (r *Repo) MayName(revision string) bool {
	id, err := r.commitAt(Head{}, revision)
	return id != "" || err != nil
}

// ancestor takes steps such as ~2^2 from a commit, but for the first few, which lead through commits yet to be made.
func (o *objects) ancestor(id, steps string, unmade int) (string, error) {
	for steps != "" && id != "" {
		if peeling, isPeeling := strings.CutPrefix(steps, "^{"); isPeeling {
			kind, rest, _ := strings.Cut(peeling, "}")
			if strings.HasPrefix(kind, "/") { // a search of the messages
				return "", errRevision
			}
			steps = rest
			continue
		}
		if steps[0] != '~' && steps[0] != '^' {
			return "", errRevision
		}
		rest := strings.TrimLeft(steps[1:], "0123456789")
		count, err := strconv.Atoi(steps[1 : len(steps)-len(rest)])
		if err != nil {
			count = 1
		}
		if steps[0] == '^' && count > 1 {
			id = o.parent(id, count)
			count = 0
		}
		skipped := min(count, unmade)
		unmade -= skipped
		for count -= skipped; count > 0 && id != ""; count-- {
			id = o.parent(id, 1)
		}
		steps = rest
	}
	return id, nil
}
