package policy

import (
	"time"

	"github.com/toolgate/toolgate/internal/verdict/pattern"
)

// Pattern returns what the rule names, for the user with this home. SHIM: until Rule holds only a pattern.
func (r *Rule) Pattern(home string) *pattern.Pattern { return r.pattern.At(home) }

// Validate returns why the policy cannot be used, or nil. SHIM: until Check has no callers.
func (p *Policy) Validate(func() time.Time) error { return p.Check() }
