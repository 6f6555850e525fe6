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
	return slices.ContainsFunc([]string{"refs/heads/", "refs/tags/"}, func(prefix string) bool {
		_, err := r.ref(prefix + name)
		return err == nil
	})
}

// Branch returns the branch that is checked out, or "".
func (r *Repo) Branch() string {
	head, _ := r.ref("HEAD")
	if branch, ok := strings.CutPrefix(head, symbolic+"refs/heads/"); ok {
		return branch
	}
	return ""
}

// DefaultBranch returns the branch that git has noted as a remote's default, or "".
func (r *Repo) DefaultBranch(remote string) string {
	folder := "refs/remotes/" + remote + "/"
	head, _ := r.ref(folder + "HEAD")
	if branch, ok := strings.CutPrefix(head, symbolic+folder); ok {
		return branch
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
	const maxDepth = 5
	for range maxDepth {
		value, err := r.ref(name)
		if err != nil {
			return "", err
		}
		target, isSymbolic := strings.CutPrefix(value, symbolic)
		if !isSymbolic {
			return decodeID(value)
		}
		name = target
	}
	return "", errCorrupt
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
