package claude

import (
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/agent/transcript"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
)

// Transcripts implements [transcript.Agent].
func (Agent) Transcripts() transcript.Format { return format{} }

// format implements [transcript.Format].
type format struct{}

func (format) Folders() []string { return []string{"projects"} }

func (format) Start(string) string { return "" }

func (format) Recognize(row jsonobj.Object) transcript.Match {
	switch {
	case !isRowType(jsonobj.Unquote(row.Get("type"))):
		return transcript.No
	case row.Get("message") == nil:
		return transcript.Maybe
	}
	return transcript.Yes
}

func isRowType(name string) bool {
	switch name {
	case "user", "assistant", "system", "summary", "progress", "attachment", "file-history-snapshot",
		"queue-operation", "last-prompt", "custom-title", "ai-title", "agent-name", "agent-setting",
		"permission-mode", "mode", "pr-link", "tag", "worktree-state":
		return true
	}
	return false
}

type transcriptRow struct {
	Type    string `json:"type"`
	Dir     string `json:"cwd"`
	Time    string `json:"timestamp"`
	Message struct {
		Content contentBlocks `json:"content"`
	} `json:"message"`
	Denial     string `json:"toolDenialKind"`
	Permission struct {
		Decision string `json:"decision"`
		Source   string `json:"source"`
	} `json:"permissionDecision"`
}

type contentBlock struct {
	Type    string          `json:"type"`
	ID      string          `json:"id"`
	Name    string          `json:"name"`
	Input   jsontext.Value  `json:"input"`
	UseID   string          `json:"tool_use_id"`
	IsError bool            `json:"is_error"`
	Content transcript.Head `json:"content"`
}

// contentBlocks is a message's content, which may also be plain text.
type contentBlocks []contentBlock

func (b *contentBlocks) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if decoder.PeekKind() != '[' {
		return decoder.SkipValue()
	}
	return json.UnmarshalDecode(decoder, (*[]contentBlock)(b))
}

func (format) ReadRow(s *transcript.Session, line []byte) error {
	var row transcriptRow
	if err := transcript.Decode(line, &row); err != nil {
		return err
	}
	if !isRowType(row.Type) {
		return transcript.ErrUnknown
	}
	s.Enter(row.Dir)
	for _, block := range row.Message.Content {
		if row.Type == "assistant" && block.Type == "tool_use" {
			when := transcript.ParseTime(row.Time)
			s.Begin(transcript.Call{ID: block.ID, Time: when, Tool: block.Name, Args: block.Input})
		} else if row.Type == "user" && block.Type == "tool_result" {
			prompted := strings.HasPrefix(row.Permission.Source, "user") || row.Denial == "user-rejected"
			s.End(block.UseID, row.outcome(&block), prompted)
		}
	}
	return nil
}

func (row *transcriptRow) outcome(result *contentBlock) transcript.Outcome {
	switch text := string(result.Content); {
	case row.Denial != "" || row.Permission.Decision == "reject":
		return transcript.Refused
	case row.Permission.Decision == "accept" || !result.IsError || strings.Contains(text, `"Exit code `):
		return transcript.Ran
	case strings.Contains(text, "The user doesn't want") || strings.Contains(text, "Permission to use "):
		return transcript.Refused // as older versions put it
	}
	return transcript.Unsure
}
