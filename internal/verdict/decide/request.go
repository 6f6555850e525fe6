package decide

import (
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/policy"
)

// Request is a call as the policy sees it.
type Request struct {
	Tool    string
	IsShell bool
	Param   func(name string) []string // the values of an argument; may be nil
	Parts   []effect.Part
	Place   policy.Place

	Mode policy.Mode // the host's, which holds unless a layer sets one
	Plan bool
	// Skill and Grants hold further allow rules.
	Skill  *policy.Layer
	Grants []*policy.Layer
	// Fallback stands in for the mode table. It may give a reason.
	Fallback func(effect.Effect) (policy.Verdict, string)
}
