package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/toolgate/toolgate/internal/team/claim"
	"github.com/toolgate/toolgate/internal/team/claim/jws"
	"github.com/toolgate/toolgate/internal/team/wire"
)

// Ask files a request and waits for its signed answer. It outlasts a server that restarts, or a replica that dies.
func (c *Client) Ask(ctx context.Context, ask *wire.Ask) (string, error) {
	const patience = 5 * time.Second // with a server that has never heard of the request
	ctx, cancel := context.WithTimeout(ctx, time.Duration(ask.Seconds)*time.Second+patience)
	defer cancel()
	stored, err := c.Stored().Read()
	if err != nil {
		return "", err
	}
	keys, want, err := c.Expect(&stored)
	if err != nil {
		return "", err
	}
	ask.KeyChoice = choose(keys)
	var outcome wire.Outcome
	filing, stop := context.WithTimeout(ctx, patience)
	defer stop()
	err = persist(filing, 100*time.Millisecond, func() error {
		return c.Call(filing, http.MethodPost, "/v1/approvals", ask, &outcome)
	})
	for err == nil && outcome.State == wire.Pending {
		err = persist(ctx, 500*time.Millisecond, func() error {
			return c.Call(ctx, http.MethodGet, "/v1/approvals/"+ask.ID+"?wait=25", nil, &outcome)
		})
	}
	if err != nil {
		return "", err
	}
	if outcome.Claim == "" {
		return "", fmt.Errorf("nobody answered at %s in time", c.URL)
	}
	return outcome.Claim, jws.Verify(outcome.Claim, keys, new(claim.Approval), want)
}

// persist repeats a request until the server answers it, with yes or no. It does not back off, since behind a balancer
// the very next try may reach a replica that lives.
func persist(ctx context.Context, wait time.Duration, request func() error) error {
	for {
		err := request()
		_, refused := errors.AsType[*Refusal](err)
		if err == nil || refused {
			return err
		}
		if !pause(ctx, wait) {
			return err
		}
	}
}
