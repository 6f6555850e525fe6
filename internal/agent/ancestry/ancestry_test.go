package ancestry

import (
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestAgentOfProcess(t *testing.T) {
	for _, c := range [][3]string{
		{"/home/dev/.local/share/claude/versions/2.1.358", "2.1.358", "claude"},
		{"/usr/lib/node_modules/x/bin/claude.exe", "renamed", "claude"},
		{"", "claude --resume", "claude"},
		{"/usr/bin/node", "node --no-warnings /usr/lib/node_modules/@anthropic-ai/claude-code/cli.js", "claude"},
		{"/opt/codex-aarch64-apple-darwin", "x", "codex"},
		{"/usr/bin/node", "/usr/bin/node --max-old-space-size=4096 /usr/bin/gemini -p go", "gemini"},
		{"/usr/bin/node", "node /lib/node_modules/@github/copilot/npm-loader.js", "copilot"},
		{"/home/dev/.opencode/bin/opencode", "opencode", "opencode"},
		{"/home/dev/.local/share/cursor-agent/versions/1/node", "agent index.js", "cursor"},
		{"/bin/dash", "/bin/sh /usr/local/bin/codex exec", "codex"},

		// The person's own terminal runs beneath the editor.
		{"/Applications/Cursor.app/Contents/MacOS/Cursor", "Cursor", ""},
		{"/usr/bin/tmux", "tmux new -s claude", ""},
		{"/usr/bin/tmux", "tmux new claude", ""},
		{"/bin/zsh", "-zsh", ""},
		{"/bin/bash", "bash -c DIR=~/src/codex", ""},
		{"/home/claude/bin/fish", "fish", ""},
		{"", "sshd: claude@pts/0", ""},
	} {
		if got := (process{executable: c[0], args: strings.Fields(c[1])}).agent(); got != c[2] {
			t.Errorf("%s, as %q: %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestInspect(t *testing.T) {
	if runtime.GOOS != "linux" && runtime.GOOS != "darwin" {
		t.Skip("processes are read only on Linux and macOS")
	}
	p, err := inspect(os.Getpid())
	if err != nil {
		t.Fatal(err)
	}
	if p.parent != os.Getppid() || !slices.Equal(p.args, os.Args) || p.executable == "" {
		t.Errorf("%+v", p)
	}
}
