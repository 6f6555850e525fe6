package repo

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"
)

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

// resolve returns the objects that a name or an abbreviated id may mean, by the rules of gitrevisions(7).
func (r *Repo) resolve(name string) ([]string, error) {
	const shortestID = 4
	var ids []string
	refs := []string{name, "refs/" + name, tags + name, heads + name, remotes + name, remotes + name + "/HEAD"}
	for _, ref := range refs {
		id, err := r.follow(ref)
		if err == nil {
			ids = append(ids, id)
		} else if !errors.Is(err, fs.ErrNotExist) && ref != name { // any file of .git could have the name
			return nil, err
		}
	}
	digits := strings.ToLower(name)
	if at := strings.LastIndex(digits, "-g"); at >= 0 { // as git describe writes
		digits = digits[at+len("-g"):]
	}
	if len(digits) >= shortestID && strings.Trim(digits, hexDigits) == "" {
		more, err := r.theObjects().startingWith(digits)
		return append(ids, more...), err
	}
	return ids, nil
}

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

// Contents returns the blobs and trees that a name or an abbreviated id may mean, as against commits.
func (r *Repo) Contents(name string) (blobs, trees []string, err error) {
	if !r.mayHaveCommits() && len(r.theIndex().entries) == 0 {
		return nil, nil, nil
	}
	ids, err := r.resolve(name)
	for _, id := range ids {
		id, found, peelErr := r.theObjects().peel(id)
		err = errors.Join(err, peelErr)
		switch found.kind {
		case "blob":
			blobs = append(blobs, id)
		case "tree":
			trees = append(trees, id)
		}
	}
	return blobs, trees, err
}
