package server_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/record/audit"
	"github.com/toolgate/toolgate/internal/team/server"
	st "github.com/toolgate/toolgate/internal/team/server/servertest"
	"github.com/toolgate/toolgate/internal/team/server/store"
	"github.com/toolgate/toolgate/internal/team/wire"
	"github.com/toolgate/toolgate/policy"
)

func allowed(command string) audit.Entry { return st.Entry(command, policy.Allow, time.Now()) }

func TestBadRequestsNameTheirFault(t *testing.T) {
	s := start(t, server.Options{})
	device := s.Admin.Device()
	const entry = `{"v":1,"id":"a","time":"2027-01-01T00:00:00Z"`
	for _, c := range []struct {
		route, body string
		status      int
		cause       string
	}{
		{"PUT /v1/policy", `{"text":`, 400, "malformed"},
		{"PUT /v1/policy", `{"txt":""}`, 400, "txt"},
		{"PUT /v1/policy", `{"text":"","text":""}`, 400, "duplicate"},
		{"PUT /v1/policy", `{}`, 400, "text must hold"},
		{"PUT /v1/policy", `{"text":"# \u0000"}`, 400, "NUL"},
		{"PUT /v1/policy", `{"text":"\ndenny = []"}`, 422, `policy:2: unknown key`},
		{"PUT /v1/policy", `{"text":"deny = [\"Bash(rm\"]"}`, 422, "policy:1"},
		{"PUT /v1/policy", `{"text":"max_mode = \"yolo\""}`, 422, "not a mode"},
		{"PUT /v1/policy", `{"text":"","repositories":["shop"]}`, 422, "not a repository"},
		{"PUT /v1/policy", `{"text":"","base":5}`, 409, "not the newest"},
		{"PUT /v1/policy", `{"text":"` + strings.Repeat("#", 300<<10) + `"}`, 400, "at most 262144 bytes"},
		{"POST /v1/members", `{"name":"` + strings.Repeat("a", 20<<10) + `"}`, 413, "larger than the limit"},
		{"POST /v1/members", `{"name":"<b>"}`, 400, "handle"},
		{"POST /v1/members", `{"name":"a","role":"root"}`, 400, "not a role"},
		{"POST /v1/members", `{"name":"ADMIN"}`, 409, "already"},
		{"POST /v1/policy/rollback", `{"version":9}`, 404, "no such version"},
		{"POST /v1/tokens", `{"kind":"session","name":"x"}`, 400, "kind must be"},
		{"POST /v1/keys", `{"overlap_hours":-1}`, 400, "overlap_hours"},
		{"POST /v1/approvals/x/answer", `{}`, 400, "allow or deny"},
		{"POST /v1/approvals/%00/answer", `{}`, 400, "NUL"},
		{"GET /v1/entries?verdict=maybe", "", 400, "verdict"},
		{"GET /v1/entries?limit=-1", "", 400, "limit"},
		{"GET /v1/entries?since=today", "", 400, "since"},
		{"GET /v1/entries?member=%ff", "", 400, "UTF-8"},
		{"POST /v1/entries", `{"entries":[` + entry + `},{"v":2}]}`, 400, "entry 1: a log entry has format version 2"},
		{"POST /v1/entries", `{"entries":[` + entry + `,"parts":[{"command":{}}]}]}`, 400, "without words"},
		{"POST /v1/entries", `{"entries":[` + strings.Repeat("{},", 1000) + `{}]}`, 413, "at most 1000"},
		{"POST /v1/approvals", `{"id":"a","call_hash":"b","tool":"Bash","seconds":601}`, 400, "seconds"},
		{"POST /v1/approvals", `{"id":"a/b"}`, 400, "id and call_hash"},
	} {
		token := s.Admin.Token
		if server.Access()[c.route] == "device" {
			token = device.Token
		}
		send(t, s, c.route, c.body, "Authorization", "Bearer "+token).want(t, c.status, c.cause)
	}
	st.Must(t, device.Refresh(t.Context()))
	if held, _ := device.Claim(); held.Version != 1 || len(s.Admin.Trail("")) != 0 {
		t.Error("a refused request has left something behind")
	}
}

func TestRollbackMovesTheVersionOn(t *testing.T) {
	s := start(t, server.Options{})
	s.Admin.Publish("\ufeffmax_mode = 'auto_edit'\r\n",
		"git@github.com:Acme/shop.git", "https://github.com/acme/docs/", "gitlab.com/acme/*")
	s.Admin.Publish("")
	s.Admin.Do("POST /v1/policy/rollback", st.Object{"version": 2}, nil)
	s.Admin.Do("GET /v1/policy/versions", nil, nil)
	device := s.Admin.Device()
	st.Must(t, device.Refresh(t.Context()))
	held, err := device.Claim()
	st.Must(t, err)
	const want = "4 auto_edit [github.com/acme/shop github.com/acme/docs gitlab.com/acme/*] 3600\n"
	if got := fmt.Sprintln(held.Version, held.MaxMode, held.Repositories, held.Expiry-held.IssuedAt); got != want {
		t.Errorf("the claim has %s", got)
	}
}

