package toolgate

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/toolgate/toolgate/internal/base/toolname"
	"github.com/toolgate/toolgate/policy"
)

const defaultTimeout = 10 * time.Minute

type timeoutError struct{}

func (timeoutError) Error() string { return "nobody answered in time" }
func (timeoutError) Unwrap() error { return context.DeadlineExceeded }

// Authorize judges a call, settles an ask with the approver, and records the outcome. The verdict is Allow or Deny.
//
// An error comes only with Deny, and means that something failed: the context, the approver, or saving a grant or the record.
// A rule's or a person's refusal is no error. The decision's Reason is written for the model.
func (e *Engine) Authorize(ctx context.Context, call Call) (Decision, error) {
	return desk{e, &e.queue, func(s *settings) Approver { return s.Approver }}.authorize(ctx, &call)
}

// desk is an engine with one approver, and the queue of prompts for it.
type desk struct {
	*Engine
	prompts  *queue
	approver func(*settings) Approver
}

func (e desk) authorize(ctx context.Context, call *Call) (Decision, error) {
	s, started := e.renewed(), time.Now()
	decision, err := s.evaluate(ctx, call), ctx.Err()
	if err == nil && decision.Verdict == Ask {
		decision, err = e.settle(ctx, call)
	}
	var noted error
	if err == nil && decision.Verdict == Allow && s.Interact != nil && toolname.ClassOf(call.Tool) == toolname.AskUser {
		// A dialog that fails leaves the tool to run without answers.
		decision.UpdatedArgs, noted = e.interact(ctx, s, call)
		err = ctx.Err()
		if decision.UpdatedArgs != nil {
			decision.Answer.Choice = cmp.Or(decision.Answer.Choice, Once)
		}
	}
	if err != nil {
		decision.fail("the call could not be approved: " + err.Error())
	}
	return s.record(call, decision, started, err, noted)
}

func (d *Decision) fail(reason string) {
	d.Verdict, d.Step, d.Rule, d.Reason, d.UpdatedArgs = Deny, policy.StepFailure, nil, reason, nil
}

func (s *settings) withDeadline(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, cmp.Or(s.Timeout, defaultTimeout), timeoutError{})
}

// interact shows an ask-user tool's questions, in turn with the engine's own prompts.
func (e *Engine) interact(ctx context.Context, s *settings, call *Call) (json.RawMessage, error) {
	ctx, cancel := s.withDeadline(ctx)
	defer cancel()
	if !e.queue.takeTurn(ctx, nil) {
		return nil, context.Cause(ctx)
	}
	defer e.queue.endTurn()
	return guarded(ctx, func(ctx context.Context) (json.RawMessage, error) { return s.Interact(ctx, *call) })
}

// settle waits until an ask has an answer, or a grant or a new setting has made it needless.
func (e desk) settle(ctx context.Context, call *Call) (Decision, error) {
	ctx, cancel := e.current.Load().withDeadline(ctx)
	defer cancel()
	var approval *reply
	for {
		// The files or the settings may have changed while the call waited, or while the person was looking.
		e.renewed()
		changed, s := e.changes.watch(), e.current.Load()
		decision := s.evaluate(ctx, call)
		switch {
		case ctx.Err() != nil:
			return decision, context.Cause(ctx)
		case approval != nil && decision.Verdict != Deny && asksNoMore(&decision, &approval.shown) &&
			(approval.remote || !s.Policy.AsksRemotely(decision.Findings)):
			return answered(decision, approval), nil
		case decision.Verdict != Ask:
			return decision, nil
		case e.approverFor(s, &decision) == nil:
			decision.Verdict, decision.Reason = Deny, "it needs approval, and there is nobody to ask: "+decision.Reason
			return decision, nil
		}
		switch r := e.prompts.share(ctx, promptKey(call), changed, func() *reply { return e.ask(ctx, call) }); {
		case r == nil:
		case r.err != nil:
			return decision, r.err
		case r.Choice == Refuse:
			return answered(decision, r), nil
		default:
			approval = r
		}
	}
}

// promptKey is the same for calls that one answer may settle.
func promptKey(call *Call) string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q %q %q %q %q %q %#v ", call.Session, call.Tool, call.Dir, call.Command, call.Summary, call.GrantKey, call.Effects)
	hash.Write(call.Args)
	return string(hash.Sum(nil))
}

// ask shows the prompt for a call whose turn has come, and makes the grant that the answer asks for.
// It returns nil if the call no longer asks, or if its caller has given up.
func (e desk) ask(ctx context.Context, call *Call) *reply {
	s := e.current.Load()
	r := &reply{shown: s.evaluate(ctx, call)}
	approver := e.approverFor(s, &r.shown)
	if r.shown.Verdict != Ask || approver == nil {
		return nil
	}
	prompt := s.prompt(ctx, call, &r.shown)
	r.remote = prompt.Remote
	offered, rules := slices.Clone(prompt.Choices), slices.Clone(prompt.Rules)
	r.Answer, r.err = guarded(ctx, func(ctx context.Context) (Answer, error) { return approver.Approve(ctx, prompt) })
	switch {
	case ctx.Err() != nil:
		return nil
	case r.err != nil:
		r.err = fmt.Errorf("the approver failed: %w", r.err)
	case !slices.Contains([]Choice{Once, ForSession, AllEdits, Always, Refuse}, r.Choice):
		r.err = fmt.Errorf("the approver gave the unknown answer %q", r.Choice)
	case !slices.Contains(offered, r.Choice):
		r.Choice = Once
	case r.Choice != Once && r.Choice != Refuse:
		r.err = s.grant(rules, call.Session, r.Answer)
		e.changes.wake()
	}
	return r
}

// asksNoMore reports whether a person was asked about all that a decision asks about.
func asksNoMore(now, shown *Decision) bool {
	seen := map[string]bool{}
	key := func(f policy.Finding) string { return fmt.Sprintf("%#v", *f.Effect) }
	for _, f := range shown.asking() {
		seen[key(f)] = true
	}
	return !slices.ContainsFunc(now.asking(), func(f policy.Finding) bool { return !seen[key(f)] })
}

func (d *Decision) asking() []policy.Finding {
	return slices.DeleteFunc(slices.Clone(d.Findings), func(f policy.Finding) bool { return f.Verdict != Ask })
}

// answered gives a decision the approver's verdict.
func answered(d Decision, r *reply) Decision {
	switch {
	case r.Choice != Refuse:
		d.Verdict, d.Reason = Allow, "approved: "+r.shown.Reason
	case d.Step == policy.StepPlanExit:
		d.Verdict, d.Reason = Deny, "the user did not approve the plan; revise it and try again"
	default:
		d.Verdict, d.Reason = Deny, "the user refused this call; do not try it another way"
	}
	if r.Choice == Refuse && r.Message != "" {
		d.Reason += ". They say: " + r.Message
	}
	d.Step, d.Rule, d.Answer = policy.StepApprover, nil, r.Answer
	return d
}
