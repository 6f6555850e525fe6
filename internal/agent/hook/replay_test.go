package hook

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/toolgate/toolgate/internal/agent/claude"
	"github.com/toolgate/toolgate/internal/agent/opencode"
	"github.com/toolgate/toolgate/internal/agent/registry"
	"github.com/toolgate/toolgate/internal/agent/transcript"
	"github.com/toolgate/toolgate/internal/authoring/history"
	"github.com/toolgate/toolgate/internal/record/audit"
)

// transcriptOf returns an agent's transcript of one call without arguments, or "" if toolgate reads none.
func transcriptOf(agent, tool string) string {
	rows := map[string]string{
		"claude":  `{"type":"assistant","message":{"content":[{"type":"tool_use","name":"TOOL","input":{}}]}}`,
		"codex":   `{"type":"response_item","payload":{"type":"function_call","name":"TOOL","arguments":"{}"}}`,
		"gemini":  `{"type":"gemini","toolCalls":[{"name":"TOOL","args":{},"status":"success"}]}`,
		"copilot": `{"type":"tool.execution_start","data":{"toolName":"TOOL","arguments":{}}}`,
	}
	return strings.Replace(rows[agent], "TOOL", tool, 1)
}

// replay returns the name and verdict that replay gives to the one call in a file.
func (p place) replay(file string) string {
	calls := slices.Collect(registry.NewReader().Calls([]string{file}))
	tally := history.Replay(p.Context(), slices.Values(calls), &history.Judge{}, nil).InForce
	switch {
	case len(calls) != 1:
		return fmt.Sprint(len(calls), " calls")
	case tally.Allow == 1:
		return calls[0].Tool + " allow"
	case tally.Ask == 1:
		return calls[0].Tool + " ask"
	}
	return calls[0].Tool + " deny"
}

// wantEverywhere checks the name and verdict of a call in the hook, and in a replay of its log and its transcript.
func (p place) wantEverywhere(want string, agent registry.Agent, tool string, members ...string) {
	name := agent.Facts().Name
	log := p.Dir + "/.local/state/toolgate/log.jsonl"
	_ = os.Remove(log) // at first there is none
	sent := event(name, "default", tool, "{}")
	for _, member := range members {
		sent = with(sent, member)
	}
	p.send(name, sent)
	got := map[string]string{"hook": "nothing", "log": p.replay(log)}
	for entry, err := range audit.DefaultLog().Entries() {
		if err != nil {
			p.Fatal(err)
		}
		got["hook"] = entry.Tool + " " + entry.Verdict.String()
	}
	if agent.Transcripts() != (transcript.None{}) {
		p.Write("transcript.jsonl", transcriptOf(name, tool))
		got["transcript"] = p.replay(p.Dir + "/transcript.jsonl")
	}
	for source, judged := range got {
		if judged != want {
			p.Errorf("%s of %s, by the %s: %s, want %s", tool, name, source, judged, want)
		}
	}
}

func TestHookAndReplayAgreeOnBookkeeping(t *testing.T) {
	p := newPlace(t, "")
	p.wantEverywhere("ListAgents allow", claude.Agent{}, "ListAgents")
	p.wantEverywhere("sql ask", claude.Agent{}, "sql") // which is another agent's
	for _, agent := range registry.All() {
		p.wantEverywhere("deploy ask", agent, "deploy")
		for _, tool := range agent.Bookkeeping() {
			p.wantEverywhere(tool+" allow", agent, tool)
		}
	}
}

func TestHookAndReplayAgreeOnMCPNames(t *testing.T) {
	p := newPlace(t, `deny = ["mcp__*"]`)
	p.Write(".copilot/mcp-config.json", `{"mcpServers":{"my-docs":{}}}`)
	const context = `"mcp_context":{"server_name":"docs","tool_name":"find_page"}`
	cases := map[string]struct {
		tool, want string
		members    []string
	}{
		"claude":   {"mcp__docs__find", "mcp__docs__find", nil},
		"codex":    {"mcp__docs__find", "mcp__docs__find", nil},
		"gemini":   {"mcp_docs_find_page", "mcp__docs__find_page", []string{context}},
		"copilot":  {"my-docs-find-page", "mcp__my-docs__find-page", nil},
		"opencode": {"my_docs_find", "mcp__my_docs__find", []string{`"servers":["my_docs"]`}},
		"cursor":   {"MCP:find", "mcp__unknown__find", nil},
	}
	for _, agent := range registry.All() {
		c := cases[agent.Facts().Name]
		p.wantEverywhere(c.want+" deny", agent, c.tool, c.members...)
	}
	// Where an event tells that no server is meant, neither the hook nor a replay of its log guesses one.
	p.wantEverywhere("my_tool ask", opencode.Agent{}, "my_tool", `"servers":[]`)
}
