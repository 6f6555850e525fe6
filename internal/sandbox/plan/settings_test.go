package plan

import (
	"errors"
	"testing"
)

func TestWhoMayUnconfine(t *testing.T) {
	const on, off, except = "enabled = true\n", "enabled = false\n", "except = ['Bash(go vet)']\n"
	for _, c := range []struct{ user, origin, other, want string }{
		{on, "trusted", "", "confined"},
		{off, "trusted", "", "plain"},
		{"", "trusted", off, "plain"},
		{"", "untrusted", off, "confined"},
		{on, "trusted", off, "confined"},
		{off, "untrusted", on, "confined"},
		{off, "team", "", "plain"},
		{off, "team", on, "confined"},
		{on + except, "trusted", "", "plain"},
		{on, "trusted", except, "plain"},
		{"", "untrusted", except, "confined"},
		{except, "team", "", "plain"},
		{except, "team", on, "confined"},
		{"", "team", on + except, "plain"},
	} {
		t.Run(c.user+c.origin+c.other, func(t *testing.T) {
			b := newBench(t, "[sandbox]\n"+c.user)
			b.addLayer(c.origin, "[sandbox]\n"+c.other)
			b.expect("go vet", c.want, "")
		})
	}
}

func TestWithTheSandboxOffVerdictsStand(t *testing.T) {
	b := newBench(t, "deny = ['Bash(make clean)']\n[sandbox]\nenabled = false")
	b.Check = func() error { return errors.New("no Landlock") }
	b.expect("go test ./...", "plain", "")
	b.expect("go test ./... && git push", "plain", "the sandbox is turned off")
	b.expect("make clean", "refused", "")
}

func TestAnExceptionCoversItsOwnCommand(t *testing.T) {
	b := newBench(t, `deny = ["Bash(make e2e clean)"]
[sandbox]
except = ["Bash(make e2e *)", "Bash(make up)", "Bash(git commit *)", "Bash(uv run pytest)"]`)
	b.write("Makefile", "e2e:\n\tgo test ./...\nup:\n\tdocker compose up\nunit:\n\tgo vet\n")
	b.write(".git/hooks/pre-commit", "")
	for _, c := range []struct{ line, want, prompt string }{
		{"make e2e", "plain", ""},
		{"make e2e | tail > out", "plain", ""},
		{"git commit -m x", "plain", ""},
		{"uv run pytest", "plain", ""},
		{"make unit", "confined", ""},
		{"make up", "plain", "docker compose up"},
		{"make e2e && go vet", "plain", "the sandbox cannot grant the exception Bash(make e2e *)"},
		{"make e2e $(go run .)", "plain", "project code runs outside the sandbox"},
		{"make e2e clean", "refused", ""},
	} {
		b.expect(c.line, c.want, c.prompt)
	}
}
