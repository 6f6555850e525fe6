package mcpgate_test

import (
	"context"
	"fmt"
	"log"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/mcpgate"
	"github.com/toolgate/toolgate/policy"
)

func ExampleGate_AddToServer() {
	rules, err := policy.Lists(nil, nil, []string{"mcp__db__query(sql:DROP *)"})
	if err != nil {
		log.Fatal(err)
	}
	engine, err := toolgate.New(toolgate.Config{Workspace: ".", Policy: policy.New(rules)})
	if err != nil {
		log.Fatal(err)
	}
	gate, err := mcpgate.New("db", engine)
	if err != nil {
		log.Fatal(err)
	}
	server := mcp.NewServer(&mcp.Implementation{Name: "db"}, nil)
	gate.AddToServer(server)

	ctx := context.Background()
	near, far := mcp.NewInMemoryTransports()
	must(server.Connect(ctx, far, nil))
	session := must(mcp.NewClient(&mcp.Implementation{Name: "agent"}, nil).Connect(ctx, near, nil))
	defer session.Close()
	call := &mcp.CallToolParams{Name: "query", Arguments: map[string]string{"sql": "DROP TABLE users"}}
	result := must(session.CallTool(ctx, call))
	fmt.Println("denied:", result.IsError)
	// Output: denied: true
}
