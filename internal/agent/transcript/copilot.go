package transcript

import (
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

func isCopilotType(name string) bool {
	family, _, _ := strings.Cut(name, ".")
	return strings.Contains(" session user assistant system tool permission hook subagent skill abort ", " "+family+" ")
}

type copilotData struct {
	Context struct {
		Dir string `json:"cwd"`
	} `json:"context"`
	Dir       string         `json:"cwd"`
	CallID    string         `json:"toolCallId"`
	Tool      string         `json:"toolName"`
	Server    string         `json:"mcpServerName"`
	OwnName   string         `json:"mcpToolName"`
	Arguments jsontext.Value `json:"arguments"`
	Success   bool           `json:"success"`
	Source    string         `json:"decisionSource"`
	Result    struct {
		Kind string `json:"kind"`
	} `json:"result"`
}

func (s *session) copilotRow(line []byte) error {
	var row struct {
		Type string      `json:"type"`
		Time string      `json:"timestamp"`
		Data copilotData `json:"data"`
	}
	if err := decode(line, &row); err != nil {
		return err
	}
	if !isCopilotType(row.Type) {
		return errUnknown
	}
	switch d := &row.Data; row.Type {
	case "session.start", "session.resume":
		s.enter(d.Context.Dir)
	case "session.context_changed":
		s.enter(d.Dir)
	case "tool.execution_start":
		if d.Server != "" && d.OwnName != "" {
			d.Tool = "mcp__" + d.Server + "__" + d.OwnName
		} else if dash := strings.LastIndexByte(d.Tool, '-'); dash > 0 {
			d.Tool = "mcp__" + d.Tool[:dash] + "__" + d.Tool[dash+1:]
		}
		s.begin(Call{ID: d.CallID, Time: parseTime(row.Time), Tool: d.Tool, Args: d.Arguments})
	case "permission.completed":
		if at, prompted := s.find(d.CallID), d.Source == "human_response"; !strings.HasPrefix(d.Result.Kind, "approved") {
			s.end(d.CallID, Refused, prompted)
		} else if at >= 0 {
			s.open[at].Prompted = prompted
		}
	case "tool.execution_complete":
		if d.Success {
			s.end(d.CallID, Ran, false)
		} else {
			s.end(d.CallID, Unsure, false)
		}
	}
	return nil
}
