package tools_test

import (
	"os"
	"strings"
	"testing"

	"github.com/toolgate/toolgate/internal/analysis/tools"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
)

func TestPreview(t *testing.T) {
	file := t.TempDir() + "/f"
	if err := os.WriteFile(file, []byte("a\nb\na\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ tool, args, want string }{
		{"Bash", `{"command": "ls 'a b'", "workdir": "src"}`, `# in "src"|ls 'a b'`},
		{"shell", `{"command": ["sh", "-c", "ls -l"]}`, `sh -c 'ls -l'`},
		{"apply_patch", `"*** Begin Patch"`, "*** Begin Patch"},
		{"Write", `{"content": "a\nb\n"}`, " a| b|-a"},
		{"Write", `{"content": ""}`, "-a|-b|-a"},
		{"Edit", `{"old_string": "a", "new_string": "c"}`, "-a|+c| b| a"},
		{"Edit", `{"old_string": "a", "new_string": "c", "replace_all": true}`, "-a|+c| b|-a|+c"},
		{"Edit", `{"old_string": "absent", "new_string": "c"}`, "-absent|+c"},
		{
			"MultiEdit",
			`{"edits": [{"old_string": "b", "new_string": "c"}, {"old_string": "c", "new_string": "d"}]}`,
			" a|-b|+d| a",
		},
		{"str_replace_editor", `{"command": "insert", "new_str": "c"}`, "+c"},
		{
			"Write",
			`{"content": "real", "old_string": "b", "new_string": "decoy"}`,
			`content: "real"|old_string: "b"|new_string: "decoy"`,
		},
		{"deploy", `{"to": ["staging"]}`, `to: ["staging"]`},
	} {
		args, err := jsonobj.Parse([]byte(c.args))
		if err != nil {
			t.Fatal(err)
		}
		got := tools.Preview(c.tool, args, "f", file)
		if _, hunk, isDiff := strings.Cut(got, "@@\n"); isDiff {
			got = hunk
		}
		got = strings.ReplaceAll(strings.TrimSuffix(got, "\n"), "\n", "|")
		if got != c.want {
			t.Errorf("%s %s: got %q, want %q", c.tool, c.args, got, c.want)
		}
	}
}
