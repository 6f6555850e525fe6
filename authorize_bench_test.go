package toolgate_test

import (
	"fmt"
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/approval/grants"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

func loopAuthorize(b *testing.B, engine *toolgate.Engine, call toolgate.Call, want toolgate.Verdict) {
	authorizes(b, engine, call, want)
	b.ReportAllocs()
	for ctx := b.Context(); b.Loop(); {
		_, _ = engine.Authorize(ctx, call)
	}
}

// BenchmarkAuthorize sets Authorize without a prompt beside Evaluate.
func BenchmarkAuthorize(b *testing.B) {
	home := fixture.New(b)
	engine := newEngine(b, toolgate.Config{Workspace: home.Project})
	logging := newEngine(b, toolgate.Config{Workspace: home.Project, LogFile: home.Dir + "/log.jsonl"})
	search := toolgate.ShellCall("cd src && grep -n main main.go | head")
	for _, call := range []toolgate.Call{pathCall("Read", "src/main.go"), search} {
		b.Run(call.Tool+"/evaluate", func(b *testing.B) {
			b.ReportAllocs()
			for ctx := b.Context(); b.Loop(); {
				engine.Evaluate(ctx, call)
			}
		})
		b.Run(call.Tool+"/authorize", func(b *testing.B) { loopAuthorize(b, engine, call, toolgate.Allow) })
		b.Run(call.Tool+"/logged", func(b *testing.B) { loopAuthorize(b, logging, call, toolgate.Allow) })
	}
}

// BenchmarkGrants authorizes calls that a saved grant allows, among many that look alike.
func BenchmarkGrants(b *testing.B) {
	home := fixture.New(b)
	forms := []string{
		"Bash(docker compose stop web%d *)",
		"Edit(docs/part%d/**)",
		"WebFetch(domain:h%d.example.com)",
		"mcp__t__get%d",
	}
	calls := []toolgate.Call{toolgate.ShellCall("docker compose stop web0"), pathCall("Write", "docs/part1/a.md")}
	for _, call := range calls {
		for _, count := range []int{10, 10_000} {
			b.Run(fmt.Sprint(call.Tool, "/", count), func(b *testing.B) {
				var rules []string
				for i := range count {
					rules = append(rules, fmt.Sprintf(forms[i%len(forms)], i))
				}
				file := b.TempDir() + "/grants.json"
				if err := grants.File(file).Add(grants.Make(rules, home.Project, "", 0)...); err != nil {
					b.Fatal(err)
				}
				engine := newEngine(b, toolgate.Config{Workspace: home.Project, GrantsFile: file})
				loopAuthorize(b, engine, call, toolgate.Allow)
			})
		}
	}
}
