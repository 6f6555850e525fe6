package toolgate_test

import (
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
)

// FuzzAnalysis checks that no command makes the analysis fail,
// and that read_only allows nothing that full_access stops.
func FuzzAnalysis(f *testing.F) {
	workspace := fixture.New(f).WithLinks().Project
	for _, example := range shellExamples(f) {
		f.Add(example.Command)
	}
	rules := listPolicy(f, []string{"Bash(git *)"}, nil, []string{"Bash(rm -rf *)", "Read(secrets/**)"})
	strict := newEngine(f, toolgate.Config{Workspace: workspace, Mode: policy.ModeReadOnly, Policy: rules})
	loose := newEngine(f, toolgate.Config{Workspace: workspace, Mode: policy.ModeFullAccess, Policy: rules})
	f.Fuzz(func(t *testing.T, command string) {
		d := strict.Evaluate(t.Context(), toolgate.ShellCall(command))
		if d.Step == policy.StepFailure || d.Reason == "" {
			t.Fatalf("%q: %s", command, d.Reason)
		}
		if d.Verdict != toolgate.Allow {
			return
		}
		if loose.Evaluate(t.Context(), toolgate.ShellCall(command)).Verdict != toolgate.Allow {
			t.Fatalf("%q is allowed only in the stricter mode", command)
		}
	})
}

// FuzzCall checks that no arguments make a tool's analysis fail.
func FuzzCall(f *testing.F) {
	engine := newEngine(f, toolgate.Config{Workspace: fixture.New(f).Project})
	f.Add("Edit", `{"file_path": "a", "old_string": "b"}`)
	f.Add("Grep", `{"pattern": "a|b", "path": "src", "glob": "*.{go,ts}"}`)
	f.Add("Glob", `{"pattern": "src/**/*.go"}`)
	f.Add("web_fetch", `{"prompt": "see https://a@[::1]:1/b"}`)
	f.Add("apply_patch", `"*** Begin Patch\n*** Update File: a\n*** Move to: b"`)
	f.Add("mcp__a__b", `{"paths": ["a", {"url": "https://a"}]}`)
	f.Fuzz(func(t *testing.T, tool, args string) {
		if d := engine.Evaluate(t.Context(), rawCall(tool, args)); d.Step == policy.StepFailure || d.Reason == "" {
			t.Fatalf("%s %s: %s", tool, args, d.Reason)
		}
	})
}
