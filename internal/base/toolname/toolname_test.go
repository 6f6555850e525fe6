package toolname

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/toolgate/toolgate/internal/base/agents"
)

// A name means the same in every host, so no row may hide another's.
func TestEveryNameHasTheClassOfItsRow(t *testing.T) {
	tables := map[string]*agents.Tools{"generic": &agents.Generic}
	for _, agent := range agents.All {
		tables[agent.Name] = &agent.Tools
	}
	for owner, tools := range tables {
		for class, names := range byClass(tools) {
			for _, name := range names {
				if got := ClassOf(name); got != Class(class) {
					t.Errorf("%s gives %s the class %d, but it has %d", owner, name, class, got)
				}
			}
		}
	}
}

func TestEveryListIsAClass(t *testing.T) {
	var tools agents.Tools
	lists := reflect.ValueOf(&tools).Elem()
	for i := range lists.NumField() {
		name := lists.Type().Field(i).Name
		lists.Field(i).Set(reflect.ValueOf([]string{name}))
		if classAmong(&tools, name, "") == Other {
			t.Errorf("byClass lacks %s", name)
		}
	}
}

func TestSpellings(t *testing.T) {
	for name, want := range map[string]Class{
		"BASH":       Shell,
		"hook/stop":  Shell,
		"Grep":       GitSearch,
		"grep":       Search,
		"GREP":       Search,
		"bash shell": Other,
		"":           Other,
	} {
		if got := ClassOf(name); got != want {
			t.Errorf("%q has the class %d, want %d", name, got, want)
		}
	}
}

// A tool of one of these names is allowed in every mode, whichever agent or host it belongs to.
// Unless a name can mean nothing else, it goes in its agent's Bookkeeping instead.
func TestTheNamesThatAreAlwaysAllowed(t *testing.T) {
	names := slices.Concat(agents.Generic.Internal, agents.Generic.AskUser, agents.Generic.ExitPlan)
	for _, agent := range agents.All {
		names = slices.Concat(names, agent.Tools.Internal, agent.Tools.AskUser, agent.Tools.ExitPlan)
	}
	text, err := os.ReadFile("testdata/internal.txt")
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.Fields(string(text))
	for _, name := range slices.Concat(names, listed) {
		if slices.Contains(names, name) != slices.Contains(listed, name) {
			t.Errorf("%s is in only one of the table and testdata/internal.txt", name)
		}
	}
}
