package server_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/toolgate/toolgate/internal/team/claim"
	"github.com/toolgate/toolgate/internal/team/client"
	"github.com/toolgate/toolgate/internal/team/server"
	st "github.com/toolgate/toolgate/internal/team/server/servertest"
	"github.com/toolgate/toolgate/internal/team/server/store"
	"github.com/toolgate/toolgate/internal/team/wire"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

var yes = st.Object{"verdict": "allow"}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func answerTo(ask *wire.Ask) string { return "POST /v1/approvals/" + ask.ID + "/answer" }

// asking starts a device's wait, and returns how it ends.
func asking(ctx context.Context, t *testing.T, device st.Caller, ask *wire.Ask) <-chan error {
	st.Must(t, device.Refresh(t.Context()))
	ended := make(chan error, 1)
	go func() {
		_, err := device.Ask(ctx, new(*ask))
		ended <- err
	}()
	return ended
}

func TestInterruptedRequestIsWithdrawn(t *testing.T) {
	s := start(t, server.Options{})
	ask := st.Ask(600)
	ctx, interrupt := context.WithCancel(t.Context())
	ended := asking(ctx, t, s.Admin.Device(), ask)
	s.Admin.NextRequest()
	interrupt()
	st.MustFail(t, <-ended, "canceled")
	s.Admin.AwaitSettled(wire.Withdrawn)
	st.MustFail(t, s.Admin.Try(answerTo(ask), yes, nil), "withdrawn")
}

// A device of an earlier release, or one that loses power, withdraws nothing.
func TestVanishedDeviceGetsNoApproval(t *testing.T) {
	fixture.Waits(t)
	s := start(t, server.Options{})
	device := s.Admin.Device()
	vanish := func(ask *wire.Ask) {
		st.Eventually(t, "the request to leave the inbox", func() bool {
			ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
			defer cancel()
			_ = device.Call(ctx, http.MethodGet, "/v1/approvals/"+ask.ID+"?wait=25", nil, nil) // it breaks off
			time.Sleep(2500 * time.Millisecond)
			return s.Admin.Inbox("").Total == 0
		})
	}
	ask := st.Ask(600)
	device.Do("POST /v1/approvals", ask, nil)
	vanish(ask)
	s.Admin.AwaitSettled(wire.Withdrawn)
	st.MustFail(t, s.Admin.Try(answerTo(ask), yes, nil), "withdrawn")

	device.Do("GET /v1/approvals/"+ask.ID, nil, nil) // it was only the network
	equal(t, s.Admin.NextRequest().ID, ask.ID)
}

func TestAnswerCountsOnlyOnceItIsCollected(t *testing.T) {
	s := start(t, server.Options{})
	device := s.Admin.Device()
	ask := st.Ask(600)
	device.Do("POST /v1/approvals", ask, nil)
	s.Admin.Do(answerTo(ask), yes, nil)
	var outcome wire.Outcome
	device.Do("GET /v1/approvals/"+ask.ID+"?peek", nil, &outcome)
	equal(t, outcome, wire.Outcome{State: wire.Approved})
	equal(t, s.Admin.AwaitSettled(wire.Approved).Delivered, 0)
	device.Do("GET /v1/approvals/"+ask.ID, nil, nil)
	equal(t, s.Admin.AwaitSettled(wire.Approved).Delivered > 0, true)

	device.Do("DELETE /v1/approvals/"+ask.ID, nil, nil)
	equal(t, s.Admin.AwaitSettled(wire.Undelivered).AnsweredBy, "admin")
	device.Do("GET /v1/approvals/"+ask.ID, nil, &outcome)
	equal(t, outcome, wire.Outcome{State: wire.Undelivered})
}

func TestApprovalAtTheLastMomentIsTrue(t *testing.T) {
	s := start(t, server.Options{})
	device := s.Admin.Device()
	var all sync.WaitGroup
	for _, early := range []time.Duration{200, 60, 10, 0, -60} {
		ask := st.Ask(2)
		device.Do("POST /v1/approvals", ask, nil)
		filed, err := s.Store.Approval(t.Context(), ask.ID)
		st.Must(t, err)
		all.Go(func() {
			time.Sleep(time.Until(time.UnixMicro(int64(filed.Expires))) - early*time.Millisecond)
			_ = s.Admin.Try(answerTo(ask), yes, nil) // it may be too late
		})
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Second)
		defer cancel()
		ended := asking(ctx, t, device, ask)
		all.Go(func() {
			ran := <-ended == nil
			a, _ := s.Store.Approval(t.Context(), ask.ID)
			equal(t, a.State == wire.Approved && a.Delivered > 0, ran)
		})
	}
	all.Wait()
}

