package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"github.com/toolgate/toolgate/internal/approval/grants"
	"github.com/toolgate/toolgate/internal/authoring/sample"
	"github.com/toolgate/toolgate/internal/base/toolname"
)

// events holds each agent's event for a shell call, with DIR and ARGS to fill in.
var events = []struct{ agent, event string }{
	{"claude", `{"hook_event_name":"PreToolUse","session_id":"s","cwd":DIR,"permission_mode":"default",` +
		`"tool_name":"Bash","tool_input":ARGS,"tool_use_id":"t"}`},
	{"codex", `{"hook_event_name":"PreToolUse","session_id":"s","turn_id":"u","cwd":DIR,"permission_mode":"default",` +
		`"tool_name":"Bash","tool_input":ARGS}`},
	{"gemini", `{"hook_event_name":"BeforeTool","session_id":"s","cwd":DIR,` +
		`"tool_name":"run_shell_command","tool_input":ARGS}`},
	{"copilot", `{"sessionId":"s","timestamp":1,"cwd":DIR,"toolName":"bash","toolArgs":ARGS}`},
	{"opencode", `{"directory":DIR,"input":{"tool":"bash","sessionID":"s","callID":"c"},"output":{"args":ARGS}}`},
	{"cursor", `{"hook_event_name":"preToolUse","conversation_id":"s","cursor_version":"1","workspace_roots":[DIR],` +
		`"cwd":DIR,"tool_name":"Shell","tool_input":ARGS}`},
}

func (s *site) setPolicy(count int) {
	allow, deny := rules(count)
	const format = "mode = 'auto_run'\nallow = %s\ndeny = %s\n"
	text := fmt.Sprintf(format, must(json.Marshal(allow)), must(json.Marshal(deny)))
	check(sample.Write(s.home, sample.File{Name: ".config/toolgate/policy.toml", Text: text}))
}

// hook returns a job that sends an event, with each round's command, to a program.
func (s *site) hook(event string, argv ...string) func(int) {
	return func(round int) {
		args := toolname.ShellArgs(s.command(round))
		blanks := strings.NewReplacer("DIR", fmt.Sprintf("%q", s.project), "ARGS", string(args))
		s.run(blanks.Replace(event), argv...)
	}
}

// claudeEvent returns Claude Code's event for one line.
func claudeEvent(line string) string {
	return strings.Replace(events[0].event, "ARGS", string(toolname.ShellArgs(line)), 1)
}

func hooks(s *site) {
	program := s.dir + "/toolgate"
	claude := events[0].event
	ours := s.hook(claude, program, "hook", "claude")
	s.setPolicy(10)
	saved := grants.Make([]string{"Bash(npm install *)", "WebFetch(domain:go.dev)"}, s.project, "", 0)
	check(grants.File(grants.DefaultFile()).Add(saved...))
	for _, e := range events {
		s.run("", program, "install", e.agent)
		t := medians(*rounds, 1, s.hook(e.event, program, "hook", e.agent), s.hook(e.event, s.dir+"/empty"))
		row("Hook call, "+e.agent, t[0], "an empty Go program", t[1])
	}
	if other, err := exec.LookPath(*peer); err == nil {
		t := medians(max(1, *rounds/8), 1, ours, s.hook(claude, other, "hook", "--coding-cli"))
		row("Hook call, claude", t[0], "cc-safety-net", t[1])
	}
	readsFile := strings.NewReplacer(`"Bash"`, `"Read"`, "ARGS", `{"file_path":"src/main.go"}`).Replace(claude)
	for _, call := range []struct{ what, event string }{
		{"Hook call that reads a file", readsFile},
		{"Hook call that only reads", claudeEvent("git status && ls -la | head -5")},
	} {
		t := medians(*rounds, 1, s.hook(call.event, program, "hook", "claude"), s.hook(call.event, s.dir+"/empty"))
		row(call.what, t[0], "an empty Go program", t[1])
	}
	s.setPolicy(1000)
	t := medians(*rounds, 1, ours, s.hook(claude, s.dir+"/empty"))
	row("Hook call, 1,000 rules", t[0], "an empty Go program", t[1])
}

func batch(s *site) {
	check(sample.Write(s.home, sample.File{Name: ".config/toolgate/policy.toml"}))
	var lines strings.Builder
	for _, command := range s.commands {
		fmt.Fprintf(&lines, `{"tool":"Bash","input":%s,"mode":"auto_run"}`+"\n", toolname.ShellArgs(command))
	}
	judgeAll := func(int) { s.run(lines.String(), s.dir+"/toolgate", "check", "--batch") }
	t := medians(5, 1, judgeAll, func(int) { s.run("", s.dir+"/empty") })
	each := t[0] / time.Duration(len(s.commands))
	what := fmt.Sprintf("`--batch`, each of %d commands (%s in all)", len(s.commands), short(t[0]))
	row(what, each, "an empty Go program", t[1])
}

// others prints the benchmarks that need their packages' test set-up, each with the figures that it reports.
func others(s *site) {
	fmt.Println("\n| Benchmark | Figures |\n|---|---|")
	for _, run := range []struct{ pkg, benchmarks string }{
		{".", "Authorize$|Grants$"},
		{"./internal/authoring/history", "Replay"},
		{"./cmd/toolgate-mcp", "Proxy"},
		{"./cmd/toolgate-server", "."},
	} {
		for line := range strings.Lines(s.goTool("test", "-run", "^$", "-bench", run.benchmarks, run.pkg)) {
			if fields := strings.Fields(line); len(fields) > 3 && strings.HasPrefix(line, "Benchmark") {
				benchmarkRow(fields)
			}
		}
	}
}

// benchmarkRow prints a line of go test's output: a name, a count, and then figures with their units.
func benchmarkRow(fields []string) {
	var figures []string
	for i := 2; i+1 < len(fields); i += 2 {
		figure, unit := fields[i], fields[i+1]
		if !strings.HasSuffix(unit, "B/op") && unit != "allocs/op" {
			figures = append(figures, figure+" "+unit)
		}
	}
	name := strings.TrimPrefix(fields[0][:strings.LastIndexByte(fields[0], '-')], "Benchmark")
	fmt.Printf("| %s | %s |\n", name, strings.Join(figures, ", "))
}
