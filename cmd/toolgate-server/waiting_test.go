//go:build unix

package main

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/toolgate/toolgate/internal/record/audit"
	"github.com/toolgate/toolgate/internal/team/device"
	st "github.com/toolgate/toolgate/internal/team/server/servertest"
	"github.com/toolgate/toolgate/internal/team/server/store"
	"github.com/toolgate/toolgate/internal/team/wire"
)

const asksAboutPushes = "ask = ['Bash(git push *)']\n[approval]\nremote = 'team'\n"

// joined returns a new team's admin, and a member's laptop under a policy.
func joined(t *testing.T, policy string) (st.Caller, *laptop) {
	admin := st.Redeem(t, startServer(t).signIn)
	admin.Publish(policy)
	l := newLaptop(t)
	has(t, l.run("", "team", "join", admin.Invite("dev", store.Member)), "Joined")
	return admin, l
}

func (l *laptop) inBackground(command string) <-chan string {
	done := make(chan string, 1)
	go func() { done <- l.shell(command) }()
	return done
}

func awaitEntry(t *testing.T, c st.Caller, query string) audit.Entry {
	t.Helper()
	st.Eventually(t, "an entry with "+query, func() bool { return len(c.Trail(query)) > 0 })
	return c.Trail(query)[0]
}

// The laptop's stamp says that a sync runs, though none does, and then that it has ended.
func TestLateAnswerReachesTheTrail(t *testing.T) {
	t.Parallel()
	admin, l := joined(t, asksAboutPushes)
	stamp := device.NewSeat(l.Dir+"/.local/state/toolgate/team", device.Membership{URL: admin.URL}).Dir + "/synced"
	st.Must(t, os.WriteFile(stamp, nil, 0o600))
	done := l.inBackground("git push --force origin main")
	request := admin.NextRequest()
	st.Must(t, os.Chtimes(stamp, time.Time{}, time.Now().Add(-45*time.Second)))
	admin.Do("POST /v1/approvals/"+request.ID+"/answer", st.Object{"verdict": "deny", "message": "not today"}, nil)
	has(t, <-done, denied, "not today")
	entry := awaitEntry(t, admin, "verdict=deny")
	has(t, fmt.Sprint(entry.Rule, entry.Reason), "Bash(git push *) (team policy v2:1)", "not today")
}

func TestEntriesOutlastAServerThatIsDown(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := startServer(t, "--data", data)
	admin := st.Redeem(t, server.signIn)
	l := newLaptop(t)
	has(t, l.run("", "team", "join", admin.Invite("dev", store.Member)), "Joined")
	server.stop(t)
	has(t, l.shell("ls docs"), allowed)
	time.Sleep(time.Second) // for the sync to fail
	startServer(t, "--data", data, "--listen", strings.TrimPrefix(server.url, "http://"))
	awaitEntry(t, admin, "q=docs")
}

func TestTimedOutEntryIsWhole(t *testing.T) {
	t.Parallel()
	admin, l := joined(t, asksAboutPushes+"timeout = '1s'")
	has(t, l.shell("git push --force origin main"), denied, "nobody answered")
	entry := awaitEntry(t, admin, "verdict=deny")
	has(t, fmt.Sprint(string(entry.Args), entry.Rule, entry.Warning != ""), "--force", "Bash(git push *)", "true")
}

func TestKilledHookWithdrawsItsRequest(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
		admin, l := joined(t, asksAboutPushes)
		hook := l.command(l.event("Bash", st.Object{"command": "git push origin main"}), "hook", "claude")
		hook.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
		st.Must(t, hook.Start())
		request := admin.NextRequest()
		st.Must(t, syscall.Kill(-hook.Process.Pid, signal))
		st.MustFail(t, hook.Wait(), "signal")
		admin.AwaitSettled(wire.Withdrawn)
		err := admin.Try("POST /v1/approvals/"+request.ID+"/answer", st.Object{"verdict": "allow"}, nil)
		st.MustFail(t, err, "withdrawn")
		entry := awaitEntry(t, admin, "verdict=deny&q=origin")
		has(t, entry.Agent+": "+entry.Reason, "claude: ", "interrupted")
	}
}

func TestMessageWithAnApprovalReachesTheAgent(t *testing.T) {
	t.Parallel()
	admin, l := joined(t, asksAboutPushes)
	const args = `{"command":"git push origin main"}`
	const usual = `"session_id":"s","tool_input":` + args + `,"hook_event_name":`
	for agent, c := range map[string]struct{ event, key string }{
		"claude":   {usual + `"PreToolUse","tool_name":"Bash"`, "additionalContext"},
		"codex":    {usual + `"PreToolUse","tool_name":"Bash"`, "additionalContext"},
		"gemini":   {usual + `"BeforeTool","tool_name":"run_shell_command"`, "systemMessage"},
		"cursor":   {usual + `"preToolUse","tool_name":"Shell","cursor_version":"3"`, "agent_message"},
		"copilot":  {`"sessionId":"s","toolName":"bash","toolArgs":` + args, "additionalContext"},
		"opencode": {`"input":{"tool":"bash","sessionID":"s"},"output":{"args":` + args + `}`, "note"},
	} {
		done := make(chan string, 1)
		event := fmt.Sprintf(`{"cwd":%[1]q,"directory":%[1]q,%s}`, l.Project, c.event)
		go func() { done <- l.run(event, "hook", agent) }()
		answer := st.Object{"verdict": "allow", "message": "then tag it"}
		admin.Do("POST /v1/approvals/"+admin.NextRequest().ID+"/answer", answer, nil)
		has(t, <-done, `"`+c.key+`":"The person who approved this call says: then tag it"`, "exit 0")
	}
	has(t, awaitEntry(t, admin, "verdict=allow").Reason, "then tag it")
}
