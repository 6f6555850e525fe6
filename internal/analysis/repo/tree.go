package repo

import (
	"errors"
	"strconv"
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
		// Both are sorted by name. A side that lacks the next one gets it without an id.
		var x, y File
		takesLeft := len(right) == 0 || len(left) > 0 && left[0].Name <= right[0].Name
		takesRight := !takesLeft || len(right) > 0 && left[0].Name == right[0].Name
		if takesLeft {
			x, left = left[0], left[1:]
			y.Name = x.Name
		}
		if takesRight {
			y, right = right[0], right[1:]
			x.Name = y.Name
		}
		switch {
		case x.ID == y.ID:
		case x.isDir():
			err = o.differing(x, y, visit)
		case takesLeft && takesRight:
			visit(x)
			visit(y)
		case takesLeft:
			visit(x)
		default:
			visit(y)
		}
	}
	return err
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
	time    int64 // when it was committed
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
	header, rest, _ := strings.Cut(found.data, "\nauthor ")
	c.time = committedAt(rest)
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

// committedAt reads the time from the line "committer NAME <ADDRESS> SECONDS ZONE".
func committedAt(text string) int64 {
	_, line, _ := strings.Cut(text, "\ncommitter ")
	_, date, _ := strings.Cut(line, "> ")
	seconds, _, _ := strings.Cut(date, " ")
	time, _ := strconv.ParseInt(seconds, 10, 64)
	return time
}
