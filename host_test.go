package toolgate_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
)

func TestPlanExit(t *testing.T) {
	dev, exit := saying(toolgate.Always), rawCall("exit_plan_mode", `{"plan":"from the call","allowed_prompts":[{"tool":"Bash","prompt":"run tests"}]}`)
	config := toolgate.Config{Workspace: fixture.New(t).Project, Mode: policy.ModeFullAccess, Plan: true, Approver: dev}
	config.Roots.InternalWrite = []string{"~/.agent/plans"}
	engine := newEngine(t, config)
	evaluatesTo(t, engine, toolgate.Allow, shellCalls("git log", "echo 1. >~/.agent/plans/p.md")...)
	evaluatesTo(t, engine, toolgate.Deny, shellCalls("touch a", "npm test")...)

	for want, provider := range map[string]func(context.Context) (string, error){
		"from the call":                  nil,
		"from the host":                  func(context.Context) (string, error) { return "from the host", nil },
		"The plan cannot be shown: gone": func(context.Context) (string, error) { return "", errors.New("gone") },
	} {
		reconfigure(t, engine, func(c *toolgate.Config) { c.PlanText = provider })
		authorizes(t, engine, exit, toolgate.Allow)
		shown := dev.prompts()[len(dev.prompts())-1]
		if shown.Preview != want+"\nIt expects to use Bash: run tests" || !slices.Equal(shown.Choices, []toolgate.Choice{toolgate.Once, toolgate.Refuse}) {
			t.Errorf("showed %q with %v", shown.Preview, shown.Choices)
		}
	}
	authorizes(t, engine.WithApprover(nil), exit, toolgate.Deny)
	if d := authorizes(t, engine.WithApprover(saying(toolgate.Refuse)), exit, toolgate.Deny); !strings.Contains(d.Reason, "revise") {
		t.Errorf("the model is told %q", d.Reason)
	}
	reconfigure(t, engine, func(c *toolgate.Config) { c.Plan = false })
	evaluatesTo(t, engine, toolgate.Allow, exit)
}

func TestAskUser(t *testing.T) {
	const filled = `{"answers":["yes"]}`
	var failure error
	var last toolgate.Entry
	dialogs, call := 0, rawCall("ask_user", `{"questions":["sure?"]}`)
	engine := newEngine(t, toolgate.Config{
		Workspace: fixture.New(t).Project,
		Interact: func(context.Context, toolgate.Call) (json.RawMessage, error) {
			dialogs++
			return json.RawMessage(filled), failure
		},
		Audit: func(entry toolgate.Entry) error { last = entry; return nil },
	})
	if d := authorizes(t, engine, call, toolgate.Allow); string(d.UpdatedArgs) != filled || d.Answer.Choice != toolgate.Once {
		t.Errorf("got %s, answer %+v", d.UpdatedArgs, d.Answer)
	}
	failure = errors.New("no screen")
	if d := authorizes(t, engine, call, toolgate.Allow); d.UpdatedArgs != nil || last.Error != "no screen" {
		t.Errorf("after a failed dialog: got %s, and recorded the error %q", d.UpdatedArgs, last.Error)
	}
	authorizes(t, engine, toolgate.ShellCall("ls"), toolgate.Allow)
	reconfigure(t, engine, func(c *toolgate.Config) { c.Policy = listPolicy(t, nil, nil, []string{"ask_user"}) })
	authorizes(t, engine, call, toolgate.Deny)
	if dialogs != 2 {
		t.Errorf("%d dialogs, want 2", dialogs)
	}
}

func TestSkillRules(t *testing.T) {
	engine := newEngine(t, toolgate.Config{
		Workspace: fixture.New(t).Project, Mode: policy.ModeStrict,
		SkillRules: []string{"Bash(git *)", "Read(.env)"}, Policy: listPolicy(t, nil, nil, []string{"Bash(git push *)"}),
	})
	evaluatesTo(t, engine, toolgate.Allow, toolgate.ShellCall("git add src/main.go"))
	evaluatesTo(t, engine, toolgate.Ask, pathCall("Read", ".env"))
	evaluatesTo(t, engine, toolgate.Deny, toolgate.ShellCall("git push"))
	reconfigure(t, engine, func(c *toolgate.Config) { c.SkillRules = nil })
	evaluatesTo(t, engine, toolgate.Deny, toolgate.ShellCall("git add src/main.go"))
}

