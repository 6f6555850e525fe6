// Package sandbox runs a command under a profile, which the kernel enforces.
package sandbox

import (
	"syscall"

	"github.com/toolgate/toolgate/internal/sandbox/profile"
)

// Job is a program to run, in this process's directory and with its streams and environment.
type Job struct {
	Profile profile.Profile
	Path    string
	Args    []string // from the program's own name
}

// Outcome is how a job ended.
type Outcome struct {
	Status   int
	Signal   syscall.Signal    // that ended it, if one did
	Refusals []profile.Refusal // each once, and only the first hundred
}
