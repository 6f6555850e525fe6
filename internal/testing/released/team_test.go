//go:build unix

package released

import (
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/team/claim"
	"github.com/toolgate/toolgate/internal/team/client"
	"github.com/toolgate/toolgate/internal/team/device"
	"github.com/toolgate/toolgate/internal/team/server"
	st "github.com/toolgate/toolgate/internal/team/server/servertest"
	"github.com/toolgate/toolgate/internal/team/server/store"
	"github.com/toolgate/toolgate/internal/team/wire"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
	"github.com/toolgate/toolgate/team"
)

const (
	oldURL   = "http://127.0.0.1:8750" // nothing is sent there
	issuer   = "urn:toolgate:r3aruetbwiswnwgu"
	deviceID = "7ds6xgkhcpa4zxq6"
	oldSeat  = "testdata/team/299be020fe1867d3/"
)

// oldServer answers from a copy of the release's database. As a transport, it takes requests without a network.
type oldServer struct {
	*server.Server
	t *testing.T
}

func openServer(t *testing.T) oldServer {
	dir := t.TempDir()
	restore(t, "server/toolgate.db", dir+"/toolgate.db", oldHome)
	data := must(store.Open(t.Context(), "", dir))
	s := must(server.New(t.Context(), data, server.Options{URL: oldURL, Log: slog.New(slog.DiscardHandler)}))
	t.Cleanup(func() {
		s.Stop()
		st.Must(t, data.Close())
	})
	equal(t, s.FirstSignIn, "")
	return oldServer{s, t}
}

func (s oldServer) RoundTrip(request *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	s.ServeHTTP(recorder, request)
	return recorder.Result(), nil
}

// do sends a request such as "GET /v1/me" with one of the old tokens, and returns the answer.
func (s oldServer) do(who, route string, body any) string {
	s.t.Helper()
	seat := device.NewSeat(s.t.TempDir(), device.Membership{URL: oldURL, Token: secret(who)})
	method, path, _ := strings.Cut(route, " ")
	var answer jsontext.Value
	st.Must(s.t, must(client.New(seat, s)).Call(s.t.Context(), method, path, body, &answer))
	return string(answer)
}

func TestServerAnswersAsItDid(t *testing.T) {
	answers := must(txtar.ParseFile("testdata/server/answers.txtar")).Files
	equal(t, len(answers), 12)
	for _, answer := range answers {
		who, path, _ := strings.Cut(answer.Name, " ")
		t.Run(answer.Name, func(t *testing.T) {
			backThen(t, func(t *testing.T) {
				holds(t, openServer(t).do(who, "GET "+path, nil), string(answer.Data))
			})
		})
	}
}

func TestServerCarriesOn(t *testing.T) {
	backThen(t, func(t *testing.T) {
		s := openServer(t)
		joined := s.do("", "POST /v1/join", wire.Join{Code: secret("invitation"), Name: "desktop"})
		holds(t, joined, `{"member": "new@example.com"}`)

		preview := s.do("admin", "POST /v1/policy/preview", st.Object{"text": `max_mode = "auto_run"`})
		holds(t, preview, `{"judged": 3, "flipped": 3, "flips": [
			{"call": "make clean", "before": "ask", "after": "allow"},
			{"call": "make test", "before": "ask", "after": "allow"},
			{"call": "cat secrets/token.txt", "before": "deny", "after": "allow"}]}`)
		holds(t, s.do("admin", "POST /v1/policy/rollback", st.Object{"version": 1}), `{"version": 3}`)

		// Each private key must still sign what its public half, as the device has pinned it, verifies.
		for id, key := range openSeat(t).System.Keys {
			signed := decode[wire.Claim](s.do("device", "POST /v1/claims", wire.KeyChoice{Keys: []string{id}}))
			want := claim.Expect{Issuer: issuer, Subject: deviceID, MinVersion: 3}
			st.Must(t, claim.Keys{id: key}.Recheck(signed.Claim, new(claim.Policy), want))
		}
	})
}

