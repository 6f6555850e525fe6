//go:build unix

package terminal_test

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/terminal"
)

const question = "Allow? "

// console is a real pseudo-terminal, with the test as the person at it.
type console struct {
	t         *testing.T
	keys, tty *os.File

	mutex sync.Mutex
	shown strings.Builder
}

func newConsole(t *testing.T) *console {
	t.Helper()
	keys, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	c := &console{t: t, keys: keys, tty: tty}
	before := c.settings()
	go func() { _, _ = io.Copy(c, keys) }()
	t.Cleanup(func() {
		if c.settings() != before {
			t.Error("the terminal's settings were not restored")
		}
		tty.Close()
		keys.Close()
	})
	return c
}

func (c *console) settings() term.State {
	state, err := term.GetState(int(c.tty.Fd()))
	if err != nil {
		c.t.Fatal(err)
	}
	return *state
}

func (c *console) Write(text []byte) (int, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.shown.Write(text)
}

func (c *console) screen() string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.shown.String()
}

func (c *console) waitFor(text string) {
	c.t.Helper()
	for deadline := time.Now().Add(time.Minute); !strings.Contains(c.screen(), text); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			c.t.Fatalf("the screen never showed %q:\n%s", text, c.screen())
		}
	}
}

func (c *console) press(keys string) {
	c.t.Helper()
	if _, err := c.keys.WriteString(keys); err != nil {
		c.t.Fatal(err)
	}
}

// start runs a function beside the person, and returns one that waits for its result.
func start[T any](run func() (T, error)) func() (T, error) {
	var value T
	var err error
	var running sync.WaitGroup
	running.Go(func() { value, err = run() })
	return func() (T, error) { running.Wait(); return value, err }
}

func (c *console) ask(prompt toolgate.Prompt) func() (toolgate.Answer, error) {
	c.t.Helper()
	result := start(func() (toolgate.Answer, error) { return terminal.New(c.tty, c.tty).Approve(c.t.Context(), prompt) })
	c.waitFor(question)
	return result
}

func (c *console) engine(config toolgate.Config) *toolgate.Engine {
	c.t.Helper()
	config.Approver = terminal.New(c.tty, c.tty)
	engine, err := toolgate.New(config)
	if err != nil {
		c.t.Fatal(err)
	}
	return engine
}

var everyChoice = toolgate.Prompt{Choices: []toolgate.Choice{toolgate.Once, toolgate.ForSession, toolgate.AllEdits, toolgate.Always, toolgate.Refuse}}

func TestKeys(t *testing.T) {
	for key, want := range map[string]toolgate.Choice{
		"y": toolgate.Once, "y\r": toolgate.Once, "s": toolgate.ForSession, "e": toolgate.AllEdits, "a": toolgate.Always,
		"n": toolgate.Refuse, "\x1b": toolgate.Refuse, "\x04": toolgate.Refuse,
	} {
		c := newConsole(t)
		result := c.ask(everyChoice)
		c.press(key)
		if answer, err := result(); err != nil || answer.Choice != want || answer.By != "terminal" {
			t.Errorf("%q: got %+v, %v; want %s", key, answer, err, want)
		}
	}
}

func TestKeysThatAreNoAnswer(t *testing.T) {
	for name, keys := range map[string]struct{ before, after string }{
		"a line typed ahead":    {before: "y\n"},
		"a key typed ahead":     {before: "y"},
		"enter":                 {after: "\r"},
		"a choice not on offer": {after: "a"},
		"an arrow":              {after: "\x1b[A"},
		"pasted text":           {after: "yes, sure"},
	} {
		t.Run(name, func(t *testing.T) {
			c := newConsole(t)
			c.press(keys.before)
			c.waitFor(strings.TrimSpace(keys.before)) // its echo
			result := c.ask(toolgate.Prompt{Choices: []toolgate.Choice{toolgate.Once, toolgate.Refuse}})
			c.press(keys.after)
			// After a paste the keyboard must rest, so the person may have to try again.
			for !strings.Contains(c.screen(), question+"deny") && !strings.Contains(c.screen(), question+"al") {
				time.Sleep(500 * time.Millisecond)
				c.press("n")
				time.Sleep(50 * time.Millisecond)
			}
			if answer, err := result(); err != nil || answer.Choice != toolgate.Refuse {
				t.Errorf("got %+v, %v", answer, err)
			}
		})
	}
}

