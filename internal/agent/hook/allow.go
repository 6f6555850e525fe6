package hook

import (
	"context"
	"os"
	"path"
	"slices"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/agent/native"
	"github.com/toolgate/toolgate/internal/agent/protocol"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/policy"
)

// allow passes the engine's allow on only where that leaves the user as safe as they were.
func (j *judgement) allow(ctx context.Context) protocol.Answer {
	switch {
	case j.Lift == protocol.LiftsNothing, j.Lift == protocol.LiftsRules && !j.CanAsk():
	case j.decision.Findings[0].Effect.Kind == effect.Internal: // questions, plans and skills have dialogs of the agent's own
	case j.Plan && slices.ContainsFunc(j.decision.Findings, writes): // the agent knows best which file is its plan
	case j.Lift == protocol.LiftsSandbox && slices.ContainsFunc(j.decision.Findings, needsSandbox):
	default:
		return j.underNativeRules(ctx)
	}
	return protocol.Silence
}

func writes(f policy.Finding) bool { return f.Effect.Kind.Writes() }

// needsSandbox reports whether an allowed effect is neither an understood read or query, nor allowed by name.
func needsSandbox(f policy.Finding) bool {
	if f.Step == policy.StepAllowRule || f.Step == policy.StepGrant {
		return false
	}
	return f.Effect.Kind == effect.Touch || policy.ModeReadOnly.Verdict(*f.Effect) != toolgate.Allow
}

// underNativeRules judges an allowed call again by the agent's own deny and ask rules.
// The agent matches them against a call's text, and counts on its prompt for what that misses.
func (j *judgement) underNativeRules(ctx context.Context) protocol.Answer {
	layers, whole := j.nativeLayers()
	if len(layers) > 0 {
		if j.engine.Update(func(c *toolgate.Config) { c.Policy = policy.New(slices.Concat(c.Policy.Layers, layers)...) }) != nil {
			return protocol.Silence
		}
		j.decision = j.engine.Evaluate(ctx, j.Call)
	}
	switch {
	case j.decision.Verdict == toolgate.Deny:
		return protocol.Deny
	case slices.ContainsFunc(j.decision.Findings, surelyAsks) && j.CanAsk():
		return protocol.Ask
	case j.decision.Verdict == toolgate.Ask || !whole:
		return protocol.Silence
	}
	return protocol.Allow
}

// nativeLayers returns the agent's deny and ask rules, and whether it could read and follow them all.
// A session that began in a subdirectory is bound by the settings above it too, up to the workspace's.
func (j *judgement) nativeLayers() (layers []*policy.Layer, whole bool) {
	home, _ := os.UserHomeDir()
	whole = true
	for dir := j.start; ; dir = path.Dir(dir) {
		set, err := native.Read(j.Agent.Name, home, dir)
		whole = whole && err == nil && !slices.ContainsFunc(set.Skipped, func(s native.Skipped) bool { return s.Verdict != toolgate.Allow })
		set.Rules = slices.DeleteFunc(set.Rules, func(r native.Rule) bool { return r.Verdict == toolgate.Allow || dir != j.start && !r.Project })
		if len(set.Rules) > 0 {
			layer := set.Layer()
			layer.Dir = paths.Below(dir, j.workspace)
			layers = append(layers, layer)
		}
		if len(dir) <= len(j.workspace) {
			return layers, whole
		}
	}
}

// surelyAsks tells an ask rule that names an effect from a rule that only could.
func surelyAsks(f policy.Finding) bool {
	return f.Step == policy.StepAskRule && f.Rule.Verdict == toolgate.Ask && !f.Effect.Possible && !f.Effect.Undetermined()
}
