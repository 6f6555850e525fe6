package codex

import (
	"strings"
	"testing"

	"github.com/toolgate/toolgate/internal/testing/fixture"
)

func TestFilesThatSwitchHooksOff(t *testing.T) {
	t.Setenv("CODEX_HOME", "")
	for _, c := range []struct {
		file, text string
		off        bool
	}{
		{"etc/requirements.toml", "allow_managed_hooks_only = true", true},
		{"etc/requirements.toml", "allow_managed_hooks_only = false", false},
		{"etc/managed_config.toml", "features.hooks = false", true},
		{".codex/config.toml", "allow_managed_hooks_only = true", false},
		{".codex/config.toml", "[features]\ncodex_hooks = false", true},
		{"project/.codex/config.toml", "features.hooks = false", true},
		{"project/src/.codex/config.toml", "features.hooks = false", true},
		{"project/docs/.codex/config.toml", "features.hooks = false", false},
	} {
		home := fixture.New(t)
		home.Write(c.file, c.text)
		err := switchedOff(home.Dir+"/etc", home.Project+"/src")
		isNamed := err != nil && strings.Contains(err.Error(), c.file+" turns the hook off")
		if isNamed != c.off {
			t.Errorf("%s with %q: %v", c.file, c.text, err)
		}
	}
}
