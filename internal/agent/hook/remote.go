package hook

import (
	"context"
	"time"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/agent/protocol"
	"github.com/toolgate/toolgate/policy"
)

// asksTeam reports whether the call is for the team's server to settle, and nobody else.
func (j *judgement) asksTeam() bool { return j.config.Policy.AsksRemotely(j.decision.Findings) }

// askTeam waits for an approver, though not for as long as the agent waits for the hook.
func (j *judgement) askTeam(ctx context.Context) protocol.Answer {
	left := protocol.Timeout - deadline - time.Since(j.started)
	j.watchdog.Reset(left)
	if j.engine.Update(func(c *toolgate.Config) { c.Audit, c.Timeout = nil, left-deadline }) != nil {
		return protocol.Deny
	}
	settled, _ := j.engine.Authorize(ctx, j.Call) // the reason tells of an error
	j.decision = settled
	if settled.Verdict != toolgate.Allow {
		return protocol.Deny
	}
	noteApproved(j.Event)
	// The person may be far from the terminal, so only the agent's own rules should stop the call again.
	answer := protocol.Silence
	for i := range settled.Findings {
		settled.Findings[i].Verdict, settled.Findings[i].Step = toolgate.Allow, policy.StepApprover
	}
	if j.engine.Update(func(c *toolgate.Config) { c.Policy, c.PolicyFunc = policy.New(), allowAll }) == nil {
		answer = j.allow(ctx)
	}
	if answer != protocol.Deny {
		j.decision = settled
	}
	return answer
}

func allowAll(toolgate.Call, effect.Effect) (toolgate.Verdict, string) { return toolgate.Allow, "" }
