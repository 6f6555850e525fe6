package history

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/agent/registry"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
)

// approvedLog returns the log of a proxy through which a call ran three times.
func approvedLog(t *testing.T, h *fixture.Home, call toolgate.Call, keepsOrigin bool) string {
	engine, err := toolgate.New(toolgate.Config{Workspace: h.Project})
	if err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	for range 3 {
		decision := engine.Evaluate(t.Context(), call)
		decision.Verdict = toolgate.Allow
		entry := toolgate.NewEntry(call, decision, time.Now(), nil)
		entry.Agent = "mcp"
		if !keepsOrigin {
			entry.ServerLike = ""
			entry.ServerDirs = nil
			entry.ServerHint = ""
		}
		line, _ := json.Marshal(entry)
		fmt.Fprintf(&log, "%s\n", line)
	}
	return log.String()
}

func TestAProxiedServerIsRemembered(t *testing.T) {
	h := fixture.New(t)
	files := toolgate.Origin{Connected: true, Like: "filesystem", Dirs: []string{h.Project + "/docs"}}
	absolute := `{"path": "` + h.Project + `/docs/a.md", "content": ""}`
	for _, c := range []struct {
		tool, args    string
		origin        toolgate.Origin
		rule, oldRule string // what is suggested from the log, and from one without origins
	}{
		{"write_file", absolute, files, "Edit(", "Edit("},
		{"write_file", `{"path": "a.md", "content": ""}`, files, "Edit(", ""},
		{"write_file", absolute, toolgate.Origin{Connected: true}, "", ""},
		{"wipe", `{}`, toolgate.Origin{Connected: true, Hint: toolgate.HintDestructive}, "", ""},
		{"look_up", `{}`, toolgate.Origin{Connected: true}, "mcp__files__look_up", "mcp__files__look_up"},
	} {
		call := toolgate.Call{Tool: "mcp__files__" + c.tool, Args: []byte(c.args), Origin: c.origin}
		for keepsOrigin, want := range map[bool]string{true: c.rule, false: c.oldRule} {
			h.Write("log.jsonl", approvedLog(t, h, call, keepsOrigin))
			calls := registry.NewReader().Calls([]string{h.Dir + "/log.jsonl"})
			advice := Suggest(t.Context(), calls, &Judge{Mode: policy.ModeAsk}, Limits{10, 2})
			got := ""
			for _, s := range advice.Suggestions {
				got += s.Text
			}
			fits := strings.HasPrefix(got, want) && (want != "" || got == "")
			if advice.Calls != 3 || !fits {
				t.Errorf("%s %s, origin kept %v: %q from %d calls", c.tool, c.args, keepsOrigin, got, advice.Calls)
			}
		}
	}
}
