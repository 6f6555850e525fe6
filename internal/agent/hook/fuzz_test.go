package hook

import (
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/agent/protocol"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

// FuzzEvent checks that any event gets one line of JSON, silence or a refusal, and never a panic.
func FuzzEvent(f *testing.F) {
	home, all := fixture.New(f), protocol.All()
	f.Chdir(home.Project)
	for i, agent := range all {
		f.Add(uint8(i), shell(agent.Name, "default", "cat .env"))
		f.Add(uint8(i), event(agent.Name, "plan", "mcp_a_b", `{"path": "a"}`))
	}
	f.Fuzz(func(t *testing.T, agent uint8, event string) {
		reply, err := new(hook).run([]string{all[int(agent)%len(all)].Name}, strings.NewReader(strings.ReplaceAll(event, "/home/dev", home.Dir)))
		if err != nil && strings.Contains(err.Error(), "toolgate failed") || strings.Contains(reply, "toolgate failed") {
			t.Fatalf("%s: %s %v", event, reply, err)
		} else if reply != "" && (!jsontext.Value(reply).IsValid() || strings.Contains(reply, "\n")) {
			t.Fatalf("%s: %s", event, reply)
		}
	})
}
