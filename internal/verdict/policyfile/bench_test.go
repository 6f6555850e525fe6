package policyfile

import (
	"fmt"
	"testing"
	"time"

	"github.com/toolgate/toolgate/internal/verdict/decide"
	"github.com/toolgate/toolgate/policy"
)

// BenchmarkLoad measures what a long policy adds to each start: reading its rules, and filing them.
func BenchmarkLoad(b *testing.B) {
	forms := []string{
		"Bash(tool%d run *)", "Read(data%d/**)", "Edit(**/*.ext%d)", "WebFetch(domain:host%d.org)", "mcp__server%d__*",
	}
	text := []byte("deny = [\n")
	for i := range 1000 {
		text = fmt.Appendf(text, "'"+forms[i%len(forms)]+"',\n", i)
	}
	text = append(text, ']')
	b.ReportAllocs()
	for b.Loop() {
		layer, err := Parse("p", text)
		if err != nil {
			b.Fatal(err)
		}
		loaded := policy.New(layer)
		if err := decide.Validate(loaded, time.Now); err != nil {
			b.Fatal(err)
		}
		decide.Findings(loaded, &decide.Request{})
	}
}
