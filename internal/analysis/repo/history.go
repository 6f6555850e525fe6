package repo

import (
	"errors"
	"io/fs"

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

// Former calls visit for the files of HEAD, of some revisions and of their recent ancestors, perhaps but for those of
// the index. It fails if HEAD cannot be read; older history may be missing from any clone.
func (r *Repo) Former(revisions []string, visit func(File)) error {
	head, err := r.head()
	if err != nil || head.root.ID == "" {
		return err
	}
	o := r.theObjects()
	seen := r.indexedTrees()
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
