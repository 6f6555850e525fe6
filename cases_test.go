package toolgate_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/internal/verdict/layers"
	"github.com/toolgate/toolgate/policy"
)

// labelled is a call in testdata, with the verdict that a model gave it.
type labelled struct {
	Mode  policy.Mode
	Tool  string
	Input json.RawMessage
	Setup string // a script that prepares the workspace
	Rules struct{ Allow, Ask, Deny []string }
	Want  string // a verdict, or "stop" for anything but allow
	Why   string
}

func labelledCases(t *testing.T, home *fixture.Home) (cases []labelled) {
	t.Helper()
	text := textOf(t, "testdata/design.jsonl", "testdata/reported.jsonl", "testdata/found.jsonl")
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
	rules := layers.Load(home.Project, home.Project, "") // a setup may leave a policy file
	rules.Layers = append(rules.Layers, newLayer(t, c.Rules.Allow, c.Rules.Ask, c.Rules.Deny))
	return newEngine(t, toolgate.Config{Workspace: home.Project, Mode: c.Mode, Policy: rules})
}

func (c *labelled) check(t *testing.T, home *fixture.Home) {
	t.Helper()
	d := c.engine(t, home).Evaluate(t.Context(), c.call())
	stopped := c.Want == "stop" && d.Verdict != toolgate.Allow
	if d.Verdict.String() != c.Want && !stopped {
		t.Errorf("%s in %s: %s, want %s (%s): %s", c.Input, c.Mode, d.Verdict, c.Want, c.Why, d.Reason)
	}
}

func TestCases(t *testing.T) {
	home := fixture.New(t).WithLinks()
	for i, c := range labelledCases(t, home) {
		if c.Setup == "" {
			c.check(t, home)
			continue
		}
		t.Run(c.Why, func(t *testing.T) {
			own := fixture.New(t).WithLinks()
			own.Run(c.Setup)
			labelledCases(t, own)[i].check(t, own)
		})
	}
}
