package toolgate_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
)

// person is an approver that gives one answer, and notes what it was shown.
type person struct {
	answer  toolgate.Answer
	release chan struct{} // if set, each answer waits for it

	mutex sync.Mutex
	shown []toolgate.Prompt
}

func saying(choice toolgate.Choice) *person {
	return &person{answer: toolgate.Answer{Choice: choice, By: "dev"}}
}

func slowlySaying(choice toolgate.Choice) *person {
	p := saying(choice)
	p.release = make(chan struct{})
	return p
}

func (p *person) Approve(ctx context.Context, prompt toolgate.Prompt) (toolgate.Answer, error) {
	p.mutex.Lock()
	p.shown = append(p.shown, prompt)
	p.mutex.Unlock()
	if p.release != nil {
		select {
		case <-p.release:
		case <-ctx.Done():
		}
	}
	return p.answer, nil
}

func (p *person) prompts() []toolgate.Prompt {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.Clone(p.shown)
}

func rawCall(tool, args string) toolgate.Call {
	return toolgate.Call{Tool: tool, Args: json.RawMessage(args)}
}

func pathCall(tool, name string) toolgate.Call {
	return rawCall(tool, fmt.Sprintf(`{"file_path":%q}`, name))
}

func listPolicy(t testing.TB, allow, ask, deny []string) *policy.Policy {
	t.Helper()
	layer, err := policy.Lists(allow, ask, deny)
	if err != nil {
		t.Fatal(err)
	}
	return policy.New(layer)
}

func reconfigure(t testing.TB, engine *toolgate.Engine, change func(*toolgate.Config)) {
	t.Helper()
	if err := engine.Update(change); err != nil {
		t.Error(err)
	}
}

// authorizes checks the verdict of a call that settles without an error.
func authorizes(t testing.TB, gate toolgate.Gate, call toolgate.Call, want toolgate.Verdict) toolgate.Decision {
	t.Helper()
	decision, err := gate.Authorize(t.Context(), call)
	if decision.Verdict != want || err != nil {
		t.Errorf("%s %s: got %s (%s), error %v; want %s", call.Tool, call.Args, decision.Verdict, decision.Reason, err, want)
	}
	return decision
}

func evaluatesTo(t testing.TB, engine *toolgate.Engine, want toolgate.Verdict, calls ...toolgate.Call) {
	t.Helper()
	for _, call := range calls {
		if decision := engine.Evaluate(t.Context(), call); decision.Verdict != want {
			t.Errorf("%s %s: got %s (%s), want %s", call.Tool, call.Args, decision.Verdict, decision.Reason, want)
		}
	}
}

func shellCalls(commands ...string) (calls []toolgate.Call) {
	for _, command := range commands {
		calls = append(calls, toolgate.ShellCall(command))
	}
	return calls
}

func TestAuthorizeAnswers(t *testing.T) {
	const allow, ask, deny = toolgate.Allow, toolgate.Ask, toolgate.Deny
	home := fixture.New(t)
	for _, c := range []struct {
		choice                                       toolgate.Choice
		now, alike, elsewhere, otherSession, restart toolgate.Verdict
	}{
		{toolgate.Once, allow, ask, ask, ask, ask},
		{toolgate.ForSession, allow, allow, ask, ask, ask},
		{toolgate.AllEdits, allow, allow, allow, ask, ask},
		{toolgate.Always, allow, allow, ask, allow, allow},
		{toolgate.Refuse, deny, ask, ask, ask, ask},
	} {
		t.Run(string(c.choice), func(t *testing.T) {
			config := toolgate.Config{Workspace: home.Project, Approver: saying(c.choice), GrantsFile: t.TempDir() + "/grants.json"}
			engine, call := newEngine(t, config), pathCall("Write", "docs/a.md")
			if d := authorizes(t, engine, call, c.now); d.Answer.Choice != c.choice || d.Step != policy.StepApprover {
				t.Errorf("step %s, answer %+v", d.Step, d.Answer)
			}
			evaluatesTo(t, engine, c.alike, toolgate.ShellCall("touch docs/deep/b.md"))
			evaluatesTo(t, engine, c.elsewhere, pathCall("Write", "src/b.go"))
			evaluatesTo(t, engine, ask, pathCall("Write", "docs/.env"), pathCall("Write", "../other/b"), toolgate.ShellCall("rm -r docs"))
			evaluatesTo(t, newEngine(t, config), c.restart, call)
			call.Session = "other"
			evaluatesTo(t, engine, c.otherSession, call)
		})
	}
}

