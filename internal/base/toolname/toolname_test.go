package toolname

import (
	"reflect"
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
