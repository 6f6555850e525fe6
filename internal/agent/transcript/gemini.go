package transcript

import (
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// geminiRow reads a row, which Gemini CLI appends again whenever one of its calls changes.
func (s *session) geminiRow(line []byte) error {
	var row struct {
		Type    string `json:"type"`
		Session string `json:"sessionId"`
		Set     head   `json:"$set"`
		Rewind  head   `json:"$rewindTo"`
		Time    string `json:"timestamp"`
		Calls   []struct {
			ID     string         `json:"id"`
			Name   string         `json:"name"`
			Args   jsontext.Value `json:"args"`
			Status string         `json:"status"`
		} `json:"toolCalls"`
	}
	if err := decode(line, &row); err != nil {
		return err
	}
	if !slices.Contains([]string{"gemini", "user", "info", "warning", "error"}, row.Type) && row.Session == "" && row.Set+row.Rewind == "" {
		return errUnknown
	}
	for _, c := range row.Calls {
		if qualified, ok := strings.CutPrefix(c.Name, "mcp_"); ok && qualified != "" && qualified[0] != '_' {
			c.Name = "mcp__" + strings.Replace(qualified, "_", "__", 1)
		}
		switch call := (Call{ID: c.ID, Time: parseTime(row.Time), Tool: c.Name, Args: c.Args, Outcome: Unsure}); c.Status {
		case "success":
			call.Outcome = Ran
			s.complete(call)
		case "cancelled":
			call.Outcome = Refused
			s.complete(call)
		case "error": // which is also how a denial ends
			s.complete(call)
		default:
			s.begin(call)
		}
	}
	return nil
}

// geminiProject returns the directory of the project whose transcript lies in .gemini/tmp/NAME/chats, or "".
func geminiProject(file string) string {
	const maxFile = 16 << 20
	file = paths.Local.Real(file)
	chats := strings.LastIndex(file, "/chats/")
	if chats < 0 {
		return ""
	}
	dir := file[:chats]
	var index struct {
		Projects map[string]string `json:"projects"`
	}
	if text, err := paths.Local.ReadFile(path.Join(dir, "../../projects.json"), maxFile); err == nil && decode(text, &index) == nil {
		if index.Projects == nil {
			_ = decode(text, &index.Projects) // or else the project stays unknown
		}
		for project, name := range index.Projects {
			if name == path.Base(dir) {
				return project
			}
		}
	}
	marker, _ := paths.Local.ReadFile(dir+"/.project_root", maxFile)
	return strings.TrimSpace(string(marker))
}
