package copilot

import (
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/agent/transcript"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/toolname"
)

// Transcripts implements [transcript.Agent].
func (Agent) Transcripts() transcript.Format { return format{} }

// format implements [transcript.Format].
type format struct{}

func (format) Folders() []string { return []string{"session-state"} }

func (format) Start(string) string { return "" }

func (format) Recognize(row jsonobj.Object) transcript.Match {
	if row.Get("data") != nil && isRowType(jsonobj.Unquote(row.Get("type"))) {
		return transcript.Yes
	}
	return transcript.No
}

func isRowType(name string) bool {
	family, _, _ := strings.Cut(name, ".")
	switch family {
	case "session", "user", "assistant", "system", "tool", "permission", "hook", "subagent", "skill", "abort":
		return true
	}
	return false
}

type rowData struct {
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

func (format) ReadRow(s *transcript.Session, line []byte) error {
	var row struct {
		Type string  `json:"type"`
		Time string  `json:"timestamp"`
		Data rowData `json:"data"`
	}
	if err := transcript.Decode(line, &row); err != nil {
		return err
	}
	if !isRowType(row.Type) {
		return transcript.ErrUnknown
	}
	switch d := &row.Data; row.Type {
	case "session.start", "session.resume":
		s.Enter(d.Context.Dir)
	case "session.context_changed":
		s.Enter(d.Dir)
	case "tool.execution_start":
		if d.Server != "" && d.OwnName != "" {
			d.Tool = toolname.MCP(d.Server, d.OwnName)
		}
		s.Begin(transcript.Call{ID: d.CallID, Time: transcript.ParseTime(row.Time), Tool: d.Tool, Args: d.Arguments})
	case "permission.completed":
		prompted := d.Source == "human_response"
		if strings.HasPrefix(d.Result.Kind, "approved") {
			s.Approve(d.CallID, prompted)
		} else {
			s.End(d.CallID, transcript.Refused, prompted)
		}
	case "tool.execution_complete":
		if d.Success {
			s.End(d.CallID, transcript.Ran, false)
		} else {
			s.End(d.CallID, transcript.Unsure, false)
		}
	}
	return nil
}
