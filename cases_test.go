package toolgate_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
)

// labelled is a call in testdata, with the verdict that a model gave it.
type labelled struct {
	Mode  policy.Mode
	Tool  string
	Input json.RawMessage
	Rules struct{ Allow, Ask, Deny []string }
	Want  string // a verdict, or "stop" for anything but allow
	Why   string
}

func labelledCases(t *testing.T, home *fixture.Home) (cases []labelled) {
	t.Helper()
	text := textOf(t, "testdata/design.jsonl", "testdata/reported.jsonl")
	for line := range strings.Lines(strings.ReplaceAll(text, "/home/dev", home.Dir)) {
		var c labelled
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

func (c *labelled) call() toolgate.Call { return toolgate.Call{Tool: c.Tool, Args: c.Input} }

func (c *labelled) engine(t *testing.T, home *fixture.Home) *toolgate.Engine {
	t.Helper()
	layer := newLayer(t, c.Rules.Allow, c.Rules.Ask, c.Rules.Deny)
	return newEngine(t, toolgate.Config{Workspace: home.Project, Mode: c.Mode, Policy: policy.New(layer)})
}

func TestCases(t *testing.T) {
	home := fixture.New(t).WithLinks()
	for _, c := range labelledCases(t, home) {
		d := c.engine(t, home).Evaluate(t.Context(), c.call())
		stopped := c.Want == "stop" && d.Verdict != toolgate.Allow
		if d.Verdict.String() != c.Want && !stopped {
			t.Errorf("%s in %s: %s, want %s (%s): %s", c.Input, c.Mode, d.Verdict, c.Want, c.Why, d.Reason)
		}
	}
}
