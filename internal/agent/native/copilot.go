package native

import (
	"maps"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/policy"
)

func (r *reader) copilot() {
	r.read(r.dir+"/permissions-config.json", r.copilotApprovals)
	r.read(r.dir+"/config.json", r.copilotURLs)
	r.read(r.dir+"/settings.json", r.copilotURLs)
	r.strictestWins()
}

type copilotApproval struct {
	Kind     string   `json:"kind"`
	Commands []string `json:"commandIdentifiers"`
	Server   string   `json:"serverName"`
	Tool     string   `json:"toolName"`
}

func (r *reader) copilotApprovals(data []byte) error {
	var saved struct {
		Locations map[string]struct {
			Approvals   []copilotApproval `json:"tool_approvals"`
			Directories []string          `json:"allowed_directories"`
		} `json:"locations"`
	}
	err := decodeJSON(data, &saved)
	r.at.Project = true // they hold for this workspace alone
	for _, dir := range slices.Sorted(maps.Keys(saved.Locations)) {
		if r.workspace == "" || paths.Local.Real(dir) != paths.Local.Real(r.workspace) {
			continue
		}
		for _, approval := range saved.Locations[dir].Approvals {
			r.copilotApproval(approval)
		}
		for _, added := range saved.Locations[dir].Directories {
			r.addDirectory(added)
		}
	}
	return err
}

func (r *reader) copilotApproval(a copilotApproval) {
	r.at.Native = a.Kind
	switch {
	case a.Kind == "commands":
		for _, command := range a.Commands {
			r.at.Native = command
			r.addPrefix(policy.Allow, strings.Fields(strings.TrimSuffix(command, ":*")))
		}
	case a.Kind == "write":
		r.add(policy.Allow, everyFile("Edit", policy.Allow))
	case a.Kind == "mcp" && a.Server != "":
		r.add(policy.Allow, mcpRule(a.Server, a.Tool))
	default:
		r.skip(policy.Allow, "toolgate has no rule for this kind of approval")
	}
}

func (r *reader) copilotURLs(data []byte) error {
	var settings struct {
		Allowed []string `json:"allowedUrls,case:ignore"` // which reads allowed_urls too
		Denied  []string `json:"deniedUrls,case:ignore"`
	}
	err := decodeJSON(data, &settings)
	for _, r.at.Native = range settings.Allowed {
		r.addURL(policy.Allow, r.at.Native)
	}
	for _, r.at.Native = range settings.Denied {
		r.addURL(policy.Deny, r.at.Native)
	}
	return err
}
