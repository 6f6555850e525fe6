package repo

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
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

// named returns the object of a name, which may end in @{…}, or "".
func (r *Repo) named(name string) (string, error) {
	if name == "-" {
		return r.previous(1)
	}
	name, selector, selects := strings.Cut(name, "@{")
	if selects {
		return r.selected(name, strings.TrimSuffix(selector, "}"))
	}
	if meansHead(name) {
		name = "HEAD"
	}
	ids, err := r.resolve(name)
	switch {
	case ids != nil:
		return ids[0], nil
	case err != nil:
		return "", err
	}
	return r.guessed(name)
}

func meansHead(name string) bool { return name == "" || name == "@" || name == "HEAD" }

// guessed returns the commit of the remote branch from which git would make a branch of a name, or "".
// Where several remotes have one, git takes the preferred remote's or fails.
func (r *Repo) guessed(name string) (string, error) {
	preferred, _ := r.Config().Last("checkout.defaultremote")
	for _, remote := range append([]string{preferred, "origin"}, r.Config().RemoteNames()...) {
		id, err := r.follow(remotes + remote + "/" + name)
		if !errors.Is(err, fs.ErrNotExist) {
			return id, err
		}
	}
	return "", nil
}

// selected returns a branch's upstream, or an earlier value of a reference.
func (r *Repo) selected(name, selector string) (string, error) {
	branch := name
	if meansHead(name) {
		branch = r.Branch()
	}
	if slices.Contains([]string{"u", "upstream"}, strings.ToLower(selector)) {
		return r.upstream(branch)
	}
	age, err := strconv.Atoi(selector)
	if err != nil {
		return "", errRevision
	}
	if age < 0 {
		return r.previous(-age)
	}
	for _, prefix := range []string{"", "refs/", heads, remotes} {
		if ids, _ := r.reflog(prefix + cmp.Or(name, branch)); age < len(ids) {
			return ids[age], nil
		}
	}
	return "", errRevision
}

// previous returns the commit of what was checked out some switches ago, or "".
func (r *Repo) previous(switches int) (string, error) {
	log, err := r.machine.ReadFile(r.GitDir+"/logs/HEAD", maxFile)
	if err != nil {
		return "", errRevision
	}
	moves := strings.Split(string(log), "\tcheckout: moving from ")[1:]
	if switches <= 0 || switches > len(moves) {
		return "", nil
	}
	name, _, _ := strings.Cut(moves[len(moves)-switches], " ")
	ids, err := r.resolve(name)
	return cmp.Or(ids...), err
}

// upstream returns the commit of a branch's upstream as it was last fetched, or "".
func (r *Repo) upstream(branch string) (string, error) {
	remote, _ := r.Config().Last("branch." + branch + ".remote")
	merged, isSet := r.Config().Last("branch." + branch + ".merge")
	if !isSet {
		return "", nil
	}
	if remote != "." {
		merged = remotes + remote + "/" + strings.TrimPrefix(merged, heads)
	}
	ids, err := r.resolve(merged)
	return cmp.Or(ids...), err
}

// reflog returns the values that a reference has had, from the newest. The logs of reftables are not read.
func (r *Repo) reflog(name string) (ids []string, err error) {
	dir := r.CommonDir
	if name == "HEAD" {
		dir = r.GitDir
	}
	log, err := r.machine.ReadFile(paths.Join(dir, "logs/"+name), maxFile)
	for line := range strings.Lines(string(log)) {
		_, after, _ := strings.Cut(line, " ")
		id, _ := decodeID(after)
		ids = append(ids, id)
	}
	slices.Reverse(ids)
	return ids, err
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

// parent returns a commit's first, second or later parent, or "".
func (o *objects) parent(id string, number int) string {
	if c, _ := o.commit(id); number <= len(c.parents) {
		return c.parents[number-1]
	}
	return ""
}

// tips returns what the references lead to. It fails if there may be more.
func (r *Repo) tips() (ids []string, err error) {
	const maxTips = 1000
	if _, err := r.machine.Stat(r.CommonDir + "/reftable"); err == nil {
		return nil, errRevision
	}
	for names := []string{"refs"}; len(names) > 0 && len(ids) <= maxTips; names = names[1:] {
		entries, _ := r.machine.ReadDir(r.CommonDir + "/" + names[0])
		for _, entry := range entries {
			name := names[0] + "/" + entry.Name()
			if entry.IsDir() {
				names = append(names, name)
			} else if id, err := r.follow(name); err == nil {
				ids = append(ids, id)
			}
		}
	}
	packed, err := r.refFile(r.CommonDir + "/packed-refs")
	if err != nil && !paths.Absent(err) {
		return ids, err
	}
	for line := range strings.Lines(packed) {
		if id, err := decodeID(line); err == nil {
			ids = append(ids, id)
		}
	}
	if len(ids) > maxTips {
		return ids[:maxTips], errTooMany
	}
	return ids, nil
}