func TestMessageForTheModel(t *testing.T) {
	c := newConsole(t)
	result := c.ask(everyChoice)
	c.press("m")
	c.waitFor("Tell the model: ")
	c.press("use pnpx\x7fm\r")
	if answer, err := result(); err != nil || answer.Choice != toolgate.Refuse || answer.Message != "use pnpm" {
		t.Errorf("got %+v, %v", answer, err)
	}
}

func TestShowsTheDiffAndTheRule(t *testing.T) {
	home, c := fixture.New(t), newConsole(t)
	engine := c.engine(toolgate.Config{Workspace: home.Project, GrantsFile: home.Dir + "/grants.json"})
	call := toolgate.Call{Tool: "Edit", Args: []byte(`{"file_path":"docs/guide.md","old_string":"Guide","new_string":"Manual"}`)}
	result := start(func() (toolgate.Decision, error) { return engine.Authorize(t.Context(), call) })
	for _, text := range []string{"-# Guide", "+# Manual", "always allow in this repository", "Edit(docs/**)", question} {
		c.waitFor(text)
	}
	c.press("a")
	if decision, err := result(); err != nil || decision.Verdict != toolgate.Allow || engine.Evaluate(t.Context(), call).Verdict != toolgate.Allow {
		t.Errorf("got %s, %v; want it allowed, now and later", decision.Reason, err)
	}
}

func TestCancelLeavesTheTerminalAlone(t *testing.T) {
	c := newConsole(t)
	before, engine := c.settings(), c.engine(toolgate.Config{Workspace: fixture.New(t).Project})
	ctx, cancel := context.WithCancel(t.Context())
	result := start(func() (toolgate.Decision, error) {
		return engine.Authorize(ctx, toolgate.ShellCall("git reset --hard"))
	})
	c.waitFor("Warning: discards uncommitted work")
	c.waitFor(question)
	cancel()
	if decision, err := result(); decision.Verdict != toolgate.Deny || !errors.Is(err, context.Canceled) || c.settings() != before {
		t.Fatalf("got %s, %v; want a denial, with the terminal restored by then", decision.Verdict, err)
	}
	c.press("yours\n")
	c.waitFor("yours")
	line := make([]byte, 16)
	if n, err := c.tty.Read(line); string(line[:n]) != "yours\n" {
		t.Errorf("the host read %q, %v", line[:n], err)
	}
}

func TestCtrlCInterrupts(t *testing.T) {
	interrupted, stop := signal.NotifyContext(t.Context(), os.Interrupt)
	defer stop()
	c := newConsole(t)
	result := c.ask(everyChoice)
	c.press("\x03")
	if _, err := result(); !errors.Is(err, terminal.ErrInterrupted) {
		t.Fatalf("got %v", err)
	}
	<-interrupted.Done()
}

func TestAgentTextStaysText(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	const text = "a\x1b[2K\rb\u202e\u009b\nAllow?"
	c, prompt := newConsole(t), everyChoice
	prompt.Summary, prompt.Preview, prompt.Call.Dir, prompt.Rules = text, text, text, []string{text}
	prompt.Decision.Reason, prompt.Decision.Warning = text, text
	result := start(func() (toolgate.Answer, error) { return terminal.New(c.tty, c.tty).Approve(t.Context(), prompt) })
	c.waitFor("\n" + question)
	c.press("n")
	_, _ = result()
	screen := strings.ReplaceAll(c.screen(), "\r\n", "\n")
	if strings.ContainsAny(screen, "\x1b\r\u202e\u009b") || strings.Count(screen, "\nAllow?") != 1 || !strings.Contains(screen, `a\x1b[2K\rb\u202e`) {
		t.Errorf("the screen shows %q", screen)
	}
}

func TestLongPreviewIsFolded(t *testing.T) {
	c, prompt := newConsole(t), everyChoice
	prompt.Preview = "the start" + strings.Repeat("\n", 100) + "the end"
	result := c.ask(prompt)
	if screen := c.screen(); !strings.Contains(screen, "the start") || strings.Contains(screen, "the end") || !strings.Contains(screen, "not shown") {
		t.Errorf("the screen shows %q", screen)
	}
	c.press("v")
	c.waitFor("the end")
	c.press("y")
	if answer, err := result(); err != nil || answer.Choice != toolgate.Once {
		t.Errorf("got %+v, %v", answer, err)
	}
}

func TestPipeCannotAnswer(t *testing.T) {
	in, keys, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer in.Close()
	_, _ = keys.WriteString("y")
	keys.Close()
	if answer, err := terminal.New(in, io.Discard).Approve(t.Context(), everyChoice); err == nil || answer.Choice != "" {
		t.Errorf("got %+v, %v", answer, err)
	}
}
