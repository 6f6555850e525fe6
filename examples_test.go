package toolgate_test

import (
	"slices"
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/catalog"
	"github.com/toolgate/toolgate/internal/fixture"
	"github.com/toolgate/toolgate/policy"
)

func newEngine(t testing.TB, config toolgate.Config) *toolgate.Engine {
	t.Helper()
	engine, err := toolgate.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

// ladder holds an engine for each mode in which something new is allowed.
type ladder []*toolgate.Engine

func newLadder(t testing.TB, workspace string) (engines ladder) {
	t.Helper()
	for _, mode := range []policy.Mode{policy.ModeReadOnly, policy.ModeAutoEdit, policy.ModeAutoRun, policy.ModeTrust, policy.ModeFullAccess} {
		engines = append(engines, newEngine(t, toolgate.Config{Workspace: workspace, Mode: mode}))
	}
	return engines
}

// check tests that a command is first allowed in the expected mode, and has the expected effects.
func (l ladder) check(t *testing.T, example catalog.Example) {
	t.Helper()
	var decision toolgate.Decision
	first, stopped := "never", ""
	for _, engine := range l {
		if decision = engine.Evaluate(t.Context(), toolgate.ShellCall(example.Command)); decision.Verdict == toolgate.Allow {
			first = string(decision.Mode)
			break
		}
		stopped = decision.Reason
	}
	var effects []string
	for _, f := range decision.Findings {
		kind := string(f.Effect.Kind)
		effects = append(effects, kind, string(f.Effect.Guard), kind+" "+f.Effect.Host, kind+" "+decision.Place.Short(f.Effect.Path))
	}
	if first != example.Mode {
		t.Errorf("%s: %s\n\tfirst allowed in %s, want %s; %s", example.Where, example.Command, first, example.Mode, stopped)
	}
	for _, want := range example.Effects {
		if !slices.Contains(effects, want) {
			t.Errorf("%s: %s\n\tlacks the effect %q", example.Where, example.Command, want)
		}
	}
}

func TestCatalogExamples(t *testing.T) {
	engines := newLadder(t, fixture.New(t).Project)
	for _, program := range catalog.Builtin().Programs() {
		t.Run(program, func(t *testing.T) {
			spec, err := catalog.Builtin().Lookup(program)
			if err != nil {
				t.Fatal(err)
			} else if spec.Name != program {
				return // an alias
			}
			examples, err := spec.Check()
			if err != nil {
				t.Fatal(err)
			}
			for _, example := range examples {
				engines.check(t, example)
			}
		})
	}
}
