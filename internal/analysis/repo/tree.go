package repo

import (
	"errors"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// File is one version of a file, by its path from the checkout's root. A directory's name is empty or ends in a slash.
type File struct{ Name, ID string }

func (f File) isDir() bool { return f.Name == "" || strings.HasSuffix(f.Name, "/") }

// list returns the entries of a directory, of which there are none without an id.
func (o *objects) list(dir File) (files []File, err error) {
	if dir.ID == "" {
		return nil, nil
	}
	tree, err := o.get(dir.ID)
	if err != nil {
		return nil, err
	}
	c := cursor{rest: tree.data}
	for c.rest != "" {
		mode := c.until(' ')
		name := dir.Name + c.until(0)
		if strings.TrimLeft(mode, "0") == "40000" {
			name += "/"
		}
		files = append(files, File{name, c.take(o.hashSize)})
	}
	if c.failed || tree.kind != "tree" || len(dir.Name) > paths.MaxPath {
		return nil, errCorrupt
	}
	return files, o.spend(len(tree.data)) // one tree may stand in many places
}

// walk visits the files below a directory, but for those in the directories that have been seen.
func (o *objects) walk(dir File, seen map[File]bool, visit func(File)) error {
	if seen[dir] {
		return nil
	}
	seen[dir] = true
	files, err := o.list(dir)
	for _, file := range files {
		if !file.isDir() {
			visit(file)
		} else if err == nil {
			err = o.walk(file, seen, visit)
		}
	}
	return err
}

// differing visits the files in which two versions of a directory differ.
func (o *objects) differing(a, b File, visit func(File)) error {
	return errors.Join(o.added(a, b.ID, visit), o.added(b, a.ID, visit))
}

// added visits the files below a directory that another version of it lacks, or holds differently.
func (o *objects) added(dir File, otherID string, visit func(File)) error {
	if dir.ID == otherID {
		return nil
	}
	others, err := o.list(File{dir.Name, otherID})
	if err != nil {
		return err
	}
	ids := make(map[string]string, len(others))
	for _, other := range others {
		ids[other.Name] = other.ID
	}
	files, err := o.list(dir)
	for _, file := range files {
		switch {
		case err != nil || file.ID == ids[file.Name]:
		case file.isDir():
			err = o.added(file, ids[file.Name], visit)
		default:
			visit(file)
		}
	}
	return err
}

// commit is what matters here of one.
type commit struct {
	root    File
	parents []string
}

// peel follows tags to what they name.
func (o *objects) peel(id string) (string, object, error) {
	const maxTags = 16
	for range maxTags {
		found, err := o.get(id)
		if err != nil || found.kind != "tag" {
			return id, found, err
		}
		id, _ = decodeID(strings.TrimPrefix(found.data, "object "))
	}
	return "", object{}, errCorrupt
}

func (o *objects) commit(id string) (c commit, err error) {
	_, found, err := o.peel(id)
	if err != nil {
		return c, err
	}
	header, _, _ := strings.Cut(found.data, "\nauthor ")
	for line := range strings.Lines(header) {
		key, value, _ := strings.Cut(line, " ")
		id, _ := decodeID(value)
		switch key {
		case "tree":
			c.root.ID = id
		case "parent":
			c.parents = append(c.parents, id)
		}
	}
	if found.kind != "commit" || c.root.ID == "" {
		return commit{}, errCorrupt
	}
	return c, nil
}