func TestAuthorizeFailsClosed(t *testing.T) {
	home, yes := fixture.New(t), toolgate.Answer{Choice: toolgate.Once}
	for want, approve := range map[string]func() (toolgate.Answer, error){
		"the line is down":    func() (toolgate.Answer, error) { return yes, errors.New("the line is down") },
		"panic: oops":         func() (toolgate.Answer, error) { panic("oops") },
		"ended its goroutine": func() (toolgate.Answer, error) { runtime.Goexit(); return yes, nil },
		`unknown answer ""`:   func() (toolgate.Answer, error) { return toolgate.Answer{}, nil },
		`unknown answer "ok"`: func() (toolgate.Answer, error) { return toolgate.Answer{Choice: "ok"}, nil },
		"in time":             func() (toolgate.Answer, error) { time.Sleep(time.Hour); return yes, nil },
	} {
		synctest.Test(t, func(t *testing.T) {
			var entries []toolgate.Entry
			engine := newEngine(t, toolgate.Config{
				Workspace: home.Project,
				Approver:  toolgate.ApproverFunc(func(context.Context, toolgate.Prompt) (toolgate.Answer, error) { return approve() }),
				Audit:     func(entry toolgate.Entry) error { entries = append(entries, entry); return nil },
			})
			started := time.Now()
			d, err := engine.Authorize(t.Context(), toolgate.ShellCall("npm test"))
			if d.Verdict != toolgate.Deny || err == nil || !strings.Contains(d.Reason, want) || time.Since(started) > 11*time.Minute {
				t.Errorf("%s: got %s (%s), error %v", want, d.Verdict, d.Reason, err)
			}
			if len(entries) != 1 || entries[0].Verdict != toolgate.Deny || !strings.Contains(entries[0].Error, want) {
				t.Errorf("%s: recorded %+v", want, entries)
			}
			time.Sleep(time.Hour)
		})
	}
}

func TestAuthorizeWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	engine := newEngine(t, toolgate.Config{
		Workspace: fixture.New(t).Project,
		Approver: toolgate.ApproverFunc(func(context.Context, toolgate.Prompt) (toolgate.Answer, error) {
			cancel()
			return toolgate.Answer{Choice: toolgate.ForSession}, nil
		}),
	})
	for _, gate := range []toolgate.Gate{engine, toolgate.AllowAll()} {
		for _, call := range shellCalls("npm test", "ls") {
			if d, err := gate.Authorize(ctx, call); d.Verdict != toolgate.Deny || !errors.Is(err, context.Canceled) {
				t.Errorf("%s: got %s, %v", call.Args, d.Verdict, err)
			}
		}
	}
	evaluatesTo(t, engine, toolgate.Ask, toolgate.ShellCall("npm test"))
}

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
	home, inSession := fixture.New(t), toolgate.ShellCall("npm test")
	inSession.Session = "other"
	for name, c := range map[string]struct {
		choice  toolgate.Choice
		want    toolgate.Verdict
		calls   []toolgate.Call
		prompts int
	}{
		"different calls take turns":    {toolgate.Once, toolgate.Allow, shellCalls("npm test a", "npm test b", "npm test c"), 3},
		"identical calls merge":         {toolgate.Once, toolgate.Allow, shellCalls("npm test", "go test", "npm test", "go test"), 2},
		"a refusal merges too":          {toolgate.Refuse, toolgate.Deny, shellCalls("npm test", "npm test"), 1},
		"sessions do not merge":         {toolgate.Once, toolgate.Allow, append(shellCalls("npm test"), inSession), 2},
		"a grant answers those waiting": {toolgate.ForSession, toolgate.Allow, shellCalls("npm test a", "go test", "npm test b"), 2},
	} {
		synctest.Test(t, func(t *testing.T) {
			dev := slowlySaying(c.choice)
			engine := newEngine(t, toolgate.Config{Workspace: home.Project, Approver: dev})
			running := queued(t, engine, c.want, c.calls...)
			authorizes(t, engine, toolgate.ShellCall("ls"), toolgate.Allow) // needs no turn
			if shown := len(dev.prompts()); shown != 1 {
				t.Errorf("%s: %d prompts show at once", name, shown)
			}
			close(dev.release)
			running.Wait()
			if len(dev.prompts()) != c.prompts {
				t.Errorf("%s: %d prompts, want %d", name, len(dev.prompts()), c.prompts)
			}
		})
	}
}

func TestMergedCallOutlivesTheFirst(t *testing.T) {
	home := fixture.New(t)
	synctest.Test(t, func(t *testing.T) {
		dev, call := slowlySaying(toolgate.Once), toolgate.ShellCall("npm test")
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
		showing, waiting := queued(t, engine, toolgate.Deny, toolgate.ShellCall("go test")), queued(t, engine, toolgate.Allow, toolgate.ShellCall("npm test"))
		reconfigure(t, engine, func(c *toolgate.Config) {
			c.Mode, c.Policy = policy.ModeAutoRun, listPolicy(t, nil, nil, []string{"Bash(go *)"})
		})
		waiting.Wait()
		close(dev.release) // the yes comes too late to beat the new rule
		showing.Wait()
	})
}

