package toolgate_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
)

// manyRules returns a policy of n rules of every kind, none of which names the benchmarks' calls.
func manyRules(b *testing.B, n int) *policy.Policy {
	forms := []string{
		"Bash(tool%d run *)",
		"Read(data%d/**)",
		"Edit(**/*.ext%d)",
		"WebFetch(domain:host%d.example.com)",
		"mcp__server%d__*",
	}
	var lists [3][]string
	for i := range n {
		lists[i%3] = append(lists[i%3], fmt.Sprintf(forms[i%len(forms)], i))
	}
	return listPolicy(b, lists[0], lists[1], lists[2])
}

func BenchmarkEvaluate(b *testing.B) {
	home := fixture.New(b)
	megabyte := strings.Repeat("a line of text\n", 70_000)
	calls := []struct {
		name string
		toolgate.Call
	}{
		{"file", rawCall("Read", fmt.Sprintf(`{"file_path": %q}`, home.Project+"/src/main.go"))},
		{"shell", toolgate.ShellCall("git status && ls -la | head -5")},
		{"search", toolgate.ShellCall("grep -rn 'func main' .")},
		{"write-1MB", rawCall("Write", fmt.Sprintf(`{"file_path": "a.txt", "content": %q}`, megabyte))},
	}
	for _, rules := range []int{0, 10, 10_000} {
		config := toolgate.Config{Workspace: home.Project, Mode: policy.ModeAutoEdit, Policy: manyRules(b, rules)}
		engine := newEngine(b, config)
		for _, call := range calls {
			b.Run(fmt.Sprintf("%s/rules=%d", call.name, rules), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if d := engine.Evaluate(b.Context(), call.Call); d.Verdict != toolgate.Allow {
						b.Fatal(d.Reason)
					}
				}
			})
		}
	}
}

// BenchmarkLstat gives the unit in which a file call's budget is stated.
func BenchmarkLstat(b *testing.B) {
	file := fixture.New(b).Project + "/src/main.go"
	for b.Loop() {
		if _, err := os.Lstat(file); err != nil {
			b.Fatal(err)
		}
	}
}
