package repo

import (
	"errors"
	"strconv"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
)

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

// readTrees collects the directories whose entries still make up a known tree. The cursor stands after dir's name.
func readTrees(c *cursor, dir string, hashSize int, known map[File]bool) {
	isValid := !strings.HasPrefix(c.until(' '), "-")
	children, _ := strconv.Atoi(c.until('\n'))
	if isValid {
		known[File{dir, c.take(hashSize)}] = true
	}
	if len(dir) > paths.MaxPath {
		c.fail()
	}
	for ; children > 0 && !c.failed; children-- {
		readTrees(c, dir+c.until(0)+"/", hashSize, known)
	}
}
