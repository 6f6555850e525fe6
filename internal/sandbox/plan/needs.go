package plan

import (
	"cmp"
	"slices"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/program"
)

// needs is what bears on where a line runs. Each field describes the first such effect, or is "".
type needs struct {
	opaque string // code that toolgate cannot see into
	beyond string // what the sandbox cannot grant
}

func needsOf(d *toolgate.Decision, dir string) (n needs) {
	for i := range d.Parts {
		part := &d.Parts[i]
		runsCode := slices.ContainsFunc(part.Effects, func(e effect.Effect) bool { return e.Kind == effect.Code })
		switch {
		case n.opaque != "":
		case runsCode:
			n.opaque = "project code"
		case mayRunHook(part, dir):
			n.opaque = "a git hook"
		}
		for _, e := range part.Effects {
			if isBeyond(&e, runsCode) {
				n.beyond = cmp.Or(n.beyond, `"`+e.Describe(d.Place.Short)+`"`)
			}
		}
	}
	return n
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
