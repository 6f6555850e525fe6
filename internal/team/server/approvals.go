package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/toolgate/toolgate/internal/team/claim"
	"github.com/toolgate/toolgate/internal/team/server/store"
	"github.com/toolgate/toolgate/internal/team/wire"
	"github.com/toolgate/toolgate/policy"
)

const (
	maxSeconds   = 600  // that a request may wait
	maxPerDevice = 1000 // waiting requests
	// answerLasts is how long a device has to collect an answer once its wait is over.
	answerLasts = time.Minute
)

func checkAsk(ask *wire.Ask) error {
	switch {
	case !wire.IsID(ask.ID) || !wire.IsID(ask.CallHash):
		return refuse(http.StatusBadRequest, "id and call_hash must each be 1 to 64 letters, digits, - or _")
	case ask.Tool == "":
		return refuse(http.StatusBadRequest, "tool must name the tool")
	case ask.Seconds < 1 || ask.Seconds > maxSeconds:
		return refuse(http.StatusBadRequest, "seconds must be from 1 to %d", maxSeconds)
	case len(ask.Effects) > wire.MaxEffects:
		return refuse(http.StatusBadRequest, "there may be at most %d effects", wire.MaxEffects)
	}
	return nil
}

// fileRequest takes a request. Sent again, as after a lost reply, it changes nothing.
func (s *Server) fileRequest(r *request) (any, error) {
	ctx := r.Context()
	ask := new(wire.Ask)
	if err := r.read(largeBody, ask); err != nil {
		return nil, err
	}
	if err := checkAsk(ask); err != nil {
		return nil, err
	}
	filed, err := s.store.Approval(ctx, ask.ID)
	isRepeat := err == nil && filed.Device == r.caller.ID && filed.CallHash == ask.CallHash
	if isRepeat {
		return s.outcome(ctx, &filed)
	}
	waiting, err := s.store.CountWaiting(ctx, r.caller.ID)
	if err != nil {
		return nil, err
	}
	if waiting >= maxPerDevice {
		return nil, refuse(http.StatusTooManyRequests, "this device has %d requests waiting already", waiting)
	}
	current, err := s.store.Policy(ctx, 0)
	if err != nil {
		return nil, err
	}
	layer, err := contentsOf(&current).Layer()
	if err != nil {
		return nil, err
	}
	ask.SecondPerson = ask.SecondPerson || layer.Approval.SecondPerson // whatever the device says
	err = s.store.AddApproval(ctx, r.caller, ask)
	if errors.Is(err, store.ErrConflict) {
		return nil, refuse(http.StatusConflict, "another request has this id")
	}
	if err != nil {
		return nil, err
	}
	s.announce(r.caller, ask)
	return wire.Outcome{State: wire.Pending}, nil
}

// waiting returns a context that ends after the seconds in the wait parameter, or when the server stops.
func (s *Server) waiting(r *request) (context.Context, func(), error) {
	seconds, err := r.number("wait", 0, 30)
	ctx, cancel := context.WithTimeout(r.Context(), time.Duration(seconds)*time.Second)
	release := context.AfterFunc(s.alive, cancel)
	done := func() {
		release()
		cancel()
	}
	return ctx, done, err
}

// awaitAnswer tells a device how its request stands, once that is settled or the wait is over.
func (s *Server) awaitAnswer(r *request) (any, error) {
	ctx, done, err := s.waiting(r)
	defer done()
	if err != nil {
		return nil, err
	}
	id := r.PathValue("id")
	for {
		a, err := s.store.Approval(r.Context(), id)
		if err == nil && a.Device != r.caller.ID {
			err = store.ErrNotFound
		}
		if err != nil {
			return nil, orMissing(err, "request")
		}
		if a.State != wire.Pending || ctx.Err() != nil {
			return s.outcome(r.Context(), &a)
		}
		s.watcher.until(ctx, func(now *snapshot) bool { return !now.waiting[id] })
	}
}

// outcome signs a request's answer, if it has one.
func (s *Server) outcome(ctx context.Context, a *store.Approval) (outcome wire.Outcome, err error) {
	left := time.Until(time.UnixMicro(int64(a.Expires))) + answerLasts
	outcome.State = a.State
	if a.AnsweredBy == "" || left <= 0 {
		return outcome, nil
	}
	answer := &claim.Approval{
		Registered: claim.Issue(s.issuer, a.Device, min(left, answerLasts)),
		CallHash:   a.CallHash,
		By:         a.AnsweredBy,
		Message:    a.Message,
	}
	answer.ID = a.ID
	if a.State == wire.Approved {
		answer.Verdict = policy.Allow
	}
	outcome.Claim, err = s.sign(ctx, answer, a.KeyChoice)
	return outcome, err
}

// inbox lists requests. Given the tag of its last answer, it first waits for a change.
func (s *Server) inbox(r *request) (any, error) {
	const maxWaiting, maxSettled = 50, 10
	ctx, done, err := s.waiting(r)
	defer done()
	if err != nil {
		return nil, err
	}
	now, err := look(r.Context(), s.store)
	if seen := r.URL.Query().Get("tag"); err == nil && seen == now.tag {
		s.watcher.until(ctx, func(now *snapshot) bool { return now.tag != seen })
		now, err = look(r.Context(), s.store)
	}
	if err != nil {
		return nil, err
	}
	waiting, err := s.store.Waiting(r.Context(), r.scope(store.Approver), maxWaiting)
	settled, settledErr := s.store.Settled(r.Context(), r.scope(store.Approver), maxSettled)
	body := map[string]any{"tag": now.tag, "now": store.Now(), "waiting": waiting, "settled": settled}
	return body, cmp.Or(err, settledErr)
}

func (s *Server) answer(r *request) (any, error) {
	var body struct {
		Verdict string `json:"verdict"`
		Message string `json:"message"`
	}
	if err := r.read(smallBody, &body); err != nil {
		return nil, err
	}
	if err := checkText("message", body.Message, 1000); err != nil {
		return nil, err
	}
	var state string
	switch body.Verdict {
	case "allow":
		state = wire.Approved
	case "deny":
		state = wire.Denied
	default:
		return nil, refuse(http.StatusBadRequest, "verdict must be allow or deny")
	}
	a, err := s.store.Approval(r.Context(), r.PathValue("id"))
	if err != nil {
		return nil, orMissing(err, "request")
	}
	if state == wire.Approved && a.SecondPerson && a.Member == r.caller.Member {
		return nil, refuse(http.StatusForbidden,
			"the policy demands a second person: you cannot approve your own agent's call")
	}
	err = s.store.Answer(r.Context(), a.ID, state, r.caller.Member, body.Message)
	if errors.Is(err, store.ErrConflict) {
		return nil, refuse(http.StatusConflict, "the request has been answered already, or has expired")
	}
	if err == nil {
		s.metrics.answers.WithLabelValues(state).Inc()
	}
	return nil, err
}
