// Package team binds an embedded engine to a team's policy.
//
// With toolgate's own server, [Connect] and [Client.Bind] do all of it: the signed policy, kept fresh; the audit trail;
// and approval from a browser. With a control plane of your own, sign the claim that docs/team.md describes, and turn
// it into a layer with [Verify].
package team

import (
	"github.com/toolgate/toolgate/internal/team/claim"
	"github.com/toolgate/toolgate/internal/team/claim/jws"
	"github.com/toolgate/toolgate/internal/team/device"
	"github.com/toolgate/toolgate/policy"
)

// Expect is what a claim must fit.
type Expect struct {
	KeySet   []byte // the issuer's JSON Web Key Set
	Issuer   string
	Audience string // "toolgate" if empty
	Subject  string // any if empty
	// MinVersion is the highest Claim.Version that you have seen.
	// Keep it, so that nobody can bring an older policy back.
	MinVersion int64
	// Workspace is the checkout that must have a remote among the claim's repositories, if it names any.
	Workspace string
}

// Claim is a verified policy.
type Claim struct {
	Subject string
	Version int64
	// Layer goes into the engine's policy. Once the claim has expired, it denies every call.
	Layer *policy.Layer
}

// Verify checks an ES256 JWT from any issuer. After an error, the claim's Layer denies every call, naming the cause.
func Verify(token string, want Expect) (Claim, error) {
	var held claim.Policy
	layer, err := want.verify(token, &held)
	if err != nil {
		return Claim{Layer: device.Denying(err)}, err
	}
	return Claim{Subject: held.Subject, Version: held.Version, Layer: layer}, nil
}

func (e *Expect) verify(token string, held *claim.Policy) (*policy.Layer, error) {
	keys, err := jws.ParseKeys(e.KeySet)
	if err != nil {
		return nil, err
	}
	want := claim.Expect{Issuer: e.Issuer, Audience: e.Audience, Subject: e.Subject, MinVersion: e.MinVersion}
	if err := jws.Verify(token, keys, held, want); err != nil {
		return nil, err
	}
	var remotes []string
	if e.Workspace != "" {
		remotes = device.Remotes(e.Workspace)
	}
	if err := held.Covers(remotes); err != nil {
		return nil, err
	}
	return held.Layer()
}
