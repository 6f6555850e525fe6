package history

import (
	"reflect"
	"slices"
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/agent/transcript"
	"github.com/toolgate/toolgate/internal/base/toolname"
	"github.com/toolgate/toolgate/internal/sandbox/plan"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
)

// lookingCommands look through the repository, and come in groups that differ in one thing that a look depends on.
var lookingCommands = []string{
	"git status", "git diff", "git diff src", "git diff --cached", "git diff HEAD~1", "git diff nosuch...HEAD",
	"git diff other", "git diff other nosuch", "git show", "git log -p", "git log -p -1 -- src", "git grep x",
	"git add -A", "git add -u", "git add -f .", "git add src", "git add keys", "git add fresh", "git add .env",
	"git commit -am x", "git commit -m x", "git stash", "git stash -u", "git add -A && git diff --cached",
	"git checkout other", "git merge other", "git cherry-pick other", "git rebase other", "git rebase nosuch",
	"git rebase nosuch other", "git rebase gone other", "git cherry-pick main..other", "git cherry-pick other..main",
	"git checkout $x", "git reset --hard", "git checkout -- .", "git clean -fd", "git clean -fdx",
	"git checkout other && git checkout main", "git worktree add ../copy && git -C ../copy diff HEAD~1",
	"echo x > keys/same.key; git diff", "echo x > .gitignore; git add -A", "echo x > .docker/compose.yml; git diff",
	"grep -r x deep", "grep -R x deep", "grep -r x .", "cp .env deep/a/b/id.key; grep -r x deep",
	"cp -r keys deep/a/copy; grep -r x deep", "cp -r keys plain; grep -r x plain", "touch src/new; grep -r x .",
	"gofmt -w .", "prettier --write deep", "chmod -R u+w deep", "cp -r deep /tmp/x", "pnpm -r build",
}

func crowdedHome(t *testing.T) *fixture.Home {
	h := fixture.New(t)
	h.Run(`mkdir -p keys drafts deep/a/b plain/c .docker web
		for f in keys/same.key keys/edited.key drafts/plan.txt deep/a/b/text plain/c/text \
			.docker/compose.yml aliased.txt; do echo 1 > $f; done
		echo '{"scripts": {"build": "cat ../.env"}}' > web/package.json
		ln -s ../../../keys/same.key deep/a/b/link; ln -s aliased.txt id_rsa
		git add -A; git commit -qm more
		git checkout -qb other; echo 2 > drafts/plan.txt; echo 2 > keys/gone.key; git add -A; git commit -qm other
		git checkout -q main; echo 3 > keys/edited.key; echo 3 > aliased.txt; mkdir fresh; echo 3 > fresh/new.pem`)
	return h
}

func works() error { return nil }

func TestRememberingChangesNoDecision(t *testing.T) {
	fixture.SlowOnWindows(t)
	h := crowdedHome(t)
	backward := slices.Clone(lookingCommands)
	slices.Reverse(backward)
	for _, state := range []struct{ script, rules string }{
		{"", ""},
		{"", "ask = ['Read(drafts/**)', 'Edit(deep/a/**)']"},
		{"git checkout -q keys", ""}, // only an untracked secret is new
		{"rm -r fresh", ""},          // only an ignored one
	} {
		h.Run(state.script)
		h.Write("rules.toml", "mode = 'auto_run'\n"+state.rules)
		for _, commands := range [][]string{lookingCommands, backward} {
			judge := &Judge{PolicyFile: h.Dir + "/rules.toml"}
			for call := range shellCalls(h.Project, commands...) {
				wantAsLive(t, judge, &call)
			}
		}
	}
}

func wantAsLive(t *testing.T, judge *Judge, call *transcript.Call) {
	t.Helper()
	past := judge.judge(t.Context(), call)
	live, err := toolgate.New(past.autoRun.Config())
	if err != nil {
		t.Fatal(err)
	}
	got := past.placed(t.Context())
	want := plan.Judge(t.Context(), live, again(call), works)
	if got.Verdict != want.Verdict || got.Reason != want.Reason || !reflect.DeepEqual(got.Parts, want.Parts) {
		t.Errorf("%s: %s\n%+v\nwant %s\n%+v", call.Args, got.Reason, got.Parts, want.Reason, want.Parts)
	}
}

func TestALiveEngineSeesWhatChangesAfterAReplay(t *testing.T) {
	h := fixture.New(t)
	h.Write("project/deep/server.key", "1")
	h.Git("add -A")
	h.Git("commit -qm key")
	config := toolgate.Config{Workspace: h.Project, Policy: policy.New(&policy.Layer{Mode: policy.ModeAutoRun})}
	live, err := toolgate.New(config)
	if err != nil {
		t.Fatal(err)
	}
	place := func(command string) plan.Placed {
		return plan.Judge(t.Context(), live, toolgate.Call{Tool: "Bash", Args: toolname.ShellArgs(command)}, works)
	}
	Replay(t.Context(), shellCalls(h.Project, "git diff", "git add -A", "grep -r x src"), &Judge{}, nil)
	for _, hasSecrets := range []bool{false, true} {
		if hasSecrets {
			h.Write("project/deep/server.key", "22")
			h.Write("project/src/deep/new.key", "x")
		}
		for _, command := range []string{"git diff", "grep -r x src"} {
			if p := place(command); (p.Verdict == policy.Ask) != hasSecrets {
				t.Errorf("%s, with secrets %v: %s", command, hasSecrets, p.Reason)
			}
		}
		if p := place("git add -A"); p.Confined != hasSecrets {
			t.Errorf("git add -A, with secrets %v: %s", hasSecrets, p.Reason)
		}
	}
}
