package decide_test

import (
	"strings"
	"testing"
	"time"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/verdict/decide"
	"github.com/toolgate/toolgate/internal/verdict/policyfile"
	"github.com/toolgate/toolgate/policy"
)

func teamLayer(t *testing.T, text string) *policy.Layer {
	layer, err := policyfile.Parse("team", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	layer.Team = &policy.Team{Expires: time.Now().Add(time.Hour)}
	return layer
}

func TestGrantDoesNotLiftATeamsCeiling(t *testing.T) {
	grants, _ := policy.Lists([]string{"deploy"}, nil, nil)
	request := &decide.Request{
		Tool:   "deploy",
		Grants: []*policy.Layer{grants},
		Parts:  []effect.Part{{Effects: []effect.Effect{{Kind: effect.Run}}}},
	}
	for text, want := range map[string]policy.Verdict{
		``:                      policy.Allow,
		`max_mode = "auto_run"`: policy.Ask,
		`max_mode = "strict"`:   policy.Deny,
	} {
		got := decide.Findings(policy.New(teamLayer(t, text)), request)[0]
		if got.Verdict != want || got.Capped == (want == policy.Allow) {
			t.Errorf("%s: got %+v, want %v", text, got, want)
		}
	}
}

func TestClaimEndsByTheGivenClock(t *testing.T) {
	layer := teamLayer(t, "")
	for offset, valid := range map[time.Duration]bool{-time.Second: true, 0: false, time.Second: false} {
		err := decide.Validate(policy.New(layer), func() time.Time { return layer.Team.Expires.Add(offset) })
		if (err == nil) != valid {
			t.Errorf("%v from its end: %v", offset, err)
		}
	}
}

func TestApprovalSettings(t *testing.T) {
	local := &policy.Layer{Approval: policy.Approval{Timeout: time.Minute}}
	untrusted := &policy.Layer{Approval: policy.Approval{Remote: policy.RemoteAll}, Untrusted: true}
	team := teamLayer(t, "[approval]\nsecond_person = true\ntimeout = '2m'")
	got := decide.Approval(policy.New(local, untrusted, team))
	want := policy.Approval{Remote: policy.RemoteTeam, SecondPerson: true, Timeout: time.Minute}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestLayerThatChangesInUseIsBroken(t *testing.T) {
	layer := teamLayer(t, `deny = ["Read(a)"]`)
	p := policy.New(layer)
	if err := decide.Validate(p, time.Now); err != nil {
		t.Fatal(err)
	}
	layer.Rules = append(layer.Rules, layer.Rules[0])
	err := decide.Validate(p, time.Now)
	if err == nil || !strings.Contains(err.Error(), "changed while it was in use") {
		t.Errorf("got %v", err)
	}
}
