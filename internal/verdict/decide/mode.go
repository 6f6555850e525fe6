package decide

import (
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/verdict/modes"
	"github.com/toolgate/toolgate/internal/verdict/risk"
	"github.com/toolgate/toolgate/policy"
)

// classify returns the line of the mode table that an effect falls under, and its verdict in a mode.
func classify(mode policy.Mode, e *effect.Effect) (risk.Class, policy.Verdict) {
	class, verdict := modes.Classify(string(mode), e)
	return class, policy.Verdict(verdict)
}

func verb(verdict policy.Verdict) string { return modes.Verdict(verdict).Verb() }
