package repo

import (
	"errors"
	"slices"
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

// differing visits the files in which two versions of a directory differ, in each version that there is.
func (o *objects) differing(a, b File, visit func(File)) error {
	if a.ID == b.ID {
		return nil
	}
	left, leftErr := o.list(a)
	right, rightErr := o.list(b)
	err := errors.Join(leftErr, rightErr)
	for err == nil && len(left)+len(right) > 0 {
		x, y := nextPair(&left, &right)
		switch {
		case x.ID == y.ID:
		case x.isDir():
			err = o.differing(x, y, visit)
		case y.ID == "":
			visit(x)
		case x.ID == "":
			visit(y)
		default:
			visit(x)
			visit(y)
		}
	}
	return err
}

// nextPair takes the first name off two sorted lists. A side that lacks it gets it without an id.
func nextPair(left, right *[]File) (x, y File) {
	firstNames := make([]string, 0, 2)
	for _, side := range [][]File{*left, *right} {
		if len(side) > 0 {
			firstNames = append(firstNames, side[0].Name)
		}
	}
	name := slices.Min(firstNames)
	return takeNamed(left, name), takeNamed(right, name)
}

func takeNamed(files *[]File, name string) File {
	if len(*files) == 0 || (*files)[0].Name != name {
		return File{Name: name}
	}
	file := (*files)[0]
	*files = (*files)[1:]
	return file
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