func TestHookApproval(t *testing.T) {
	home, hook := fixture.New(t), toolgate.HookCall("PostToolUse", "gofmt -l . && notify done")
	engine := newEngine(t, toolgate.Config{Workspace: home.Project, Approver: saying(toolgate.Always), GrantsFile: home.Dir + "/grants.json"})
	for mode, want := range map[policy.Mode]toolgate.Verdict{policy.ModeStrict: toolgate.Deny, policy.ModeAutoRun: toolgate.Ask, policy.ModeTrust: toolgate.Allow} {
		evaluatesTo(t, newEngine(t, toolgate.Config{Workspace: home.Project, Mode: mode}), want, hook)
	}
	authorizes(t, engine, hook, toolgate.Allow)
	evaluatesTo(t, engine, toolgate.Allow, hook)
	evaluatesTo(t, engine, toolgate.Ask,
		toolgate.HookCall("Stop", "gofmt -l . && notify done"), toolgate.HookCall("PostToolUse", "notify done"), toolgate.ShellCall("notify done"))
	reconfigure(t, engine, func(c *toolgate.Config) { c.Plan = true })
	evaluatesTo(t, engine, toolgate.Deny, hook)
}

func TestSlashCommands(t *testing.T) {
	home := fixture.New(t)
	for _, c := range []struct {
		category                 toolgate.Category
		needsIdle, running, plan bool
		want                     toolgate.Verdict
	}{
		{category: toolgate.CategoryConfig, running: true, want: toolgate.Allow},
		{category: toolgate.CategorySession, needsIdle: true, want: toolgate.Allow},
		{category: toolgate.CategoryInfo, needsIdle: true, running: true, want: toolgate.Deny},
		{category: " Info ", plan: true, want: toolgate.Allow},
		{category: toolgate.CategoryPlan, plan: true, want: toolgate.Allow},
		{category: toolgate.CategoryExit, plan: true, want: toolgate.Allow},
		{category: toolgate.CategoryConfig, plan: true, want: toolgate.Deny},
		{category: "unheard of", plan: true, want: toolgate.Deny},
	} {
		var recorded string
		engine := newEngine(t, toolgate.Config{
			Workspace: home.Project, Mode: policy.ModeReadOnly, Plan: c.plan,
			Audit: func(entry toolgate.Entry) error { recorded = entry.Tool; return nil },
		})
		d, err := engine.AuthorizeCommand(t.Context(), toolgate.Command{Name: "/x", Category: c.category, NeedsIdle: c.needsIdle}, c.running)
		if d.Verdict != c.want || err != nil || recorded != "command/x" {
			t.Errorf("%+v: got %s, %v, and recorded %q", c, d.Verdict, err, recorded)
		}
	}
}

func TestDeclaredEffectsAndDirectory(t *testing.T) {
	home := fixture.New(t).WithLinks()
	engine := newEngine(t, toolgate.Config{Workspace: home.Project, Mode: policy.ModeAutoEdit, Policy: listPolicy(t, nil, nil, []string{"Edit(docs/**)"})})
	saves := func(dir, name string) toolgate.Call {
		return toolgate.Call{Tool: "save", Dir: dir, Effects: []effect.Effect{{Kind: effect.Write, Path: name, Zone: effect.Writable}}}
	}
	evaluatesTo(t, engine, toolgate.Allow, saves("", "a"), saves("src", "a"), toolgate.Call{Tool: "job", Command: "ls"})
	evaluatesTo(t, engine, toolgate.Ask, saves("", "dangling"), saves(home.Dir, "a"), saves("", ".env"),
		toolgate.Call{Tool: "save", Effects: []effect.Effect{{Kind: "unheard of"}}})
	evaluatesTo(t, engine, toolgate.Deny, saves("docs", "a"), toolgate.Call{Tool: "job", Dir: "docs", Command: "touch a"})
}

