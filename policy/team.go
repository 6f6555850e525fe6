package policy

import (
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
