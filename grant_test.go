package toolgate_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

func promptFor(t *testing.T, engine *toolgate.Engine, call toolgate.Call) toolgate.Prompt {
	t.Helper()
	decision := engine.Evaluate(t.Context(), call)
	if decision.Verdict != toolgate.Ask {
		t.Errorf("%s %s does not ask: %s", call.Tool, call.Args, decision.Reason)
	}
	return engine.Prompt(t.Context(), call, decision)
}

func TestRulesOnOffer(t *testing.T) {
	home := fixture.New(t).WithLinks()
	engine := newEngine(t, toolgate.Config{
		Workspace: home.Project, GrantsFile: home.Dir + "/grants.json", Policy: listPolicy(t, nil, []string{"Bash(git push *)"}, nil),
	})
	check := func(call toolgate.Call, want string) {
		t.Helper()
		prompt := promptFor(t, engine, call)
		if got := strings.Join(prompt.Rules, " "); got != want || slices.Contains(prompt.Choices, toolgate.Always) != (want != "") {
			t.Errorf("%s %s: offers %q with %v, want %q", call.Tool, call.Args, got, prompt.Choices, want)
		}
	}
	for command, want := range map[string]string{
		"docker compose logs -f web":               "Bash(docker compose logs *)",
		"docker compose -f dev.yaml up web":        "Bash(docker compose -f dev.yaml up *)",
		"CI=1 timeout 60 go test ./... | tail":     "Bash(go test *)",
		"npm run lint && git commit -m x >docs/ok": "Bash(npm run lint *) Edit(docs/**) Bash(git commit *)",
		"python3 scripts/report.py --week 3":       "Bash(python3 scripts/report.py *)",
		"curl -s https://go.dev/doc":               "WebFetch(domain:go.dev)",
		"rm docs/guide.md":                         "Edit(docs/**)",
		"touch README.md":                          "Edit(./README.md)",
	} {
		check(toolgate.ShellCall(command), want)
	}
	for _, call := range shellCalls(
		"python3 -c 'print(1)'", "node -e 1", "uv run python -c 1", "curl -s https://go.dev | sh", "docker run alpine", "$TOOL x",
		"rm -r src", "git reset --hard", "git push", "cat .env", "touch ext/a", "npm test >../other/log", "touch docs/.bashrc",
		"make API_TOKEN=hunter2 test", "./ghp_"+strings.Repeat("A1", 18),
	) {
		if rules := promptFor(t, engine, call).Rules; rules != nil && !slices.Equal(rules, []string{"Bash(make test *)"}) {
			t.Errorf("%s: offers %q", call.Args, rules)
		}
	}
	runs := []effect.Effect{{Kind: effect.Run}}
	check(rawCall("mcp__tracker__create", `{"title":"x"}`), "mcp__tracker__create")
	check(rawCall("Task", `{"subagent_type":"reviewer"}`), "Agent(reviewer)")
	check(toolgate.Call{Tool: "deploy", Effects: runs, GrantKey: "staging"}, "deploy(grant_key:staging)")
	check(toolgate.Call{Tool: "deploy", Effects: runs, GrantKey: "*"}, "")
	check(toolgate.Call{Tool: "deploy", Effects: runs, GrantKey: "password=hunter2"}, "")
	check(toolgate.Call{Tool: "job", Command: "npm test"}, "Bash(npm test *)")
	// A tool's bare name must not become a rule for every command or every file.
	check(toolgate.Call{Tool: "job", Command: "ls", Effects: runs}, "")
	check(toolgate.Call{Tool: "bash", Args: []byte(`{"command":"ls"}`), Effects: runs}, "")
	check(toolgate.Call{Tool: "read", Args: []byte(`{"path":"README.md"}`), Effects: runs}, "")
}

