package toolgate

import (
	"context"
	"strings"
	"time"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/policy"
)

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
	switch category {
	case CategoryInfo, CategorySession, CategoryConfig, CategoryPlan, CategoryExit:
		return category
	}
	return CategoryPrompt
}

func (c Category) runsInPlanMode() bool {
	switch ParseCategory(string(c)) {
	case CategoryInfo, CategoryPlan, CategoryExit:
		return true
	}
	return false
}

// AuthorizeCommand decides whether a slash command may run now, and records that. It never prompts.
func (e *Engine) AuthorizeCommand(ctx context.Context, command Command, agentRunning bool) (Decision, error) {
	s := e.current.Load()
	name := strings.TrimPrefix(command.Name, "/")
	d := s.undecided()
	d.Parts = []effect.Part{{Text: "/" + name, Effects: []effect.Effect{{Kind: effect.Internal}}}}
	err := ctx.Err()
	switch {
	case err != nil:
		d.fail(err.Error())
	case command.NeedsIdle && agentRunning:
		d.set(Deny, policy.StepCommand, "/"+name+" cannot run while the agent does; stop the run first")
	case s.Plan && !command.Category.runsInPlanMode():
		d.set(Deny, policy.StepCommand, "/"+name+" is not available in plan mode")
	default:
		d.set(Allow, policy.StepCommand, "the person typed it")
	}
	call := Call{Tool: "command/" + name, Session: command.Session}
	return s.record(&call, d, time.Now(), err, nil)
}
