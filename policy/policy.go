// Package policy holds the rules, layers and modes by which an engine judges a call. It does no I/O.
//
// For each effect the first step that applies decides, and the strictest verdict is the call's.
// docs/policy.md describes the steps, the rules and the file format.
package policy

import (
	"cmp"

	"github.com/toolgate/toolgate/internal/verdict/modes"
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
	if a == "" || b != "" && modes.Rank(string(b)) < modes.Rank(string(a)) {
		return b
	}
	return a
}
