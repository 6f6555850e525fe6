//go:build unix

package terminal_test

import (
	"io"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"

	"github.com/toolgate/toolgate"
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

func (c *console) shows(text string) bool { return strings.Contains(c.screen(), text) }

func (c *console) waitFor(text string) {
	c.t.Helper()
	deadline := time.Now().Add(time.Minute)
	for !c.shows(text) {
		if time.Now().After(deadline) {
			c.t.Fatalf("the screen never showed %q:\n%s", text, c.screen())
		}
		time.Sleep(5 * time.Millisecond)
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
	return func() (T, error) {
		running.Wait()
		return value, err
	}
}

func (c *console) prompt(prompt toolgate.Prompt) func() (toolgate.Answer, error) {
	return start(func() (toolgate.Answer, error) { return terminal.New(c.tty, c.tty).Approve(c.t.Context(), prompt) })
}

// ask shows a prompt, and waits for its question.
func (c *console) ask(prompt toolgate.Prompt) func() (toolgate.Answer, error) {
	c.t.Helper()
	result := c.prompt(prompt)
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