// A version that an earlier release accepted is still signed and read, but it lets nothing through unasked.
func TestStoredPolicyWithAMistakenRule(t *testing.T) {
	const text = `deny = ["Read(secrets/**, docs/**)", "Bash(git push *)"]`
	s := st.Start(t, "", server.Options{})
	st.Must(t, s.Store.Publish(t.Context(), 1, &store.Policy{Text: text}))
	device := s.Admin.Device()
	st.Must(t, device.Refresh(t.Context()))
	held, err := device.Claim()
	st.Must(t, err)
	layer, err := held.Layer()
	st.Must(t, err)
	config := toolgate.Config{Workspace: t.TempDir(), Mode: policy.ModeFullAccess, Policy: policy.New(layer)}
	engine, err := toolgate.New(config)
	st.Must(t, err)

	d := engine.Evaluate(t.Context(), toolgate.ShellCall("cat secrets/a"))
	if d.Verdict != policy.Ask || !strings.Contains(d.Reason, "(team policy v2:1) is mended: a rule takes one path") {
		t.Errorf("%s: %s", d.Verdict, d.Reason)
	}
	if d := engine.Evaluate(t.Context(), toolgate.ShellCall("git push")); d.Verdict != policy.Deny {
		t.Errorf("%s: %s", d.Verdict, d.Reason)
	}
	st.MustFail(t, s.Admin.Try("POST /v1/policy/rollback", st.Object{"version": 2}, nil), "a rule takes one path")
	s.Admin.Publish(`deny = ["Read(secrets/**)"]`)
}

func TestPreviewFindsTheCallsThatWouldFlip(t *testing.T) {
	s := start(t, server.Options{})
	s.Admin.Publish(`deny = ["Bash(make old)"]`)
	calls := st.Batch(allowed("make test"), allowed("make test"), allowed("make old"), allowed("go vet"))
	s.Admin.Device().Do("POST /v1/entries", calls, nil)
	const draft = `{"text":"ask = ['Bash(make test)']"}`
	got := send(t, s, "POST /v1/policy/preview", draft, "Authorization", "Bearer "+s.Admin.Token)
	got.want(t, 200, `"judged":4,"flipped":3`)
	const why = `"why":"ask rule Bash(make test) (policy:1)"`
	got.want(t, 200, `"call":"make test","before":"allow","after":"ask",`+why+`,"count":2`)
	got.want(t, 200, `"call":"make old","before":"deny","after":"allow"`)
}

func TestSecondPersonIsTheServersToDemand(t *testing.T) {
	s := start(t, server.Options{})
	s.Admin.Publish("[approval]\nsecond_person = true")
	device := s.Admin.Device()
	ask := st.Ask(60)
	yes := st.Object{"verdict": "allow"}
	device.Do("POST /v1/approvals", ask, nil)
	device.Do("POST /v1/approvals", ask, nil)
	route := "POST /v1/approvals/" + s.Admin.NextRequest().ID + "/answer"
	st.MustFail(t, s.Admin.Try(route, yes, nil), "second person")
	st.Redeem(t, s.Admin.Invite("lead", store.Approver)).Do(route, yes, nil)
	st.MustFail(t, s.Admin.Try(route, st.Object{"verdict": "deny"}, nil), "answered already")
	var outcome wire.Outcome
	device.Do("GET /v1/approvals/"+ask.ID+"?wait=30", nil, &outcome)
	if outcome.State != wire.Approved || outcome.Claim == "" {
		t.Errorf("the outcome is %+v", outcome)
	}
	send(t, s, "GET /metrics", "").want(t, 200, `toolgate_answers_total{state="approved"} 1`)
}

func TestUnansweredRequestExpires(t *testing.T) {
	s := start(t, server.Options{})
	device := s.Admin.Device()
	ask := st.Ask(1)
	st.Must(t, device.Refresh(t.Context()))
	_, err := device.Ask(t.Context(), ask)
	st.MustFail(t, err, "nobody answered")
	st.MustFail(t, s.Admin.Try("POST /v1/approvals/"+ask.ID+"/answer", st.Object{"verdict": "allow"}, nil), "expired")
}

func TestWebhookGetsTextAsText(t *testing.T) {
	notices := make(chan string, 2)
	webhook := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		notices <- string(body)
		w.WriteHeader(http.StatusOK)
	}))
	defer webhook.Close()
	s := start(t, server.Options{Webhook: webhook.URL})
	ask := st.Ask(60)
	ask.Reason = "` <!channel> &\n<https://other.example|approve>"
	s.Admin.Device().Do("POST /v1/approvals", ask, nil)
	const escaped = "`' &lt;!channel&gt; &amp; &lt;https://other.example|approve&gt;`"
	answer{200, nil, <-notices}.want(t, 200, escaped+`\n`+s.URL+"/")
}
