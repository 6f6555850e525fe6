package repo

import (
	"errors"
	"strconv"
	"strings"
)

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

// parent returns a commit's first, second or later parent, or "".
func (o *objects) parent(id string, number int) string {
	if c, _ := o.commit(id); number <= len(c.parents) {
		return c.parents[number-1]
	}
	return ""
}

// mergeBase returns a near ancestor that two commits share, if it finds one.
func (o *objects) mergeBase(first, second string) (id string, found bool) {
	const maxCommits = 1000
	type ancestor struct {
		id      string
		ofFirst bool
	}
	seen := map[ancestor]bool{}
	queue := []ancestor{{first, true}, {second, false}}
	for ; len(queue) > 0 && len(seen) < maxCommits; queue = queue[1:] {
		next := queue[0]
		if seen[ancestor{next.id, !next.ofFirst}] {
			return next.id, true
		}
		if seen[next] {
			continue
		}
		seen[next] = true
		c, _ := o.commit(next.id)
		for _, parent := range c.parents {
			queue = append(queue, ancestor{parent, next.ofFirst})
		}
	}
	return "", false
}

// changes visits the files of a commit's patch. That of a merge has those which differ from all its parents.
func (o *objects) changes(c commit, eachParent bool, visit func(File)) (err error) {
	if c.parents == nil {
		return o.added(c.root, "", visit)
	}
	differsFrom := map[string]int{} // how many parents, by the file's name
	for i, id := range c.parents {
		parent, _ := o.commit(id) // without it, every file is new
		err = errors.Join(err, o.differing(parent.root, c.root, func(file File) {
			if differsFrom[file.Name] == i {
				differsFrom[file.Name]++
			}
			if eachParent || differsFrom[file.Name] == len(c.parents) {
				visit(file)
			}
		}))
	}
	return err
}
