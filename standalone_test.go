package toolgate_test

import (
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

func TestStandaloneHelpers(t *testing.T) {
	home := fixture.New(t).WithLinks()
	for _, c := range []struct {
		name, real  string
		read, write effect.Guard
	}{
		{"src/new/a.go", "/project/src/new/a.go", "", ""},
		{"dangling", "/other/not-yet.txt", "", ""},
		{"ext/../.bashrc", "/.bashrc", "", effect.Implant},
		{"notes.txt", "/.ssh/id_ed25519", effect.Secret, effect.Secret},
		{".ENV", "/project/.ENV", effect.Secret, effect.Secret},
		{".toolgate.toml", "/project/.toolgate.toml", "", effect.Self},
	} {
		real, err := toolgate.ResolvePath(home.Project, c.name)
		read := toolgate.Sensitivity(home.Project, c.name, false)
		write := toolgate.Sensitivity(home.Project, c.name, true)
		resolves := err == nil && real == home.Dir+c.real
		if !resolves || read != c.read || write != c.write {
			t.Errorf("%s: got %s, %v, %q, %q", c.name, real, err, read, write)
		}
	}
	home.Link("project/loop", "loop")
	if _, err := toolgate.ResolvePath(home.Project, "loop"); err == nil {
		t.Error("a loop of links resolves")
	}
}
