package policy

import (
	"github.com/toolgate/toolgate/internal/base/paths"
)

// Place says where a call runs, which anchors the paths in rules.
type Place struct {
	// Home is what ~ stands for, in a path or in a command.
	Home string
	// Workspaces holds the workspace and its other worktrees. A relative rule holds in each.
	Workspaces []string
	// Links resolves an absolute path, so that a rule from / or ~ also holds where its directories lead.
	// A layer asks once for each Home and Links, so it must be comparable, as a pointer is. Nil follows no links.
	Links interface{ Real(name string) string } `json:"-"`
}

// Short spells a path for a person: relative to the workspace, or to home.
func (p Place) Short(name string) string {
	workspace := ""
	if len(p.Workspaces) > 0 {
		workspace = p.Workspaces[0]
	}
	return paths.Short(p.Home, workspace, name)
}
