package sandbox

import (
	"os"
	"syscall"

	"github.com/toolgate/toolgate/internal/sandbox/profile"
	"github.com/toolgate/toolgate/internal/sandbox/seatbelt"
)

// Serve must come first in main. If the sandbox started this process for its own ends, it never returns.
func Serve() {
	switch {
	case os.Args[0] == probeName:
		os.Exit(probe())
	case len(os.Args) > 1 && os.Args[1] == seatbelt.CanaryFlag:
		os.Exit(seatbelt.TryCanaries(os.Args[2:]))
	}
}

// Inside reports false, since a process could fake any sign of it. Seatbelt does not nest, so Check fails there.
func Inside() bool { return false }

func start(p *profile.Profile, folders profile.Folders) (runner, error) {
	listens, err := mayListenHere()
	if err != nil {
		return nil, err
	}
	judge, err := profile.NewJudge(p, folders)
	if err != nil {
		return nil, err
	}
	return func(path string, args, env []string) (syscall.WaitStatus, []profile.Refusal, error) {
		command := seatbelt.Command{Launcher: seatbelt.Launcher, Path: path, Args: args, Env: env, Listens: listens}
		return seatbelt.Run(judge, command)
	}, nil
}

// mayListenHere fails unless the self-test has passed, or this is the probe, which is there to try.
func mayListenHere() (bool, error) {
	if os.Args[0] == probeName {
		return true, nil
	}
	verdict, err := passed()
	return verdict == mayListen, err
}
