// Command toolgate decides whether an AI agent's tool call may run.
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/toolgate/toolgate/internal/term"
)

// exitError is the status of any failure, apart from the verdicts' 1 and 2.
const exitError = 3

// exitStatus ends a command with a status and no message.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprint("exit status ", int(s)) }

func main() { os.Exit(run()) }

func run() int {
	root := &cobra.Command{
		Use:           "toolgate",
		Short:         "Decide whether an AI agent's tool call may run: allow, ask or deny",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		checkCommand(),
		trustCommand(),
		grantsCommand(),
	)
	err := root.Execute()
	if status := exitStatus(0); err == nil || errors.As(err, &status) {
		return int(status)
	}
	for line := range strings.Lines(err.Error()) {
		fmt.Fprintln(os.Stderr, "toolgate:", term.Escape(strings.TrimSpace(line)))
	}
	return exitError
}
