package toolgate

import (
	"context"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/policy"
)

// Gate stands before an agent's tools. A tool runs only if the verdict is Allow. An [Engine] is a Gate.
type Gate interface {
	Authorize(context.Context, Call) (Decision, error)
}

// GateFunc lets a function be a Gate.
type GateFunc func(context.Context, Call) (Decision, error)

// Authorize calls the function.
func (f GateFunc) Authorize(ctx context.Context, call Call) (Decision, error) { return f(ctx, call) }

// AllowAll returns a gate that lets every call through, without guards or a record.
func AllowAll() Gate { return DenyTools() }

// DenyTools returns a gate that refuses the named tools, in any letter case, and lets every other call through.
func DenyTools(names ...string) Gate {
	names = slices.Clone(names)
	return GateFunc(func(ctx context.Context, call Call) (Decision, error) {
		if err := ctx.Err(); err != nil {
			return Decision{Verdict: Deny, Step: policy.StepFailure, Reason: err.Error()}, err
		}
		if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, call.Tool) }) {
			reason := "the tool " + call.Tool + " is not available"
			return Decision{Verdict: Deny, Step: policy.StepDenyRule, Reason: reason}, nil
		}
		return Decision{Verdict: Allow, Step: policy.StepDefault, Reason: "this gate does not look at calls"}, nil
	})
}

// WithApprover returns the engine as a gate with another approver. With nil it denies what would ask, as suits a
// subagent that nobody watches; with [SkipPrompts] it allows that.
func (e *Engine) WithApprover(approver Approver) Gate {
	own := desk{
		engine:   e,
		prompts:  &queue{turn: newTurn()}, // so that its answers settle no other gate's calls
		approver: func(*settings) Approver { return approver },
	}
	return GateFunc(own.authorize)
}
