package toolgate_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/policy"
)

func Example() {
	engine, err := toolgate.New(toolgate.Config{Workspace: "."})
	if err != nil {
		log.Fatal(err)
	}
	for _, command := range []string{"cd docs && ls | head", "git reset --hard"} {
		decision := engine.Evaluate(context.Background(), toolgate.ShellCall(command))
		fmt.Printf("%s %q\n", decision.Verdict, decision.Warning)
	}
	// Output:
	// allow ""
	// ask "discards uncommitted work"
}

// engineHere makes an engine for the current directory.
func engineHere(config toolgate.Config) (*toolgate.Engine, context.Context) {
	config.Workspace = "."
	engine, err := toolgate.New(config)
	if err != nil {
		log.Fatal(err)
	}
	return engine, context.Background()
}

func ExampleEngine_Authorize() {
	approver := toolgate.ApproverFunc(func(_ context.Context, prompt toolgate.Prompt) (toolgate.Answer, error) {
		fmt.Println(prompt.Summary, prompt.Choices, prompt.Rules)
		return toolgate.Answer{Choice: toolgate.ForSession, By: "me"}, nil
	})
	engine, ctx := engineHere(toolgate.Config{Approver: approver})

	for _, command := range []string{"go test ./...", "go test -run TestParse ./policy"} {
		decision, err := engine.Authorize(ctx, toolgate.ShellCall(command))
		fmt.Println(decision.Verdict, decision.Step, err)
	}
	// Output:
	// Bash: go test ./... [once session deny] [Bash(go test *)]
	// allow approver <nil>
	// allow grant <nil>
}

func ExampleEngine_Update() {
	engine, ctx := engineHere(toolgate.Config{Plan: true})
	fmt.Println(engine.Evaluate(ctx, toolgate.ShellCall("touch notes.md")).Verdict)

	err := engine.Update(func(c *toolgate.Config) {
		c.Plan = false
		c.Mode = policy.ModeAutoEdit
		c.Roots.Read = append(c.Roots.Read, "/srv/reference")
	})
	fmt.Println(engine.Evaluate(ctx, toolgate.ShellCall("touch notes.md")).Verdict, err)
	// Output:
	// deny
	// allow <nil>
}

