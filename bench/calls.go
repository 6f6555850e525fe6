package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/cedar-policy/cedar-go"
	"github.com/voocel/agentcore/permission"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/authoring/sample"
	"github.com/toolgate/toolgate/policy"
)

const shellCommand = "git status && ls -la | head -5"

// ours returns a job that judges a call under some rules.
func (s *site) ours(count int, call toolgate.Call) func(int) {
	allow, deny := rules(count)
	stack := policy.New(must(policy.Lists(allow, nil, deny)))
	engine := must(toolgate.New(toolgate.Config{Workspace: s.project, Mode: policy.ModeAutoEdit, Policy: stack}))
	return func(int) {
		if decision := engine.Evaluate(context.Background(), call); decision.Verdict != toolgate.Allow {
			check(fmt.Errorf("toolgate does not allow the call: %s", decision.Reason))
		}
	}
}

func (s *site) agentcore(count int, call toolgate.Call) func(int) {
	engine := permission.NewEngine(permission.EngineConfig{
		Workspace: s.project, Mode: permission.ModeTrust, Rules: must(permission.ParseRuleSet(rules(count))),
		Classifier: func(request permission.Request) permission.Classification {
			var args struct {
				Path    string `json:"file_path"`
				Command string
			}
			check(json.Unmarshal(request.Args, &args))
			if args.Command != "" {
				return permission.Classification{Capability: permission.CapabilityExec, Command: args.Command}
			}
			return permission.Classification{Capability: permission.CapabilityRead, Path: args.Path}
		},
	})
	request := permission.Request{ToolName: strings.ToLower(call.Tool), Args: call.Args}
	return func(int) {
		if decision := must(engine.Decide(context.Background(), request)); decision != nil && !decision.Allowed() {
			check(fmt.Errorf("agentcore does not allow the call: %s", decision.Reason))
		}
	}
}

// cedarRead judges a read under the same rules, as Cedar policies.
func (s *site) cedarRead(count int, file string) func(int) {
	text := `permit (principal, action == Action::"Read", resource);`
	allow, deny := rules(count)
	for effect, list := range map[string][]string{"permit": allow, "forbid": deny} {
		for _, rule := range list {
			action, pattern, _ := strings.Cut(strings.TrimSuffix(rule, ")"), "(")
			const statement = "\n%s (principal, action == Action::%q, resource) when { context.subject like %q };"
			text += fmt.Sprintf(statement, effect, action, strings.ReplaceAll(pattern, "**", "*"))
		}
	}
	policies := must(cedar.NewPolicySetFromBytes("bench.cedar", []byte(text)))
	request := cedar.Request{
		Principal: cedar.NewEntityUID("Agent", "a"),
		Action:    cedar.NewEntityUID("Action", "Read"),
		Resource:  cedar.NewEntityUID("Workspace", "w"),
		Context:   cedar.NewRecord(cedar.RecordMap{"subject": cedar.String(file)}),
	}
	return func(int) {
		if decision, _ := cedar.Authorize(policies, cedar.EntityMap{}, request); decision != cedar.Allow {
			check(fmt.Errorf("cedar does not allow the call"))
		}
	}
}

func calls(s *site) {
	const repeats = 50
	file := s.project + "/src/main.go"
	read := toolgate.Call{Tool: "Read", Args: fmt.Appendf(nil, `{"file_path": %q}`, file)}
	shell := toolgate.ShellCall(shellCommand)
	lstats := func(int) {
		must(os.Lstat(filepath.Dir(file)))
		must(os.Lstat(file))
	}
	t := medians(*rounds, repeats,
		s.ours(10, read), lstats, s.agentcore(10, read), s.ours(1000, read), s.ours(10_000, read),
		s.ours(10, shell), s.ours(1000, shell), s.ours(10_000, shell))
	slow := medians(*rounds/4, 4,
		s.agentcore(1000, read), s.agentcore(1000, shell), s.cedarRead(10_000, "src/main.go"))
	row("File call, 10 rules", t[0], "its two lstats", t[1])
	row("File call, 10 rules", t[0], "agentcore", t[2])
	row("File call, 1,000 rules", t[3], "agentcore", slow[0])
	row("File call, 10,000 rules", t[4], "10 rules", t[0])
	row("File call, 10,000 rules", t[4], "cedar-go", slow[2])
	row("Shell call, 1,000 rules", t[6], "agentcore", slow[1])
	row("Shell call, 10,000 rules", t[7], "10 rules", t[5])
}

func large(s *site) {
	args := map[string]string{"file_path": "a.txt", "content": strings.Repeat("a line of some text\n", 50_000)}
	write := toolgate.Call{Tool: "Write", Args: must(json.Marshal(args))}
	t := medians(*rounds/4, 1, s.ours(10, write), func(int) { json.Valid(write.Args) })
	row("Write of 1 MB", t[0], "`json.Valid` on it", t[1])

	var tree []sample.File
	for i := range 50_000 {
		name := fmt.Sprintf("large/package%d/part%d/file%d.go", i/500, i/20, i)
		tree = append(tree, sample.File{Name: name, Text: "package part\n"})
	}
	check(sample.Write(s.project, tree...))
	defer os.RemoveAll(s.project + "/large")
	walk := func(int) {
		check(filepath.WalkDir(s.project+"/large", func(_ string, _ fs.DirEntry, err error) error { return err }))
	}
	search := toolgate.ShellCall("grep -rn TODO large")
	t = medians(max(1, *rounds/40), 1, s.ours(0, search), s.ours(10, search), walk)
	row("`grep -r` over 50,000 files, no rules", t[0], "`filepath.WalkDir`", t[2])
	row("`grep -r` over 50,000 files, 10 rules", t[1], "`filepath.WalkDir`", t[2])
}
