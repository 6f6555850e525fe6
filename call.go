package toolgate

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/toolname"
)

// Call is one use of a tool.
type Call struct {
	Tool string
	Args json.RawMessage

	ID      string // for the record
	Session string
	Dir     string // where the call runs; the workspace if empty

	// Effects is what a tool of the host's own says that it does.
	// For a tool that toolgate knows, they add to what it finds.
	Effects []effect.Effect
	// Command is the shell command that such a tool runs. It is judged as the Bash tool's would be.
	Command string
	// Summary describes the call to the person who is asked. No rule sees it.
	Summary string
	// GrantKey makes a grant cover the tool's calls that have the same key,
	// in place of the rules that toolgate would pick.
	GrantKey string
	// Origin is what the host knows of the server, if the tool is named mcp__SERVER__TOOL.
	Origin Origin
}

// ShellCall returns the call of a shell command.
func ShellCall(command string) Call { return Call{Tool: "Bash", Args: toolname.ShellArgs(command)} }

// HookCall returns the call that stands for running one of the host's hooks. Rules and guards see its command,
// and a grant covers only that exact command at that event.
func HookCall(event, command string) Call {
	sum := sha256.Sum256([]byte(command))
	return Call{
		Tool:     toolname.HookPrefix + strings.ToLower(event),
		Args:     toolname.ShellArgs(command),
		Effects:  []effect.Effect{{Kind: effect.Hook, Name: event}},
		Summary:  event + " hook",
		GrantKey: hex.EncodeToString(sum[:16]),
	}
}
