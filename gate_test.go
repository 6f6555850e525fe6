package toolgate_test

import (
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

func TestGates(t *testing.T) {
	const allow, deny = toolgate.Allow, toolgate.Deny
	engine := newEngine(t, toolgate.Config{
		Workspace: fixture.New(t).Project,
		Approver:  saying(toolgate.Refuse),
		Policy:    denying(t, "Bash(git push *)"),
	})
	calls := shellCalls("ls", "npm test", "cat .env", "git push", "rm -rf ~", "touch .toolgate.toml")
	skipping := func(person toolgate.Approver) toolgate.Gate {
		return engine.WithApprover(toolgate.SkipPrompts(person))
	}
	type verdicts = []toolgate.Verdict
	for name, c := range map[string]struct {
		gate toolgate.Gate
		want verdicts
	}{
		"allow all":          {toolgate.AllowAll(), verdicts{allow, allow, allow, allow, allow, allow}},
		"another tool":       {toolgate.DenyTools("write"), verdicts{allow, allow, allow, allow, allow, allow}},
		"deny list":          {toolgate.DenyTools("bash"), verdicts{deny, deny, deny, deny, deny, deny}},
		"unattended":         {engine.WithApprover(nil), verdicts{allow, deny, deny, deny, deny, deny}},
		"skip":               {skipping(nil), verdicts{allow, allow, allow, deny, deny, deny}},
		"skip with a person": {skipping(saying(toolgate.Once)), verdicts{allow, allow, allow, deny, allow, allow}},
	} {
		t.Run(name, func(t *testing.T) {
			for i, call := range calls {
				authorizes(t, c.gate, call, c.want[i])
			}
		})
	}
}
