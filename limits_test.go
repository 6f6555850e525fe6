package toolgate_test

import (
	"context"
	"fmt"
	"os/exec"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/internal/verdict/inspect"
	"github.com/toolgate/toolgate/policy"
)

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestLimits(t *testing.T) {
	fixture.SlowOnWindows(t)
	config := toolgate.Config{Workspace: fixture.New(t).Project, Mode: policy.ModeFullAccess}
	nested := func(open, end string, n int) string {
		return strings.Repeat(open, n) + "ls" + strings.Repeat(end, n)
	}
	for _, c := range []struct {
		call   string
		want   toolgate.Verdict
		reason string
	}{
		{"echo " + strings.Repeat("a", 1<<20), toolgate.Deny, "1 MiB"},
		{`@Write {"file_path": "a", "content": "` + strings.Repeat("a", 64<<20) + `"}`, toolgate.Deny, "64 MiB"},
		{nested("echo $(", ")", 60), toolgate.Allow, ""},
		{nested("echo $(", ")", 65), toolgate.Deny, "limit of 64"},
		{nested("( ", " )", 200_000), toolgate.Deny, "limit of 64"},
		{nested("if true; then ", "; fi", 65), toolgate.Deny, "limit of 64"},
		{nested("env ", "", 100), toolgate.Deny, "limit of 64"},
		{"echo $((" + nested("(", ")", 100) + "))", toolgate.Deny, "limit of 64"},
		{":(){ :|:& };:", toolgate.Deny, "limit of 64"},
		{`@mcp__a__b {"a": ` + strings.Repeat("[", 100) + strings.Repeat("]", 100) + "}", toolgate.Deny, "limit of 64"},
		{strings.Repeat("ls && ", 20_000) + "ls", toolgate.Allow, ""},
		{strings.Repeat("ls;", 300_000), toolgate.Deny, "limit of 150,000"},
		{"echo '" + strings.Repeat(";", 150_001) + "'", toolgate.Deny, "limit of 150,000"},
		{nested("env ", "", 200_000), toolgate.Deny, "limit of 50,000"},
		{"sh -c '" + strings.Repeat("a=1;", 60_000) + "'", toolgate.Deny, "limit of 50,000"},
		{"cat >a <<'E'\n" + strings.Repeat("a line of f(text);\n", 45_000) + "E", toolgate.Allow, ""},
		{"cat" + strings.Repeat(" a{1..9999}", 5), toolgate.Ask, "too large to follow"},
		{`@mcp__a__b {"a": [` + strings.Repeat("1,", 1_000_000) + "1]}", toolgate.Deny, "limit of 1,000,000"},
		{`@mcp__a__b {` + numbered(`"%d": 1,`, 10_000) + `"a": 1}`, toolgate.Deny, "limit of 10,000"},
		{`@read_many_files {"paths": [` + numbered(`"%d",`, 10_000) + `"a"]}`, toolgate.Deny, "limit of 10,000"},
		{`@apply_patch {"input": "` + numbered(`*** Add File: %d\n`, 10_001) + `"}`, toolgate.Deny, "limit of 10,000"},
		{`@Read {"file_path": "` + strings.Repeat("a/", 1<<20) + `"}`, toolgate.Deny, "1 MiB"},
		{`@WebFetch {"url": "https://a.example/` + strings.Repeat("a", 1<<20) + `"}`, toolgate.Deny, "1 MiB"},
		{`@Grep {"pattern": "` + strings.Repeat("a", 7<<20) + `"}`, toolgate.Deny, "1 MiB"},
		{`@Bash {"command": "echo ` + strings.Repeat(`\u0061`, 1<<20-5) + `"}`, toolgate.Allow, ""},
		{`@mcp__a__b {"` + strings.Repeat("a", 1<<20) + `": 1}`, toolgate.Deny, "1 MiB"},
		{`@apply_patch {"input": "*** Add File: ` + strings.Repeat("a", 1<<20+1) + `"}`, toolgate.Deny, "1 MiB"},
		{`@apply_patch {"input": "*** Add File: a` + strings.Repeat(`\n+a`, 3<<20) + `"}`, toolgate.Allow, ""},
		{`@mcp__a__b {"path": "` + strings.Repeat("a/../", 1<<18) + `.env"}`, toolgate.Deny, "1 MiB"},
		{`@mcp__a__b {"text": "` + strings.Repeat("a", 2<<20) + `"}`, toolgate.Allow, ""},
		{nested("for i in {1..100}; do ", "; done", 8), toolgate.Ask, "too large to follow"},
		{"a=aaaaaaaa;" + strings.Repeat("a=$a$a;", 100) + "git clean -f", toolgate.Ask, ""},
	} {
		if d := wantVerdict(t, config, c.call, c.want); !strings.Contains(d.Reason, c.reason) {
			t.Errorf("%.40s: the reason %q lacks %q", c.call, d.Reason, c.reason)
		}
	}
}

