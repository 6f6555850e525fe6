//go:build unix

package main

import (
	"maps"
	"strings"
	"testing"

	"github.com/toolgate/toolgate/internal/team/server/preview"
	st "github.com/toolgate/toolgate/internal/team/server/servertest"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
)

var dailyCalls = []string{
	"ls", "ls -R", "cat README.md", "cd src && cat ../secrets/token.txt | wc -l", "head secrets/*.txt", "cat */*",
	"rg token", "rg main src", "grep -r token .", "tar czf a.tgz .", "cp -r . ../copy", "cp -r docs build/docs",
	"find . -name '*.txt'", "find . -type f -exec cat {} +", "zip -r a.zip .", "diff -r . ../other", "du -sh .",
	"git status", "git diff", "git log -p", "git grep token", "git show HEAD", "git add -A", "git stash",
	"git checkout .", "git archive HEAD", "git push origin main",
	"make test", "make leak", "npm test", "go test ./...", "gofmt -w .", "npx prettier --write .",
	"python3 -c 'print(1)'", "pytest secrets/token.txt", "cd src && mytool --in=../secrets", "mytool sec*/*",
	"mytool -I./secrets",
	"touch src/new.go", "sed -i s/a/b/ src/main.go", "rm -rf build", "rm -rf docs", "mv docs manual",
	"cat ~/other/file.txt", "touch ~/other/new.txt", "grep -r project ~/other", "curl https://example.com",
}

// verdicts makes the calls through the hook, and returns what the device has recorded of each.
func (l *laptop) verdicts(admin st.Caller, calls []string) map[string]policy.Verdict {
	has(l.t, l.run("", "team", "sync"), "exit 0")
	for _, call := range calls {
		l.shell(call)
	}
	has(l.t, l.run("", "team", "sync"), "exit 0")
	st.Eventually(l.t, "the upload", func() bool { return len(admin.Trail(""))%len(calls) == 0 })
	found := map[string]policy.Verdict{}
	for i, entry := range admin.Trail("")[:len(calls)] {
		found[calls[len(calls)-1-i]] = entry.Verdict
	}
	return found
}

// Each change on the device must be foretold, and each that is foretold for sure must happen.
func TestPreviewAgreesWithTheDevice(t *testing.T) {
	type version struct{ text, repository string }
	const secrets = "deny = ['Read(secrets/**)']"
	for name, c := range map[string]struct {
		own           string
		before, after version
		mayChange     []string
	}{
		"a read rule": {
			after:     version{text: secrets},
			mayChange: []string{"rg token", "tar czf a.tgz .", "cp -r . ../copy", "pytest secrets/token.txt"},
		},
		"a read rule less": {before: version{text: secrets}},
		"edit rules":       {after: version{text: "ask = ['Edit(src/**)']\ndeny = ['Edit(*.md)']"}},
		"rules with ~":     {after: version{text: "deny = ['Read(~/other/**)', 'Bash(touch ~/other/*)']"}},
		"command rules":    {after: version{text: "ask = ['Bash(go test *)']\ndeny = ['Bash(git push *)']"}},
		"a ceiling":        {after: version{text: "max_mode = 'auto_edit'"}},
		"an allow rule":    {own: "mode = 'ask'", after: version{text: "allow = ['Bash(make *)', 'Edit(src/**)']"}},
		"a member's allow": {
			own:   "mode = 'ask'\nallow = ['Bash(make *)', 'Bash(git *)']",
			after: version{text: "max_mode = 'ask'"},
		},
		"a member's deny": {
			own:   "deny = ['Bash(make *)']",
			after: version{text: "ask = ['Bash(make *)', 'Bash(ls *)']"},
		},
		"a root":           {own: "mode = 'auto_edit'", after: version{text: "[roots]\nwrite = ['~/other']"}},
		"a mode less":      {before: version{text: "mode = 'ask'"}},
		"the sandbox":      {after: version{text: requiresSandbox}},
		"other repository": {after: version{repository: "github.com/acme/*"}},
		"its repository":   {after: version{"deny = ['Bash(ls *)']", "github.com/owner/project"}},
		"its repository too": {
			before: version{repository: "github.com/acme/*"},
			after:  version{repository: "github.com/*"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			if c.mayChange == nil {
				fixture.Slow(t, "it makes many calls")
			}
			t.Parallel()
			admin, l := joined(t, "")
			l.Write("project/Makefile", "test:\n\tgo test ./...\nleak:\n\tcat secrets/token.txt\n")
			l.Write("project/secrets/token.txt", "token t3\n")
			l.Write(".config/toolgate/policy.toml", "undo.enabled = false\n"+c.own)
			admin.Publish(c.before.text, strings.Fields(c.before.repository)...)
			before := l.verdicts(admin, dailyCalls)
			var found preview.Result
			draft := st.Object{"text": c.after.text, "repositories": strings.Fields(c.after.repository)}
			admin.Do("POST /v1/policy/preview", draft, &found)
			admin.Do("PUT /v1/policy", draft, nil)
			after := l.verdicts(admin, dailyCalls)
			if maps.Equal(before, after) {
				t.Error("the draft changes nothing")
			}

			listed := map[string]bool{}
			for _, flip := range found.Flips {
				listed[flip.Call] = true
				mayEndOtherwise := strings.Contains(flip.Why, "; but ")
				if flip.Before != before[flip.Call] || *flip.After != after[flip.Call] && !mayEndOtherwise {
					t.Errorf("%s: foretold %v to %v, and it went from %v to %v",
						flip.Call, flip.Before, flip.After, before[flip.Call], after[flip.Call])
				}
			}
			unsure := map[string]bool{}
			for _, doubt := range found.MayChange {
				unsure[doubt.Call] = true
			}
			for _, call := range dailyCalls {
				if before[call] != after[call] && !listed[call] && !unsure[call] {
					t.Errorf("%s went from %v to %v unannounced", call, before[call], after[call])
				}
			}
			for _, call := range c.mayChange {
				if !unsure[call] || after[call] != policy.Deny {
					t.Errorf("%s should be listed as may change, and then be denied", call)
				}
			}
			if c.mayChange != nil && (unsure["rg main src"] || unsure["cat README.md"] || unsure["go test ./..."]) {
				t.Errorf("calls that cannot reach the files are in doubt: %v", unsure)
			}
			t.Logf("%d sure, %d in doubt", found.Flipped, found.Unsure)
		})
	}
}
