package toolgate

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/redact"
	"github.com/toolgate/toolgate/internal/tools"
	"github.com/toolgate/toolgate/policy"
)

// Approver puts an ask to a person. An engine shows it one prompt at a time.
type Approver interface {
	Approve(context.Context, Prompt) (Answer, error)
}

// ApproverFunc lets a function be an Approver.
type ApproverFunc func(context.Context, Prompt) (Answer, error)

// Approve calls the function.
func (f ApproverFunc) Approve(ctx context.Context, prompt Prompt) (Answer, error) {
	return f(ctx, prompt)
}

// Prompt is what a person needs in order to answer. Its text comes from the agent: escape it before showing it.
type Prompt struct {
	Call     Call
	Decision Decision // with the effects, the reason and the warning
	Summary  string
	Preview  string // the command, the diff of an edit, or the plan

	Choices []Choice
	Rules   []string // the exact rules that ForSession or Always would grant
	// NeedsPerson marks what skipping prompts never answers: the catastrophe and self guards.
	NeedsPerson bool
}

// Choice is a kind of answer.
type Choice string

// The choices. A grant that the prompt did not offer counts as Once, and anything unknown denies.
const (
	Once       Choice = "once"
	ForSession Choice = "session"   // grant the prompt's Rules until the session ends
	AllEdits   Choice = "all_edits" // grant every ordinary edit in the workspace until the session ends
	Always     Choice = "always"    // save the prompt's Rules for this repository
	Refuse     Choice = "deny"
)

// Answer is an approver's reply.
type Answer struct {
	Choice  Choice
	Message string        // with Refuse, what the model is told
	By      string        // who answered, for the record
	Lasts   time.Duration // if set, a grant expires after it
}

const (
	grantKeyParam = "grant_key"
	maxPreview    = 256 << 10
)

// Prompt builds the prompt for a call that Evaluate has answered with Ask, for hosts that settle asks themselves.
func (e *Engine) Prompt(ctx context.Context, call Call, decision Decision) Prompt {
	return e.current.Load().prompt(ctx, &call, &decision)
}

func (s *settings) prompt(ctx context.Context, call *Call, d *Decision) Prompt {
	p := Prompt{Call: *call, Decision: *d, Summary: cmp.Or(call.Summary, call.Tool), Choices: []Choice{Once}}
	args, _ := tools.ParseArgs(call.Args) // it has been judged
	asking := slices.DeleteFunc(slices.Clone(d.Findings), func(f policy.Finding) bool { return f.Verdict != Ask })
	if d.Step == policy.StepPlanExit {
		p.Preview = s.planPreview(ctx, args)
	} else {
		p.Preview = preview(call.Tool, args, d)
	}
	if p.Rules = grantRules(call, d, asking); p.Rules != nil {
		p.Choices = append(p.Choices, ForSession)
	}
	if len(asking) > 0 && !slices.ContainsFunc(asking, func(f policy.Finding) bool {
		return f.OnceOnly() || !f.Effect.Kind.Writes() || s.site.Worktree(f.Effect.Real) == ""
	}) {
		p.Choices = append(p.Choices, AllEdits)
	}
	if p.Rules != nil && s.GrantsFile != "" {
		p.Choices = append(p.Choices, Always)
	}
	p.Choices = append(p.Choices, Refuse)
	p.NeedsPerson = slices.ContainsFunc(asking, func(f policy.Finding) bool {
		return f.Effect.Guard == effect.Catastrophe || f.Effect.Guard == effect.Self
	})
	return p
}

// grantRules returns a rule for each part that asks, or none unless every one of them can be granted.
func grantRules(call *Call, d *Decision, asking []policy.Finding) (rules []string) {
	const maxRules = 8
	for _, f := range asking {
		rule := f.Reusable(call.Tool, d.Place)
		if call.GrantKey != "" && !f.OnceOnly() && !strings.Contains(call.GrantKey+call.Tool, "*") {
			rule = call.Tool + "(" + grantKeyParam + ":" + call.GrantKey + ")"
		}
		if _, err := policy.ParseRule(rule, Allow); err != nil || redact.Text(rule) != rule || len(rules) == maxRules {
			return nil
		} else if !slices.Contains(rules, rule) {
			rules = append(rules, rule)
		}
	}
	return rules
}

func preview(tool string, args tools.Args, d *Decision) string {
	var label, file string
	for _, f := range d.Findings {
		if e := f.Effect; e.Kind == effect.Write && label == "" {
			// A prompt may travel, so it shows no more of a file than the agent could read.
			if label = d.Place.Short(e.Path); e.Guard != effect.Secret && e.Zone != effect.Outside {
				file = e.Real
			}
		}
	}
	text := tools.Preview(tool, args, label, file)
	if len(text) > maxPreview {
		return strings.ToValidUTF8(text[:maxPreview], "") + "\n… (the rest is not shown)"
	}
	return text
}

func (s *settings) planPreview(ctx context.Context, args tools.Args) string {
	plan, _ := args.Text("plan") // one of another type is not shown
	if s.PlanText != nil {
		var err error
		if plan, err = guarded(ctx, s.PlanText); err != nil {
			plan = "The plan cannot be shown: " + err.Error()
		}
	}
	for _, key := range []string{"allowed_prompts", "allowedPrompts"} {
		for _, item := range tools.Items(args.Get(key)) {
			plan += "\nIt expects to use " + strings.Join(slices.Concat(item.Scalars("tool"), item.Scalars("prompt")), ": ")
		}
	}
	return plan
}

// SkipPrompts returns an approver that says yes, as --dangerously-skip-permissions does. A deny still denies.
// What needs a person goes to the given approver, or is denied if that is nil.
func SkipPrompts(person Approver) Approver {
	return ApproverFunc(func(ctx context.Context, prompt Prompt) (Answer, error) {
		switch {
		case !prompt.NeedsPerson:
			return Answer{Choice: Once, By: "skip-prompts"}, nil
		case person == nil:
			return Answer{Choice: Refuse, By: "skip-prompts", Message: "only a person can approve this"}, nil
		}
		return person.Approve(ctx, prompt)
	})
}
