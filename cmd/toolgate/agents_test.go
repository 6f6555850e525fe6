//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/toolgate/toolgate/internal/sandbox"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

// TestAgentScripts runs testdata/agents, in which $WORK is the home and no real agent is on the path.
func TestAgentScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/agents",
		Setup: func(env *testscript.Env) error {
			own, _, _ := strings.Cut(env.Getenv("PATH"), ":")
			env.Setenv("PATH", own)
			env.Setenv("HOME", env.WorkDir)
			env.Values[skipKey{}] = env.T()
			env.Cd = env.WorkDir + "/project"
			return os.MkdirAll(env.Cd, 0o700)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": status, "person": person, "types": types, "code": code,
		},
	})
}

// person runs a program on a terminal as an orphan, since the tests themselves may run beneath an agent.
// Its output, and then "status N", go to stdout.
func person(ts *testscript.TestScript, _ bool, args []string) {
	screen := startOrphan(ts, args)
	defer screen.Close()
	_, _ = io.Copy(ts.Stdout(), screen) // it ends with an error when the terminal closes
}

// types is person, with lines typed ahead: "types 'first|second' toolgate …".
func types(ts *testscript.TestScript, _ bool, args []string) {
	screen := startOrphan(ts, args[1:])
	defer screen.Close()
	_, err := screen.WriteString(strings.ReplaceAll(args[0], "|", "\n") + "\n")
	ts.Check(err)
	_, _ = io.Copy(ts.Stdout(), screen)
}

// startOrphan starts a program on a new terminal, and returns the other end.
func startOrphan(ts *testscript.TestScript, args []string) *os.File {
	if sandbox.Inside() {
		ts.Value(skipKey{}).(testscript.T).Skip("confined code cannot pass for a person")
	}
	screen, terminal, err := pty.Open()
	ts.Check(err)
	held, release, err := os.Pipe()
	ts.Check(err)
	const orphan = `(read -r _ <&3; "$@" <&1 2>&1; echo "status $?") &`
	parent := exec.Command("/bin/sh", append([]string{"-c", orphan, "sh"}, args...)...)
	parent.Dir = ts.MkAbs(".")
	parent.Env = []string{"HOME=" + ts.Getenv("HOME"), "PATH=" + ts.Getenv("PATH"), "NO_COLOR=1"}
	parent.Stdout = terminal
	parent.ExtraFiles = []*os.File{held}
	parent.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	ts.Check(parent.Run())
	for _, file := range []*os.File{terminal, held, release} {
		ts.Check(file.Close())
	}
	return screen
}

// code sets $CODE from the hook's last answer.
func code(ts *testscript.TestScript, _ bool, _ []string) {
	found := regexp.MustCompile(`toolgate approve (\w+)`).FindStringSubmatch(ts.ReadFile("stdout"))
	if found == nil {
		ts.Fatalf("the answer has no code")
	}
	ts.Setenv("CODE", found[1])
}

func TestHookKeepsItsDeadline(t *testing.T) {
	fixture.Slow(t, "it waits for the deadline")
	t.Parallel()
	hook := exec.CommandContext(t.Context(), "toolgate", "hook", "claude")
	if _, err := hook.StdinPipe(); err != nil { // which stays open
		t.Fatal(err)
	}
	output, _ := hook.CombinedOutput()
	if hook.ProcessState.ExitCode() != 2 || !strings.Contains(string(output), "no verdict within") {
		t.Errorf("%v: %s", hook.ProcessState, output)
	}
}
