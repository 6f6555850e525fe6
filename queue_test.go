package toolgate_test

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
)

// queued starts calls one after another, and leaves each waiting. It needs a synctest bubble.
func queued(t *testing.T, gate toolgate.Gate, want toolgate.Verdict, calls ...toolgate.Call) *sync.WaitGroup {
	var running sync.WaitGroup
	for _, call := range calls {
		running.Go(func() { authorizes(t, gate, call, want) })
		synctest.Wait()
	}
	return &running
}

func TestPromptsQueue(t *testing.T) {
	home := fixture.New(t)
	inSession := toolgate.ShellCall("npm test")
	inSession.Session = "other"
	const allow, once = toolgate.Allow, toolgate.Once
	for _, c := range []struct {
		name    string
		choice  toolgate.Choice
		want    toolgate.Verdict
		calls   []toolgate.Call
		prompts int
	}{
		{"different calls take turns", once, allow, shellCalls("npm test a", "npm test b", "npm test c"), 3},
		{"identical calls merge", once, allow, shellCalls("npm test", "go test", "npm test", "go test"), 2},
		{"a refusal merges too", toolgate.Refuse, toolgate.Deny, shellCalls("npm test", "npm test"), 1},
		{"sessions do not merge", once, allow, append(shellCalls("npm test"), inSession), 2},
		{"a grant answers others", toolgate.ForSession, allow, shellCalls("npm test a", "go test", "npm test b"), 2},
	} {
		synctest.Test(t, func(t *testing.T) {
			dev := slowlySaying(c.choice)
			engine := newEngine(t, toolgate.Config{Workspace: home.Project, Approver: dev})
			running := queued(t, engine, c.want, c.calls...)
			authorizes(t, engine, toolgate.ShellCall("ls"), toolgate.Allow) // needs no turn
			if shown := len(dev.prompts()); shown != 1 {
				t.Errorf("%s: %d prompts show at once", c.name, shown)
			}
			close(dev.release)
			running.Wait()
			if len(dev.prompts()) != c.prompts {
				t.Errorf("%s: %d prompts, want %d", c.name, len(dev.prompts()), c.prompts)
			}
		})
	}
}

func TestMergedCallOutlivesTheFirst(t *testing.T) {
	home := fixture.New(t)
	synctest.Test(t, func(t *testing.T) {
		dev := slowlySaying(toolgate.Once)
		call := toolgate.ShellCall("npm test")
		engine := newEngine(t, toolgate.Config{Workspace: home.Project, Approver: dev})
		ctx, cancel := context.WithCancel(t.Context())
		go func() { _, _ = engine.Authorize(ctx, call) }()
		synctest.Wait()
		second := queued(t, engine, toolgate.Allow, call)
		cancel()
		synctest.Wait()
		close(dev.release)
		second.Wait()
		if len(dev.prompts()) != 2 {
			t.Errorf("%d prompts, want 2", len(dev.prompts()))
		}
	})
}

func TestGrantOfAnotherProcessAnswersThoseWaiting(t *testing.T) {
	home := fixture.New(t)
	synctest.Test(t, func(t *testing.T) {
		dev := slowlySaying(toolgate.Once)
		config := toolgate.Config{Workspace: home.Project, Approver: dev, GrantsFile: home.Dir + "/grants.json"}
		running := queued(t, newEngine(t, config), toolgate.Allow, shellCalls("go test", "npm test")...)
		config.Approver = saying(toolgate.Always)
		authorizes(t, newEngine(t, config), toolgate.ShellCall("npm test"), toolgate.Allow)
		close(dev.release)
		running.Wait()
		if len(dev.prompts()) != 1 {
			t.Errorf("%d prompts, want 1", len(dev.prompts()))
		}
	})
}

func TestUpdateReachesWaitingCalls(t *testing.T) {
	home := fixture.New(t)
	synctest.Test(t, func(t *testing.T) {
		dev := slowlySaying(toolgate.Once)
		engine := newEngine(t, toolgate.Config{Workspace: home.Project, Approver: dev})
		showing := queued(t, engine, toolgate.Deny, toolgate.ShellCall("go test"))
		waiting := queued(t, engine, toolgate.Allow, toolgate.ShellCall("npm test"))
		reconfigure(t, engine, func(c *toolgate.Config) {
			c.Mode = policy.ModeAutoRun
			c.Policy = denying(t, "Bash(go *)")
		})
		waiting.Wait()
		close(dev.release) // the yes comes too late to beat the new rule
		showing.Wait()
	})
}
