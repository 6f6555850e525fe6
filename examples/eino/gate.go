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
	return compose.ToolMiddleware{
		Invokable:          guard[compose.InvokableToolEndpoint](gate, asText),
		Streamable:         guard[compose.StreamableToolEndpoint](gate, asTextStream),
		EnhancedInvokable:  guard[compose.EnhancedInvokableToolEndpoint](gate, asResult),
		EnhancedStreamable: guard[compose.EnhancedStreamableToolEndpoint](gate, asResultStream),
	}
}

func asText(reason string) *compose.ToolOutput { return &compose.ToolOutput{Result: reason} }

func asTextStream(reason string) *compose.StreamToolOutput {
	return &compose.StreamToolOutput{Result: schema.StreamReaderFromArray([]string{reason})}
}

func asResult(reason string) *compose.EnhancedInvokableToolOutput {
	parts := []schema.ToolOutputPart{{Type: schema.ToolPartTypeText, Text: reason}}
	return &compose.EnhancedInvokableToolOutput{Result: &schema.ToolResult{Parts: parts}}
}

func asResultStream(reason string) *compose.EnhancedStreamableToolOutput {
	results := []*schema.ToolResult{asResult(reason).Result}
	return &compose.EnhancedStreamableToolOutput{Result: schema.StreamReaderFromArray(results)}
}

// guard gives a refusal as the tool's result, because an error would end the agent's run.
func guard[Endpoint ~func(context.Context, *compose.ToolInput) (Output, error), Output any](
	gate toolgate.Gate, refusal func(string) Output,
) func(Endpoint) Endpoint {
	return func(next Endpoint) Endpoint {
		return func(ctx context.Context, input *compose.ToolInput) (Output, error) {
			call := toolgate.Call{ID: input.CallID, Tool: input.Name, Args: json.RawMessage(input.Arguments)}
			decision, _ := gate.Authorize(ctx, call) // an error comes as a denial, with its reason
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
