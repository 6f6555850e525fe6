// Package client talks to a team's server on behalf of a device.
package client

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/team/claim"
	"github.com/toolgate/toolgate/internal/team/device"
	"github.com/toolgate/toolgate/internal/team/wire"
)

const requestTimeout = 45 * time.Second

// Client is a seat with a connection to its server.
type Client struct {
	*device.Seat
	http http.Client
}

// New returns a seat's client. A transport of nil is the default one.
func New(seat *device.Seat, transport http.RoundTripper) (*Client, error) {
	// A redirect could lead a token to another host, or to plain HTTP.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{seat, http.Client{Transport: transport, CheckRedirect: stay, Timeout: requestTimeout}}, CheckURL(seat.URL)
}

// CheckURL refuses an address to which a token may not be sent.
func CheckURL(address string) error {
	parsed, err := url.Parse(address)
	switch {
	case err != nil || parsed.Host == "" || parsed.Scheme != "https" && parsed.Scheme != "http" || parsed.User != nil || parsed.RawQuery != "" || parsed.Fragment != "":
		return fmt.Errorf("%q is not a server's address, such as https://toolgate.example.com", address)
	case parsed.Scheme == "http" && !IsLoopback(parsed.Hostname()):
		return fmt.Errorf("%s is plain HTTP, which is refused off loopback; use https", address)
	}
	return nil
}

// IsLoopback reports whether a host is surely this machine.
func IsLoopback(host string) bool {
	address, _ := netip.ParseAddr(host)
	return host == "localhost" || address.IsLoopback()
}

// Refusal is an answer of toolgate's server that says no, and that trying again would not change.
type Refusal struct {
	Status int
	Cause  string
}

func (r *Refusal) Error() string { return "the server refused: " + r.Cause }

func refusedWith(err error, status int) bool {
	var refusal *Refusal
	return errors.As(err, &refusal) && refusal.Status == status
}

// Call sends one request to the API. Its body and its answer may each be nil.
func (c *Client) Call(ctx context.Context, method, path string, body, answer any) (err error) {
	var sent []byte
	if body != nil {
		sent, err = json.Marshal(body, jsontext.AllowInvalidUTF8(true))
		if err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.URL+path, bytes.NewReader(sent))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	received, err := io.ReadAll(io.LimitReader(response.Body, 8*claim.MaxSize))
	var problem wire.Problem
	switch {
	case err != nil:
	case response.StatusCode/100 == 4 && json.Unmarshal(received, &problem) == nil && problem.Error != "":
		err = &Refusal{response.StatusCode, problem.Error}
	case response.StatusCode/100 != 2:
		err = fmt.Errorf("%s answered %s", request.URL, response.Status)
	case answer != nil && json.Unmarshal(received, answer) != nil:
		err = fmt.Errorf("%s did not answer as a toolgate server does", request.URL)
	}
	return err
}

// pause waits, and reports whether the context is still alive.
func pause(ctx context.Context, wait time.Duration) bool {
	select {
	case <-time.After(wait):
		return true
	case <-ctx.Done():
		return false
	}
}
