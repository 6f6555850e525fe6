// Package layers finds the user's and the workspace's policy files, and knows which of the latter the user trusts.
package layers

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"syscall"

	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/state"
	"github.com/toolgate/toolgate/policy"
)

const (
	// WorkspaceFile is the name of a workspace's policy file.
	WorkspaceFile = ".toolgate.toml"
	maxFile       = 16 << 20
)

// UserFile returns the user's policy file, and whether it was named: by the argument, or else by TOOLGATE_POLICY.
func UserFile(named string) (file string, isNamed bool) {
	named = cmp.Or(named, os.Getenv("TOOLGATE_POLICY"))
	if named != "" {
		return paths.Local.Real(named), true
	}
	return paths.Local.ConfigDir() + "/policy.toml", false
}

// Load reads the user's layer, which always comes first, and those from the workspace down to dir.
// A file that cannot be read gives a policy that denies everything.
func Load(workspace, dir, userFile string) *policy.Policy {
	userFile, isNamed := UserFile(userFile)
	user := &policy.Layer{Name: userFile}
	text, err := paths.Local.ReadFile(userFile, maxFile)
	if err == nil {
		user, err = policy.Parse(userFile, text)
	} else if absent(err) && !isNamed {
		err = nil
	}
	if err != nil {
		return &policy.Policy{Layers: []*policy.Layer{{Name: userFile}}, Err: err}
	}
	if folder := openSpecs(UserSpecs()); folder != nil {
		user.Specs = folder
	}
	loaded := policy.New(user)
	files, err := Find(workspace, dir)
	for _, file := range files {
		loaded.Layers = append(loaded.Layers, file.Layer)
	}
	loaded.Err = err
	return loaded
}

func absent(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) }

// File is a workspace's policy file, or its folder of specs.
type File struct {
	*policy.Layer
	key, hash string
}

// Find reads the policy files from the workspace down to dir.
func Find(workspace, dir string) (files []File, err error) {
	workspace, dir = paths.Local.Real(workspace), paths.Local.Real(dir)
	// A worktree has the same files under another root.
	if found := repo.Find(paths.Local, dir); dir != workspace && found != nil && found.Root != workspace && slices.Contains(found.Worktrees(), workspace) {
		files, err = findBelow(workspace, workspace)
		more, moreErr := findBelow(found.Root, dir)
		return append(files, more...), errors.Join(err, moreErr)
	}
	return findBelow(workspace, dir)
}

func findBelow(root, dir string) (files []File, err error) {
	steps := []string{""}
	if paths.Within(dir, root) && dir != root {
		steps = append(steps, strings.Split(paths.Below(dir, root), "/")...)
	}
	var below string
	for _, step := range steps {
		below = path.Join(below, step)
		name := path.Join(root, below, WorkspaceFile)
		text, err := paths.Local.ReadFile(name, maxFile)
		if absent(err) {
			continue
		}
		if err != nil {
			return nil, err
		}
		layer, err := policy.Parse(name, text)
		if err != nil {
			return nil, err
		}
		sum := sha256.Sum256(text)
		layer.Dir = below
		files = append(files, File{layer, path.Join(repo.Identity(root), below, WorkspaceFile), hex.EncodeToString(sum[:])})
	}
	if layer, sum, err := workspaceSpecs(root); err != nil {
		return nil, err
	} else if layer != nil {
		files = append(files, File{layer, path.Join(repo.Identity(root), WorkspaceSpecs), hex.EncodeToString(sum)})
	}
	if files == nil {
		return nil, nil
	}
	pinned, err := trustFile().Read()
	for _, file := range files {
		file.Untrusted = pinned[file.key] != file.hash
	}
	return files, err
}

// trustFile maps each trusted file to the SHA-256 of its contents.
func trustFile() state.File[map[string]string] {
	return state.File[map[string]string]{Path: paths.Local.StateDir() + "/trust.json", Version: 1}
}

// SetTrust pins the contents of files as they were read, or withdraws their trust.
func SetTrust(files []File, trusted bool) error {
	return trustFile().Update(func(pinned *map[string]string) error {
		if *pinned == nil {
			*pinned = map[string]string{}
		}
		for _, file := range files {
			delete(*pinned, file.key)
			if trusted {
				(*pinned)[file.key] = file.hash
			}
		}
		return nil
	})
}
