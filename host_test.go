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
	const args = `{"plan":"from the call","allowed_prompts":[{"tool":"Bash","prompt":"run tests"}]}`
	exit := rawCall("exit_plan_mode", args)
	dev := saying(toolgate.Always)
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
		onceOnly := slices.Equal(shown.Choices, []toolgate.Choice{toolgate.Once, toolgate.Refuse})
		if shown.Preview != want+"\nIt expects to use Bash: run tests" || !onceOnly {
			t.Errorf("showed %q with %v", shown.Preview, shown.Choices)
		}
	}
	authorizes(t, engine.WithApprover(nil), exit, toolgate.Deny)
	d := authorizes(t, engine.WithApprover(saying(toolgate.Refuse)), exit, toolgate.Deny)
	if !strings.Contains(d.Reason, "revise") {
		t.Errorf("the model is told %q", d.Reason)
	}
	reconfigure(t, engine, func(c *toolgate.Config) { c.Plan = false })
	evaluatesTo(t, engine, toolgate.Allow, exit)
}

func TestAskUser(t *testing.T) {
	const filled = `{"answers":["yes"]}`
	var failure error
	var last toolgate.Entry
	dialogs := 0
	call := rawCall("ask_user", `{"questions":["sure?"]}`)
	engine := newEngine(t, toolgate.Config{
		Workspace: fixture.New(t).Project,
		Interact: func(context.Context, toolgate.Call) (json.RawMessage, error) {
			dialogs++
			return json.RawMessage(filled), failure
		},
		Audit: func(entry toolgate.Entry) error {
			last = entry
			return nil
		},
	})
	d := authorizes(t, engine, call, toolgate.Allow)
	if string(d.UpdatedArgs) != filled || d.Answer.Choice != toolgate.Once {
		t.Errorf("got %s, answer %+v", d.UpdatedArgs, d.Answer)
	}
	failure = errors.New("no screen")
	d = authorizes(t, engine, call, toolgate.Allow)
	if d.UpdatedArgs != nil || last.Error != "no screen" {
		t.Errorf("after a failed dialog: got %s, and recorded the error %q", d.UpdatedArgs, last.Error)
	}
	authorizes(t, engine, toolgate.ShellCall("ls"), toolgate.Allow)
	reconfigure(t, engine, func(c *toolgate.Config) { c.Policy = denying(t, "ask_user") })
	authorizes(t, engine, call, toolgate.Deny)
	if dialogs != 2 {
		t.Errorf("%d dialogs, want 2", dialogs)
	}
}

func TestSkillRules(t *testing.T) {
	engine := newEngine(t, toolgate.Config{
		Workspace: fixture.New(t).Project, Mode: policy.ModeStrict,
		SkillRules: []string{"Bash(git *)", "Read(.env)"}, Policy: denying(t, "Bash(git push *)"),
	})
	evaluatesTo(t, engine, toolgate.Allow, toolgate.ShellCall("git add src/main.go"))
	evaluatesTo(t, engine, toolgate.Ask, pathCall("Read", ".env"))
	evaluatesTo(t, engine, toolgate.Deny, toolgate.ShellCall("git push"))
	reconfigure(t, engine, func(c *toolgate.Config) { c.SkillRules = nil })
	evaluatesTo(t, engine, toolgate.Deny, toolgate.ShellCall("git add src/main.go"))
}

func TestHookApproval(t *testing.T) {
	home := fixture.New(t)
	hook := toolgate.HookCall("PostToolUse", "gofmt -l . && notify done")
	engine := savingEngine(t, home, home.Project, toolgate.Always)
	for mode, want := range map[policy.Mode]toolgate.Verdict{
		policy.ModeStrict:  toolgate.Deny,
		policy.ModeAutoRun: toolgate.Ask,
		policy.ModeTrust:   toolgate.Allow,
	} {
		evaluatesTo(t, newEngine(t, toolgate.Config{Workspace: home.Project, Mode: mode}), want, hook)
	}
	authorizes(t, engine, hook, toolgate.Allow)
	evaluatesTo(t, engine, toolgate.Allow, hook)
	evaluatesTo(t, engine, toolgate.Ask,
		toolgate.HookCall("Stop", "gofmt -l . && notify done"),
		toolgate.HookCall("PostToolUse", "notify done"),
		toolgate.ShellCall("notify done"),
	)
	reconfigure(t, engine, func(c *toolgate.Config) { c.Plan = true })
	evaluatesTo(t, engine, toolgate.Deny, hook)
}

func TestDeclaredEffectsAndDirectory(t *testing.T) {
	home := fixture.New(t).WithLinks()
	config := toolgate.Config{Workspace: home.Project, Mode: policy.ModeAutoEdit, Policy: denying(t, "Edit(docs/**)")}
	engine := newEngine(t, config)
	saves := func(dir, name string) toolgate.Call {
		write := effect.Effect{Kind: effect.Write, Path: name, Zone: effect.Writable}
		return toolgate.Call{Tool: "save", Dir: dir, Effects: []effect.Effect{write}}
	}
	evaluatesTo(t, engine, toolgate.Allow, saves("", "a"), saves("src", "a"), toolgate.Call{Tool: "job", Command: "ls"})
	evaluatesTo(t, engine, toolgate.Ask, saves("", "dangling"), saves(home.Dir, "a"), saves("", ".env"),
		toolgate.Call{Tool: "save", Effects: []effect.Effect{{Kind: "unheard of"}}})
	evaluatesTo(t, engine, toolgate.Deny, saves("docs", "a"))
	evaluatesTo(t, engine, toolgate.Deny, toolgate.Call{Tool: "job", Dir: "docs", Command: "touch a"})
}

func TestNamesOfThePriorSystems(t *testing.T) {
	for text, want := range map[string]policy.Mode{
		"":             policy.ModeAsk,
		" Balanced ":   policy.ModeAsk,
		"STRICT":       policy.ModeStrict,
		"auto":         policy.ModeAutoEdit,
		"accept-edits": policy.ModeAutoEdit,
		"accept_edits": policy.ModeAutoEdit,
		"off":          policy.ModeTrust,
		"read_only":    policy.ModeReadOnly,
		"full_access":  policy.ModeFullAccess,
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
