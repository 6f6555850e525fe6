//go:build !darwin && (!linux || !(amd64 || arm64))

package sandbox

import (
	"errors"
	"runtime"

	"github.com/toolgate/toolgate/internal/sandbox/profile"
)

// Serve does nothing, since this system has no sandbox.
func Serve() {}

// Check says that this system has no sandbox.
func Check() error {
	return errors.New("there is no sandbox for " + runtime.GOOS + "/" + runtime.GOARCH)
}

// Inside reports whether this process is confined.
func Inside() bool { return false }

func start(*profile.Profile, profile.Folders) (runner, error) { return nil, Check() }
