//go:build unix

package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/toolgate/toolgate/internal/testing/fixture"
)

// Each server leaves a child that ignores SIGTERM. Both hold a FIFO open, whose end shows that neither is left.
func TestFailingServerLeavesNoProcess(t *testing.T) {
	dir := newHome(t, "").Project
	leave := func(p *running) { _ = p.in.Close() }
	signal := func(signal os.Signal) func(*running) { return func(p *running) { _ = p.Process.Signal(signal) } }
	for name, c := range map[string]struct {
		script, timeout string
		then            func(*running)
		want            string
		status          int
	}{
		"crashes": {
			script: "read _; exit 3",
			want:   "the server fs has gone: it stopped with exit status 3",
			status: 1,
		},
		"exits":             {script: "read _; echo usage", want: `it exited; it printed \"usage\"`, status: 1},
		"closes its output": {script: "exec >&-; sleep 60", want: "closed its output", status: 1},
		"hangs": {
			script:  "sleep 60",
			timeout: "300ms",
			want:    "has not answered initialize in 300ms",
			status:  1,
		},
		"prints junk": {
			script:  "echo '<html>'; sleep 60",
			timeout: "3s",
			want:    `it printed \"<html>\", which is no message`,
			status:  1,
		},
		"is left": {script: "sleep 60", then: leave, want: "the client ended the session"},
		"is left unread": {script: "sleep 60", want: "the client ended the session", then: func(p *running) {
			p.send(fmt.Sprintf(`{"jsonrpc":"2.0","method":"note","params":%q}`, strings.Repeat("x", 1<<20)))
			leave(p)
		}},
		"proxy is stopped": {script: "sleep 60", then: signal(syscall.SIGTERM)},
		"proxy is killed":  {script: "sleep 60", then: signal(syscall.SIGKILL), status: -1},
	} {
		fifo := t.TempDir() + "/alive"
		if err := syscall.Mkfifo(fifo, 0o600); err != nil {
			t.Fatal(err)
		}
		defer background(t, name, func(t *testing.T) {
			script := `trap '' TERM; exec 3>"$0"; sleep 60 >/dev/null & ` + c.script
			p := start(t, dir, "--timeout", cmp.Or(c.timeout, "0"), "--", "sh", "-c", script, fifo)
			alive := must(os.Open(fifo))
			defer alive.Close()
			p.send(`{"jsonrpc":"2.0","id":1,"method":"initialize"}`)
			if c.then != nil {
				c.then(p)
			}
			if c.want != "" {
				p.expect(`"id":1,"error"`, c.want)
			}
			_ = p.Wait()
			if p.ProcessState.ExitCode() != c.status {
				t.Errorf("%v, want status %d", p.ProcessState, c.status)
			}
			defer time.AfterFunc(20*time.Second, func() { t.Error("a process is left") }).Stop()
			must(io.ReadAll(alive))
		})()
	}
}

func TestSessionOutlastsOneBadAnswer(t *testing.T) {
	p := start(t, newHome(t, "").Project, "--timeout", "2s", "--", "mirror-server", ".")
	p.send(say("Server started"))
	p.quiet()
	p.send(read(1, "README.md"))
	p.expect(`"got"`)
	p.send(say(`{"jsonrpc":"2.0","id":1,"result":{"cut`))
	p.expect(`"id":1,"error"`, "not valid JSON")
	p.send(read(2, "README.md"))
	p.expect(`"got"`)
	p.expect(`"id":2,"error"`, "has not answered tools/call in 2s")
	p.expect(`"got"`, "notifications/cancelled", `"requestId":2`)
	if warnings := string(must(os.ReadFile(p.stderr))); !strings.Contains(warnings, `printed "Server started"`) {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestAStrayLineFailsOnlyTheCallWhoseAnswerItHeld(t *testing.T) {
	fixture.Waits(t)
	p := mirror(t, "")
	for id := range 2 {
		p.send(read(id+1, "README.md"))
		p.expect(`"got"`)
	}
	p.send(say("Working"))
	p.send(say(`{"id":1,"result":"a line of a log"}`))
	p.send(say(`Done.{"jsonrpc":"2.0","id":2,"result":{}}`))
	p.expect(`"id":2,"error"`, "has not answered tools/call in 5s", "Done.")
	p.expect(`"got"`, "notifications/cancelled", `"requestId":2`)
	p.send(say(`{"jsonrpc":"2.0","id":1,"result":{}}`))
	p.expect(`"id":1,"result"`)
	p.quiet()
}
