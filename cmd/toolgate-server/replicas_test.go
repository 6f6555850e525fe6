//go:build unix

package main

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/toolgate/toolgate/internal/record/audit"
	"github.com/toolgate/toolgate/internal/team/claim"
	"github.com/toolgate/toolgate/internal/team/client"
	st "github.com/toolgate/toolgate/internal/team/server/servertest"
	"github.com/toolgate/toolgate/internal/team/server/store"
	"github.com/toolgate/toolgate/policy"
)

// balance sends requests to the replicas in turn, dead or not.
func balance(t *testing.T, replicas ...*process) string {
	var turn atomic.Int64
	balancer := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			target, _ := url.Parse(replicas[int(turn.Add(1))%len(replicas)].url)
			r.SetURL(target)
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	t.Cleanup(balancer.Close)
	return balancer.URL
}

// insist repeats a request until a replica says yes or no.
func insist(t *testing.T, c st.Caller, route string, body any) (err error) {
	st.Eventually(t, route, func() bool {
		var refusal *client.Refusal
		err = c.Try(route, body, nil)
		return err == nil || errors.As(err, &refusal)
	})
	return err
}

func TestKillingAReplicaLosesNothing(t *testing.T) {
	const workers, rounds, perBatch = 8, 12, 25
	database := st.Postgres(t)
	doomed := startServer(t, "--database", database)
	survivor := startServer(t, "--database", database)
	admin := st.Redeem(t, doomed.signIn)
	front := balance(t, doomed, survivor)
	approvers := map[policy.Verdict]st.Caller{}
	for _, verdict := range []policy.Verdict{policy.Allow, policy.Deny} {
		approver := st.Redeem(t, admin.Invite(verdict.String(), store.Approver))
		approvers[verdict] = st.NewCaller(t, front, approver.Token)
	}
	device := st.NewCaller(t, front, admin.Device().Token)
	st.Must(t, device.Refresh(t.Context()))

	var load sync.WaitGroup
	var done atomic.Int64
	for range workers {
		load.Go(func() {
			for range rounds {
				entries := make([]audit.Entry, perBatch)
				for i := range entries {
					entries[i] = st.Entry("make", policy.Allow, time.Now())
				}
				uploadErr := insist(t, device, "POST /v1/entries", st.Batch(entries...))
				if err := errors.Join(uploadErr, contest(t, device, approvers)); err != nil {
					t.Error(err)
				}
				finished := done.Add(1)
				if finished == workers*rounds/3 {
					_ = doomed.Process.Kill() // the wait below confirms it
				}
			}
		})
	}
	load.Wait()
	st.MustFail(t, doomed.Wait(), "killed")

	admin = st.NewCaller(t, survivor.url, admin.Token)
	var chart struct {
		Counts []store.Count `json:"counts"`
	}
	admin.Do("GET /v1/entries/counts", nil, &chart)
	counted := 0
	for _, c := range chart.Counts {
		counted += int(c.Count)
	}
	if stored := len(admin.Trail("")); stored != workers*rounds*perBatch || counted != stored {
		t.Errorf("%d entries were acknowledged, %d are stored and %d counted", workers*rounds*perBatch, stored, counted)
	}
}

// contest has two people answer one request at once. The device must get the one answer that was acknowledged.
func contest(t *testing.T, device st.Caller, approvers map[policy.Verdict]st.Caller) error {
	ask := st.Ask(120)
	if err := insist(t, device, "POST /v1/approvals", ask); err != nil {
		return err
	}
	acknowledged := make(chan policy.Verdict, len(approvers))
	var answering sync.WaitGroup
	for verdict, approver := range approvers {
		answering.Go(func() {
			err := insist(t, approver, "POST /v1/approvals/"+ask.ID+"/answer", st.Object{"verdict": verdict})
			if err == nil {
				acknowledged <- verdict
			}
		})
	}
	token, err := device.Ask(t.Context(), ask)
	answering.Wait()
	var answer claim.Approval
	stored, _ := device.Stored().Read()
	err = errors.Join(err, stored.Keys.Recheck(token, &answer, claim.Expect{Issuer: stored.Issuer}))
	switch {
	case err != nil:
		return err
	case len(acknowledged) > 1:
		return errors.New("a request was answered twice")
	case answer.By != answer.Verdict.String() || len(acknowledged) == 1 && <-acknowledged != answer.Verdict:
		return errors.New("the device got another answer than was acknowledged")
	}
	return nil
}
