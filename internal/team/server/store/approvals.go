package store

import (
	"context"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/toolgate/toolgate/internal/team/wire"
)

// Approval is a request, with its answer if it has one.
type Approval struct {
	Ask
	State      string `json:"state"`
	Device     string `json:"device"`
	DeviceName string `json:"device_name"`
	Member     string `json:"member"`
	Created    Time   `json:"created"`
	Expires    Time   `json:"expires"`
	AnsweredBy string `json:"answered_by,omitempty"`
	Message    string `json:"message,omitempty"`
}

// Ask is what the device sent.
type Ask wire.Ask

// Scan reads it from a column.
func (a *Ask) Scan(column any) error {
	text, _ := column.(string)
	return json.Unmarshal([]byte(text), a)
}

// AddApproval files a device's request. If its id is taken, the error is ErrConflict.
func (s *Store) AddApproval(ctx context.Context, device Token, ask *wire.Ask) error {
	text, err := json.Marshal(ask)
	if err != nil {
		return err
	}
	now := Now()
	expires := now.Add(time.Duration(ask.Seconds) * time.Second)
	const insert = `INSERT INTO approvals VALUES (?, ?, ?, ?, ?, ?, ?, '', '', ?) ON CONFLICT DO NOTHING`
	return s.write.change(ctx, ErrConflict, insert,
		ask.ID, wire.Pending, device.ID, device.Name, device.Member, now, expires, string(text))
}

func (s *Store) approvals(ctx context.Context, condition string, args ...any) ([]Approval, error) {
	const query = `SELECT ask, state, device, device_name, member, created, expires, answered_by, message
		FROM approvals WHERE `
	fields := func(a *Approval) []any {
		return []any{
			&a.Ask, &a.State, &a.Device, &a.DeviceName, &a.Member, &a.Created, &a.Expires, &a.AnsweredBy, &a.Message,
		}
	}
	now := Now() // from before the read, so that an answer just in time never shows as expired
	found, err := list(ctx, s.read, fields, query+condition, args...)
	for i := range found {
		if a := &found[i]; a.State == wire.Pending && a.Expires <= now {
			a.State = wire.Expired
		}
	}
	return found, err
}

// Approval returns one request.
func (s *Store) Approval(ctx context.Context, id string) (Approval, error) {
	return first(s.approvals(ctx, `id = ?`, id))
}

// Waiting lists the requests of a member, or for "" of anybody, that can still be answered, the most urgent first.
func (s *Store) Waiting(ctx context.Context, member string, limit int) ([]Approval, error) {
	const condition = `state = ? AND expires > ? AND ? IN ('', member) ORDER BY expires LIMIT ?`
	return s.approvals(ctx, condition, wire.Pending, Now(), member, limit)
}

// Settled lists the other requests, newest first.
func (s *Store) Settled(ctx context.Context, member string, limit int) ([]Approval, error) {
	const condition = `(state <> ? OR expires <= ?) AND ? IN ('', member) ORDER BY created DESC LIMIT ?`
	return s.approvals(ctx, condition, wire.Pending, Now(), member, limit)
}

// WaitingIDs names all the requests that can still be answered.
func (s *Store) WaitingIDs(ctx context.Context) ([]string, error) {
	const query = `SELECT id FROM approvals WHERE state = ? AND expires > ?`
	return list(ctx, s.read, oneText, query, wire.Pending, Now())
}

// CountWaiting counts those of a device, or for "" of all.
func (s *Store) CountWaiting(ctx context.Context, device string) (count int, err error) {
	const query = `SELECT count(*) FROM approvals WHERE state = ? AND expires > ? AND ? IN ('', device)`
	err = s.read.row(ctx, query, wire.Pending, Now(), device).Scan(&count)
	return count, err
}

// Answer settles a request. If it is answered already, or has expired, the error is ErrConflict.
func (s *Store) Answer(ctx context.Context, id, state, by, message string) error {
	const update = `UPDATE approvals SET state = ?, answered_by = ?, message = ?
		WHERE id = ? AND state = ? AND expires > ?`
	return s.write.change(ctx, ErrConflict, update, state, by, message, id, wire.Pending, Now())
}
