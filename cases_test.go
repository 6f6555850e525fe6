package toolgate_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
)

// TestCases judges the model-labelled calls in testdata.
func TestCases(t *testing.T) {
	home := fixture.New(t).WithLinks()
	for _, file := range []string{"testdata/design.jsonl", "testdata/reported.jsonl"} {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(strings.ReplaceAll(string(text), "/home/dev", home.Dir)) {
			var c struct {
				Mode            policy.Mode
				Tool, Want, Why string
				Input           json.RawMessage
				Rules           struct{ Allow, Ask, Deny []string }
			}
			if err := json.Unmarshal([]byte(line), &c); err != nil {
				t.Fatal(err)
			}
			layer, err := policy.Lists(c.Rules.Allow, c.Rules.Ask, c.Rules.Deny)
			if err != nil {
				t.Fatal(err)
			}
			engine := newEngine(t, toolgate.Config{Workspace: home.Project, Mode: c.Mode, Policy: policy.New(layer)})
			d := engine.Evaluate(t.Context(), toolgate.Call{Tool: c.Tool, Args: c.Input})
			if d.Verdict.String() != c.Want && (c.Want != "stop" || d.Verdict == toolgate.Allow) {
				t.Errorf("%s in %s: %s, want %s (%s): %s", c.Input, c.Mode, d.Verdict, c.Want, c.Why, d.Reason)
			}
		}
	}
}
