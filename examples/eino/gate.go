package main

import (
	"context"
	"encoding/json"

	"github.com/cloudwego/eino/compose"
	"github.com/cloudwego/eino/schema"

	"github.com/toolgate/toolgate"
)

// middleware adapts a gate for ToolsNodeConfig.ToolCallMiddlewares; put it last, so that it sees what the tool will.
// Eino has four kinds of tool, and a kind without middleware would run unchecked.
func middleware(gate toolgate.Gate) compose.ToolMiddleware {
	asResult := func(text string) *schema.ToolResult {
		return &schema.ToolResult{Parts: []schema.ToolOutputPart{{Type: schema.ToolPartTypeText, Text: text}}}
	}
	return compose.ToolMiddleware{
		Invokable: guard[compose.InvokableToolEndpoint](gate, func(reason string) *compose.ToolOutput {
			return &compose.ToolOutput{Result: reason}
		}),
		Streamable: guard[compose.StreamableToolEndpoint](gate, func(reason string) *compose.StreamToolOutput {
			return &compose.StreamToolOutput{Result: schema.StreamReaderFromArray([]string{reason})}
		}),
		EnhancedInvokable: guard[compose.EnhancedInvokableToolEndpoint](gate, func(reason string) *compose.EnhancedInvokableToolOutput {
			return &compose.EnhancedInvokableToolOutput{Result: asResult(reason)}
		}),
		EnhancedStreamable: guard[compose.EnhancedStreamableToolEndpoint](gate, func(reason string) *compose.EnhancedStreamableToolOutput {
			return &compose.EnhancedStreamableToolOutput{Result: schema.StreamReaderFromArray([]*schema.ToolResult{asResult(reason)})}
		}),
	}
}

// guard gives a refusal as the tool's result, because an error would end the agent's run.
func guard[Endpoint ~func(context.Context, *compose.ToolInput) (Output, error), Output any](gate toolgate.Gate, refusal func(string) Output) func(Endpoint) Endpoint {
	return func(next Endpoint) Endpoint {
		return func(ctx context.Context, input *compose.ToolInput) (Output, error) {
			decision, _ := gate.Authorize(ctx, toolgate.Call{ID: input.CallID, Tool: input.Name, Args: json.RawMessage(input.Arguments)})
			if decision.Verdict != toolgate.Allow {
				return refusal("denied: " + decision.Reason), ctx.Err()
			}
			if decision.UpdatedArgs != nil {
				input.Arguments = string(decision.UpdatedArgs)
			}
			return next(ctx, input)
		}
	}
}
