package protocol

import (
	"cmp"
	"os"
	"strings"

	"github.com/toolgate/toolgate/internal/base/toolname"
	"github.com/toolgate/toolgate/policy"
)

func opencode() Agent {
	return Agent{"opencode", "opencode", "plugins/toolgate.js", parseOpencode, replyOpencode, opencodeFiles}
}

// parseOpencode reads what toolgate's plugin sends: the two arguments of tool.execute.before, and what else the plugin knows.
func parseOpencode(e *Event) error {
	if kind := e.text("type"); strings.HasPrefix(kind, "permission.") || e.within("input").Get("args") != nil {
		e.Ignored = true
		return nil
	}
	e.Call.Tool, e.Call.Args = e.text("input", "tool"), []byte(e.within("output").Get("args"))
	e.Call.Session, e.Call.ID = e.text("input", "sessionID"), e.text("input", "callID")
	e.Call.Dir, e.Plan = cmp.Or(e.text("directory"), e.Call.Dir), e.text("agent") == "plan"
	if toolname.ClassOf(e.Call.Tool) == toolname.Other {
		servers := e.fields.Scalars("servers")
		if first, _, joined := strings.Cut(e.Call.Tool, "_"); !e.has("servers") && joined {
			servers = []string{first}
		}
		e.Call.Tool, _ = splitMCP(e.Call.Tool, "_", servers)
	}
	e.Unchecked = e.launchMode(func(flags []string) policy.Mode {
		if e.fields.Get("checked").Kind() == 't' && !hasFlag(flags, "--auto", "--yolo", "--dangerously-skip-permissions") {
			return policy.ModeAsk
		}
		return policy.ModeFullAccess
	})
	return nil
}

// replyOpencode always writes something, so that the plugin can tell silence from a failure.
func replyOpencode(e *Event, answer Answer, reason string) string {
	return cmp.Or(replyGemini(e, answer, reason), "{}")
}

func opencodeFiles(_ *Event, _, workspace string) OwnFiles {
	data := cmp.Or(os.Getenv("XDG_DATA_HOME"), home()+"/.local/share") + "/opencode"
	return OwnFiles{Read: []string{data + "/tool-output"}, Write: []string{data + "/plans", workspace + "/.opencode/plans"}}
}
