// Package setup registers toolgate's hook with the agents, takes it out again, and checks that it works.
package setup

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/toolgate/toolgate/internal/agent/protocol"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/state"
)

const maxFile = 16 << 20

// Options says how the hook is to be called.
type Options struct {
	Program string // toolgate's absolute path
	// Allow lets the hook skip Copilot CLI's prompts, at the price of its deny rules.
	Allow bool
}

// Install plans the change that registers the hook with an agent.
func Install(agent protocol.Agent, options Options) (*Change, error) {
	c, err := begin(agent.Registration())
	if err != nil {
		return nil, err
	}
	if agent.Name == "opencode" {
		return c, c.untouched(c.addPlugin(options))
	}
	return c, c.untouched(c.addHooks(agent, options))
}

// Uninstall plans the change that takes the hook out again.
func Uninstall(agent protocol.Agent) (*Change, error) {
	c, err := begin(agent.Registration())
	if err != nil || c.Old == nil {
		return c, err
	}
	if agent.Name == "opencode" {
		if isPlugin(c.Old) {
			c.New = nil
		}
		return c, nil
	}
	return c, c.untouched(c.removeHooks(agent))
}

// Present reports whether an agent seems to be installed: its program is on the path, or it has settings.
func Present(agent protocol.Agent) bool {
	if _, err := os.Stat(agent.Dir()); err == nil {
		return true
	}
	programs := []string{agent.Name}
	if agent.Name == "cursor" {
		programs = append(programs, "cursor-agent")
	}
	for _, program := range programs {
		if _, err := exec.LookPath(program); err == nil {
			return true
		}
	}
	return false
}

// Program returns the path by which agents should call this toolgate.
func Program() (string, error) {
	if runtime.GOOS == "windows" {
		return "", errors.New("toolgate cannot judge the paths and shells of native Windows; install it, and the agents, within WSL")
	}
	program, err := os.Executable()
	if err != nil {
		return "", err
	}
	// A package manager's link outlasts the version to which it points.
	if linked, err := exec.LookPath("toolgate"); err == nil && filepath.IsAbs(linked) && paths.Local.Real(linked) == paths.Local.Real(program) {
		program = linked
	}
	if isTemporary(program) {
		return "", fmt.Errorf("%s is a temporary program of go run, and every tool call would be blocked once it is gone; use go install or go build first", program)
	}
	return program, nil
}

// isTemporary knows go run's work directory, and the build cache wherever that lies.
func isTemporary(program string) bool {
	const hashLength = 64
	hash, cached := strings.CutSuffix(filepath.Base(filepath.Dir(program)), "-d")
	return strings.Contains(program, "/go-build") && strings.Contains(program, "/exe/") || cached && len(hash) == hashLength
}

// Change is an edit of one file.
type Change struct {
	File     string
	Old, New []byte // nil for no file

	made []string // the parts of the file that toolgate has added, beside the hook
}

func begin(file string) (*Change, error) {
	if !filepath.IsAbs(file) || os.Getenv("HOME") == "" {
		return nil, fmt.Errorf("%s: the home and settings directories must be set, and absolute", file)
	}
	old, err := paths.Local.ReadFile(file, maxFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	made, _ := ledger().Read() // it must not stand in the way of uninstall, and Apply reports it
	return &Change{file, old, old, made[file]}, nil
}

// ledger keeps each file's Change.made, so that uninstall removes no key or file that was the user's.
func ledger() state.File[map[string][]string] {
	return state.File[map[string][]string]{Path: paths.Local.StateDir() + "/installed.json", Version: 1}
}

func (c *Change) untouched(err error) error {
	if err != nil {
		return fmt.Errorf("%s is left as it is: %w", c.File, err)
	}
	return nil
}

// Needed reports whether the file would change.
func (c *Change) Needed() bool { return !bytes.Equal(c.Old, c.New) || (c.Old == nil) != (c.New == nil) }

// Apply makes the change all at once. A link stays a link, and the file keeps its permissions.
func (c *Change) Apply() error {
	if !c.Needed() {
		return nil
	}
	target, mode := paths.Local.Real(c.File), fs.FileMode(0o600)
	if now, _ := paths.Local.ReadFile(target, maxFile); !bytes.Equal(now, c.Old) {
		return c.untouched(errors.New("another program has just changed it; try again"))
	}
	if info, err := os.Stat(target); err == nil {
		mode = info.Mode().Perm()
	}
	var err error
	if c.New == nil {
		err = os.Remove(target)
	} else if err = os.MkdirAll(filepath.Dir(target), 0o700); err == nil {
		err = state.Replace(target, c.New, mode)
	}
	if err != nil {
		return c.untouched(err)
	}
	return ledger().Update(func(made *map[string][]string) error {
		if *made == nil {
			*made = map[string][]string{}
		}
		delete(*made, c.File)
		if c.made != nil {
			(*made)[c.File] = c.made
		}
		return nil
	})
}
