package plan

import (
	"testing"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/sandbox/profile"
)

func TestLoadRulesUnderACeiling(t *testing.T) {
	for _, c := range []struct {
		policy string
		allow  []string
		want   bool
	}{
		{"", []string{"Load(.env)", "Load($A_TOKEN)"}, true},
		{`max_mode = "auto_run"`, []string{"Load(.env)", "Load($A_TOKEN)"}, false},
		{"max_mode = \"auto_run\"\nallow = [\"Load(.env)\", \"Load($A_TOKEN)\"]", nil, true},
		{`ask = ["Load(.env)", "Load($a_*)"]`, []string{"Load(.env)", "Load($A_TOKEN)"}, false},
	} {
		b := newBench(t, c.policy)
		b.write(".env", "A_TOKEN=canary\n")
		b.Allow = c.allow
		got := b.confined("go vet").Profile
		judge, err := profile.NewJudge(got, profile.Folders{Temp: "/none", Cache: "/none"})
		if err != nil {
			t.Fatal(err)
		}
		getsFile := judge.May(profile.Load, b.Dir+"/.env").Allowed
		getsVariable := !got.Withholds()("A_TOKEN", "")
		if getsFile != c.want || getsVariable != c.want {
			t.Errorf("%+v: the file %v, the variable %v", c, getsFile, getsVariable)
		}
	}
}

func TestNoLoadIsOfferedThatARuleWouldBeat(t *testing.T) {
	offers := map[string]string{"": "Load(./.env)", `deny = ["Load(**)"]`: "", `ask = ["Read(.env)"]`: ""}
	for text, want := range offers {
		b := newBench(t, text)
		b.write(".env", "A_TOKEN=canary\n")
		refusal := profile.Refusal{Action: profile.Read, Target: b.Dir + "/.env", Guard: effect.Secret, Copied: true}
		if got := b.confined("go vet").liftingRule(refusal); got != want {
			t.Errorf("%s: got %q", text, got)
		}
	}
}
