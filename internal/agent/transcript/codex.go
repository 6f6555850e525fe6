package transcript

import (
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/base/word"
)

type codexPayload struct {
	Type      string         `json:"type"`
	Dir       string         `json:"cwd"`
	CallID    string         `json:"call_id"`
	Namespace string         `json:"namespace"`
	Name      string         `json:"name"`
	Arguments jsontext.Value `json:"arguments"`
	Input     jsontext.Value `json:"input"`
	Output    head           `json:"output"`
	Item      codexItem      `json:"item"`
}

type codexItem struct {
	Type      string         `json:"type"`
	ID        string         `json:"id"`
	Status    string         `json:"status"`
	Command   []string       `json:"command"`
	Dir       string         `json:"cwd"`
	Server    string         `json:"server"`
	Tool      string         `json:"tool"`
	Arguments jsontext.Value `json:"arguments"`
	Changes   map[string]struct {
		Type   string `json:"type"`
		MoveTo string `json:"move_path"`
	} `json:"changes"`
}

// codexRow prefers the item that Codex records for a finished call to the model's request, which in code mode is JavaScript.
func (s *session) codexRow(line []byte) error {
	var row struct {
		Type    string       `json:"type"`
		Time    string       `json:"timestamp"`
		Payload codexPayload `json:"payload"`
	}
	if err := decode(line, &row); err != nil {
		return err
	}
	switch p := &row.Payload; row.Type {
	case "session_meta", "turn_context":
		s.enter(p.Dir)
	case "response_item":
		s.codexRequest(p, Call{ID: p.CallID, Time: parseTime(row.Time), Tool: p.Name})
	case "event_msg":
		if p.Type == "item_completed" {
			s.codexItem(&p.Item, Call{ID: p.Item.ID, Time: parseTime(row.Time)})
		}
	case "compacted":
	default:
		return errUnknown
	}
	return nil
}

func (s *session) codexRequest(p *codexPayload, call Call) {
	switch {
	case p.Type == "function_call_output" || p.Type == "custom_tool_call_output":
		s.end(p.CallID, codexOutcome(strings.ToLower(string(p.Output))), false)
	case p.Name == "exec" || p.Name == "wait" || p.Name == "write_stdin": // no hook sees these
	case p.Type == "custom_tool_call":
		call.Args = p.Input
		s.begin(call)
	case p.Type == "function_call":
		call.Args, _ = jsontext.AppendUnquote(nil, p.Arguments)
		if strings.HasPrefix(p.Namespace, "mcp__") {
			call.Tool = strings.TrimSuffix(p.Namespace, "__") + "__" + p.Name
		}
		s.begin(call)
	}
}

// codexOutcome reads the output of a call for which there is no item.
func codexOutcome(output string) Outcome {
	before, _, _ := strings.Cut(output, "output") // what the command itself printed says nothing
	if word.MatchAny([]string{"*rejected*", "*blocked by*", "*aborted*", "*cancelled*", "*denied*"}, before) {
		return Refused
	}
	return Ran
}

func (s *session) codexItem(item *codexItem, call Call) {
	call.Outcome = Unsure
	switch {
	case item.Status == "declined":
		call.Outcome, call.Prompted = Refused, true
	case item.Status == "completed" || item.Status == "failed" && item.Type == "CommandExecution":
		call.Outcome = Ran
	}
	switch item.Type {
	case "CommandExecution":
		call.Dir = item.Dir
		if strings.HasPrefix(item.Dir, "file://") {
			call.Dir, _ = url.PathUnescape(strings.TrimPrefix(item.Dir, "file://"))
		}
		call.Tool, call.Args = codexCommand(item.Command)
		if s.start == "" {
			s.enter(call.Dir)
		}
	case "FileChange":
		call.Tool, call.Args = "apply_patch", encode("command", item.patch())
	case "McpToolCall":
		call.Tool, call.Args = "mcp__"+item.Server+"__"+item.Tool, item.Arguments
	default:
		return
	}
	s.complete(call)
}

// codexCommand takes off the shell that Codex puts around a command, as its hooks do.
func codexCommand(argv []string) (tool string, args []byte) {
	if len(argv) == 3 && slices.Contains([]string{"bash", "sh", "zsh"}, path.Base(argv[0])) && (argv[1] == "-lc" || argv[1] == "-c") {
		return "Bash", encode("command", argv[2])
	}
	return "shell", encode("command", argv)
}

// patch returns a patch that touches the same files, without their contents.
func (item *codexItem) patch() string {
	lines := []string{"*** Begin Patch"}
	for _, name := range slices.Sorted(maps.Keys(item.Changes)) {
		switch change := item.Changes[name]; {
		case change.Type == "add":
			lines = append(lines, "*** Add File: "+name)
		case change.Type == "delete":
			lines = append(lines, "*** Delete File: "+name)
		case change.MoveTo != "":
			lines = append(lines, "*** Update File: "+name, "*** Move to: "+change.MoveTo)
		default:
			lines = append(lines, "*** Update File: "+name)
		}
	}
	return strings.Join(append(lines, "*** End Patch"), "\n")
}
