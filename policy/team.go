package policy

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

// Team marks a layer that comes from a team's claim. What such a layer asks about, only a person can allow.
type Team struct {
	// Expires is when the claim ends. From then on, every call is denied.
	Expires time.Time
	// Err is why there is no valid claim. While it is set, every call is denied.
	Err error
	// Renew, if set, is called before each call, perhaps concurrently.
	// It returns the layer that replaces this one, or nil.
	Renew func() *Layer
}

func (t *Team) validate(now func() time.Time) error {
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

// HasTeam reports whether a team binds the policy. Then no other layer may say what a program or a tool does,
// since that could hide it from the team's rules.
func (p *Policy) HasTeam() bool {
	return slices.ContainsFunc(p.layers(), func(l *Layer) bool { return l.Team != nil })
}

// Renewed returns the policy with the newest layer of each team. If nothing has changed, that is p itself.
func (p *Policy) Renewed() *Policy {
	renewed := p
	for i, layer := range p.layers() {
		if layer.Team == nil || layer.Team.Renew == nil {
			continue
		}
		if next := layer.Team.Renew(); next != nil {
			renewed = &Policy{Layers: slices.Clone(renewed.Layers), Err: p.Err}
			renewed.Layers[i] = next
		}
	}
	return renewed
}

// Remote says which asks go to the team's server.
type Remote uint8

// The choices, spelled none, team and all in a file.
const (
	RemoteNone Remote = iota
	RemoteTeam        // those that the team's own rules or ceiling raise
	RemoteAll
)

// Approval says who settles asks.
type Approval struct {
	Remote Remote
	// SecondPerson bars the member whose agent asks from answering. It implies at least RemoteTeam.
	SecondPerson bool
	// Timeout bounds the wait for a remote answer, after which the call is denied.
	Timeout time.Duration
}

// Approval merges the layers' settings, of which the strictest win. Without a team, nothing is remote.
func (p *Policy) Approval() (merged Approval) {
	if !p.HasTeam() {
		return merged
	}
	for _, layer := range p.Layers {
		if layer.Untrusted {
			continue
		}
		own := layer.Approval
		merged.Remote = max(merged.Remote, own.Remote)
		merged.SecondPerson = merged.SecondPerson || own.SecondPerson
		if own.Timeout > 0 {
			merged.Timeout = min(cmp.Or(merged.Timeout, own.Timeout), own.Timeout)
		}
	}
	if merged.SecondPerson {
		merged.Remote = max(merged.Remote, RemoteTeam)
	}
	return merged
}

// AsksRemotely reports whether a call with these findings is for the team's server to settle, and nobody else.
func (p *Policy) AsksRemotely(findings []Finding) bool {
	remote := p.Approval().Remote
	return slices.ContainsFunc(findings, func(f Finding) bool {
		goesThere := remote == RemoteAll || remote == RemoteTeam && f.Capped
		return f.Verdict == Ask && goesThere
	})
}
