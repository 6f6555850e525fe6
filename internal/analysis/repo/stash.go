package repo

import (
	"errors"
	"io/fs"
)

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
