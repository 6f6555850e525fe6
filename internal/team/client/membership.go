package client

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/toolgate/toolgate/internal/team/device"
	"github.com/toolgate/toolgate/internal/team/wire"
)

// SplitInvitation parts a link such as https://host/join#code into the server's address and the code.
func SplitInvitation(link string) (url, code string) {
	url, code, _ = strings.Cut(strings.TrimSpace(link), "#")
	return device.CleanURL(strings.TrimSuffix(device.CleanURL(url), "/join")), code
}

// Join makes the machine a device of a team, with an invitation's code or with a token that was made for it.
func Join(ctx context.Context, home device.Home, url, code, name string) (*Client, error) {
	// Whatever could stop the machine from joining must show before the invitation is spent.
	seat, err := home.Seat()
	if err != nil {
		return nil, err
	}
	if seat != nil && seat.URL != url {
		return nil, fmt.Errorf("this machine belongs to the team at %s; run toolgate team leave first", seat.URL)
	}
	c, err := New(device.NewSeat(home.Dir, device.Membership{URL: url}), nil)
	if err != nil {
		return nil, err
	}
	err = home.Membership().Update(func(m *device.Membership) error {
		token, err := c.redeem(ctx, code, name)
		*m = device.Membership{URL: url, Token: token}
		return err
	})
	if err != nil {
		return nil, err
	}
	c, err = Open(home)
	if err != nil {
		return nil, err
	}
	_ = os.Remove(c.Newest().Path) // joining starts afresh, for the server may have been set up anew
	return c, c.Refresh(ctx)
}

// redeem exchanges an invitation's code for a device's token. A code that is such a token already is only tried out.
func (c *Client) redeem(ctx context.Context, code, name string) (token string, err error) {
	if strings.HasPrefix(code, wire.DevicePrefix) {
		c.Token = code
		return code, c.Call(ctx, http.MethodGet, "/v1/me", nil, nil)
	}
	issued := wire.Issued{Token: code}
	err = c.Call(ctx, http.MethodPost, "/v1/join", wire.Join{Code: code, Name: name}, &issued)
	return issued.Token, err
}

// ErrNoTeam means that the machine belongs to no team.
var ErrNoTeam = errors.New("this machine belongs to no team; join one with: toolgate team join URL")

// Open returns the client of the machine's team.
func Open(home device.Home) (*Client, error) {
	seat, err := home.Seat()
	if err != nil {
		return nil, err
	}
	if seat == nil {
		return nil, ErrNoTeam
	}
	return New(seat, nil)
}

// Leave uploads what is left, revokes the device's token, and forgets the team. With force, it needs no server.
func Leave(ctx context.Context, home device.Home, force bool) error {
	if _, err := os.Stat(home.SystemFile); err == nil {
		return fmt.Errorf("%s enforces membership; only an administrator can remove it", home.SystemFile)
	}
	joined, err := home.Membership().Read()
	if err != nil && force {
		return os.Remove(home.Membership().Path)
	}
	if err != nil {
		return err
	}
	if joined.URL == "" {
		return errors.New("this machine has joined no team")
	}
	c, err := New(device.NewSeat(home.Dir, joined), nil)
	if err == nil {
		err = c.Upload(ctx)
	}
	if err == nil {
		err = c.Call(ctx, http.MethodDelete, "/v1/session", nil, nil)
	}
	if err != nil && !force && !refusedWith(err, http.StatusUnauthorized) {
		return fmt.Errorf("%w\n%d log entries wait for upload; try again, or leave with --force", err, c.Waiting())
	}
	err = os.Remove(home.Membership().Path)
	if c.Waiting() > 0 {
		_ = os.Remove(c.Stored().Path) // the entries stay, for a later join to send
		return err
	}
	return errors.Join(err, os.RemoveAll(c.Dir))
}

// Enforce writes the system file, which binds every user of the machine to a team and to its present keys.
func Enforce(ctx context.Context, home device.Home, url string, minVersion int64) error {
	c, err := New(device.NewSeat(home.Dir, device.Membership{URL: url}), nil)
	if err != nil {
		return err
	}
	trust, err := c.Trust(ctx)
	if err != nil {
		return err
	}
	dir := filepath.Dir(home.SystemFile)
	err = os.MkdirAll(dir, 0o755)
	if err == nil {
		err = home.System().Update(func(system *device.System) error {
			*system = device.System{URL: url, Trust: trust, MinVersion: minVersion}
			return nil
		})
	}
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("%w; run this as root", err)
	}
	if err != nil {
		return err
	}
	// Every user's hook reads it, whatever root's umask.
	return errors.Join(os.Chmod(dir, 0o755), os.Chmod(home.SystemFile, 0o644))
}
