package policycheck

import (
	"fmt"
	"strings"
	"testing"

	"github.com/toolgate/toolgate/internal/testing/fixture"
)

func TestProblems(t *testing.T) {
	h := fixture.New(t)
	t.Chdir(h.Project)
	for _, test := range []struct{ user, workspace, want string }{
		{user: `
			allow = [
				"Bash(git push *)", "Bash(git push --force *)", "Bash(cd *)", "Bash(timeout 5 go test *)",
				"Bash(ls *.go)", "Read(.env)", "Read(./**)", "web_search",
			]
			deny = [
				"Bash(rm -rf ~)", "Bash(sudo *)", "Bash(env)", "Bash(xargs *)", "Bash(* --force)",
				"Bash(git push origin main)", "Bash(python -c print(*))",
			]`},
		{
			user: `allow = ["Bash(for f in *)", "Bash(echo $NAME)", "Bash(ls 2>/dev/null)", "Bash(ls; pwd)", "Wirte"]`,
			want: strings.Repeat("never_matches ", 5),
		},
		{`allow = ["Bash(git push origin *)"]` + "\n" + `ask = ["Bash(git push *)"]`, "", "shadowed "},
		{`deny = ["Read(secrets/**)", "Read(secrets/a)", "Read(secrets/**)"]`, "", "shadowed shadowed "},
		{`rule = [{tool = "a", decision = "deny"}, {tool = "a*", decision = "allow"}]`, "", "shadowed "},
		{
			user:      `rule = [{match = "Bash(a *)", decision = "deny"}, {match = "Bash(a b)", decision = "allow"}]`,
			workspace: `allow = ["Bash(a b)"]`,
		},
		{`deny = ["Bash(a *)"]`, `allow = ["Bash(a b)"]`, "shadowed "},
		{`allow = ["Bash(a b)"]`, `deny = ["Bash(a *)"]`, ""},
		{
			user: "default = 'allow'\nallow = ['Bash(python *)']\ndeny = ['Bash(ruby *)']\nroots.read = ['~', '~/ref']",
			want: strings.Repeat("too_wide ", 3),
		},
	} {
		h.Write("user.toml", test.user)
		h.Write("project/.toolgate.toml", test.workspace)
		var r Result
		err := r.Here(t.Context(), h.Dir+"/user.toml")
		got := ""
		for _, problem := range r.Problems {
			got += string(problem.Kind) + " "
		}
		if err != nil || got != test.want {
			t.Errorf("%s\ngave %+v, %v; want %q", test.user, r.Problems, err, test.want)
		}
	}
}

func TestCases(t *testing.T) {
	h := fixture.New(t)
	h.Write("project/src/.toolgate.toml", `mode = "auto_edit"
allow = ["Bash(tracker show *)"]
deny = ["Edit(./main.go)", "tracker(force:true)"]
test = [
  {command = "tracker show 1", expect = "allow"},
  {command = "touch a", mode = "read_only", expect = "deny"},
  {command = "touch a", expect = "allow"},
  {command = "touch src/main.go", cwd = "..", expect = "deny"},
  {tool = "Write", input = {file_path = "main.go"}, expect = "deny"},
  {tool = "tracker", input = {force = true, ids = [1, 2]}, expect = "deny"},
  {name = "wrong", command = "git push", expect = "allow"},
  {name = "malformed", tool = "Read", input = {file = "a"}, expect = "deny"},
]`)
	var r Result
	err := r.File(t.Context(), h.Project+"/src/.toolgate.toml")
	got := ""
	for _, f := range r.Failures {
		got += fmt.Sprint(f.Name, ":", f.Line, ":", f.Got, " ")
	}
	if err != nil || r.Tests != 8 || got != "wrong:11:ask malformed:12:deny " {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestBadCasesAreRefused(t *testing.T) {
	h := fixture.New(t)
	for text, want := range map[string]string{
		"[[test]]\ncommand = 'ls'":                                  "p.toml:1: the test expects nothing",
		"[[test]]\nexpect = 'ask'":                                  "either a command, or a tool",
		"[[test]]\ntool = 'a'\ninput = 'b'":                         "p.toml:3: input must be a table",
		"[[rule]]\nmatch = 'Bash(a)'\ntool = 'a'\ndecision = 'ask'": "either match, or tool and path",
		"[[rule]]\nmatch = ''\ndecision = 'allow'":                  "it names no tool",
	} {
		h.Write("p.toml", text)
		if err := new(Result).File(t.Context(), h.Dir+"/p.toml"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v; want %q", text, err, want)
		}
	}
}
