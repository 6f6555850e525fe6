package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/record/audit"
)

// modules returns the node_modules that hold the reference servers and the TypeScript SDK.
func modules(t testing.TB) string {
	dir := os.Getenv("TOOLGATE_MCP_MODULES")
	if dir == "" && os.Getenv("CI") == "true" {
		t.Fatal("TOOLGATE_MCP_MODULES is not set; .ci/setup.d/mcp.sh sets it")
	}
	if dir == "" || testing.Short() {
		t.Skip("it needs the npm packages of .ci/setup.d/mcp.sh in TOOLGATE_MCP_MODULES, and no -short")
	}
	return dir
}

func reference(t testing.TB, name string) string {
	return modules(t) + "/@modelcontextprotocol/server-" + name + "/dist/index.js"
}

func node(t *testing.T, dir, script string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	command := exec.CommandContext(ctx, "node", append([]string{must(filepath.Abs("testdata/" + script))}, args...)...)
	command.Dir = dir
	command.Stderr = t.Output()
	command.WaitDelay = 5 * time.Second
	command.Env = []string{"NODE_PATH=" + modules(t), "HOME=" + os.Getenv("HOME"), "PATH=" + os.Getenv("PATH")}
	return command
}

// observe returns what the client saw, without times and random IDs.
func observe(t *testing.T, client *exec.Cmd) (seen map[string]jsontext.Value) {
	output, err := client.Output()
	varying := regexp.MustCompile(`[0-9a-f]{32}|[0-9a-f-]{36}|\d+:\d\d:\d\d(\S*Z|.[AP]M)?`)
	output = varying.ReplaceAll(output, []byte("…"))
	if err == nil {
		err = json.Unmarshal(output, &seen)
	}
	if err != nil {
		t.Fatalf("%v: %.300s", err, output)
	}
	return seen
}

func TestEverythingBehavesTheSame(t *testing.T) {
	server := reference(t, "everything")
	dir := newHome(t, `allow = ["mcp__everything"]`).Project
	serve := func(t *testing.T) string {
		web := node(t, dir, "everything-http.cjs")
		out := must(web.StdoutPipe())
		if err := web.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = web.Wait() }) // the context kills it
		return strings.TrimSpace(must(bufio.NewReader(out).ReadString('\n')))
	}
	for name, routes := range map[string]func(*testing.T) (direct, proxied []string){
		"stdio": func(*testing.T) (_, _ []string) { return []string{"node", server}, []string{"--", "node", server} },
		"http":  func(t *testing.T) (_, _ []string) { return []string{serve(t)}, []string{"--url", serve(t)} },
	} {
		defer background(t, name, func(t *testing.T) {
			direct, proxied := routes(t)
			want := observe(t, node(t, dir, "client.cjs", append([]string{"everything"}, direct...)...))
			proxied = append([]string{"everything", "toolgate-mcp", "--name", "everything"}, proxied...)
			got := observe(t, node(t, dir, "client.cjs", proxied...))
			compare(t, got, want)
		})()
	}
}

func isFailure(observation string) bool {
	return strings.HasPrefix(observation, `{"error"`) ||
		strings.Contains(observation, `"isError":true`) ||
		strings.Contains(observation, `"type":"error"`)
}

func compare(t *testing.T, got, want map[string]jsontext.Value) {
	if string(want["untried"]) != "[]" || len(got) != len(want) {
		t.Errorf("%d observations beside %d; tools not tried: %s", len(got), len(want), want["untried"])
	}
	meantToFail := []string{
		"URL error", "wrong arguments", "unknown tool", "unknown method", "cancelled", "demo://absent",
	}
	for _, name := range slices.Sorted(maps.Keys(want)) {
		a, b := got[name], want[name]
		if isFailure(string(b)) != slices.Contains(meantToFail, name) {
			t.Errorf("%s, without the proxy: %.600s", name, b)
			continue
		}
		err := errors.Join(a.Canonicalize(), b.Canonicalize())
		if err != nil || string(a) != string(b) {
			t.Errorf("%s:\n got %.600s\nwant %.600s", name, a, b)
		}
	}
	t.Logf("%d observations", len(want))
}

func TestFilesystemServer(t *testing.T) {
	server := reference(t, "filesystem")
	home := newHome(t, denySecrets).WithLinks()
	const deniedUnasked = "0 asked, failed: toolgate denied"
	withSecret := []string{"go.mod", "src/../secrets/token.txt"}
	type args = map[string]any
	type step struct {
		tool         string
		args         args
		answer, want string
	}
	at := func(name string) string { return home.Project + "/" + name }
	for root, steps := range map[string][]step{
		home.Project: {
			{"read_text_file", args{"path": at("README.md")}, "deny", "0 asked, ran: # Project"},
			{"read_text_file", args{"path": "README.md"}, "deny", "0 asked, ran: # Project"},
			{"list_directory", args{"path": "."}, "deny", "0 asked, ran"},
			{"read_text_file", args{"path": at(".env")}, "deny", "1 asked, failed: toolgate denied"},
			{"read_text_file", args{"path": ".env"}, "once", "1 asked, ran: API_KEY=1"},
			{"read_text_file", args{"path": "notes.txt"}, "deny", "1 asked, failed: toolgate denied"},
			{"read_text_file", args{"path": at("secrets/token.txt")}, "once", deniedUnasked},
			{"read_multiple_files", args{"paths": withSecret}, "once", deniedUnasked},
			{"move_file", args{"source": "secrets", "destination": "open"}, "once", deniedUnasked},
			{"write_file", args{"path": "src/a.txt", "content": "a"}, "session", "1 asked, ran"},
			{"write_file", args{"path": "src/b.txt", "content": "b"}, "deny", "0 asked, ran"},
			{"write_file", args{"path": "docs/c.txt", "content": "c"}, "deny", "1 asked, failed"},
		},
		// The client's roots take the place of the directory on the command line.
		at("secrets"): {{"read_text_file", args{"path": "token.txt"}, "once", deniedUnasked}},
	} {
		var calls [][]any
		for _, s := range steps {
			calls = append(calls, []any{s.tool, s.args, s.answer})
		}
		client := node(t, home.Project, "client.cjs", "filesystem",
			"toolgate-mcp", "--name", "files", "--", "node", server, ".")
		client.Env = append(client.Env, "ROOT="+root, "CALLS="+string(must(json.Marshal(calls))))
		seen := observe(t, client)
		for i, s := range steps {
			if got := seen[fmt.Sprint(i)]; !strings.HasPrefix(string(got), `"`+s.want) {
				t.Errorf("%s %v: %s, want %s", s.tool, s.args, got, s.want)
			}
		}
	}
	if _, err := os.Stat(at("docs/c.txt")); err == nil || string(must(os.ReadFile(at("src/b.txt")))) != "b" {
		t.Error("the files are not as the verdicts say")
	}
	denied := 0
	for entry, err := range audit.DefaultLog().Entries() {
		if must(entry, err).Step == "deny_rule" {
			denied++
		}
	}
	if denied != 4 {
		t.Errorf("the log holds %d denials by the rule", denied)
	}
}
