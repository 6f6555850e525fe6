package main

import (
	"context"

	"github.com/voocel/agentcore"
	"github.com/voocel/agentcore/tools"

	"github.com/toolgate/toolgate"
)

// toolGate adapts a gate for agentcore.WithToolGate.
func toolGate(gate toolgate.Gate) agentcore.ToolGate {
	return func(ctx context.Context, request agentcore.GateRequest) (*agentcore.GateDecision, error) {
		decision, err := gate.Authorize(ctx, toolgate.Call{
			ID:   request.Call.ID,
			Tool: request.Call.Name,
			Args: request.Call.Args,
			Dir:  tools.CwdFromContext(ctx), // set while the agent works in a worktree
		})
		return &agentcore.GateDecision{
			Allowed:     decision.Verdict == toolgate.Allow,
			Reason:      decision.Reason,
			UpdatedArgs: decision.UpdatedArgs,
		}, err
	}
}
