//go:build unix

package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/go-json-experiment/json"

	st "github.com/toolgate/toolgate/internal/team/server/servertest"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

// These tests run both programs as they ship.
var bin string

func TestMain(m *testing.M) {
	var err error
	bin, err = os.MkdirTemp("", "toolgate-bin")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(bin)
	if err := fixture.Build(bin, ".", "../toolgate"); err != nil {
		panic(err)
	}
	m.Run()
}

// process is a running server.
type process struct {
	*exec.Cmd
	url, signIn string
}

func startServer(t testing.TB, args ...string) *process {
	t.Helper()
	args = append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)
	p := &process{Cmd: exec.CommandContext(t.Context(), bin+"/toolgate-server", args...)}
	p.Env = []string{"HOME=" + t.TempDir()}
	p.Stderr = t.Output()
	if _, benchmark := t.(*testing.B); benchmark {
		p.Stderr = nil
	}
	stdout, err := p.StdoutPipe()
	st.Must(t, cmp.Or(err, p.Start()))
	t.Cleanup(func() { _ = p.Wait() }) // the context has ended it
	text := make([]byte, bufio.MaxScanTokenSize)
	n, err := stdout.Read(text)
	st.Must(t, err)
	words := strings.Fields(string(text[:n]))
	p.url = words[2]
	if len(words) > 3 {
		p.signIn = words[len(words)-1]
	}
	return p
}

// stop asks the server to end, which it must do cleanly.
func (p *process) stop(t testing.TB) {
	t.Helper()
	st.Must(t, p.Process.Signal(syscall.SIGTERM))
	st.Must(t, p.Wait())
}

// laptop is a home with a checkout.
type laptop struct {
	*fixture.Home
	t   testing.TB
	env []string
}

func newLaptop(t testing.TB, env ...string) *laptop {
	l := &laptop{Home: fixture.Lay(t), t: t}
	l.env = append(env, "HOME="+l.Dir)
	// A sync in the background ends once its files are gone, but may be writing one just then.
	t.Cleanup(func() { st.Eventually(t, "the sync to end", func() bool { return os.RemoveAll(l.Dir) == nil }) })
	return l
}

func (l *laptop) command(stdin string, args ...string) *exec.Cmd {
	command := exec.CommandContext(l.t.Context(), bin+"/toolgate", args...)
	command.Dir = l.Project
	command.Env = l.env
	command.Stdin = strings.NewReader(stdin)
	return command
}

// run returns all that toolgate prints, and its exit status.
func (l *laptop) run(stdin string, args ...string) string {
	command := l.command(stdin, args...)
	output, _ := command.CombinedOutput()
	return fmt.Sprint(string(output), "exit ", command.ProcessState.ExitCode())
}

// event is what Claude Code sends before a tool runs, with its own prompts turned off.
func (l *laptop) event(tool string, input st.Object) string {
	text, _ := json.Marshal(st.Object{
		"hook_event_name": "PreToolUse",
		"session_id":      "s1",
		"cwd":             l.Project,
		"permission_mode": "bypassPermissions",
		"tool_name":       tool,
		"tool_input":      input,
	})
	return string(text)
}

func (l *laptop) shell(command string) string {
	return l.run(l.event("Bash", st.Object{"command": command}), "hook", "claude")
}

func has(t testing.TB, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Fatalf("want %q in:\n%s", want, text)
		}
	}
}

const (
	denied  = `"permissionDecision":"deny"`
	allowed = `"permissionDecision":"allow"`
	asked   = `"permissionDecision":"ask"`
)