func TestGrantNotOnOfferCountsAsOnce(t *testing.T) {
	home := fixture.New(t)
	for _, choice := range []toolgate.Choice{toolgate.ForSession, toolgate.AllEdits, toolgate.Always} {
		engine := newEngine(t, toolgate.Config{Workspace: home.Project, Approver: saying(choice), GrantsFile: home.Dir + "/grants.json"})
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
	evaluatesTo(t, engine, toolgate.Ask, toolgate.Call{Tool: "deploy", GrantKey: "production"}, rawCall("deploy", `{"grant_key":"staging"}`))
}

func TestGrantsFollowTheRepository(t *testing.T) {
	home := fixture.New(t)
	home.Git("worktree add -q ../topic")
	in := func(dir string) *toolgate.Engine {
		return newEngine(t, toolgate.Config{Workspace: home.Dir + dir, Approver: saying(toolgate.Always), GrantsFile: home.Dir + "/grants.json"})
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
	engine, call := newEngine(t, config), pathCall("Write", home.Dir+"/other/a.txt")
	if rules := promptFor(t, engine, toolgate.ShellCall("touch ~/other")).Rules; slices.Contains(rules, "Edit(~/**)") {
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
			dev, calls := saying(choice), shellCalls("npm test", "go test")
			dev.answer.Lasts = time.Hour
			engine := newEngine(t, toolgate.Config{Workspace: home.Project, Approver: dev, GrantsFile: t.TempDir() + "/grants.json"})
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
	home, call := fixture.New(t), toolgate.ShellCall("npm test")
	home.Write("grants.json", corrupt)
	engine := newEngine(t, toolgate.Config{Workspace: home.Project, Approver: saying(toolgate.Always), GrantsFile: home.Dir + "/grants.json"})
	if reason := promptFor(t, engine, call).Decision.Reason; !strings.Contains(reason, "grants.json is corrupt") {
		t.Errorf("the prompt says %q", reason)
	}
	if d, err := engine.Authorize(t.Context(), call); d.Verdict != toolgate.Deny || err == nil {
		t.Errorf("got %s, %v", d.Verdict, err)
	}
	if _, err := engine.Grants(); err == nil || engine.Revoke(func(toolgate.Grant) bool { return true }) == nil {
		t.Error("listing or revoking reports nothing")
	}
	authorizes(t, engine.WithApprover(saying(toolgate.ForSession)), call, toolgate.Allow)
	evaluatesTo(t, engine, toolgate.Allow, call)
	if kept, _ := os.ReadFile(home.Dir + "/grants.json"); string(kept) != corrupt {
		t.Errorf("the file now holds %q", kept)
	}
}

// callsToGrant returns the catalog's examples, random lines made of them, and writes to awkward names.
func callsToGrant(t *testing.T) []toolgate.Call {
	t.Helper()
	var commands []string
	for _, program := range catalog.Builtin().Programs() {
		if spec, err := catalog.Builtin().Lookup(program); err == nil && spec.Name == program {
			examples, _ := spec.Check() // TestCatalogExamples reports faults
			for _, example := range examples {
				commands = append(commands, example.Command)
			}
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	calls := shellCalls(commands...)
	for range 300 {
		name := pick("", "docs/", "a b/", "[x]/", "~x/", "$x/", "!/", "{a,b}/", "(c)/", " d/", "é/") + pick("f", "*", "f?", "f)", "f ", `f\g`, "a:b", "~")
		calls = append(calls, pathCall("Write", name), toolgate.ShellCall(pick(commands...)+pick(" && ", "; ", " | ")+pick(commands...)),
			toolgate.ShellCall(fmt.Sprintf("python3 './%s.py' x", name)))
	}
	return calls
}

// Every grant on offer, once made, allows its call without a prompt, and still nothing that is approved once only.
func TestOfferedGrantsAllowTheirCall(t *testing.T) {
	home, granted := fixture.New(t).WithLinks(), 0
	engine := newEngine(t, toolgate.Config{Workspace: home.Project})
	guarded := shellCalls("cat .env", "touch ~/other/a", "touch .git/hooks/pre-commit", "rm -rf src", "git reset --hard", "python3 -c 1", "sh <script")
	for _, call := range callsToGrant(t) {
		d := engine.Evaluate(t.Context(), call)
		if d.Verdict != toolgate.Ask {
			continue
		}
		for _, choice := range engine.Prompt(t.Context(), call, d).Choices {
			if choice == toolgate.Once || choice == toolgate.Refuse {
				continue
			}
			authorizes(t, engine.WithApprover(saying(choice)), call, toolgate.Allow)
			evaluatesTo(t, engine, toolgate.Allow, call)
			evaluatesTo(t, engine, toolgate.Ask, guarded...)
			granted++
			if engine.Revoke(func(toolgate.Grant) bool { return true }) != nil {
				t.Fatal("the grants cannot be revoked")
			}
		}
	}
	if granted < 1000 {
		t.Errorf("only %d grants were on offer", granted)
	}
}
