//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/toolgate/toolgate/internal/fixture"
	"github.com/toolgate/toolgate/internal/grants"
	"github.com/toolgate/toolgate/internal/repo"
	"github.com/toolgate/toolgate/internal/tools"
)

// BenchmarkHook times whole hook calls, with a policy, grants and the log, in turn with an empty Go program.
// TOOLGATE_BENCH_COMMANDS may name a file of JSON Lines, each with a "command".
func BenchmarkHook(b *testing.B) {
	bin, commands := b.TempDir(), benchCommands(b)
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	must(os.WriteFile(bin+"/empty.go", []byte("package main\nfunc main() {}\n"), 0o600))
	must(exec.CommandContext(b.Context(), "go", "build", "-o", bin+"/toolgate", ".").Run())
	must(exec.CommandContext(b.Context(), "go", "build", "-o", bin+"/empty", bin+"/empty.go").Run())
	home := fixture.New(b)
	home.Write(".config/toolgate/policy.toml", "mode = 'auto_run'\nallow = ['Bash(docker compose logs *)']\nask = ['Bash(git push *)']\ndeny = ['Read(secrets/**)']\n")
	must(grants.File(grants.DefaultFile()).Add(grants.Make([]string{"Bash(npm install *)", "WebFetch(domain:go.dev)"}, repo.Identity(home.Project), "", 0)...))
	run := func(event string, argv ...string) time.Duration {
		call := exec.CommandContext(b.Context(), argv[0], argv[1:]...)
		call.Dir, call.Env, call.Stdin = home.Project, []string{"HOME=" + home.Dir, "PATH=/usr/local/bin:/usr/bin:/bin"}, strings.NewReader(event)
		started := time.Now()
		_, err := call.Output()
		must(err)
		return time.Since(started)
	}
	run("", bin+"/toolgate", "install", "claude")
	var hook, empty []time.Duration
	for b.Loop() {
		event := fmt.Sprintf(`{"hook_event_name":"PreToolUse","session_id":"s","cwd":%q,"permission_mode":"default","tool_name":"Bash","tool_input":%s}`,
			home.Project, tools.ShellArgs(strings.ReplaceAll(commands[len(hook)%len(commands)], "/home/dev", home.Dir)))
		hook, empty = append(hook, run(event, bin+"/toolgate", "hook", "claude")), append(empty, run(event, bin+"/empty"))
	}
	slices.Sort(hook)
	slices.Sort(empty)
	b.ReportMetric(float64(hook[len(hook)/2]), "ns/op")
	b.ReportMetric(float64(hook[len(hook)/2])/float64(empty[len(empty)/2]), "x-empty")
}

func benchCommands(b *testing.B) (commands []string) {
	file := os.Getenv("TOOLGATE_BENCH_COMMANDS")
	if file == "" {
		return []string{"git status --short", "cd src && grep -rn main . | head -20", "go test ./... 2>&1 | tail", "sed -n 1,40p README.md", "curl -s https://example.com"}
	}
	data, err := os.ReadFile(file)
	for line := range strings.Lines(string(data)) {
		fields, _ := tools.ParseArgs([]byte(line))
		commands = append(commands, fields.Scalars("command")...)
	}
	if commands == nil {
		b.Fatalf("%s has no commands: %v", file, err)
	}
	return commands
}