func ExampleEngine_Judge() {
	engine, ctx := engineHere(toolgate.Config{Plan: true})

	analysis := engine.Analyze(ctx, toolgate.ShellCall("touch notes.md"))
	editing, err := engine.With(func(c *toolgate.Config) {
		c.Plan = false
		c.Mode = policy.ModeAutoEdit
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(engine.Judge(ctx, analysis).Verdict)  // deny
	fmt.Println(editing.Judge(ctx, analysis).Verdict) // allow
	// Output:
	// deny
	// allow
}

func ExampleEngine_Revoke() {
	engine, ctx := engineHere(toolgate.Config{
		Approver: toolgate.ApproverFunc(func(context.Context, toolgate.Prompt) (toolgate.Answer, error) {
			return toolgate.Answer{Choice: toolgate.ForSession}, nil
		}),
	})
	call := toolgate.Call{Tool: "mcp__tracker__create_issue", Session: "s1"}
	_, _ = engine.Authorize(ctx, call)
	fmt.Println(engine.Evaluate(ctx, call).Verdict)

	err := engine.Revoke(func(grant toolgate.Grant) bool { return grant.Session == "s1" })
	fmt.Println(engine.Evaluate(ctx, call).Verdict, err)
	// Output:
	// allow
	// ask <nil>
}

func ExampleEngine_WithApprover() {
	engine, ctx := engineHere(toolgate.Config{})

	unattended := engine.WithApprover(nil)
	skipping := engine.WithApprover(toolgate.SkipPrompts(nil))

	for _, gate := range []toolgate.Gate{unattended, skipping} {
		decision, _ := gate.Authorize(ctx, toolgate.ShellCall("go test ./..."))
		fmt.Println(decision.Verdict)
	}
	// Output:
	// deny
	// allow
}

func ExampleEngine_AuthorizeCommand() {
	engine, ctx := engineHere(toolgate.Config{})
	agentRunning := true

	command := toolgate.Command{Name: "compact", Category: toolgate.CategorySession, NeedsIdle: true}
	decision, _ := engine.AuthorizeCommand(ctx, command, agentRunning)

	fmt.Println(decision.Reason)
	// Output: /compact cannot run while the agent does; stop the run first
}

func ExampleCall() {
	engine, ctx := engineHere(toolgate.Config{})

	call := toolgate.Call{
		Tool: "publish_site",
		Args: json.RawMessage(`{"target": "staging"}`),
		Effects: []effect.Effect{
			{Kind: effect.Read, Path: "site/index.html"},
			{Kind: effect.Network, Host: "staging.example.com"},
		},
		Summary:  "Publish the site to staging",
		GrantKey: "staging",
	}

	prompt := engine.Prompt(ctx, call, engine.Evaluate(ctx, call))
	fmt.Println(prompt.Summary, prompt.Rules)
	// Output: Publish the site to staging [publish_site(grant_key:staging)]
}

func ExampleConfig_rules() {
	allow := []string{"Bash(go test *)"}
	ask := []string{"Bash(git push *)"}
	deny := []string{"Read(secrets/**)"}
	layer, err := policy.Lists(allow, ask, deny)
	if err != nil {
		log.Fatal(err)
	}
	config := toolgate.Config{Workspace: ".", Policy: policy.New(layer)}

	engine, ctx := engineHere(config)
	fmt.Println(engine.Evaluate(ctx, toolgate.ShellCall("go test ./... && head secrets/token")).Reason)
	// Output: `head secrets/token`: read secrets/token (deny rule Read(secrets/**))
}

func ExampleConfig_orderedRules() {
	noWrites, _ := policy.ToolRule("write*", "", toolgate.Deny)
	butDocs, _ := policy.ToolRule("write*", "docs/**", toolgate.Allow)
	layer := &policy.Layer{Rules: []policy.Rule{noWrites, butDocs}, Default: new(toolgate.Ask)}

	engine, ctx := engineHere(toolgate.Config{Policy: policy.New(layer)})
	for _, call := range []toolgate.Call{
		{Tool: "write_file", Args: json.RawMessage(`{"path": "docs/a.md"}`)},
		{Tool: "write_file", Args: json.RawMessage(`{"path": "docs/../a.go"}`)},
		{Tool: "read_file", Args: json.RawMessage(`{"path": "a.go"}`)},
	} {
		fmt.Println(engine.Evaluate(ctx, call).Verdict)
	}
	// Output:
	// allow
	// deny
	// ask
}

func ExampleConfig_policyFunc() {
	offline := func(_ toolgate.Call, e effect.Effect) (toolgate.Verdict, string) {
		if e.Kind == effect.Fetch || e.Kind == effect.Network {
			return toolgate.Deny, "this agent works offline"
		}
		return policy.ModeAutoEdit.Verdict(e), ""
	}

	engine, ctx := engineHere(toolgate.Config{PolicyFunc: offline})
	fmt.Println(engine.Evaluate(ctx, toolgate.ShellCall("touch notes.md")).Verdict)
	fmt.Println(engine.Evaluate(ctx, toolgate.ShellCall("curl https://go.dev")).Verdict)
	// Output:
	// allow
	// deny
}

func ExampleConfig_audit() {
	engine, ctx := engineHere(toolgate.Config{Audit: func(entry toolgate.Entry) error {
		_, err := fmt.Println(entry.Verdict, string(entry.Args))
		return err
	}})
	_, _ = engine.Authorize(ctx, toolgate.ShellCall("API_TOKEN=hunter2 ./deploy"))
	// Output: deny {"command":"API_TOKEN=[redacted] ./deploy"}
}

func ExampleSensitivity() {
	fmt.Println(toolgate.Sensitivity(".", "deploy/.env", false))
	fmt.Println(toolgate.Sensitivity(".", ".vscode/tasks.json", true))
	// Output:
	// secret
	// implant
}

func ExampleWarning() {
	fmt.Println(toolgate.Warning(".", "git -C docs reset --hard"))
	// Output: discards uncommitted work
}
