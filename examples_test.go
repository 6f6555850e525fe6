package toolgate_test

import (
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/authoring/speccheck"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

func newEngine(t testing.TB, config toolgate.Config) *toolgate.Engine {
	t.Helper()
	engine, err := toolgate.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

func newLadder(t testing.TB, workspace string) speccheck.Ladder {
	t.Helper()
	ladder, err := speccheck.NewLadder(workspace, nil)
	if err != nil {
		t.Fatal(err)
	}
	return ladder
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
				if err := engines.Judge(t.Context(), example); err != nil {
					t.Error(err)
				}
			}
		})
	}
}
