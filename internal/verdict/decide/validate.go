package decide

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/toolgate/toolgate/internal/verdict/hidden"
	"github.com/toolgate/toolgate/internal/verdict/pattern"
	"github.com/toolgate/toolgate/policy"
)

// Validate returns why the policy cannot be used, or nil. It asks for the time only to see if a team's claim has ended.
func Validate(p *policy.Policy, now func() time.Time) error {
	if p == nil {
		return nil
	}
	broken := p.Err
	var unclaimed error
	for _, layer := range p.Layers {
		broken = cmp.Or(broken, validateLayer(layer))
		unclaimed = cmp.Or(unclaimed, validateTeam(layer.Team, now))
	}
	if broken != nil {
		return fmt.Errorf("the policy is broken: %w", broken)
	}
	return unclaimed
}

func validateLayer(layer *policy.Layer) error {
	m := memoOf(layer)
	m.validated.Do(func() {
		m.firstSeen = layer.Rules
		for i := range layer.Rules {
			if rule := &layer.Rules[i]; hidden.Of(rule).Pattern.Kind == pattern.Invalid {
				m.invalid = fmt.Errorf("the rule %q was not made by ParseRule or ToolRule", rule.Text)
			}
		}
	})
	if !sameSlice(layer.Rules, m.firstSeen) {
		return errors.New("the Rules of a layer were changed while it was in use; add a new layer instead")
	}
	return m.invalid
}

func sameSlice(a, b []policy.Rule) bool {
	return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0])
}

func validateTeam(t *policy.Team, now func() time.Time) error {
	switch {
	case t == nil:
		return nil
	case t.Err != nil:
		return t.Err
	case !now().Round(0).Before(t.Expires): // by the wall clock, which runs on while a laptop sleeps
		return fmt.Errorf("the team's claim expired at %s; fetch a new one", t.Expires.UTC().Format(time.RFC3339))
	}
	return nil
}
