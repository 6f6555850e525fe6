//go:build amd64 || arm64

package sandbox

import (
	"os"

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

func start(p *profile.Profile, folders profile.Folders) (runner, error) {
	front, err := linux.Start(p, folders)
	if err != nil {
		return nil, err
	}
	return front.Run, nil
}
