package setup

import (
	"os"
	"strings"
	"testing"

	"github.com/toolgate/toolgate/internal/agent/jsonedit"
	"github.com/toolgate/toolgate/internal/agent/protocol"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
)

func newHome(t *testing.T) *fixture.Home {
	for _, name := range strings.Fields("CLAUDE_CONFIG_DIR CODEX_HOME GEMINI_CLI_HOME COPILOT_HOME") {
		t.Setenv(name, "")
	}
	return fixture.New(t)
}

// applier makes planned changes, and returns the file's new text.
func applier(t *testing.T) func(*Change, error) string {
	return func(c *Change, err error) string {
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
	home, apply := newHome(t), applier(t)
	const other = `{"matcher": "Bash", "hooks": [{"type": "command", "command": "lint hook claude"}]}`
	for _, agent := range protocol.All() {
		for _, old := range []string{
			"{}",
			`{"z":1,"a":{"big":12345678901234567890,"text":"\u00e9"}}`,
			"\ufeff{\r\n\t\"z\": 1 // why\r\n}\r\n",
			"// top\n{\n    \"z\": 1, /* a */\n    \"hooks\": {},\n    // last\n}\n",
			"{\n  // nothing yet\n}\n",
			`{"version": 1, "hooks": {"PreToolUse": [], "preToolUse": [], "Stop": []}}`,
			"{\n  \"hooks\": {\n    \"PreToolUse\": [\n      " + other + " // mine\n    ]\n  },\n  \"a\": null\n}\n",
		} {
			if agent.Name == "opencode" {
				continue
			}
			home.Write(strings.TrimPrefix(agent.Registration(), home.Dir), old)
			installed := apply(Install(agent, Options{Program: "/my bin/tg"}))
			if _, err := registeredCommand(agent); err != nil {
				t.Errorf("%v\n%s", err, installed)
			} else if strings.Contains(old, "\r\n") && strings.Count(installed, "\n") != strings.Count(installed, "\r\n") {
				t.Errorf("mixed line ends: %q", installed)
			} else if strings.Contains(old, "// why") && !strings.Contains(installed, `"z": 1, // why`) {
				t.Errorf("a comment has moved:\n%s", installed)
			}
			if again := apply(Install(agent, Options{Program: "/my bin/tg"})); again != installed {
				t.Errorf("a second install gave\n%s", again)
			} else if moved := apply(Install(agent, Options{Program: "/new bin/tg"})); moved != strings.ReplaceAll(installed, "/my bin", "/new bin") {
				t.Errorf("an install from another place gave\n%s", moved)
			}
			if got := apply(Uninstall(agent)); got != old {
				t.Errorf("%s: uninstall left %q, want %q", agent.Name, got, old)
			}
		}
	}
}

func TestUninstallKeepsLaterEdits(t *testing.T) {
	home, apply := newHome(t), applier(t)
	claude, _ := protocol.Named("claude")
	installed := apply(Install(claude, Options{Program: "/bin/toolgate"}))
	edited := strings.Replace(installed, `"hooks": [`, `"hooks": [{"command": "mine"}, // note`, 1)
	home.Write(".claude/settings.json", strings.Replace(edited, "{", `{"model": "x",`, 1))
	got := apply(Uninstall(claude))
	if _, err := jsonedit.Parse([]byte(got)); err != nil || strings.Contains(got, "toolgate") || !strings.Contains(got, `"mine"} // note`) || !strings.Contains(got, `"model"`) {
		t.Errorf("%v\n%s", err, got)
	}
}

func TestUnreadableSettingsAreLeft(t *testing.T) {
	home := newHome(t)
	claude, _ := protocol.Named("claude")
	for _, text := range []string{`{"a":`, `[]`, `{"hooks": []}`, `{"hooks": {"PreToolUse": "x"}}`, "\xff\xfe{\x00}\x00"} {
		home.Write(".claude/settings.json", text)
		if _, err := Install(claude, Options{Program: "/bin/toolgate"}); err == nil || !strings.Contains(err.Error(), "settings.json is left as it is") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestSetMode(t *testing.T) {
	home, apply := newHome(t), applier(t)
	for old, want := range map[string]string{
		"# mine\nmode = 'ask' # why\n":       "# mine\nmode = \"trust\" # why\n",
		"\ufeffask = []\r\n\"mode\"=\"ask\"": "\ufeffask = []\r\n\"mode\"=\"trust\"",
		"#:schema x\r\n[roots]\r\n":          "#:schema x\r\nmode = \"trust\"\r\n[roots]\r\n",
		"mode = 'trust'":                     "mode = 'trust'",
		"":                                   strings.Replace(policyTemplate, `# mode = "auto_run"`, `mode = "trust"`, 1),
	} {
		home.Write("policy.toml", old)
		if got := apply(SetMode(home.Dir+"/policy.toml", policy.ModeTrust)); got != want {
			t.Errorf("%q became %q, want %q", old, got, want)
		}
	}
}

func TestIsTemporary(t *testing.T) {
	for program, want := range map[string]bool{
		"/tmp/go-build123/b001/exe/toolgate":                    true,
		"/cache/3f/" + strings.Repeat("3f", 32) + "-d/toolgate": true,
		"/home/dev/go/bin/toolgate":                             false,
		"/home/dev/go-builder/toolgate":                         false,
	} {
		if isTemporary(program) != want {
			t.Errorf("%s: want %v", program, want)
		}
	}
}