func TestAReasonIsShortEnoughToRead(t *testing.T) {
	config := toolgate.Config{Workspace: fixture.New(t).Project}
	long := strings.Repeat("é", 100_000)
	for _, call := range []string{
		long, "cat ~/" + long, "ls --" + long, "rm -rf src/" + long, "curl example.com/" + long,
		`@Agent {"subagent_type": "` + long + `"}`,
	} {
		d := wantVerdict(t, config, call, toolgate.Ask)
		if shown := d.Reason + d.Warning; len(shown) > 1500 || !utf8.ValidString(shown) {
			t.Errorf("%.20s: the reason and warning take %d bytes: %.200s", call, len(shown), shown)
		}
	}
}

func TestNothingHangs(t *testing.T) {
	home := fixture.New(t)
	home.Link("project/loop", "loop")
	home.Link("project/src/up", "..")
	for _, name := range []string{"src/pipe.pem", "src/.gitignore", "run.sh", "fifo.toml"} {
		if err := exec.CommandContext(t.Context(), "mkfifo", home.Project+"/"+name).Run(); err != nil {
			t.Skip("needs mkfifo:", err)
		}
	}
	config := toolgate.Config{Workspace: home.Project, Mode: policy.ModeFullAccess}
	for command, want := range map[string]toolgate.Verdict{
		"cat loop":                       toolgate.Ask,
		"cd loop && ls":                  toolgate.Ask,
		`@Write {"file_path": "loop/x"}`: toolgate.Ask,
		"rg x src":                       toolgate.Ask,
		"grep -R zzz docs":               toolgate.Allow,
		"find -L src":                    toolgate.Ask,
		"./run.sh":                       toolgate.Allow,
	} {
		wantVerdict(t, config, command, want)
	}
	wantVerdict(t, toolgate.UserConfig(home.Project, home.Project, home.Project+"/fifo.toml"), "ls", toolgate.Deny)
}

func TestCancelledContextDenies(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	engine := newEngine(t, toolgate.Config{Workspace: t.TempDir()})
	if d := engine.Evaluate(ctx, toolgate.ShellCall("ls")); d.Verdict != toolgate.Deny {
		t.Error(d.Verdict)
	}
}

// The budget is the call's, so many walks of one tree stand for one of a large tree.
func TestOnlySearchesWithinTheRootsMayBeLong(t *testing.T) {
	fixture.SlowOnWindows(t)
	home := fixture.New(t)
	for i := range 500 {
		home.Write(fmt.Sprint("project/many/", i), "")
	}
	home.Write("project/last/server.key", "x")
	config := toolgate.Config{Workspace: home.Project, Mode: policy.ModeAutoRun}
	many := strings.Repeat(" many", 420)
	wantVerdict(t, config, "grep -r x"+many, toolgate.Allow)
	for command, reason := range map[string]string{
		"grep -r x" + many + " last": "server.key",
		"chmod -R u+w" + many:        "too many files",
	} {
		if d := wantVerdict(t, config, command, toolgate.Ask); !strings.Contains(d.Reason, reason) {
			t.Errorf("%.20s: %s", command, d.Reason)
		}
	}
}

func TestAFrozenEngineJudgesSearchesAlike(t *testing.T) {
	fixture.SlowOnWindows(t)
	home := fixture.New(t).WithLinks()
	home.Write("project/deps/a/b/plain.txt", "x")
	home.Write("project/deps/c/d/server.key", "x")
	home.Write("project/docs/e/f/draft.txt", "x")
	layer, _ := policy.Lists(nil, nil, []string{"Read(draft.txt)"})
	config := toolgate.Config{Workspace: home.Project, Mode: policy.ModeAutoRun, Policy: policy.New(layer)}
	plain, frozen := newEngine(t, config), newEngine(t, config)
	inspect.Freeze(frozen, paths.Local.Frozen())
	for _, command := range []string{
		"grep -r x deps", "grep -r x deps/a", "grep -r x docs", "grep -r x .", "grep -R x .", "rg x", "tar cf /tmp/a .",
		"grep -r --exclude-dir=d x deps", "grep -r zzz deps", "cp .env deps/a/b/id.key; grep -r x deps/a",
	} {
		want := plain.Evaluate(t.Context(), toolgate.ShellCall(command))
		got := frozen.Evaluate(t.Context(), toolgate.ShellCall(command))
		if got.Verdict != want.Verdict || !reflect.DeepEqual(got.Parts, want.Parts) {
			t.Errorf("%s: %s, want %s", command, got.Reason, want.Reason)
		}
	}
}
