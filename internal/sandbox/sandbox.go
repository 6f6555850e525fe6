// Package sandbox runs a command under a profile, which the kernel enforces.
package sandbox

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/sandbox/ecosystem"
	"github.com/toolgate/toolgate/internal/sandbox/profile"
)

// Job is a program to run, in this process's directory and with its streams.
type Job struct {
	Profile profile.Profile
	Path    string
	Args    []string // from the program's own name
	// Env, if not nil, is the program's in place of this process's. It has no say in what the profile means.
	Env []string
}

// Outcome is how a job ended.
type Outcome struct {
	Status   int
	Signal   syscall.Signal    // that ended it, if one did
	Refusals []profile.Refusal // each once, and only the first hundred
}

// Bash returns the path and the arguments that run a line.
func Bash(line string) (path string, args []string, err error) {
	path, err = exec.LookPath("/bin/bash") // $PATH may lead into the workspace
	if err != nil {
		path, err = exec.LookPath("bash")
	}
	return path, []string{"bash", "--norc", "-c", "--", line}, err // on a socket, bash would read ~/.bashrc
}

// runner runs a program in a sandbox that has been started.
type runner func(path string, args, env []string) (syscall.WaitStatus, []profile.Refusal, error)

// Run runs a job to its end, and passes signals on to it. An error means that it never started.
func Run(job Job) (Outcome, error) {
	folders, err := profile.MakeFolders(job.Profile.Layout.Dir)
	if err != nil {
		return Outcome{}, fmt.Errorf("the sandbox has no room for its files: %w", err)
	}
	restores := job.Profile.Restores
	defer ecosystem.Hold(folders.Cache, len(restores) > 0)()
	run, err := start(&job.Profile, folders) // it comes up while the rest is prepared
	if err != nil {
		return Outcome{}, err
	}
	// If this fails, only the tool that it serves would miss it.
	finish, _ := ecosystem.Prepare(paths.Local, folders.Cache, job.Profile.Layout.Dir, restores...)
	status, refusals, err := run(job.Path, job.Args, environment(&job, folders))
	finish(err == nil && status.ExitStatus() == 0)
	if status.Signaled() {
		return Outcome{Status: 128 + int(status.Signal()), Signal: status.Signal(), Refusals: refusals}, err
	}
	return Outcome{Status: status.ExitStatus(), Refusals: refusals}, err
}

// Failed reports whether the job ended badly.
func (o *Outcome) Failed() bool { return o.Status != 0 }

// Mimic ends this process by the job's signal, if there was one. Otherwise it returns the status to exit with.
func (o *Outcome) Mimic() int {
	if o.Signal != 0 {
		// Go's runtime catches most signals, so a shell takes its place to die.
		script := fmt.Sprintf("ulimit -c 0; kill -%d $$; exit %d", o.Signal, o.Status)
		_ = syscall.Exec("/bin/sh", []string{"sh", "-c", script}, nil) // failing that, the status tells
	}
	return o.Status
}

// variables returns the environment that the job asks for.
func (j *Job) variables() []string {
	if j.Env == nil {
		return os.Environ()
	}
	return j.Env
}
