//go:build unix

package released

import (
	"bufio"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	st "github.com/toolgate/toolgate/internal/team/server/servertest"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

// These tests run the programs on today's clock, so they look only at what never expires.

// user is a throwaway home, with the release's state moved into it.
type user struct {
	*fixture.Home
	t     *testing.T
	state string
}

func newUser(t *testing.T) *user {
	u := &user{Home: fixture.New(t), t: t}
	u.state = u.Dir + "/.local/state/toolgate"
	restore(t, "state", u.state, u.Dir)
	return u
}

// run returns all that toolgate prints, with the home spelled as the old one.
func (u *user) run(stdin string, args ...string) string {
	command := exec.CommandContext(u.t.Context(), bin+"/toolgate", args...)
	command.Dir = u.Project
	command.Env = []string{"HOME=" + u.Dir}
	command.Stdin = strings.NewReader(stdin)
	output, _ := command.CombinedOutput() // the status is often a verdict
	return strings.ReplaceAll(string(output), u.Dir, oldHome)
}

func (u *user) verdict(command string) any {
	return decode[st.Object](u.run("", "check", "--json", command))["verdict"]
}

// hook sends an agent's event for a shell command, and returns its entry in the log.
func (u *user) hook(agent, command string, event st.Object) string {
	event["hook_event_name"] = "PreToolUse"
	event["permission_mode"] = "bypassPermissions"
	event["tool_name"] = "Bash"
	event["tool_input"] = st.Object{"command": command}
	u.run(string(must(json.Marshal(event))), "hook", agent)
	return u.run("", "log", "--json", "-n", "1")
}

func TestLastingGrant(t *testing.T) {
	const remoteLogs = "docker compose logs db --context prod" // those of the local daemon need no grant
	u := newUser(t)
	first, _, _ := strings.Cut(u.run("", "grants", "list", "--json"), "\n")
	holds(t, first, `{"rule": "Bash(docker compose logs *)", "repo": "/home/dev/project",
		"created": "2027-01-02T11:51:24.238635974Z"}`)
	equal(t, u.verdict(remoteLogs), "allow")
	has(t, u.run("", "grants", "revoke", "Bash(docker compose logs *)"), "Revoked")
	equal(t, u.verdict(remoteLogs), "ask")
}

func TestTrust(t *testing.T) {
	u := newUser(t)
	const policy, spec = "allow = [\"Bash(make release)\"]\n", "[sitegen]\ndoes query\n"
	u.Write("project/.toolgate.toml", policy)
	u.Write("project/.toolgate/specs/sitegen.spec", spec)
	equal(t, u.verdict("make release"), "allow")
	equal(t, u.verdict("sitegen"), "allow")

	u.Write("project/.toolgate.toml", policy+"\n")
	u.Write("project/.toolgate/specs/sitegen.spec", spec+"\n")
	equal(t, u.verdict("make release"), "ask")
	equal(t, u.verdict("sitegen"), "ask")
}

func TestLog(t *testing.T) {
	u := newUser(t)
	rotated := read("testdata/state/log.jsonl.old/20270102T115124.186403470.jsonl")
	holds(t, list(u.run("", "log", "--json")), list(rotated+read("testdata/state/log.jsonl")))
	holds(t, list(u.run("", "log", "--json", "--agent", "claude", "--verdict", "deny")), `[
		{"id": "sr6wrpet7jlzms23", "step": "deny_rule", "rule": {"text": "Read(secrets/**)", "line": 2}},
		{"id": "rls7xmp455jonqxd", "step": "ceiling", "plan": true, "args": {"command": "rm -rf docs"}}]`)
	has(t, u.run("", "why", "call-2"), "cat secrets/token.txt", "deny rule Read(secrets/**)")
}

func TestUninstallRestoresTheSettings(t *testing.T) {
	u := newUser(t)
	claude := u.Dir + "/.claude/settings.json" // had no hooks
	gemini := u.Dir + "/.gemini/settings.json" // had an empty table of them, which must stay
	codex := u.Dir + "/.codex/hooks.json"      // did not exist
	restore(t, "settings/claude.installed", claude, u.Dir)
	restore(t, "settings/gemini.installed", gemini, u.Dir)
	restore(t, "settings/codex.installed", codex, u.Dir)
	t.Log(u.run("", "uninstall"))
	equal(t, read(claude), read("testdata/settings/claude.before"))
	equal(t, read(gemini), read("testdata/settings/gemini.before"))
	if _, err := os.Stat(codex); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the file that install made is left: %v", err)
	}
}

func TestSessionsKeepTheirWorkspace(t *testing.T) {
	u := newUser(t)
	for _, c := range []struct{ agent, session, workspace string }{
		{"claude", "s1", oldProject},
		{"codex", "s2", oldProject},
		{"claude", "new", oldHome + "/other"},
	} {
		entry := u.hook(c.agent, "ls", st.Object{"session_id": c.session, "cwd": u.Dir + "/other"})
		holds(t, entry, `{"session": "`+c.session+`", "workspace": "`+c.workspace+`"}`)
	}
}

func TestApprovedPatchPassesOnceMore(t *testing.T) {
	u := newUser(t)
	u.Write(".config/toolgate/policy.toml", `mode = "ask"`)
	event := st.Object{"session_id": "s2", "cwd": u.Project, "parent_tool_use_id": "call-7"}
	holds(t, u.hook("codex", "touch docs/new.md", event), `{"verdict": "allow", "step": "approver"}`)
	holds(t, u.hook("codex", "touch docs/new.md", event), `{"verdict": "ask", "step": "mode"}`)
}

func TestOldTokensReachTheServerProgram(t *testing.T) {
	u := newUser(t)
	data := t.TempDir()
	restore(t, "server/toolgate.db", data+"/toolgate.db", oldHome)
	server := exec.CommandContext(t.Context(), bin+"/toolgate-server",
		"serve", "--listen", "127.0.0.1:0", "--data", data)
	server.Env = []string{"HOME=" + u.Dir}
	server.Stderr = t.Output()
	stdout := must(server.StdoutPipe())
	st.Must(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // the context has ended it
	greeting := must(bufio.NewReader(stdout).ReadString('\n'))
	url := strings.TrimSpace(strings.TrimPrefix(greeting, "Listening on "))

	joined := u.run(secret("device"), "team", "join", url)
	has(t, joined, "Joined", "dev@example.com", "version 2", "auto_run", "example.com/acme/*")
	admin := st.NewCaller(t, url, secret("admin"))
	equal(t, len(admin.Trail("")), 3)
	admin.Publish(`max_mode = "ask"`)
	has(t, u.run("", "team", "status"), "version 3")
}