func TestRemovedMembersCallIsNeverAllowed(t *testing.T) {
	s := start(t, server.Options{})
	device := st.Redeem(t, s.Admin.Invite("dev", store.Member)).Device()
	ask := st.Ask(600)
	ended := asking(t.Context(), t, device, ask)
	s.Admin.NextRequest()
	s.Admin.Do("DELETE /v1/members/dev", nil, nil)
	st.MustFail(t, s.Admin.Try(answerTo(ask), yes, nil), "withdrawn")
	st.MustFail(t, <-ended, "revoked")
}

func TestInboxCountsAllAndShowsTheLastAnswer(t *testing.T) {
	s := start(t, server.Options{})
	device := s.Admin.Device()
	var asks []*wire.Ask
	for range 65 {
		asks = append(asks, st.Ask(600))
		device.Do("POST /v1/approvals", asks[len(asks)-1], nil)
	}
	for _, ask := range slices.Backward(asks[:12]) {
		s.Admin.Do(answerTo(ask), st.Object{"verdict": "deny", "message": strings.Repeat("é", wire.MaxMessage)}, nil)
	}
	inbox := s.Admin.Inbox("")
	equal(t, fmt.Sprint(len(inbox.Waiting), inbox.Total, len(inbox.Settled)), "50 53 10")
	equal(t, inbox.Settled[0].ID, asks[0].ID)
	equal(t, len(s.Admin.Inbox("limit=100").Waiting), 53)
	tooLong := st.Object{"verdict": "deny", "message": strings.Repeat("x", wire.MaxMessage+1)}
	st.MustFail(t, s.Admin.Try(answerTo(asks[20]), tooLong, nil), "1001 characters")
}

func TestApprovalBearsAClockThatIsAhead(t *testing.T) {
	s := start(t, server.Options{})
	device := s.Admin.Device()
	ask := st.Ask(60)
	st.Must(t, device.Refresh(t.Context()))
	device.Do("POST /v1/approvals", ask, nil)
	s.Admin.Do(answerTo(ask), yes, nil)
	token, err := device.Ask(t.Context(), ask)
	st.Must(t, err)
	stored, _ := device.Stored().Read()
	now := time.Now()
	synctest.Test(t, func(t *testing.T) {
		checkAt := func(ahead time.Duration) error {
			time.Sleep(time.Until(now.Add(ahead)))
			return stored.Keys.Recheck(token, new(claim.Approval), claim.Expect{Issuer: stored.Issuer})
		}
		st.Must(t, checkAt(-2*time.Minute))
		st.Must(t, checkAt(2*time.Minute))
		st.MustFail(t, checkAt(10*time.Minute), "this machine's clock says")
	})
}

func TestDeviceNamesItsClock(t *testing.T) {
	s := start(t, server.Options{ClaimLasts: -time.Hour})
	behind := roundTripper(func(r *http.Request) (*http.Response, error) {
		response, err := http.DefaultTransport.RoundTrip(r)
		if err == nil {
			response.Header.Set("Date", time.Now().Add(-2*time.Hour).UTC().Format(http.TimeFormat))
		}
		return response, err
	})
	device, err := client.New(s.Admin.Device().Seat, behind)
	st.Must(t, err)
	st.MustFail(t, device.Refresh(t.Context()), "this machine's clock is 2h0m")
}

func TestWebhookHeedsRetryAfter(t *testing.T) {
	fixture.Waits(t)
	arrivals := make(chan time.Time, 8)
	var calls atomic.Int64
	webhook := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		arrivals <- time.Now()
		if call := int(calls.Add(1)); call <= 4 {
			w.Header().Set("Retry-After", []string{"2", "0", "Mon, 02 Jan 2006 15:04:05 GMT", "0"}[call-1])
			w.WriteHeader(http.StatusTooManyRequests)
		}
	}))
	defer webhook.Close()
	start(t, server.Options{Webhook: webhook.URL}).Admin.Device().Do("POST /v1/approvals", st.Ask(60), nil)
	first, second := <-arrivals, <-arrivals
	equal(t, second.Sub(first) >= 2*time.Second, true)
	st.Eventually(t, "the notice to be taken", func() bool { return calls.Load() == 5 })
}
