package main

import (
	"errors"
	"os"
	"path"

	"github.com/spf13/cobra"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/repo"
	"github.com/toolgate/toolgate/policy"
)

func checkCommand() *cobra.Command {
	var mode, policyFile string
	var asJSON, batch bool
	command := &cobra.Command{
		Use:   "check [flags] 'COMMAND'",
		Short: "Judge a shell command without running it",
		Long: `Judge a shell command without running it. The exit status is 0 for allow, 1 for ask, 2 for deny and 3 for an error.

With --batch, read JSON Lines of {"tool", "input", "cwd", "mode"} and answer each in order.`,
		Example: "  toolgate check --mode auto_run 'go test ./... && git push'",
		RunE: func(command *cobra.Command, args []string) error {
			if batch && len(args) > 0 || !batch && len(args) != 1 {
				return errors.New("check takes one command, in quotes, or --batch and no command")
			} else if _, err := policy.ParseMode(mode); err != nil {
				return err
			}
			if batch {
				return checkBatch(command, policyFile, mode)
			}
			engine, dir, err := engineIn("", policyFile, mode)
			if err != nil {
				return err
			}
			call := toolgate.ShellCall(args[0])
			call.Dir = dir
			decision := engine.Evaluate(command.Context(), call)
			if asJSON {
				err = writeAnswer(command.OutOrStdout(), "Bash", &decision)
			} else {
				err = report(command.OutOrStdout(), "Bash", &decision)
			}
			if err != nil {
				return err
			}
			return exitStatus(toolgate.Allow - decision.Verdict)
		},
	}
	flags := command.Flags()
	flags.StringVar(&mode, "mode", "", "read_only, strict, ask, auto_edit, auto_run, trust or full_access (default: the policy's, else ask)")
	flags.StringVar(&policyFile, "policy", "", "a file to use in place of the user's policy (default: $TOOLGATE_POLICY)")
	flags.BoolVar(&asJSON, "json", false, "print the decision as JSON")
	flags.BoolVar(&batch, "batch", false, "judge calls from standard input")
	return command
}

// engineIn makes the engine for calls in a directory, and returns that as an absolute path.
// A mode stands in for that of the user's policy, so a workspace's file can still tighten it.
func engineIn(dir, policyFile, mode string) (*toolgate.Engine, string, error) {
	cwd, err := os.Getwd()
	if err != nil {
		return nil, "", err
	}
	if dir == "" || dir[0] != '/' {
		dir = path.Join(cwd, dir)
	}
	config := toolgate.UserConfig(repo.Workspace(dir), dir, policyFile)
	if mode != "" {
		if config.Policy.Layers[0].Mode, err = policy.ParseMode(mode); err != nil {
			return nil, "", err
		}
	}
	self, _ := os.Executable()
	config.Protect = []string{self}
	engine, err := toolgate.New(config)
	return engine, dir, err
}
