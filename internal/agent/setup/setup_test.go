package setup_test

import (
	"os"
	"strings"
	"testing"

	"github.com/toolgate/toolgate/internal/agent/claude"
	"github.com/toolgate/toolgate/internal/agent/jsonedit"
	"github.com/toolgate/toolgate/internal/agent/registry"
	"github.com/toolgate/toolgate/internal/agent/setup"
	"github.com/toolgate/toolgate/internal/base/agents"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
)

func newHome(t *testing.T) *fixture.Home {
	for _, agent := range agents.All {
		if agent.Variable != "" {
			t.Setenv(agent.Variable, "")
		}
	}
	return fixture.New(t)
}

// applier makes planned changes, and returns the file's new text.
func applier(t *testing.T) func(*setup.Change, error) string {
	return func(c *setup.Change, err error) string {
		t.Helper()
		if err == nil {
			err = c.Apply()
		}
		if err != nil {
			t.Fatal(err)
		}
		text, _ := os.ReadFile(c.File)
		return string(text)
	}
}

func TestUninstallRestoresEveryByte(t *testing.T) {
	home := newHome(t)
	const other = `{"matcher": "Bash", "hooks": [{"type": "command", "command": "lint hook claude"}]}`
	for _, agent := range registry.All() {
		if _, isJSON := agent.Layout().(setup.Hooks); !isJSON {
			continue
		}
		for _, old := range []string{
			"{}",
			`{"z":1,"a":{"big":12345678901234567890,"text":"\u00e9"}}`,
			"\ufeff{\r\n\t\"z\": 1 // why\r\n}\r\n",
			"// top\n{\n    \"z\": 1, /* a */\n    \"hooks\": {},\n    // last\n}\n",
			"{\n  // nothing yet\n}\n",
			`{"version": 1, "hooks": {"PreToolUse": [], "preToolUse": [], "Stop": []}}`,
			"{\n  \"hooks\": {\n    \"PreToolUse\": [\n      " + other + " // mine\n    ]\n  },\n  \"a\": null\n}\n",
		} {
			home.Write(strings.TrimPrefix(agent.Facts().Registration(), home.Dir), old)
			installAndUninstall(t, agent, old)
		}
	}
}

func installAndUninstall(t *testing.T, agent setup.Agent, old string) {
	apply := applier(t)
	installed := apply(setup.Install(agent, setup.Options{Program: "/my bin/tg"}))
	if _, err := setup.RegisteredCommand(agent); err != nil {
		t.Errorf("%v\n%s", err, installed)
	}
	if strings.Contains(old, "\r\n") && strings.Count(installed, "\n") != strings.Count(installed, "\r\n") {
		t.Errorf("mixed line ends: %q", installed)
	}
	if strings.Contains(old, "// why") && !strings.Contains(installed, `"z": 1, // why`) {
		t.Errorf("a comment has moved:\n%s", installed)
	}
	again := apply(setup.Install(agent, setup.Options{Program: "/my bin/tg"}))
	if again != installed {
		t.Errorf("a second install gave\n%s", again)
	}
	moved := apply(setup.Install(agent, setup.Options{Program: "/new bin/tg"}))
	if moved != strings.ReplaceAll(installed, "/my bin", "/new bin") {
		t.Errorf("an install from another place gave\n%s", moved)
	}
	left := apply(setup.Uninstall(agent))
	if left != old {
		t.Errorf("%s: uninstall left %q, want %q", agent.Facts().Name, left, old)
	}
}

func TestUninstallKeepsLaterEdits(t *testing.T) {
	home := newHome(t)
	apply := applier(t)
	installed := apply(setup.Install(claude.Agent{}, setup.Options{Program: "/bin/toolgate"}))
	edited := strings.Replace(installed, `"hooks": [`, `"hooks": [{"command": "mine"}, // note`, 1)
	home.Write(".claude/settings.json", strings.Replace(edited, "{", `{"model": "x",`, 1))
	got := apply(setup.Uninstall(claude.Agent{}))
	keepsEdits := strings.Contains(got, `"mine"} // note`) && strings.Contains(got, `"model"`)
	if _, err := jsonedit.Parse([]byte(got)); err != nil || strings.Contains(got, "toolgate") || !keepsEdits {
		t.Errorf("%v\n%s", err, got)
	}
}

func TestUnreadableSettingsAreLeft(t *testing.T) {
	home := newHome(t)
	for _, text := range []string{
		`{"a":`, `[]`, `{"hooks": []}`, `{"hooks": {"PreToolUse": "x"}}`, "\xff\xfe{\x00}\x00",
	} {
		home.Write(".claude/settings.json", text)
		_, err := setup.Install(claude.Agent{}, setup.Options{Program: "/bin/toolgate"})
		if err == nil || !strings.Contains(err.Error(), "settings.json is left as it is") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestSetMode(t *testing.T) {
	home := newHome(t)
	apply := applier(t)
	fresh := strings.Replace(setup.PolicyTemplate, `# mode = "auto_run"`, `mode = "trust"`, 1)
	for old, want := range map[string]string{
		"# mine\nmode = 'ask' # why\n":       "# mine\nmode = \"trust\" # why\n",
		"\ufeffask = []\r\n\"mode\"=\"ask\"": "\ufeffask = []\r\n\"mode\"=\"trust\"",
		"#:schema x\r\n[roots]\r\n":          "#:schema x\r\nmode = \"trust\"\r\n[roots]\r\n",
		"mode = 'trust'":                     "mode = 'trust'",
		"":                                   fresh,
	} {
		home.Write("policy.toml", old)
		got := apply(setup.SetMode(home.Dir+"/policy.toml", policy.ModeTrust))
		if got != want {
			t.Errorf("%q became %q, want %q", old, got, want)
		}
	}
}
