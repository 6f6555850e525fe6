// Package command holds what toolgate's three programs share on the command line.
package command

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/toolgate/toolgate/internal/base/term"
)

// release is set by the linker in a release build.
var release string

// Version returns the release, or else the module's version.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return info.Main.Version
	}
	return release
}

// Run runs a program on the process's arguments. Every failure, a wrong flag or subcommand too, comes back as an error.
func Run(root *cli.Command) error {
	root.Version = Version()
	root.EnableShellCompletion = true
	root.ExitErrHandler = func(context.Context, *cli.Command, error) {}
	prepare(root)
	return start(root)
}

func prepare(c *cli.Command) {
	c.DisableSliceFlagSeparator = true
	c.HideHelpCommand = c.HideHelpCommand || len(c.Commands) == 0
	c.OnUsageError = func(_ context.Context, c *cli.Command, err error, _ bool) error {
		return fmt.Errorf("%w; see %s --help", err, c.FullName())
	}
	if c.Action == nil {
		c.Action = func(_ context.Context, c *cli.Command) error {
			if c.Args().Present() {
				return fmt.Errorf("unknown command %q; see %s --help", c.Args().First(), c.FullName())
			}
			if c.Root() == c {
				return cli.ShowRootCommandHelp(c)
			}
			return cli.ShowSubcommandHelp(c)
		}
	}
	for _, sub := range c.Commands {
		prepare(sub)
	}
}

// Report prints an error for a person.
func Report(program string, err error) {
	for line := range strings.Lines(err.Error()) {
		fmt.Fprintf(os.Stderr, "%s: %s\n", program, term.Escape(strings.TrimSpace(line)))
	}
}
