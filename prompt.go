package toolgate

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/tools"
	"github.com/toolgate/toolgate/internal/approval/grants"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/toolname"
	"github.com/toolgate/toolgate/internal/base/word"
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
	// NeedsPerson marks what skipping prompts never answers: the catastrophe and self guards, and what a team asks about.
	NeedsPerson bool
	// Remote marks what only the team's server may settle, on the terms in Approval. [Engine.Authorize] puts it to Config.Remote.
	Remote   bool
	Approval policy.Approval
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

const maxPreview = 256 << 10

// Prompt builds the prompt for a call that Evaluate has answered with Ask, for hosts that settle asks themselves.
func (e *Engine) Prompt(ctx context.Context, call Call, decision Decision) Prompt {
	return e.current.Load().prompt(ctx, &call, &decision)
}

func (s *settings) prompt(ctx context.Context, call *Call, d *Decision) Prompt {
	args, _ := jsonobj.Parse(call.Args) // it has been judged
	p := Prompt{Call: *call, Decision: *d, Summary: summary(call, d), Choices: []Choice{Once}}
	asking := d.asking()
	if s.Plan && toolname.ClassOf(call.Tool) == toolname.ExitPlan {
		p.Preview = s.planPreview(ctx, args)
	} else if p.Preview = s.preview(call, args, d); d.Verdict == Ask {
		s.offerGrants(&p, args, asking)
	}
	p.Choices = append(p.Choices, Refuse)
	p.Remote, p.Approval = s.Policy.AsksRemotely(asking), s.Policy.Approval()
	p.NeedsPerson = p.Remote || slices.ContainsFunc(asking, func(f policy.Finding) bool {
		return f.Capped || f.Effect.Guard == effect.Catastrophe || f.Effect.Guard == effect.Self
	})
	return p
}

// offerGrants adds the answers that would spare the call its next prompt.
func (s *settings) offerGrants(p *Prompt, args jsonobj.Object, asking []policy.Finding) {
	if slices.ContainsFunc(asking, func(f policy.Finding) bool { return f.OnceOnly() }) {
		return
	}
	lifts := s.grantable(&p.Call, args, p.Decision.Parts)
	if rules := grantRules(&p.Call, asking, s.place); lifts(rules...) {
		p.Rules, p.Choices = rules, append(p.Choices, ForSession)
	}
	if lifts(grants.AllEdits) {
		p.Choices = append(p.Choices, AllEdits)
	}
	if p.Rules != nil && s.GrantsFile != "" {
		p.Choices = append(p.Choices, Always)
	}
}

// summary is the host's own, or else the tool with what it would run or reach.
func summary(call *Call, d *Decision) string {
	worst := policy.Strictest(d.Findings)
	if call.Summary != "" || worst == nil {
		return cmp.Or(call.Summary, call.Tool)
	}
	subject := cmp.Or(d.Place.Short(worst.Effect.Path), worst.Effect.Host, worst.Effect.Name)
	if worst.Part.Text != call.Tool {
		subject = clip(worst.Part.Text)
	}
	return strings.TrimSuffix(call.Tool+": "+word.Show(subject), ": ")
}

func (s *settings) preview(call *Call, args jsonobj.Object, d *Decision) string {
	var label, file, caution string
	if at := slices.IndexFunc(d.Findings, func(f policy.Finding) bool { return f.Effect.Kind == effect.Write }); at >= 0 {
		written := d.Findings[at].Effect
		label = d.Place.Short(written.Path)
		if s.mayShow(call.Tool, *written) {
			file = written.Real
		} else if _, err := os.Stat(written.Real); err == nil {
			caution = "\n(" + label + " exists; its present contents are not shown)"
		}
	}
	text := tools.Preview(call.Tool, args, label, file)
	if call.Command != "" && call.Command != text {
		text = call.Command + "\n" + text
	}
	if caution != "" {
		text = strings.TrimSuffix(text, "\n") + caution
	}
	if len(text) > maxPreview {
		return strings.ToValidUTF8(text[:maxPreview], "") + "\n… (the rest is not shown)"
	}
	return text
}

// mayShow reports whether the agent could read a file that it writes. A prompt may travel, so it shows no more.
func (s *settings) mayShow(tool string, e effect.Effect) bool {
	e.Kind = effect.Read
	restricts := s.Policy.Restriction(tool, s.place)
	return e.Zone != effect.Outside && s.site.Guard(e.Kind, e.Path) == "" && s.site.Guard(e.Kind, e.Real) == "" && (restricts == nil || !restricts(&e))
}

func (s *settings) planPreview(ctx context.Context, args jsonobj.Object) string {
	plan, _ := args.Text("plan") // one of another type is not shown
	if s.PlanText != nil {
		var err error
		plan, err = guarded(ctx, s.PlanText)
		if err != nil {
			plan = "The plan cannot be shown: " + err.Error()
		}
	}
	for _, key := range []string{"allowed_prompts", "allowedPrompts"} {
		for _, item := range jsonobj.Items(args.Get(key)) {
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
