package main

import (
	"context"
	"strings"
	"testing"

	"github.com/cloudwego/eino/components/tool"
	"github.com/cloudwego/eino/components/tool/utils"
	"github.com/cloudwego/eino/compose"
	"github.com/cloudwego/eino/schema"

	"github.com/toolgate/toolgate"
)

func mustNotRun[Output any](t *testing.T) func(context.Context, struct{}) (Output, error) {
	return func(context.Context, struct{}) (none Output, err error) {
		t.Error("a denied tool ran")
		return none, context.Canceled
	}
}

func TestEveryKindOfToolIsGated(t *testing.T) {
	info := &schema.ToolInfo{Name: "launch"}
	for _, launch := range []tool.BaseTool{
		utils.NewTool(info, mustNotRun[string](t)),
		utils.NewStreamTool(info, mustNotRun[*schema.StreamReader[string]](t)),
		utils.NewEnhancedTool(info, mustNotRun[*schema.ToolResult](t)),
		utils.NewEnhancedStreamTool(info, mustNotRun[*schema.StreamReader[*schema.ToolResult]](t)),
	} {
		node, err := compose.NewToolNode(t.Context(), &compose.ToolsNodeConfig{
			Tools:               []tool.BaseTool{launch},
			ToolCallMiddlewares: []compose.ToolMiddleware{middleware(toolgate.DenyTools("launch"))},
		})
		if err != nil {
			t.Fatal(err)
		}
		call := schema.ToolCall{ID: "1", Function: schema.FunctionCall{Name: "launch", Arguments: "{}"}}
		told, err := node.Invoke(t.Context(), schema.AssistantMessage("", []schema.ToolCall{call}))
		if err != nil || !strings.Contains(told[0].String(), "denied") {
			t.Errorf("%T: got %v, %v", launch, told, err)
		}
	}
}
