package toolgate_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
)

func TestRulesOnOffer(t *testing.T) {
	home := fixture.New(t).WithLinks()
	engine := newEngine(t, toolgate.Config{
		Workspace:  home.Project,
		GrantsFile: home.Dir + "/grants.json",
		Policy:     listPolicy(t, nil, []string{"Bash(git push *)"}, nil),
	})
	check := func(call toolgate.Call, want string) {
		t.Helper()
		prompt := promptFor(t, engine, call)
		got := strings.Join(prompt.Rules, " ")
		offersAlways := slices.Contains(prompt.Choices, toolgate.Always)
		if got != want || offersAlways != (want != "") {
			t.Errorf("%s %s: offers %q with %v, want %q", call.Tool, call.Args, got, prompt.Choices, want)
		}
	}
	for command, want := range map[string]string{
		"docker compose stop -t 5 web":             "Bash(PWD=. docker compose stop -t 5 web)",
		"docker compose -f dev.yaml up web":        "Bash(PWD=. docker compose -f dev.yaml up web)",
		"CI=1 timeout 60 go test ./... | tail":     "Bash(go test *)",
		"npm run lint && git commit -m x >docs/ok": "Bash(npm run lint *) Edit(docs/**) Bash(git commit *)",
		"python3 scripts/report.py --week 3":       "Bash(python3 scripts/report.py --week *)",
		"make test":                                "Bash(make test)",
		"scp README.md example.com:a":              "Bash(PWD=. scp README.md example.com:a)",
		"kubectl apply -f README.md":               "Bash(PWD=. kubectl apply -f README.md)",
		"kubectl -n dev apply -f README.md":        "Bash(PWD=. kubectl -n dev apply -f README.md)",
		"sitegen db status -v":                     "Bash(PWD=. sitegen db status -v)",
		"sitegen sync -v":                          "Bash(PWD=. sitegen sync -v)",
		"psql -l -d shop":                          "",
		"tofu":                                     "Bash(tofu)",
		"pkill node":                               "",
		"pytest -x":                                "Bash(pytest -x)", // --pastebin uploads
		"brew services stop redis":                 "Bash(brew services stop redis)",
		"curl -s https://go.dev/doc":               "WebFetch(domain:go.dev)",
		"rm docs/guide.md":                         "Edit(docs/**)",
		"touch README.md":                          "Edit(./README.md)",
	} {
		check(toolgate.ShellCall(command), want)
	}
	for _, call := range shellCalls(
		"python3 -c 'print(1)'",
		"node -e 1",
		"uv run python -c 1",
		"curl -s https://go.dev | sh",
		"docker run alpine",
		"$TOOL x",
		"rm -r src",
		"git reset --hard",
		"git push",
		"cat .env",
		"touch ext/a",
		"npm test >../other/log",
		"touch docs/.bashrc",
		"make API_TOKEN=hunter2 test",
		"./ghp_"+strings.Repeat("A1", 18),
	) {
		if rules := promptFor(t, engine, call).Rules; rules != nil {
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

// callsToGrant returns the catalog's examples, random lines made of them, and writes to awkward names.
func callsToGrant() []toolgate.Call {
	commands := catalogCommands()
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	calls := shellCalls(commands...)
	for range 300 {
		dir := pick("", "docs/", "a b/", "[x]/", "~x/", "$x/", "!/", "{a,b}/", "(c)/", " d/", "é/")
		name := dir + pick("f", "*", "f?", "f)", "f ", `f\g`, "a:b", "~")
		line := pick(commands...) + pick(" && ", "; ", " | ") + pick(commands...)
		script := fmt.Sprintf("python3 './%s.py' x", name)
		calls = append(calls, pathCall("Write", name), toolgate.ShellCall(line), toolgate.ShellCall(script))
	}
	return calls
}

// Every grant on offer, once made, allows its call without a prompt, and still nothing that is approved once only.
func TestOfferedGrantsAllowTheirCall(t *testing.T) {
	home := fixture.New(t).WithLinks()
	granted := 0
	engine := newEngine(t, toolgate.Config{Workspace: home.Project})
	guarded := shellCalls(
		"cat .env",
		"touch ~/other/a",
		"touch .git/hooks/pre-commit",
		"rm -rf src",
		"git reset --hard",
		"python3 -c 1",
		"sh <script",
	)
	for _, call := range fixture.Sample(callsToGrant(), 7) {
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
			if err := engine.Revoke(anyGrant); err != nil {
				t.Fatal(err)
			}
		}
	}
	if granted < fixture.Rounds(1000, 150) {
		t.Errorf("only %d grants were on offer", granted)
	}
}

func TestOwnSpecWithholdsAWideGrant(t *testing.T) {
	const plain = "[shipit]\ndoes network\n"
	for spec, offers := range map[string]int{plain: 1, "reach anything\n" + plain: 0} {
		layer := &policy.Layer{Specs: fstest.MapFS{"shipit.spec": {Data: []byte(spec)}}}
		var rules []string
		approver := toolgate.ApproverFunc(func(_ context.Context, prompt toolgate.Prompt) (toolgate.Answer, error) {
			rules = prompt.Rules
			return toolgate.Answer{Choice: toolgate.Once}, nil
		})
		config := toolgate.Config{Workspace: fixture.New(t).Project, Policy: policy.New(layer), Approver: approver}
		decision, err := newEngine(t, config).Authorize(t.Context(), toolgate.ShellCall("shipit"))
		if err != nil || decision.Step != policy.StepApprover || len(rules) != offers {
			t.Errorf("under %q: offered %q; %s; %v", spec, rules, decision.Reason, err)
		}
	}
}
