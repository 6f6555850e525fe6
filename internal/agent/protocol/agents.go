// Package protocol speaks the hook protocols of the coding agents: it reads their events, writes their answers,
// and knows what each answer can do and which files are an agent's own.
package protocol

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/agent/native"
)

// Timeout is how long an agent is told to wait for the hook. Some then run the call, so the hook must answer sooner.
const Timeout = 2 * time.Minute

// Agent is one coding agent.
type Agent struct {
	Name  string // as toolgate's commands spell it
	Title string

	registration string
	parse        func(*Event) error
	reply        func(*Event, Answer, string) string
	ownFiles     func(e *Event, start, workspace string) OwnFiles
}

// All lists the agents.
func All() []Agent { return []Agent{claude(), codex(), gemini(), copilot(), opencode(), cursor()} }

// Named returns the agent of a name.
func Named(name string) (Agent, error) {
	for _, agent := range All() {
		if agent.Name == name {
			return agent, nil
		}
	}
	return Agent{}, fmt.Errorf("%q is not an agent; write one of %s", name, strings.Join(native.Agents(), ", "))
}

// Dir is where the agent keeps the user's settings.
func (a Agent) Dir() string { return native.Dir(a.Name, home()) }

// Registration is the file that tells the agent to call the hook.
func (a Agent) Registration() string { return a.Dir() + "/" + a.registration }

func home() string {
	dir, _ := os.UserHomeDir()
	return dir
}

// Answer is what a hook tells an agent.
type Answer string

// The answers. Silence leaves the call to the agent's own rules, prompt and sandbox.
const (
	Silence Answer = ""
	Allow   Answer = "allow"
	Ask     Answer = "ask"
	Deny    Answer = "deny"
)

// OwnFiles names the directories in which an agent works for itself: its plans, its memory, its tools' output.
type OwnFiles struct {
	Read, Write []string
	Protect     []string // near those, what decides which programs and hooks the agent runs
}

// object writes a JSON object from keys and texts in turn.
func object(pairs ...string) string {
	text := []byte{'{'}
	for i := 0; i < len(pairs); i += 2 {
		if i > 0 {
			text = append(text, ',')
		}
		text, _ = jsontext.AppendQuote(append(text, `"`+pairs[i]+`":`...), pairs[i+1]) // invalid UTF-8 is replaced
	}
	return string(text) + "}"
}
