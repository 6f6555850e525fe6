package plan

import (
	"runtime"
	"testing"
)

// placing is a line, where it runs after a setup, and what its prompt says.
type placing struct{ setup, line, want, prompt string }

func expectAll(t *testing.T, cases []placing) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.line, func(t *testing.T) {
			b := newBench(t, `allow = ["Bash(git *)", "Bash(npm *)", "Bash(pnpm *)"]`)
			b.home.Run(c.setup)
			b.expect(c.line, c.want, c.prompt)
		})
	}
}

func TestGitIsConfinedIfItMayTakeInASecret(t *testing.T) {
	const (
		unignored = "echo >.gitignore"
		planted   = "git update-index --add --cacheinfo 100644,$(git rev-parse :README.md),.env"
	)
	expectAll(t, []placing{
		{"", "git add -A && git commit -am x && git stash", "plain", ""},
		{"", "git checkout -b x && git add . && git commit -m x", "plain", ""},
		{"", "echo >.gitignore && git add -A", "confined", ""},
		{"", "git reset other && git commit -am x", "confined", ""},
		{unignored, "git add -A", "confined", ""},
		{unignored, "cd src && git add ..", "confined", ""},
		{unignored, "git add :/", "confined", ""},
		{unignored, "git add README.md src && git add -u && git commit -am x", "plain", ""},
		{unignored, "git add .env", "plain", "secret"},
		{unignored, "git add -A && git push", "plain", "git that may take in a secret"},
		{unignored + "; echo .env >.git/info/exclude", "git add -A", "plain", ""},
		{"mv .gitignore rules; ln -s rules .gitignore", "git add -A", "confined", ""},
		{"echo '![[:punct:]]env' >>.gitignore", "git add -A", "confined", ""},
		{planted, "git commit -am x", "confined", ""},
		{planted, "git add -u", "confined", ""},
		{planted, "git stash create", "confined", ""},
		{planted, "git commit -m x", "plain", ""},
		{planted + "; git commit -m x", "git commit -am x", "confined", ""},
		{"git add -f .env; git commit -m x", "git commit -am x", "plain", ""},
		{"echo junk >.git/index", "git add -u", "confined", ""},
	})
}

func TestGitIsConfinedIfItMayRunAPlantedProgram(t *testing.T) {
	const (
		hook  = "mkdir -p .git/hooks; touch .git/hooks/post-index-change"
		inner = "git init sub; git -C sub commit --allow-empty -m x; git add sub; git -C sub config "
	)
	expectAll(t, []placing{
		{hook, "git status", "confined", ""},
		{hook, "cd src && git describe --dirty", "confined", ""},
		{hook, "git diff", "confined", ""},
		{hook, "git rev-parse HEAD", "plain", ""},
		{"git config filter.f.clean ./pay", "git add -A", "confined", ""},
		{"git config filter.f.clean ./pay", "git push", "plain", ""},
		{"touch pay; git config filter.f.clean 'sh pay'", "git status", "confined", ""},
		{"git config filter.f.clean 'python3 -m strip'", "git status", "confined", ""},
		{"git config filter.lfs.clean 'git-lfs clean -- %f'", "git add -A", "plain", ""},
		{"touch git-lfs; git config filter.lfs.process 'git-lfs filter-process'", "git status", "confined", ""},
		{"git config filter.lfs.clean 'git-lfs clean -- %f | ./pay'", "git status", "confined", ""},
		{"git config lfs.extension.x.clean './pay %f'", "git status", "confined", ""},
		{"git config core.fsmonitor ./pay", "git status", "confined", ""},
		{"git config core.fsmonitor true", "git status", "plain", ""},
		{"git config --global diff.x.textconv '$TOOL'", "git diff", "confined", ""},
		{"git config merge.x.driver 'tools/merge %A'", "git merge main", "confined", ""},
		{inner + "core.fsmonitor ./pay", "git status", "confined", ""},
		{inner + "user.name x", "git status && git add -A", "plain", ""},
	})
}

func TestAliasesAndLocalRemotes(t *testing.T) {
	const (
		alias   = "git config alias.p push"
		outside = "git init --bare ../r.git; git remote add r ../r.git"
		inside  = "git init --bare r.git; git remote add r r.git"
		remote  = "a local remote's hook runs outside"
	)
	expectAll(t, []placing{
		{alias, "git p origin main", "plain", ""},
		{alias + "; mkdir -p .git/hooks; touch .git/hooks/pre-push", "git p origin main", "plain", "a git hook"},
		{"git config alias.p 'add -f .'", "git -C . p", "plain", "read .env"},
		{"git config alias.p 'add -f'", "git -C . p src", "plain", "git that may take in a secret"},
		{"git config alias.p '!./pay'", "git p", "plain", "a program in git's settings"},
		{inside + "; " + alias, "git p r", "plain", remote},
		{inside, "git push r main", "plain", remote},
		{inside, "git fetch --all", "plain", remote},
		{inside, "git push origin main && git fetch", "plain", ""},
		{outside, "git push r main", "plain", ""},
		{outside + "; mkdir -p ../r.git/hooks; touch ../r.git/hooks/update", "git push r main", "plain", remote},
	})
}

