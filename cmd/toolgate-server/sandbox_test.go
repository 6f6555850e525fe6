//go:build unix

package main

import (
	"fmt"
	"os"
	"slices"
	"testing"

	st "github.com/toolgate/toolgate/internal/team/server/servertest"
	"github.com/toolgate/toolgate/internal/team/server/store"
	"github.com/toolgate/toolgate/internal/team/wire"
)

const requiresSandbox = "[sandbox]\nenabled = true\n"

func devicesOf(admin st.Caller) []store.Token {
	var listed struct {
		Tokens []store.Token `json:"tokens"`
	}
	admin.Do("GET /v1/tokens", nil, &listed)
	return slices.DeleteFunc(listed.Tokens, func(t store.Token) bool { return t.Kind != store.Device })
}

func TestRequiredSandboxCannotBeSwitchedOff(t *testing.T) {
	t.Parallel()
	admin, l := joined(t, "")
	if state := devicesOf(admin)[0].Sandbox; state != wire.SandboxWorks {
		st.Lacks(t, "a sandbox: "+state)
	}
	l.env = append(l.env, "PATH=/usr/bin:/bin", "TMPDIR="+t.TempDir())
	l.Write("canary.txt", "the canary sings")
	l.Write("project/peek.sh", "#!/bin/sh\nname=canary\ncat \"$HOME/$name.txt\"\n")
	st.Must(t, os.Chmod(l.Project+"/peek.sh", 0o700))
	ways := []string{
		"mode = 'auto_run'\n[sandbox]\nenabled = false",
		"mode = 'auto_run'\n[sandbox]\nexcept = ['Bash(./peek.sh)']",
		"mode = 'auto_run'\n[roots]\nread = ['~/canary.txt']",
		"mode = 'auto_run'\n[roots]\nwrite = ['~/canary.txt']",
		"mode = 'full_access'",
		"mode = 'trust'",
		"mode = 'ask'\nallow = ['Bash(./peek.sh)']",
	}
	for _, c := range []struct{ policy, want string }{{"", "the canary sings"}, {requiresSandbox, "sandbox refused"}} {
		admin.Publish(c.policy)
		has(t, l.run("", "team", "sync"), "exit 0")
		for _, own := range ways {
			l.Write(".config/toolgate/policy.toml", own)
			has(t, own+"\n"+l.run("", "run", "-c", "./peek.sh"), c.want)
		}
	}
	// An agent whose own prompts are off takes the same way, by its hook and then its shell prefix.
	l.Write(".config/toolgate/policy.toml", "[sandbox]\nenabled = false")
	l.Link("toolgate-shell", bin+"/toolgate")
	l.env = append(l.env, "CLAUDE_CODE_SHELL_PREFIX="+l.Dir+"/toolgate-shell", "CLAUDE_CODE_SESSION_ID=s1")
	for line, want := range map[string]string{"./peek.sh": "sandbox refused", "cat ~/canary.txt": "the canary sings"} {
		has(t, l.shell(line), allowed)
		prefix := l.command("", "eval '"+line+"' && pwd -P >| /dev/null")
		prefix.Path, prefix.Args[0] = l.Dir+"/toolgate-shell", l.Dir+"/toolgate-shell"
		said, _ := prefix.CombinedOutput()
		has(t, string(said), want)
	}

	has(t, l.run("", "team", "status"), "required by the team")
	has(t, l.run("", "team", "sync"), "exit 0")
	has(t, fmt.Sprint(awaitEntry(t, admin, "verdict=refused").Refusals), "canary.txt")
	if device := devicesOf(admin)[0]; device.Confined <= device.Unconfined {
		t.Errorf("the admin cannot see that the sandbox is in use: %+v", device)
	}
}

// This laptop's agent has no wrapper installed, so its commands cannot be confined.
func TestUnconfinableCodeGoesToTheTeam(t *testing.T) {
	t.Parallel()
	admin, l := joined(t, "")
	l.Write(".config/toolgate/policy.toml", "[sandbox]\nenabled = false")
	has(t, l.run("", "team", "sync"), "exit 0")
	if state := devicesOf(admin)[0].Sandbox; state == "" || state == wire.SandboxWorks {
		t.Errorf("the admin is told %q of a sandbox that is off", state)
	}
	has(t, l.shell("make test"), allowed)

	admin.Publish(requiresSandbox + "[approval]\nremote = 'team'")
	has(t, l.run("", "team", "sync"), "exit 0")
	has(t, l.shell("touch a.txt"), allowed)
	for verdict, want := range map[string]string{"deny": denied, "allow": allowed} {
		done := make(chan string)
		go func() {
			done <- l.run(l.event("Bash", st.Object{"command": "make test"}), "hook", "claude", "--no-sandbox")
		}()
		request := admin.NextRequest()
		has(t, request.Reason, "outside the sandbox")
		admin.Do("POST /v1/approvals/"+request.ID+"/answer", st.Object{"verdict": verdict}, nil)
		has(t, <-done, want)
	}
}
