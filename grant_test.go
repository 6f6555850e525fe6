package toolgate_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

func TestGrantNotOnOfferCountsAsOnce(t *testing.T) {
	home := fixture.New(t)
	for _, choice := range []toolgate.Choice{toolgate.ForSession, toolgate.AllEdits, toolgate.Always} {
		engine := savingEngine(t, home, home.Project, choice)
		for _, name := range []string{".env", "../other/file.txt"} {
			d := authorizes(t, engine, pathCall("Write", name), toolgate.Allow)
			if held, err := engine.Grants(); d.Answer.Choice != toolgate.Once || len(held) > 0 || err != nil {
				t.Errorf("%s for %s: answered %s, granted %v, error %v", choice, name, d.Answer.Choice, held, err)
			}
		}
	}
}

func TestGrantKeyIsTheHostsWord(t *testing.T) {
	engine := newEngine(t, toolgate.Config{Workspace: fixture.New(t).Project, Approver: saying(toolgate.ForSession)})
	staging := toolgate.Call{Tool: "deploy", GrantKey: "staging"}
	authorizes(t, engine, staging, toolgate.Allow)
	evaluatesTo(t, engine, toolgate.Allow, staging)
	evaluatesTo(t, engine, toolgate.Ask, toolgate.Call{Tool: "deploy", GrantKey: "production"})
	evaluatesTo(t, engine, toolgate.Ask, rawCall("deploy", `{"grant_key":"staging"}`))
}

func TestGrantsFollowTheRepository(t *testing.T) {
	home := fixture.New(t)
	home.Git("worktree add -q ../topic")
	in := func(dir string) *toolgate.Engine {
		return savingEngine(t, home, home.Dir+dir, toolgate.Always)
	}
	call := toolgate.ShellCall("npm test >docs/log")
	authorizes(t, in("/topic"), call, toolgate.Allow)
	evaluatesTo(t, in("/project"), toolgate.Allow, call)
	evaluatesTo(t, in("/other"), toolgate.Ask, call)
}

func TestGrantEndsWithItsRoot(t *testing.T) {
	home := fixture.New(t)
	config := toolgate.Config{Workspace: home.Project, Approver: saying(toolgate.ForSession)}
	config.Roots.Write = []string{"~/other"}
	engine := newEngine(t, config)
	call := pathCall("Write", home.Dir+"/other/a.txt")
	rules := promptFor(t, engine, toolgate.ShellCall("touch ~/other")).Rules
	if slices.Contains(rules, "Edit(~/**)") {
		t.Errorf("offers %q", rules)
	}
	authorizes(t, engine, call, toolgate.Allow)
	evaluatesTo(t, engine, toolgate.Allow, call)
	reconfigure(t, engine, func(c *toolgate.Config) { c.Roots.Write = nil })
	evaluatesTo(t, engine, toolgate.Ask, call)
}

func TestGrantsExpireAndAreRevoked(t *testing.T) {
	home := fixture.New(t)
	for _, choice := range []toolgate.Choice{toolgate.ForSession, toolgate.Always} {
		synctest.Test(t, func(t *testing.T) {
			dev := saying(choice)
			calls := shellCalls("npm test", "go test")
			dev.answer.Lasts = time.Hour
			file := t.TempDir() + "/grants.json"
			engine := newEngine(t, toolgate.Config{Workspace: home.Project, Approver: dev, GrantsFile: file})
			authorizes(t, engine, toolgate.ShellCall("npm test; go test"), toolgate.Allow)
			time.Sleep(59 * time.Minute)
			evaluatesTo(t, engine, toolgate.Allow, calls...)
			if err := engine.Revoke(func(g toolgate.Grant) bool { return g.Rule == "Bash(npm test *)" }); err != nil {
				t.Error(err)
			}
			evaluatesTo(t, engine, toolgate.Ask, calls[0])
			evaluatesTo(t, engine, toolgate.Allow, calls[1])
			time.Sleep(time.Minute)
			evaluatesTo(t, engine, toolgate.Ask, calls...)
			if held, err := engine.Grants(); len(held) > 0 || err != nil {
				t.Errorf("still listed: %v, %v", held, err)
			}
		})
	}
}

func TestCorruptGrantsFileIsReportedAndKept(t *testing.T) {
	const corrupt = `{"version": 1, "data": [{"rule": "Bash(npm te`
	home := fixture.New(t)
	call := toolgate.ShellCall("npm test")
	home.Write("grants.json", corrupt)
	engine := savingEngine(t, home, home.Project, toolgate.Always)
	if reason := promptFor(t, engine, call).Decision.Reason; !strings.Contains(reason, "grants.json is corrupt") {
		t.Errorf("the prompt says %q", reason)
	}
	if d, err := engine.Authorize(t.Context(), call); d.Verdict != toolgate.Deny || err == nil {
		t.Errorf("got %s, %v", d.Verdict, err)
	}
	if _, err := engine.Grants(); err == nil {
		t.Error("listing reports nothing")
	}
	if err := engine.Revoke(anyGrant); err == nil {
		t.Error("revoking reports nothing")
	}
	authorizes(t, engine.WithApprover(saying(toolgate.ForSession)), call, toolgate.Allow)
	evaluatesTo(t, engine, toolgate.Allow, call)
	if kept, _ := os.ReadFile(home.Dir + "/grants.json"); string(kept) != corrupt {
		t.Errorf("the file now holds %q", kept)
	}
}
