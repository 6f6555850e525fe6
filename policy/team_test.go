package policy_test

import (
	"strings"
	"testing"
	"time"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/policy"
)

func teamLayer(t *testing.T, text string) *policy.Layer {
	layer, err := policy.Parse("team", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	layer.Team = &policy.Team{Expires: time.Now().Add(time.Hour)}
	return layer
}

func TestGrantDoesNotLiftATeamsCeiling(t *testing.T) {
	grants, _ := policy.Lists([]string{"deploy"}, nil, nil)
	request := &policy.Request{Tool: "deploy", Grants: []*policy.Layer{grants}, Parts: []effect.Part{{Effects: []effect.Effect{{Kind: effect.Run}}}}}
	for text, want := range map[string]policy.Verdict{``: policy.Allow, `max_mode = "auto_run"`: policy.Ask, `max_mode = "strict"`: policy.Deny} {
		if got := policy.New(teamLayer(t, text)).Decide(request)[0]; got.Verdict != want || got.Capped == (want == policy.Allow) {
			t.Errorf("%s: got %+v, want %v", text, got, want)
		}
	}
}

func TestApprovalSettings(t *testing.T) {
	local := &policy.Layer{Approval: policy.Approval{Timeout: time.Minute}}
	untrusted := &policy.Layer{Approval: policy.Approval{Remote: policy.RemoteAll}, Untrusted: true}
	got := policy.New(local, untrusted, teamLayer(t, "[approval]\nsecond_person = true\ntimeout = '2m'")).Approval()
	if want := (policy.Approval{Remote: policy.RemoteTeam, SecondPerson: true, Timeout: time.Minute}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	for line, cause := range map[string]string{
		`remote = "yes"`: "none, team or all", `second_person = 1`: "true or false", `timeout = "1h"`: `"10m"`, `max_mode = "ask"`: "move it above",
	} {
		if _, err := policy.Parse("team", []byte("[approval]\n"+line)); err == nil || !strings.Contains(err.Error(), cause) || !strings.HasPrefix(err.Error(), "team:2") {
			t.Errorf("%s: %v", line, err)
		}
	}
}
