package plan

import (
	"cmp"
	"slices"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/program"
	"github.com/toolgate/toolgate/policy"
)

// needs is what bears on where a line runs. Each field describes the first such effect, or is "".
type needs struct {
	opaque string // code that toolgate cannot see into
	beyond string // what the sandbox cannot grant
}

func needsOf(d *toolgate.Decision, dir string, s settings) (n needs) {
	for i := range d.Parts {
		part := &d.Parts[i]
		runsCode := slices.ContainsFunc(part.Effects, func(e effect.Effect) bool { return e.Kind == effect.Code })
		if runsCode || mayRunHook(part, dir) {
			n.addOpaque(runsCode, s.exceptionFor(d, part))
		}
		for _, e := range part.Effects {
			if isBeyond(&e, runsCode) {
				n.beyond = cmp.Or(n.beyond, `"`+e.Describe(d.Place.Short)+`"`)
			}
		}
	}
	return n
}

// addOpaque notes project code or a hook. Under an exception, it is what must run outside.
func (n *needs) addOpaque(isCode bool, exception *policy.Rule) {
	switch {
	case exception != nil:
		n.beyond = cmp.Or(n.beyond, "the exception "+exception.Text)
	case isCode:
		n.opaque = cmp.Or(n.opaque, "project code")
	default:
		n.opaque = cmp.Or(n.opaque, "a git hook")
	}
}

// isBeyond reports whether an effect cannot happen in the sandbox. What is undetermined is left to try there.
func isBeyond(e *effect.Effect, ofCode bool) bool {
	// Only a path can be approved for the sandbox, and not a secret variable or a setting of git's.
	isGuarded := e.Guard != "" && e.Guard != effect.Catastrophe
	if isGuarded && !e.Kind.IsAccess() {
		return true
	}
	switch e.Kind {
	case effect.Machine:
		return true
	case effect.Near, effect.Fetch, effect.Network:
		return !access.Loopback(e.Host) // which may be the workspace's own server
	case effect.Query:
		return e.Host != "" || e.Note == program.AsksService
	case effect.Run:
		return !ofCode // the programs that code starts are confined with it
	}
	return false
}
