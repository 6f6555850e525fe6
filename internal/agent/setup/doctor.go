package setup

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/toolname"
)

// Check is one thing that must hold for an agent to obey the policy.
type Check struct {
	Name string
	Err  error
}

// Examine checks that an agent's hook is registered, trusted and answering.
func Examine(ctx context.Context, agent Agent) []Check {
	argv, err := registeredCommand(agent)
	checks := []Check{{"registered", err}}
	if argv == nil {
		return checks
	}
	return append(checks, Check{"trusted", Trusted(agent)}, Check{"answering", probe(ctx, agent, argv)})
}

// registeredCommand returns what the agent would run, and what is amiss with the registration.
func registeredCommand(agent Agent) (argv []string, err error) {
	c, err := begin(agent.Facts().Registration())
	if err != nil {
		return nil, err
	}
	argv, err = agent.Layout().Command(c)
	switch {
	case errors.Is(err, ErrMissing) || errors.Is(err, ErrAltered):
		return argv, fmt.Errorf("%s %w; run toolgate install %s", c.File, err, agent.Facts().Name)
	case err != nil:
		return argv, fmt.Errorf("%s: %w", c.File, err)
	}
	return argv, nil
}

// probeCommand is only ever judged.
const probeCommand = "toolgate-doctor-probe"

// probe sends the registered command a call that a policy of its own denies, and keeps that out of the user's log.
func probe(ctx context.Context, agent Agent, argv []string) error {
	const patience = 15 * time.Second
	scratch, err := os.MkdirTemp("", "toolgate-doctor")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	const policyText = `deny = ["Bash(` + probeCommand + `)"]`
	if err := os.WriteFile(scratch+"/policy.toml", []byte(policyText), 0o600); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	event := agent.ProbeEvent(toolname.ShellArgs(probeCommand)).With("cwd", jsonobj.Quote(scratch))
	var complaint strings.Builder
	run := exec.CommandContext(ctx, argv[0], argv[1:]...)
	run.Dir = scratch
	run.Stdin = bytes.NewReader(event.Bytes())
	run.Stderr = &complaint
	run.WaitDelay = time.Second
	run.Env = append(os.Environ(), "TOOLGATE_POLICY="+scratch+"/policy.toml", "XDG_STATE_HOME="+scratch)
	answer, err := run.Output()
	if err != nil {
		why := cmp.Or(strings.TrimSpace(complaint.String()), err.Error())
		return fmt.Errorf("the hook fails, which blocks every call: %s; run toolgate install %s",
			why, agent.Facts().Name)
	}
	if !jsontext.Value(answer).IsValid() || !bytes.Contains(answer, []byte(`:"deny"`)) {
		return fmt.Errorf("the hook should have denied a test call with one JSON object, and wrote %.200q", answer)
	}
	return nil
}

// StateIsWritable returns why the hook could not write its log, which makes every call ask, or nil.
func StateIsWritable() error {
	if err := os.MkdirAll(paths.Local.StateDir(), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(paths.Local.StateDir(), ".doctor")
	if err != nil {
		return err
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}
