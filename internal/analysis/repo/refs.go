package repo

import (
	"crypto/sha1"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
)

const (
	maxRefs  = 128 << 20
	symbolic = "ref: " // starts the value of a reference that names another

	heads   = "refs/heads/"
	tags    = "refs/tags/"
	remotes = "refs/remotes/"
)

// HasBranch reports whether name is surely a local branch or a tag.
func (r *Repo) HasBranch(name string) bool {
	return slices.ContainsFunc([]string{heads, tags}, func(prefix string) bool {
		_, err := r.ref(prefix + name)
		return err == nil
	})
}

// Branch returns the branch that is checked out, or "".
func (r *Repo) Branch() string { return r.target("HEAD", heads) }

// DefaultBranch returns the branch that git has noted as a remote's default, or "".
func (r *Repo) DefaultBranch(remote string) string {
	folder := remotes + remote + "/"
	return r.target(folder+"HEAD", folder)
}

// target returns the name in a folder that a symbolic reference points at, or "".
func (r *Repo) target(ref, folder string) string {
	value, _ := r.ref(ref)
	if name, ok := strings.CutPrefix(value, symbolic+folder); ok {
		return name
	}
	return ""
}

// Tip returns the commit that is checked out, in hexadecimal, or "".
func (r *Repo) Tip() string {
	id, _ := r.follow("HEAD")
	return hex.EncodeToString([]byte(id))
}

// follow returns the id that a reference leads to. The error is fs.ErrNotExist if there surely is none.
func (r *Repo) follow(name string) (id string, err error) {
	_, value, err := r.last(name)
	if err != nil {
		return "", err
	}
	return decodeID(value)
}

// last follows symbolic references, and returns the name and the value of the one at which they end.
func (r *Repo) last(name string) (last, value string, err error) {
	const maxDepth = 5
	for range maxDepth {
		value, err = r.ref(name)
		target, isSymbolic := strings.CutPrefix(value, symbolic)
		if err != nil || !isSymbolic {
			return name, value, err
		}
		name = target
	}
	return "", "", errCorrupt
}

// decodeID reads the id with which a text starts.
func decodeID(text string) (string, error) {
	id, _ := hex.DecodeString(text[:len(text)-len(strings.TrimLeft(text, hexDigits))])
	if len(id) != sha1.Size && len(id) != sha256.Size {
		return "", errCorrupt
	}
	return string(id), nil
}

// ref returns the value of a reference as a loose file would hold it.
func (r *Repo) ref(name string) (string, error) {
	if path.Clean("/"+name) != "/"+name {
		return "", fs.ErrNotExist
	}
	dir := r.CommonDir
	if !strings.HasPrefix(name, "refs/") {
		dir = r.GitDir
	}
	tables, err := r.refFile(dir + "/reftable/tables.list")
	switch {
	case err == nil:
		return r.tableRef(dir+"/reftable/", tables, name)
	case !paths.Absent(err):
		return "", err
	}
	info, err := r.machine.Stat(dir + "/" + name)
	if paths.Absent(err) || err == nil && info.IsDir() {
		return r.packedRef(name)
	}
	value, err := r.machine.ReadFile(dir+"/"+name, maxFile)
	return strings.TrimSpace(string(value)), err
}

func (r *Repo) packedRef(name string) (string, error) {
	packed, err := r.refFile(r.CommonDir + "/packed-refs")
	if err != nil {
		return "", err
	}
	before, _, found := strings.Cut(packed, " "+name+"\n")
	if !found {
		return "", fs.ErrNotExist
	}
	return before[strings.LastIndexByte(before, '\n')+1:], nil
}

// tableRef looks through a stack of reftables, from the newest.
func (r *Repo) tableRef(dir, list, name string) (string, error) {
	for _, file := range slices.Backward(strings.Fields(list)) {
		table, err := r.refFile(dir + file)
		if err != nil {
			return "", errCorrupt
		}
		value, err := searchReftable(table, name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case err == nil && value == "":
			return "", fs.ErrNotExist // it is deleted
		}
		return value, err
	}
	return "", fs.ErrNotExist
}

// refFile reads a file of many references, once.
func (r *Repo) refFile(file string) (string, error) {
	if text, ok := r.refs[file]; ok {
		return text, nil
	}
	data, err := r.machine.ReadFile(file, maxRefs)
	if err != nil {
		return "", err
	}
	if r.refs == nil {
		r.refs = map[string]string{}
	}
	r.refs[file] = string(data)
	return r.refs[file], nil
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
				continue
			}
			if id, err := r.follow(name); err == nil {
				ids = append(ids, id)
			}
		}
	}
	packed, err := r.refFile(r.CommonDir + "/packed-refs")
	if isUnreadable(err) {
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