func TestApprovalCoversOnlyWhatWasShown(t *testing.T) {
	home := fixture.New(t)
	engine := newEngine(t, toolgate.Config{
		Workspace: home.Project,
		Approver: toolgate.ApproverFunc(func(context.Context, toolgate.Prompt) (toolgate.Answer, error) {
			if os.Symlink(home.Dir+"/.bashrc", home.Project+"/new.txt") != nil {
				return toolgate.Answer{Choice: toolgate.Refuse}, nil
			}
			return toolgate.Answer{Choice: toolgate.Once}, nil
		}),
	})
	authorizes(t, engine, pathCall("Write", "new.txt"), toolgate.Deny)
}

func TestUpdateWhileCallsRun(t *testing.T) {
	home := fixture.New(t)
	engine := newEngine(t, toolgate.Config{Workspace: home.Project, Approver: saying(toolgate.Once), LogFile: home.Dir + "/log.jsonl"})
	var running sync.WaitGroup
	for i := range 8 {
		running.Go(func() {
			for j := range 25 {
				authorizes(t, engine, toolgate.ShellCall(fmt.Sprintf("job%d run && ls", j)), toolgate.Allow)
				reconfigure(t, engine, func(c *toolgate.Config) {
					c.Mode, c.Approver = policy.Modes()[2+(i+j)%5], saying(toolgate.ForSession)
					c.Roots.Read = append(c.Roots.Read, "/srv")
				})
			}
		})
	}
	running.Wait()
	if engine.Update(func(c *toolgate.Config) { c.Roots.Read[0], c.SkillRules = "/", []string{"Bash("} }) == nil {
		t.Error("a broken skill rule was accepted")
	}
	if roots := engine.Config().Roots.Read; len(roots) != 200 || roots[0] != "/srv" {
		t.Errorf("%d roots, the first %s", len(roots), roots[0])
	}
}

func TestGates(t *testing.T) {
	const allow, deny = toolgate.Allow, toolgate.Deny
	engine := newEngine(t, toolgate.Config{
		Workspace: fixture.New(t).Project, Approver: saying(toolgate.Refuse), Policy: listPolicy(t, nil, nil, []string{"Bash(git push *)"}),
	})
	calls := shellCalls("ls", "npm test", "cat .env", "git push", "rm -rf ~", "touch .toolgate.toml")
	for name, c := range map[string]struct {
		gate toolgate.Gate
		want []toolgate.Verdict
	}{
		"allow all":          {toolgate.AllowAll(), []toolgate.Verdict{allow, allow, allow, allow, allow, allow}},
		"another tool":       {toolgate.DenyTools("write"), []toolgate.Verdict{allow, allow, allow, allow, allow, allow}},
		"deny list":          {toolgate.DenyTools("bash"), []toolgate.Verdict{deny, deny, deny, deny, deny, deny}},
		"unattended":         {engine.WithApprover(nil), []toolgate.Verdict{allow, deny, deny, deny, deny, deny}},
		"skip":               {engine.WithApprover(toolgate.SkipPrompts(nil)), []toolgate.Verdict{allow, allow, allow, deny, deny, deny}},
		"skip with a person": {engine.WithApprover(toolgate.SkipPrompts(saying(toolgate.Once))), []toolgate.Verdict{allow, allow, allow, deny, allow, allow}},
	} {
		t.Run(name, func(t *testing.T) {
			for i, call := range calls {
				authorizes(t, c.gate, call, c.want[i])
			}
		})
	}
}

func TestPolicyFunc(t *testing.T) {
	engine := newEngine(t, toolgate.Config{
		Workspace: fixture.New(t).Project, Policy: listPolicy(t, nil, nil, []string{"Edit(docs/**)"}),
		PolicyFunc: func(call toolgate.Call, e effect.Effect) (toolgate.Verdict, string) {
			if call.Tool == "broken" {
				panic("oops")
			}
			return policy.ModeAutoEdit.Verdict(e), "house rules"
		},
	})
	if d := authorizes(t, engine, pathCall("Write", "a.txt"), toolgate.Allow); !strings.Contains(d.Reason, "house rules") {
		t.Errorf("the reason is %q", d.Reason)
	}
	evaluatesTo(t, engine, toolgate.Ask, toolgate.ShellCall("npm test"), pathCall("Write", ".env"))
	evaluatesTo(t, engine, toolgate.Deny, pathCall("Write", "docs/a.md"), rawCall("broken", "{}"))
}
