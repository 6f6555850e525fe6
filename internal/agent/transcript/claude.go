package transcript

import (
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

const claudeTypes = " user assistant system summary progress attachment file-history-snapshot queue-operation last-prompt" +
	" custom-title ai-title agent-name agent-setting permission-mode mode pr-link tag worktree-state "

func isClaudeType(name string) bool { return strings.Contains(claudeTypes, " "+name+" ") }

type claudeRow struct {
	Type    string `json:"type"`
	Dir     string `json:"cwd"`
	Time    string `json:"timestamp"`
	Message struct {
		Content claudeBlocks `json:"content"`
	} `json:"message"`
	Denial     string `json:"toolDenialKind"`
	Permission struct {
		Decision string `json:"decision"`
		Source   string `json:"source"`
	} `json:"permissionDecision"`
}

type claudeBlock struct {
	Type    string         `json:"type"`
	ID      string         `json:"id"`
	Name    string         `json:"name"`
	Input   jsontext.Value `json:"input"`
	UseID   string         `json:"tool_use_id"`
	IsError bool           `json:"is_error"`
	Content head           `json:"content"`
}

// claudeBlocks is a message's content, which may also be plain text.
type claudeBlocks []claudeBlock

func (b *claudeBlocks) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if decoder.PeekKind() != '[' {
		return decoder.SkipValue()
	}
	return json.UnmarshalDecode(decoder, (*[]claudeBlock)(b))
}

func (s *session) claudeRow(line []byte) error {
	var row claudeRow
	if err := decode(line, &row); err != nil {
		return err
	}
	if !isClaudeType(row.Type) {
		return errUnknown
	}
	s.enter(row.Dir)
	for _, block := range row.Message.Content {
		if row.Type == "assistant" && block.Type == "tool_use" {
			s.begin(Call{ID: block.ID, Time: parseTime(row.Time), Tool: block.Name, Args: block.Input})
		} else if row.Type == "user" && block.Type == "tool_result" {
			s.end(block.UseID, row.outcome(&block), strings.HasPrefix(row.Permission.Source, "user") || row.Denial == "user-rejected")
		}
	}
	return nil
}

func (row *claudeRow) outcome(result *claudeBlock) Outcome {
	switch text := string(result.Content); {
	case row.Denial != "" || row.Permission.Decision == "reject":
		return Refused
	case row.Permission.Decision == "accept" || !result.IsError || strings.Contains(text, `"Exit code `):
		return Ran
	case strings.Contains(text, "The user doesn't want") || strings.Contains(text, "Permission to use "): // as older versions put it
		return Refused
	}
	return Unsure
}
