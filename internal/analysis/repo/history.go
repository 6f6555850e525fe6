package repo

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// recentCommits is how far back Former looks.
const recentCommits = 32

// mayHaveCommits is false for a new repository, and for a .git folder that is none.
func (r *Repo) mayHaveCommits() bool {
	_, err := r.machine.Stat(r.CommonDir + "/objects")
	if paths.Absent(err) {
		return false
	}
	_, err = r.follow("HEAD")
	return !errors.Is(err, fs.ErrNotExist)
}

// head returns the commit that is checked out, which is empty in a new repository.
func (r *Repo) head() (commit, error) {
	if !r.mayHaveCommits() {
		return commit{}, nil
	}
	id, err := r.follow("HEAD")
	if err != nil {
		return commit{}, err
	}
	return r.theObjects().commit(id)
}

// indexedTrees returns the directories whose files are just those of the index.
func (r *Repo) indexedTrees() map[File]bool {
	x := r.theIndex()
	known := map[File]bool{}
	c := &cursor{rest: x.trees}
	readTrees(c, c.until(0), x.hashSize, known)
	if c.failed || x.err != nil {
		clear(known)
	}
	for _, e := range x.unusual {
		if e.isDir() {
			known[e.file()] = true
		}
	}
	return known
}

// Staged calls visit for each file in which the index and HEAD differ. It fails if there may be more.
func (r *Repo) Staged(visit func(File)) error {
	x := r.theIndex()
	head, err := r.head()
	if err != nil || x.err != nil {
		return errors.Join(err, x.err)
	}
	return r.staged(head.root, r.indexedTrees(), visit)
}

// IsAsCommitted reports whether a file on disk is surely the one that HEAD holds.
func (r *Repo) IsAsCommitted(name string) bool {
	if r.Changed(name) {
		return false
	}
	isStaged := false
	err := r.Staged(func(file File) { isStaged = isStaged || file.Name == name })
	return err == nil && !isStaged
}

// staged compares a directory of HEAD with the entries of the index below it.
func (r *Repo) staged(dir File, known map[File]bool, visit func(File)) error {
	if known[dir] {
		return nil
	}
	x := r.theIndex()
	files, err := r.theObjects().list(dir)
	committed := make(map[string]bool, len(files))
	for _, file := range files {
		committed[file.Name] = true
		e := x.find(file.Name)
		switch {
		case err != nil:
		case file.isDir():
			err = r.staged(file, known, visit)
		case e == nil || e.id() != file.ID || e.flags&flagStage != 0:
			visit(file)
		}
	}
	for _, e := range x.below(dir.Name) {
		below := strings.TrimPrefix(e.name, dir.Name)
		if end := strings.IndexByte(below, '/'); end >= 0 {
			below = below[:end+1]
		}
		if !committed[e.name[:len(dir.Name)+len(below)]] {
			visit(e.file())
		}
	}
	return err
}

// Former calls visit for the files of HEAD, of some revisions and of their recent ancestors, perhaps but for those of
// the index. It fails if HEAD cannot be read; older history may be missing from any clone.
func (r *Repo) Former(revisions []string, visit func(File)) error {
	head, err := r.head()
	if err != nil || head.root.ID == "" {
		return err
	}
	o, seen := r.theObjects(), r.indexedTrees()
	err = o.walk(head.root, seen, visit)
	queue := head.parents
	for _, revision := range revisions {
		ids, _ := r.resolve(revision)
		queue = append(ids, queue...)
	}
	queued := map[string]bool{}
	for ; len(queue) > 0 && len(queued) < recentCommits+len(revisions); queue = queue[1:] {
		if queued[queue[0]] {
			continue
		}
		queued[queue[0]] = true
		c, _ := o.commit(queue[0])
		_ = o.walk(c.root, seen, visit)
		queue = append(queue, c.parents...)
	}
	return err
}

// resolve returns the objects that a name or an abbreviated id may mean, by the rules of gitrevisions(7).
func (r *Repo) resolve(name string) ([]string, error) {
	const shortestID = 4
	var ids []string
	for _, ref := range []string{name, "refs/" + name, tags + name, heads + name, remotes + name, remotes + name + "/HEAD"} {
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

// Stashed calls visit for each file that the stash with a number changes or holds, or any stash if that is negative.
// It fails if there may be more.
func (r *Repo) Stashed(number int, visit func(File)) error {
	ids, err := r.stashes(number)
	return errors.Join(err, r.theObjects().stashed(ids, visit))
}

// StashedAt is Stashed for a revision, which need not be on the list of stashes. A word that names none has no files.
func (r *Repo) StashedAt(revision string, visit func(File)) error {
	id, err := r.commitAt(Head{}, revision)
	if id == "" {
		return err
	}
	return r.theObjects().stashed([]string{id}, visit)
}

func (o *objects) stashed(ids []string, visit func(File)) (err error) {
	for _, id := range ids {
		stash, stashErr := o.commit(id)
		if stashErr != nil || len(stash.parents) == 0 {
			return errCorrupt
		}
		// Its parents are the commit on which it was made, the index, and perhaps the untracked files.
		base, baseErr := o.commit(stash.parents[0])
		err = errors.Join(err, baseErr, o.differing(base.root, stash.root, visit))
		for _, parent := range stash.parents[1:] {
			part, partErr := o.commit(parent)
			err = errors.Join(err, partErr, o.added(part.root, base.root.ID, visit))
		}
	}
	return err
}

func (r *Repo) stashes(number int) (ids []string, err error) {
	newest, err := r.follow("refs/stash")
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case number == 0:
		return []string{newest}, nil
	}
	ids, err = r.reflog("refs/stash")
	if err != nil {
		return []string{newest}, err
	}
	if number < 0 {
		return ids, nil
	}
	return ids[min(number, len(ids)):min(number+1, len(ids))], nil
}
