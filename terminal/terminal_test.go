//go:build unix

package terminal_test

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"strings"
	"testing"
	"time"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/terminal"
)

const (
	ctrlC = string(rune(3))
	ctrlD = string(rune(4))
)

var everyChoice = toolgate.Prompt{
	Choices: []toolgate.Choice{toolgate.Once, toolgate.ForSession, toolgate.AllEdits, toolgate.Always, toolgate.Refuse},
}

func TestKeys(t *testing.T) {
	for key, want := range map[string]toolgate.Choice{
		"y":    toolgate.Once,
		"y\r":  toolgate.Once,
		"s":    toolgate.ForSession,
		"e":    toolgate.AllEdits,
		"a":    toolgate.Always,
		"n":    toolgate.Refuse,
		"\x1b": toolgate.Refuse,
		ctrlD:  toolgate.Refuse,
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
			for !c.shows(question+"deny") && !c.shows(question+"al") {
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
	home := fixture.New(t)
	c := newConsole(t)
	engine := c.engine(toolgate.Config{Workspace: home.Project, GrantsFile: home.Dir + "/grants.json"})
	const edit = `{"file_path":"docs/guide.md","old_string":"Guide","new_string":"Manual"}`
	call := toolgate.Call{Tool: "Edit", Args: []byte(edit)}
	result := start(func() (toolgate.Decision, error) { return engine.Authorize(t.Context(), call) })
	wanted := []string{"-# Guide", "+# Manual", "always allow in this repository", "Edit(docs/**)", question}
	for _, text := range wanted {
		c.waitFor(text)
	}
	c.press("a")
	decision, err := result()
	later := engine.Evaluate(t.Context(), call)
	if err != nil || decision.Verdict != toolgate.Allow || later.Verdict != toolgate.Allow {
		t.Errorf("got %s, %v; want it allowed, now and later", decision.Reason, err)
	}
}

func TestCancelLeavesTheTerminalAlone(t *testing.T) {
	c := newConsole(t)
	before := c.settings()
	engine := c.engine(toolgate.Config{Workspace: fixture.New(t).Project})
	ctx, cancel := context.WithCancel(t.Context())
	result := start(func() (toolgate.Decision, error) {
		return engine.Authorize(ctx, toolgate.ShellCall("git reset --hard"))
	})
	c.waitFor("Warning: discards uncommitted work")
	c.waitFor(question)
	cancel()
	decision, err := result()
	if decision.Verdict != toolgate.Deny || !errors.Is(err, context.Canceled) || c.settings() != before {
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
	c.press(ctrlC)
	if _, err := result(); !errors.Is(err, terminal.ErrInterrupted) {
		t.Fatalf("got %v", err)
	}
	<-interrupted.Done()
}

func TestAgentTextStaysText(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	const text = "a\x1b[2K\rb\u202e\u009b\nAllow?"
	c := newConsole(t)
	prompt := everyChoice
	prompt.Summary = text
	prompt.Preview = text
	prompt.Call.Dir = text
	prompt.Rules = []string{text}
	prompt.Decision.Reason = text
	prompt.Decision.Warning = text
	result := c.prompt(prompt)
	c.waitFor("\n" + question)
	c.press("n")
	_, _ = result()
	screen := strings.ReplaceAll(c.screen(), "\r\n", "\n")
	isEscaped := !strings.ContainsAny(screen, "\x1b\r\u202e\u009b") && strings.Contains(screen, `a\x1b[2K\rb\u202e`)
	if !isEscaped || strings.Count(screen, "\nAllow?") != 1 {
		t.Errorf("the screen shows %q", screen)
	}
}

func TestLongPreviewIsFolded(t *testing.T) {
	c := newConsole(t)
	prompt := everyChoice
	prompt.Preview = "the start" + strings.Repeat("\n", 100) + "the end"
	result := c.ask(prompt)
	if !c.shows("the start") || c.shows("the end") || !c.shows("not shown") {
		t.Errorf("the screen shows %q", c.screen())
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
	answer, err := terminal.New(in, io.Discard).Approve(t.Context(), everyChoice)
	if err == nil || answer.Choice != "" {
		t.Errorf("got %+v, %v", answer, err)
	}
}
