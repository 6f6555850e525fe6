//go:build amd64 || arm64

package sandbox

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/sandbox/ecosystem"
	"github.com/toolgate/toolgate/internal/sandbox/linux"
	"github.com/toolgate/toolgate/internal/sandbox/profile"
)

// Serve must come first in main. If the sandbox started this process for its own ends, it never returns.
func Serve() {
	switch os.Args[0] {
	case linux.SupervisorName:
		linux.Supervise()
		os.Exit(0)
	case probeName:
		os.Exit(probe(os.Args[1:]))
	}
}

// Inside reports whether this process is confined.
func Inside() bool { return linux.Inside() }

// Run runs a job to its end, and passes signals on to it. An error means that it never started.
func Run(job Job) (Outcome, error) {
	folders, err := profile.MakeFolders(job.Profile.Layout.Dir)
	if err != nil {
		return Outcome{}, fmt.Errorf("the sandbox has no room for its files: %w", err)
	}
	_ = ecosystem.Prepare(paths.Local, folders.Cache) // only the tool that it serves would miss it
	env := environment(folders, &job.Profile)
	status, refusals, err := linux.Run(&job.Profile, folders, job.Path, job.Args, env)
	if status.Signaled() {
		return Outcome{Status: 128 + int(status.Signal()), Signal: status.Signal(), Refusals: refusals}, err
	}
	return Outcome{Status: status.ExitStatus(), Refusals: refusals}, err
}

// environment returns this process's variables without the withheld ones, and with confined code's own folders.
func environment(folders profile.Folders, p *profile.Profile) []string {
	own := append(ecosystem.Environment(paths.Local, folders.Cache), "TMPDIR="+folders.Temp)
	if !p.Git {
		own = append(own, "GIT_OPTIONAL_LOCKS=0") // or git status would try to refresh the index
	}
	withholds := p.Withholds()
	kept := slices.DeleteFunc(os.Environ(), func(setting string) bool {
		name, value, _ := strings.Cut(setting, "=")
		isReplaced := slices.ContainsFunc(own, func(other string) bool { return strings.HasPrefix(other, name+"=") })
		return isReplaced || withholds(name, value)
	})
	return append(kept, own...)
}
