// Package policy turns resolved effects into a verdict, by rules, guards and modes.
//
// It does no I/O: the home directory and the links come with a [Place], and the time with [Policy.Validate].
// For each effect the first step that applies decides, and the strictest verdict is the call's.
// docs/policy.md describes the steps, the rules and the file format.
package policy

import (
	"cmp"
	"fmt"
	"time"
)

// Policy is a stack of layers, across which the strictest answer wins. The nil Policy has no rules.
type Policy struct {
	Layers []*Layer
	// Err is why the policy could not be read. While it is set, every call is denied.
	Err error
}

// New stacks layers into a policy.
func New(layers ...*Layer) *Policy { return &Policy{Layers: layers} }

func (p *Policy) layers() []*Layer {
	if p == nil {
		return nil
	}
	return p.Layers
}

// Mode returns the mode in force: the strictest that a layer sets, or else the host's.
// An untrusted layer only tightens.
func (p *Policy) Mode(host Mode) Mode {
	var trusted, untrusted Mode
	for _, layer := range p.layers() {
		if layer.Untrusted {
			untrusted = stricter(untrusted, layer.Mode)
		} else {
			trusted = stricter(trusted, layer.Mode)
		}
	}
	return stricter(cmp.Or(trusted, host, ModeAsk), untrusted)
}

// stricter returns the stricter of two modes, either of which may be unset.
func stricter(a, b Mode) Mode {
	if a == "" || b != "" && b.rank() < a.rank() {
		return b
	}
	return a
}

// Validate returns why the policy cannot be used, or nil. It asks for the time only to see if a team's claim has ended.
func (p *Policy) Validate(now func() time.Time) error {
	if p == nil {
		return nil
	}
	broken := p.Err
	var unclaimed error
	for _, layer := range p.Layers {
		broken = cmp.Or(broken, layer.validate())
		unclaimed = cmp.Or(unclaimed, layer.Team.validate(now))
	}
	if broken != nil {
		return fmt.Errorf("the policy is broken: %w", broken)
	}
	return unclaimed
}
