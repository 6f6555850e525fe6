package toolgate

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/toolname"
	"github.com/toolgate/toolgate/policy"
)

// ShellCall returns the call of a shell command.
func ShellCall(command string) Call { return Call{Tool: "Bash", Args: toolname.ShellArgs(command)} }

// HookCall returns the call that stands for running one of the host's hooks. Rules and guards see its command,
// and a grant covers only that exact command at that event.
func HookCall(event, command string) Call {
	sum := sha256.Sum256([]byte(command))
	return Call{
		Tool: toolname.HookPrefix + strings.ToLower(event), Args: toolname.ShellArgs(command), Summary: event + " hook",
		Effects: []effect.Effect{{Kind: effect.Hook, Name: event}}, GrantKey: hex.EncodeToString(sum[:16]),
	}
}

// Command is a slash command that the person has typed.
type Command struct {
	Name      string
	Category  Category
	NeedsIdle bool // it cannot run while the agent does
	Session   string
}

// Category says what kind of thing a slash command does.
type Category string

// The categories. In plan mode, only info, plan and exit commands run.
const (
	CategoryInfo    Category = "info"
	CategoryPrompt  Category = "prompt"
	CategorySession Category = "session"
	CategoryConfig  Category = "config"
	CategoryPlan    Category = "plan"
	CategoryExit    Category = "exit"
)

// ParseCategory reads a category in any letter case. What it does not know is CategoryPrompt.
func ParseCategory(text string) Category {
	category := Category(strings.ToLower(strings.TrimSpace(text)))
	if slices.Contains([]Category{CategoryInfo, CategorySession, CategoryConfig, CategoryPlan, CategoryExit}, category) {
		return category
	}
	return CategoryPrompt
}

// AuthorizeCommand decides whether a slash command may run now, and records that. It never prompts.
func (e *Engine) AuthorizeCommand(ctx context.Context, command Command, agentRunning bool) (Decision, error) {
	s, name := e.current.Load(), strings.TrimPrefix(command.Name, "/")
	call := Call{Tool: "command/" + name, Session: command.Session}
	d := Decision{
		Mode: s.Policy.Mode(s.Mode), Plan: s.Plan, Place: s.place, Step: policy.StepCommand,
		Parts: []effect.Part{{Text: "/" + name, Effects: []effect.Effect{{Kind: effect.Internal}}}},
	}
	err := ctx.Err()
	switch {
	case err != nil:
		d.Step, d.Reason = policy.StepFailure, err.Error()
	case command.NeedsIdle && agentRunning:
		d.Reason = "/" + name + " cannot run while the agent does; stop the run first"
	case s.Plan && !slices.Contains([]Category{CategoryInfo, CategoryPlan, CategoryExit}, ParseCategory(string(command.Category))):
		d.Reason = "/" + name + " is not available in plan mode"
	default:
		d.Verdict, d.Reason = Allow, "the person typed it"
	}
	return s.record(&call, d, time.Now(), err, nil)
}