// openSeat reads copies of the device's files and of the system's.
func openSeat(t *testing.T) *device.Seat {
	t.Setenv(device.URLVariable, "")
	t.Setenv(device.TokenVariable, "")
	dir := t.TempDir()
	home := device.Home{Dir: dir + "/team", SystemFile: dir + "/team.json", SystemOwner: uint32(os.Getuid())}
	restore(t, "team", home.Dir, oldHome)
	restore(t, "system/team.json", home.SystemFile, oldHome)
	return must(home.Seat())
}

func TestMembershipAndSystemFile(t *testing.T) {
	seat := openSeat(t)
	equal(t, seat.Membership, device.Membership{URL: oldURL, Token: secret("device")})
	equal(t, must(seat.Newest().Read()), 2)

	stored := must(seat.Stored().Read())
	equal(t, stored.Member, "dev@example.com")
	equal(t, stored.Device, deviceID)
	equal(t, stored.Issuer, issuer)
	equal(t, slices.Sorted(maps.Keys(stored.Keys)), []string{"ezuh4vlaguzrq3ya", "mlh3ek4sqztb3tcg"})
	equal(t, seat.System, &device.System{URL: oldURL, Trust: stored.Trust, MinVersion: 2})
}

func TestPolicyClaim(t *testing.T) {
	backThen(t, func(t *testing.T) {
		seat := openSeat(t)
		equal(t, must(seat.Claim()), &claim.Policy{
			Registered: claim.Registered{
				Issuer: issuer, Subject: deviceID, Audience: claim.Audience{"toolgate"},
				IssuedAt: 1798890685, Expiry: 1798894285,
			},
			Version:      2,
			MaxMode:      policy.ModeAutoRun,
			Repositories: []string{"example.com/acme/*"},
			Text: "max_mode = \"auto_run\"\nask = [\"Bash(make *)\"]\ndeny = [\"Read(secrets/**)\"]\n\n" +
				"[approval]\nremote = \"team\"\nsecond_person = true\n",
		})

		home := fixture.New(t)
		home.Git("remote set-url origin https://example.com/acme/project.git")
		keySet := openServer(t).do("", "GET /.well-known/jwks.json", nil)
		want := team.Expect{KeySet: []byte(keySet), Issuer: issuer, Workspace: home.Project}
		verified := must(team.Verify(must(seat.Stored().Read()).Claim, want))
		engine := must(toolgate.New(toolgate.Config{Workspace: home.Project, Policy: policy.New(verified.Layer)}))
		for command, verdict := range map[string]toolgate.Verdict{
			"cat README.md":         toolgate.Allow,
			"cat secrets/token.txt": toolgate.Deny,
		} {
			equal(t, engine.Evaluate(t.Context(), toolgate.ShellCall(command)).Verdict, verdict)
		}
	})
}

func TestApprovalClaim(t *testing.T) {
	backThen(t, func(t *testing.T) {
		var answer claim.Approval
		st.Must(t, openSeat(t).System.Keys.Recheck(secret("approval"), &answer, claim.Expect{Issuer: issuer}))
		equal(t, answer, claim.Approval{
			Registered: claim.Registered{
				Issuer: issuer, Subject: deviceID, Audience: claim.Audience{"toolgate"},
				IssuedAt: 1798890685, Expiry: 1798890745, ID: "y6uicsgdindzttfvlte36i6cl7",
			},
			CallHash: "53ab713ca5bf54d87bcaa129d14a8fd6734061850ae6be1ba29a28abcf4d8877",
			Verdict:  policy.Allow,
			By:       "lead@example.com",
		})
	})
}

func TestSpoolReachesTheTrail(t *testing.T) {
	backThen(t, func(t *testing.T) {
		s := openServer(t)
		dir := t.TempDir()
		restore(t, "team", dir, oldHome)
		options := team.Options{URL: oldURL, Token: secret("device"), Dir: dir, Transport: s}
		st.Must(t, must(team.Connect(t.Context(), options)).Close(t.Context()))

		open := read(oldSeat + "spool.jsonl")
		sealed := read(oldSeat + "sealed-1798890685819736756.jsonl")
		want := `{"entries": [{"entry": ` + open + `}, {"entry": ` + sealed + `}]}`
		holds(t, s.do("approver", "GET /v1/entries?limit=2", nil), want)
	})
}
