package main

import (
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// BenchmarkProxy makes each call directly and through the proxy in turn, and reports the medians.
// The client is the Go SDK's. Every proxied call is judged under a deny rule, and logged.
func BenchmarkProxy(b *testing.B) {
	for _, c := range []struct{ name, server, tool, file string }{
		{"go/small", "", "read_text_file", "README.md"},
		{"go/10MB", "", "read_media_file", "large.txt"},
		{"filesystem/small", "filesystem", "read_text_file", "README.md"},
		{"filesystem/10MB", "filesystem", "read_text_file", "large.txt"},
	} {
		b.Run(c.name, func(b *testing.B) {
			home := newHome(b, denySecrets)
			server := []string{"sdk-server"}
			if c.server != "" {
				server = []string{"node", reference(b, c.server), home.Project}
			}
			home.Write("project/large.txt", largeText()[:5_000_000]) // the filesystem server sends a file twice
			var sessions [2]*mcp.ClientSession
			gated := append([]string{"toolgate-mcp", "--name", "fs", "--"}, server...)
			for i, words := range [][]string{server, gated} {
				command := exec.Command(words[0], words[1:]...)
				command.Dir = home.Project
				client := mcp.NewClient(&mcp.Implementation{Name: "bench"}, nil)
				sessions[i] = must(client.Connect(b.Context(), &mcp.CommandTransport{Command: command}, nil))
				defer sessions[i].Close()
			}
			args := map[string]string{"path": home.Project + "/" + c.file}
			params := &mcp.CallToolParams{Name: c.tool, Arguments: args}
			var took [2][]time.Duration
			for b.Loop() {
				for i, session := range sessions {
					started := time.Now()
					if result := must(session.CallTool(b.Context(), params)); result.IsError {
						b.Fatal(result.Content[0])
					}
					took[i] = append(took[i], time.Since(started))
				}
			}
			direct, proxied := percentile(took[0], 50), percentile(took[1], 50)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(direct, "direct-µs")
			b.ReportMetric(proxied-direct, "added-µs")
			// Other load disturbs this one less.
			b.ReportMetric(percentile(took[1], 10)-percentile(took[0], 10), "added-p10-µs")
			b.ReportMetric(proxied/direct, "ratio")
		})
	}
}

func percentile(times []time.Duration, rank int) float64 {
	slices.Sort(times)
	return float64(times[len(times)*rank/100]) / float64(time.Microsecond)
}
