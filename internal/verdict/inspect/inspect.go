// Package inspect shows toolgate's own hosts what a *toolgate.Engine has made of its settings.
package inspect

import (
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/verdict/advice"
	"github.com/toolgate/toolgate/internal/verdict/hidden"
	"github.com/toolgate/toolgate/policy"
)

// Scope is what an engine's settings make of the machine. It must not be changed.
type Scope struct {
	Advisor *advice.Advisor
	Layout  paths.Layout
	Place   policy.Place
	Site    *paths.Site
	// AuthorizeBy is the engine's method of that name. It is untyped, since its types lie above this package.
	AuthorizeBy any
}

// Source is the hidden part of an engine. It returns the scope in force.
type Source func() Scope

func scopeOf(engine hidden.Holder[Source]) Scope { return (*hidden.Of(engine))() }

// Advisor says which rules would lift an ask, under the engine's specs.
func Advisor(engine hidden.Holder[Source]) *advice.Advisor { return scopeOf(engine).Advisor }

// AuthorizeBy returns the way to authorize a call by a host's own decisions.
func AuthorizeBy(engine hidden.Holder[Source]) any { return scopeOf(engine).AuthorizeBy }

// Layout returns the engine's workspace, worktrees, roots and own files.
func Layout(engine hidden.Holder[Source]) paths.Layout { return scopeOf(engine).Layout }

// Place returns where the engine anchors the paths in rules.
func Place(engine hidden.Holder[Source]) policy.Place { return scopeOf(engine).Place }

// Machine returns the one on which the engine analyses calls.
func Machine(engine hidden.Holder[Source]) *paths.Machine { return scopeOf(engine).Site.Machine }

// Freeze moves a new engine to a [paths.Machine.Frozen] machine. That is only for calls that will not run.
func Freeze(engine hidden.Holder[Source], frozen *paths.Machine) {
	scopeOf(engine).Site.Machine = frozen
}
