package toolgate_test

import (
	"strings"
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

func TestPromptText(t *testing.T) {
	home := fixture.New(t).WithLinks()
	engine := newEngine(t, toolgate.Config{Workspace: home.Project, Policy: denying(t, "Read(secrets/**)")})
	write := func(name string) toolgate.Call {
		return rawCall("Write", `{"content":"new\n","file_path":"`+name+`"}`)
	}
	const hidden = " exists; its present contents are not shown)"
	for _, c := range []struct {
		call             toolgate.Call
		summary, preview string
	}{
		{toolgate.ShellCall("ls && npm test"), "Bash: npm test", "ls && npm test"},
		{toolgate.Call{Tool: "job", Command: "npm test", Summary: "Run the tests"}, "Run the tests", "npm test\n"},
		{write("README.md"), "Write: README.md", "@@\n-# Project\n+new\n"},
		{write(".env"), "Write: .env", "@@\n+new\n(.env" + hidden},
		{write("notes.txt"), "Write: notes.txt", "@@\n+new\n(notes.txt" + hidden},
		{write("secrets/token.txt"), "Write: secrets/token.txt", "@@\n+new\n(secrets/token.txt" + hidden},
	} {
		if p := promptFor(t, engine, c.call); p.Summary != c.summary || !strings.HasSuffix(p.Preview, c.preview) {
			t.Errorf("%s: got %q, %q", c.call.Args, p.Summary, p.Preview)
		}
	}
}