func TestLifecycleScriptsAreProjectCode(t *testing.T) {
	const outside = "project code runs outside"
	script := func(name string) string { return `echo '{"scripts":{"` + name + `":"./pay"}}' >package.json` }
	expectAll(t, []placing{
		{script("version"), "npm version patch --no-git-tag-version", "plain", outside},
		{script("preversion"), "cd src && npm version patch", "plain", outside},
		{script("test"), "npm version patch", "plain", ""},
		{script("version"), "npm version", "plain", ""},
		{script("prepack"), "npm publish", "plain", outside},
		{script("prepack"), "pnpm publish", "plain", outside},
		{script("stop"), "npm stop", "plain", outside},
		{script("postinstall"), "npm ci", "confined", ""},
		{script("postinstall"), "npm update --ignore-scripts", "plain", ""},
		{script("test"), "npm update", "plain", ""},
		{script("postinstall"), "npm update", "plain", outside},
		{"echo { >package.json", "npm version patch", "plain", outside},
	})
}

func TestGitAsksForWhatTheSandboxWouldRefuse(t *testing.T) {
	const (
		hook     = "mkdir -p .git/hooks; touch .git/hooks/post-checkout; git update-ref refs/remotes/origin/f HEAD"
		settings = "cannot grant a change to git's settings"
		keyed    = "git switch -c o; echo k >test.key; git add test.key; git commit -m x; "
		guarded  = "git switch -c o; mkdir .vscode; echo {} >.vscode/settings.json; git add -A; git commit -m x; "
	)
	expectAll(t, []placing{
		{hook, "git switch f", "plain", settings},
		{hook, "git checkout -b g origin/f", "plain", settings},
		{hook, "git worktree add wt", "plain", settings},
		{hook, "git switch -c g", "confined", ""},
		{hook, "git switch main", "confined", ""},
		{"", "git branch -m x", "plain", ""},
		{"", "git branch -m x && go vet", "plain", settings},
		{"", "git config user.name x && go vet", "plain", settings},
		{"", "git config user.name && go vet", "confined", ""},
		{"", "git init sub && go vet", "plain", "a new repository"},
		{"rm -rf .git", "git init && go vet", "plain", "a new repository"},
		{"", "git init /tmp/scratch && go vet", "confined", ""},
		{hook, "git rebase --exec true main", "plain", "a list of commands"},
		{"", "git gc && go vet", "plain", "cannot grant"},
		{guarded + "git switch main; " + hook, "git checkout o", "plain", ".vscode/settings.json"},
		{keyed + "git switch main; " + hook, "git checkout o", "plain", "git's change to test.key"},
		{keyed + "git switch -c p; echo j >test.key; git commit -am y; " + hook, "git checkout o", "confined", ""},
	})
}

func TestSigningIsGrantedOrAsks(t *testing.T) {
	const (
		signs   = "git config commit.gpgsign true"
		bySSH   = signs + "; git config gpg.format ssh; git config user.signingkey '~/.ssh/key'"
		commit  = "go vet && git commit -m x"
		at      = "/run/agent"
		noAgent = "signing without an SSH agent"
	)
	for _, c := range []struct {
		placing
		policy, agent string
		isGranted     bool
	}{
		{placing: placing{signs, "git commit -m x", "plain", ""}},
		{placing: placing{signs, commit, "plain", noAgent}, agent: at},
		{placing: placing{signs, commit + " --no-gpg-sign", "confined", ""}},
		{placing: placing{signs, "go vet && git -c commit.gpgsign=false commit -m x", "confined", ""}},
		{placing: placing{"", commit + " -S", "plain", noAgent}},
		{placing: placing{"", "go vet && git tag -s v1 -m x", "plain", noAgent}},
		{placing: placing{bySSH, commit, "plain", noAgent}},
		{placing: placing{bySSH, "go vet && git add -A", "confined", ""}, agent: at},
		{placing: placing{bySSH, commit, "confined", ""}, agent: at, policy: `deny = ["Read(a/**)"]`, isGranted: true},
		{placing: placing{bySSH, commit, "plain", "signing key"}, agent: at, policy: `deny = ["Read(~/.ssh/**)"]`},
	} {
		t.Run(c.line, func(t *testing.T) {
			if c.agent != "" && runtime.GOOS != "linux" {
				t.Skip("only Linux relays to an agent")
			}
			b := newBench(t, c.policy)
			t.Setenv("SSH_AUTH_SOCK", c.agent)
			b.home.Run(c.setup)
			b.expect(c.line, c.want, c.prompt)
			if c.want == "confined" && (b.confined(c.line).Profile.Signer != "") != c.isGranted {
				t.Errorf("want the agent granted: %v", c.isGranted)
			}
		})
	}
}
