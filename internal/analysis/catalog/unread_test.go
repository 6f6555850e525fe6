package catalog

import (
	"strings"
	"testing"

	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
)

func TestRolesThatNothingReads(t *testing.T) {
	tests := []struct {
		lines, args string
		unread      role.Role
		fault       string
	}{
		{"stdin <copy>", "", role.Copy, "<copy> does nothing for standard input"},
		{"operands <repo>", "a/b", role.Repo, `<repo> does nothing without "does forge"`},
		{"flags -o=<to>", "-o a", role.To, "<to> does nothing without a source"},
		{"also <to-dir> out", "", role.ToDir, "<to-dir> does nothing without a source"},
		{"flags -b=<suffix>;operands <write>", "-b x a", role.Suffix, "<suffix> does nothing without an <edit>"},
		{"flags -I=<placeholder>;operands <command>", "-I x ls", role.Placeholder, `without "style feeds"`},
		{"operands <base> <read>", "a b", role.Base, "<base> does nothing except as a flag's value"},
		{"flags -x=<options>", "-x -a", role.None, "<options> needs the section [@-x]"},
		// A pattern only narrows a search, so it is harmless without one.
		{"operands <pattern> <read>", "a b", role.None, "<pattern> does nothing without a <search>"},
		{"operands <copy>... <to>", "a", role.None, ""},
		{"does network;operands <repo>", "a/b", role.None, ""},
		{"globals -R=<repo>;[tool view];does forge", "view -R a/b", role.None, ""},
		{"globals -R=<repo>;[tool view];does forge", "-R a/b", role.Repo, ""},
	}
	for _, test := range tests {
		lines := strings.ReplaceAll(test.lines, ";", "\n")
		if got := apply(t, lines, test.args).Unread; got != test.unread {
			t.Errorf("%s with %q: <%s> is unread, want <%s>", test.lines, test.args, got, test.unread)
		}
		_, err := toolSpec(t, lines).Check()
		if (err == nil) != (test.fault == "") || err != nil && !strings.Contains(err.Error(), test.fault) {
			t.Errorf("%s: got %v, want %q", test.lines, err, test.fault)
		}
	}
}

func TestChoicesGoOnInTheNextLine(t *testing.T) {
	const lines = "operands <value>\nwhen $1=a|\n  b: does run\n"
	if got := apply(t, lines, "b").Actions[0].Effect; got != DoesRun {
		t.Errorf("got %s, want run", got)
	}
	if _, err := toolSpec(t, "when $1=a|").Check(); err == nil {
		t.Error("a line without an end is accepted")
	}
}