func TestPromptText(t *testing.T) {
	home := fixture.New(t).WithLinks()
	engine := newEngine(t, toolgate.Config{Workspace: home.Project, Policy: listPolicy(t, nil, nil, []string{"Read(secrets/**)"})})
	write := func(name string) toolgate.Call { return rawCall("Write", `{"content":"new\n","file_path":"`+name+`"}`) }
	for _, c := range []struct {
		call             toolgate.Call
		summary, preview string
	}{
		{toolgate.ShellCall("ls && npm test"), "Bash: npm test", "ls && npm test"},
		{toolgate.Call{Tool: "job", Command: "npm test", Summary: "Run the tests"}, "Run the tests", "npm test\n"},
		{write("README.md"), "Write: README.md", "@@\n-# Project\n+new\n"},
		{write(".env"), "Write: .env", "@@\n+new\n(.env exists; its present contents are not shown)"},
		{write("notes.txt"), "Write: notes.txt", "@@\n+new\n(notes.txt exists; its present contents are not shown)"},
		{write("secrets/token.txt"), "Write: secrets/token.txt", "@@\n+new\n(secrets/token.txt exists; its present contents are not shown)"},
	} {
		if p := promptFor(t, engine, c.call); p.Summary != c.summary || !strings.HasSuffix(p.Preview, c.preview) {
			t.Errorf("%s: got %q, %q", c.call.Args, p.Summary, p.Preview)
		}
	}
}

func TestStandaloneHelpers(t *testing.T) {
	home := fixture.New(t).WithLinks()
	for _, c := range []struct {
		name, real  string
		read, write effect.Guard
	}{
		{"src/new/a.go", "/project/src/new/a.go", "", ""},
		{"dangling", "/other/not-yet.txt", "", ""},
		{"ext/../.bashrc", "/.bashrc", "", effect.Implant},
		{"notes.txt", "/.ssh/id_ed25519", effect.Secret, effect.Secret},
		{".ENV", "/project/.ENV", effect.Secret, effect.Secret},
		{".toolgate.toml", "/project/.toolgate.toml", "", effect.Self},
	} {
		real, err := toolgate.ResolvePath(home.Project, c.name)
		read, write := toolgate.Sensitivity(home.Project, c.name, false), toolgate.Sensitivity(home.Project, c.name, true)
		if real != home.Dir+c.real || err != nil || read != c.read || write != c.write {
			t.Errorf("%s: got %s, %v, %q, %q", c.name, real, err, read, write)
		}
	}
	home.Link("project/loop", "loop")
	if _, err := toolgate.ResolvePath(home.Project, "loop"); err == nil {
		t.Error("a loop of links resolves")
	}
}

func TestNamesOfThePriorSystems(t *testing.T) {
	for text, want := range map[string]policy.Mode{
		"": policy.ModeAsk, " Balanced ": policy.ModeAsk, "STRICT": policy.ModeStrict, "auto": policy.ModeAutoEdit, "accept-edits": policy.ModeAutoEdit,
		"accept_edits": policy.ModeAutoEdit, "off": policy.ModeTrust, "read_only": policy.ModeReadOnly, "full_access": policy.ModeFullAccess,
	} {
		if got, err := policy.ParseMode(text); got != want || err != nil {
			t.Errorf("%q: got %s, %v", text, got, err)
		}
	}
	if _, err := policy.ParseMode("yolo"); err == nil || policy.ModeOrAsk("yolo") != policy.ModeAsk {
		t.Error("an unknown mode must fail strictly, and ask leniently")
	}
	if verdict, err := policy.ParseVerdict("ALLOW"); verdict != toolgate.Allow || err != nil {
		t.Errorf("got %s, %v", verdict, err)
	}
}
