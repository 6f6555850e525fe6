package setup

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/agent/jsonedit"
	"github.com/toolgate/toolgate/internal/agent/native"
	"github.com/toolgate/toolgate/internal/agent/protocol"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/redact"
	"github.com/toolgate/toolgate/policy"
)

// Check is one thing that must hold for an agent to obey the policy.
type Check struct {
	Name string
	Err  error
}

// Examine checks that an agent's hook is registered, trusted and answering.
func Examine(ctx context.Context, agent protocol.Agent) []Check {
	argv, err := registeredCommand(agent)
	checks := []Check{{"registered", err}}
	if argv == nil {
		return checks
	}
	return append(checks, Check{"trusted", Trusted(agent)}, Check{"answering", probe(ctx, agent, argv)})
}

// registeredCommand returns what the agent would run, and what is amiss with the registration.
func registeredCommand(agent protocol.Agent) (argv []string, err error) {
	c, err := begin(agent.Registration())
	if err != nil {
		return nil, err
	}
	mend := "; run toolgate install " + agent.Name
	missing, differs := errors.New(c.File+" lacks the hook"+mend), errors.New(c.File+" holds the hook, but not as this toolgate writes it, so calls may slip past"+mend)
	if agent.Name == "opencode" {
		program := pluginProgram(c.Old)
		if program == "" {
			return nil, missing
		}
		if current, _ := plugin(program); !bytes.Equal(current, c.Old) {
			err = differs
		}
		return []string{program, "hook", agent.Name}, err
	}
	document, err := jsonedit.Parse(c.Old)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.File, err)
	}
	for _, event := range layoutOf(agent, "").events {
		found := find(document.Root().Get("hooks", event), agent, c.program())
		if found == nil {
			return argv, missing
		}
		if argv == nil {
			argv = []string{"/bin/sh", "-c", found[0].command()}
		}
		if len(found) > 1 || !found[0].isAsInstalled(layoutOf(agent, argv[2])) {
			err = differs
		}
	}
	return argv, err
}

// probeCommand is only ever judged.
const probeCommand = "toolgate-doctor-probe"

// probe sends the registered command a call that a policy of its own denies, and keeps that out of the user's log.
func probe(ctx context.Context, agent protocol.Agent, argv []string) error {
	const patience = 15 * time.Second
	scratch, err := os.MkdirTemp("", "toolgate-doctor")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if err := os.WriteFile(scratch+"/policy.toml", []byte(`deny = ["Bash(`+probeCommand+`)"]`), 0o600); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var complaint strings.Builder
	run := exec.CommandContext(ctx, argv[0], argv[1:]...)
	run.Dir, run.Stdin, run.Stderr, run.WaitDelay = scratch, strings.NewReader(probeEvent(agent, scratch)), &complaint, time.Second
	run.Env = append(os.Environ(), "TOOLGATE_POLICY="+scratch+"/policy.toml", "XDG_STATE_HOME="+scratch)
	answer, err := run.Output()
	if err != nil {
		return fmt.Errorf("the hook fails, which blocks every call: %s; run toolgate install %s", cmp.Or(strings.TrimSpace(complaint.String()), err.Error()), agent.Name)
	}
	if !jsontext.Value(answer).IsValid() || !bytes.Contains(answer, []byte(`:"deny"`)) {
		return fmt.Errorf("the hook should have denied a test call with one JSON object, and wrote %.200q", answer)
	}
	return nil
}

func probeEvent(agent protocol.Agent, dir string) string {
	const args = `{"command":"` + probeCommand + `"}`
	call := `"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":` + args
	switch agent.Name {
	case "gemini":
		call = `"hook_event_name":"BeforeTool","tool_name":"run_shell_command","tool_input":` + args
	case "copilot":
		call = `"toolName":"bash","toolArgs":` + args
	case "opencode":
		call = `"input":{"tool":"bash"},"output":{"args":` + args + "}"
	case "cursor":
		call = `"hook_event_name":"preToolUse","tool_name":"Shell","tool_input":` + args
	}
	return `{"cwd":` + strconv.Quote(dir) + "," + call + "}"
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

// NativeRuleNotes says which of an agent's own restrictions toolgate cannot follow. While there are any, it skips no prompt.
func NativeRuleNotes(agent protocol.Agent) (notes []string) {
	if agent.Name == "gemini" || agent.Name == "opencode" {
		return nil // it skips none of theirs anyway
	}
	set, err := native.Read(agent.Name, paths.Local.Home(), paths.Local.Real("."))
	if err != nil {
		notes = append(notes, "toolgate skips no prompt while it cannot read "+err.Error())
	}
	for _, s := range set.Skipped {
		if s.Verdict != policy.Allow {
			notes = append(notes, fmt.Sprintf("toolgate skips no prompt while it cannot follow %s in %s: %s", redact.Text(s.Native), s.File, redact.Text(s.Why)))
		}
	}
	return notes
}
