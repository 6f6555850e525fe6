// Package pending keeps the asks that wait for toolgate approve, for hosts that cannot raise a prompt.
//
// The host gives each ask to [Store.Settle], which denies it with a short code until the person has answered.
package pending

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/approval/grants"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/state"
	"github.com/toolgate/toolgate/policy"
)

const (
	waitsFor    = time.Hour        // for an answer
	answerLasts = 15 * time.Minute // for the retry
	// sessionLasts bounds a session's grant, since nothing tells toolgate that a session has ended.
	sessionLasts = 24 * time.Hour
	maxRequests  = 100
)

// Store is the path of the file of requests.
type Store string

// Default is the user's store, which toolgate approve reads.
func Default() Store { return Store(paths.Local.StateDir() + "/pending.json") }

func (s Store) file() state.File[[]Request] {
	return state.File[[]Request]{Path: string(s), Version: 1}
}

// update changes the requests that have not expired.
func (s Store) update(change func([]Request) ([]Request, error)) error {
	return s.file().Update(func(all *[]Request) (err error) {
		*all, err = change(slices.DeleteFunc(*all, Request.expired))
		return err
	})
}

// Settle turns an ask into Allow or Deny, with a Reason written for the model. It records nothing.
//
// If the person has answered the same call in the same session, that answer holds, and an approval is used up.
// Otherwise the ask is filed under the agent's name and denied, and code is what the person answers it by.
// An error comes with Deny.
func (s Store) Settle(ctx context.Context, engine *toolgate.Engine, agent string, call toolgate.Call, ask toolgate.Decision) (_ toolgate.Decision, code string, err error) {
	if ask.Verdict != toolgate.Ask {
		return ask, "", nil
	}
	request := newRequest(engine.Prompt(ctx, call, ask), engine.Config(), agent)
	err = s.update(func(all []Request) ([]Request, error) {
		at := slices.IndexFunc(all, func(r Request) bool { return r.Key == request.Key })
		if at < 0 {
			request.Code = newCode(all)
			return append(all[max(0, len(all)+1-maxRequests):], request), nil
		}
		if all[at].Answer == "" {
			all[at].Expires = request.Expires
		}
		request = all[at]
		if request.Answer == toolgate.Once {
			all = slices.Delete(all, at, at+1)
		}
		return all, nil
	})
	d := ask
	d.Verdict = toolgate.Deny
	switch {
	case err != nil:
		d.Step, d.Reason = policy.StepFailure, "the call needs approval, and the request could not be saved: "+err.Error()
		return d, "", err
	case request.Answer == "":
		d.Reason = denial(request.Code, call.Tool, &ask)
		return d, request.Code, nil
	case request.Answer == toolgate.Once:
		d.Verdict, d.Reason = toolgate.Allow, "approved: "+ask.Reason
	default:
		d.Reason = "the user refused this call; do not try it another way"
		if request.Message != "" {
			d.Reason += ". They say: " + request.Message
		}
	}
	d.Step, d.Rule = policy.StepApprover, nil
	d.Answer = toolgate.Answer{Choice: request.Answer, Message: request.Message, By: "toolgate approve"}
	return d, "", nil
}

func newCode(taken []Request) string {
	for {
		code := strings.ToLower(rand.Text()[:6])
		if !slices.ContainsFunc(taken, func(r Request) bool { return r.Code == code }) {
			return code
		}
	}
}

// Waiting lists the requests that have no answer yet, oldest first.
func (s Store) Waiting() ([]Request, error) {
	all, err := s.file().Read()
	return slices.DeleteFunc(all, func(r Request) bool { return r.expired() || r.Answer != "" }), err
}

// Find returns the request with a code, in any letter case. It may have an answer, which can still be changed.
func (s Store) Find(code string) (Request, error) {
	all, err := s.file().Read()
	if err != nil {
		return Request{}, err
	}
	at, err := find(all, code)
	if err != nil {
		return Request{}, err
	}
	return all[at], nil
}

func find(all []Request, code string) (int, error) {
	at := slices.IndexFunc(all, func(r Request) bool { return strings.EqualFold(r.Code, code) && !r.expired() })
	if at < 0 {
		return at, fmt.Errorf("no request has the code %q; it may have expired, and toolgate approve lists those that wait", code)
	}
	return at, nil
}

// Answer gives one of the answers that a request offers. Once and Refuse wait for the retry; the others become grants.
func (s Store) Answer(code string, answer toolgate.Answer) error {
	return s.update(func(all []Request) ([]Request, error) {
		at, err := find(all, code)
		if err != nil {
			return nil, err
		}
		r := &all[at]
		if !slices.Contains(r.Choices, answer.Choice) {
			return nil, fmt.Errorf("request %s cannot be answered with %q; it offers %s", r.Code, answer.Choice, r.Choices)
		}
		if answer.Choice == toolgate.Once || answer.Choice == toolgate.Refuse {
			r.Answer, r.Message, r.Expires = answer.Choice, answer.Message, time.Now().UTC().Add(answerLasts)
			return all, nil
		}
		err = r.grant(answer)
		return slices.Delete(all, at, at+1), err
	})
}

func (r *Request) grant(answer toolgate.Answer) error {
	rules, session, lasts := r.Rules, "", answer.Lasts
	if answer.Choice == toolgate.AllEdits {
		rules = []string{grants.AllEdits}
	}
	if answer.Choice != toolgate.Always {
		session, lasts = cmp.Or(r.Session, grants.Unnamed), cmp.Or(lasts, sessionLasts)
	}
	return grants.File(r.GrantsFile).Add(grants.Make(rules, r.Repo, session, lasts)...)
}
