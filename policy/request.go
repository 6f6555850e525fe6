package policy

import (
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// Request is a call as the policy sees it.
type Request struct {
	Tool    string
	IsShell bool
	Param   func(name string) []string // the values of an argument; may be nil
	Parts   []effect.Part
	Place   Place

	Mode Mode // the host's, which holds unless a layer sets one
	Plan bool
	// Skill and Grants hold further allow rules.
	Skill  *Layer
	Grants []*Layer
	// Fallback stands in for the mode table. It may give a reason.
	Fallback func(effect.Effect) (Verdict, string)
}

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
