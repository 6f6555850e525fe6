package toolgate

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/toolgate/toolgate/internal/grants"
	"github.com/toolgate/toolgate/internal/tools"
	"github.com/toolgate/toolgate/policy"
)

const defaultTimeout = 10 * time.Minute

var errTimeout = fmt.Errorf("nobody answered in time: %w", context.DeadlineExceeded)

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
	queue    *queue
	approver func(*settings) Approver
}

func (e desk) authorize(ctx context.Context, call *Call) (Decision, error) {
	s, started := e.current.Load(), time.Now()
	decision, err := s.evaluate(ctx, call), ctx.Err()
	if err == nil && decision.Verdict == Ask {
		decision, err = e.settle(ctx, call)
	}
	var noted error
	if err == nil && decision.Verdict == Allow && s.Interact != nil && tools.ClassOf(call.Tool) == tools.AskUser {
		// A dialog that fails leaves the tool to run without answers.
		decision.UpdatedArgs, noted = e.interact(ctx, s, call)
		err = ctx.Err()
	}
	if err != nil {
		decision.Verdict, decision.Step, decision.Reason = Deny, policy.StepFailure, "the call could not be approved: "+err.Error()
	}
	return s.record(call, decision, started, err, noted)
}

func (s *settings) withDeadline(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, cmp.Or(s.Timeout, defaultTimeout), errTimeout)
}

func (e desk) interact(ctx context.Context, s *settings, call *Call) (json.RawMessage, error) {
	ctx, cancel := s.withDeadline(ctx)
	defer cancel()
	select {
	case e.queue.turn <- struct{}{}:
		defer func() { <-e.queue.turn }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	args, err := guarded(ctx, func(ctx context.Context) (json.RawMessage, error) { return s.Interact(ctx, *call) })
	if err != nil {
		return nil, err
	}
	return args, nil
}

// settle waits until an ask has an answer, or a grant or a new setting has made it needless.
func (e desk) settle(ctx context.Context, call *Call) (Decision, error) {
	ctx, cancel := e.current.Load().withDeadline(ctx)
	defer cancel()
	var approved *flight
	for {
		changed, s := e.changes.watch(), e.current.Load()
		decision := s.evaluate(ctx, call)
		switch {
		case ctx.Err() != nil:
			return decision, context.Cause(ctx)
		// The files or the settings may have changed while the person was looking.
		case approved != nil && decision.Verdict != Deny && asksNoMore(&decision, &approved.shown):
			decision.Verdict, decision.Step, decision.Rule, decision.Answer = Allow, policy.StepApprover, nil, approved.answer
			decision.Reason = "approved: " + approved.shown.Reason
			return decision, nil
		case decision.Verdict != Ask:
			return decision, nil
		case e.approver(s) == nil:
			decision.Verdict, decision.Reason = Deny, "it needs approval, and there is nobody to ask: "+decision.Reason
			return decision, nil
		}
		key := flightKey(call, &decision)
		f, leads := e.queue.join(key)
		if leads {
			e.fly(ctx, f, changed, func() (Answer, error) { return e.ask(ctx, s, s.prompt(ctx, call, &decision)) })
			f.shown = decision
			e.queue.land(key, f)
		}
		select {
		case <-f.done:
		case <-ctx.Done():
			continue
		}
		switch {
		case !f.answered:
		case f.err != nil:
			return decision, f.err
		case f.answer.Choice == Refuse:
			return refused(decision, f.answer), nil
		default:
			approved = f
		}
	}
}

// flightKey is the same for calls that one answer may settle.
func flightKey(call *Call, d *Decision) string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q %q %q %q %q %v ", call.Session, call.Tool, call.Dir, call.GrantKey, d.Reason, call.Effects)
	hash.Write(call.Args)
	return string(hash.Sum(nil))
}

// fly takes a turn at the approver, unless something changes first.
func (e desk) fly(ctx context.Context, f *flight, changed <-chan struct{}, ask func() (Answer, error)) {
	select {
	case e.queue.turn <- struct{}{}:
		defer func() { <-e.queue.turn }()
	case <-changed:
		return
	case <-ctx.Done():
		return
	}
	select {
	case <-changed:
	default:
		f.answer, f.err = ask()
		f.answered = ctx.Err() == nil
	}
}

// ask shows a prompt, and makes the grant that the answer asks for.
func (e desk) ask(ctx context.Context, s *settings, prompt Prompt) (Answer, error) {
	offered, rules := slices.Clone(prompt.Choices), slices.Clone(prompt.Rules)
	answer, err := guarded(ctx, func(ctx context.Context) (Answer, error) { return e.approver(s).Approve(ctx, prompt) })
	switch {
	case err != nil:
		return answer, fmt.Errorf("the approver failed: %w", err)
	case !slices.Contains([]Choice{Once, ForSession, AllEdits, Always, Refuse}, answer.Choice):
		return answer, fmt.Errorf("the approver gave the unknown answer %q", answer.Choice)
	case !slices.Contains(offered, answer.Choice):
		answer.Choice = Once
	case answer.Choice != Once && answer.Choice != Refuse:
		defer e.changes.wake()
		err = s.grant(rules, prompt.Call.Session, answer)
	}
	return answer, err
}

func (s *settings) grant(rules []string, session string, answer Answer) error {
	switch answer.Choice {
	case Always:
		if err := s.grants.File.Add(grants.Make(rules, s.grants.Repo, "", answer.Lasts)...); err != nil {
			return fmt.Errorf("the grant could not be saved: %w", err)
		}
		return nil
	case AllEdits:
		rules = []string{grants.AllEdits}
	}
	s.grants.Remember(grants.Make(rules, s.grants.Repo, cmp.Or(session, grants.Unnamed), answer.Lasts)...)
	return nil
}

// asksNoMore reports whether all that a decision asks about was among what a person saw.
func asksNoMore(now, shown *Decision) bool {
	seen := map[string]bool{}
	key := func(f policy.Finding) string { return fmt.Sprint(*f.Effect) }
	for _, f := range shown.Findings {
		seen[key(f)] = true
	}
	return !slices.ContainsFunc(now.Findings, func(f policy.Finding) bool { return f.Verdict == Ask && !seen[key(f)] })
}

func refused(d Decision, answer Answer) Decision {
	reason := "the user refused this call; do not try it another way"
	if d.Step == policy.StepPlanExit {
		reason = "the user did not approve the plan; revise it and try again"
	}
	if answer.Message != "" {
		reason += ". They say: " + answer.Message
	}
	d.Verdict, d.Step, d.Rule, d.Answer, d.Reason = Deny, policy.StepApprover, nil, answer, reason
	return d
}
