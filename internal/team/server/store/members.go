package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"
)

// Role says what a person may do. Each may do all that the one before may.
type Role string

// The roles.
const (
	Member   Role = "member"
	Approver Role = "approver"
	Admin    Role = "admin"
)

func (r Role) rank() int { return slices.Index([]Role{Member, Approver, Admin}, r) }

// Includes reports whether the role may do what another may. An unknown role may do nothing.
func (r Role) Includes(other Role) bool { return other.rank() >= 0 && r.rank() >= other.rank() }

// Person is a member of the team, of any role.
type Person struct {
	Name    string `json:"name"`
	Role    Role   `json:"role"`
	Created Time   `json:"created"`
}

// AddMember adds a person. If the name is taken, the error is ErrConflict.
func (s *Store) AddMember(ctx context.Context, name string, role Role) error {
	return addMember(ctx, s.write, name, role)
}

func addMember(ctx context.Context, tx session, name string, role Role) error {
	return tx.change(ctx, ErrConflict, `INSERT INTO members VALUES (?, ?, ?) ON CONFLICT DO NOTHING`, name, role, Now())
}

// Members lists everybody by name.
func (s *Store) Members(ctx context.Context) ([]Person, error) {
	fields := func(p *Person) []any { return []any{&p.Name, &p.Role, &p.Created} }
	return list(ctx, s.read, fields, `SELECT name, role, created FROM members ORDER BY name`)
}

// SetRole changes a person's role, for all their tokens at once.
func (s *Store) SetRole(ctx context.Context, name string, role Role) error {
	return s.write.change(ctx, ErrNotFound, `UPDATE members SET role = ? WHERE name = ?`, role, name)
}

// RemoveMember removes a person with all their tokens. Their entries stay.
func (s *Store) RemoveMember(ctx context.Context, name string) error {
	return s.write.change(ctx, ErrNotFound, `DELETE FROM members WHERE name = ?`, name)
}

// Kind says what a token is for.
type Kind string

// The kinds of token.
const (
	Invitation Kind = "invitation" // is exchanged, once, for one of the others
	Device     Kind = "device"     // fetches claims, uploads entries and asks; it never acts with its owner's role
	Session    Kind = "session"    // a browser's
	API        Kind = "api"        // a script's, with its owner's role
)

// Token is a credential, less its secret, of which only a hash is kept.
type Token struct {
	ID      string `json:"id"`
	Kind    Kind   `json:"kind"`
	Member  string `json:"member"`
	Role    Role   `json:"role"`
	Name    string `json:"name"`
	Created Time   `json:"created"`
	Expires Time   `json:"expires,omitzero"`
	Used    Time   `json:"used,omitzero"`
}

// Lifetime returns how long a token of the kind lasts. Zero means until it is revoked.
func (k Kind) Lifetime() time.Duration {
	const day = 24 * time.Hour
	switch k {
	case Invitation:
		return 7 * day
	case Session:
		return 30 * day
	}
	return 0
}

// A secret has 130 random bits, so a slow hash would add nothing.
func hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// AddToken makes a token with the given kind, member and name, and returns its secret.
func (s *Store) AddToken(ctx context.Context, t *Token) (secret string, err error) {
	return addToken(ctx, s.write, t)
}

func addToken(ctx context.Context, tx session, t *Token) (secret string, err error) {
	t.ID = newID()
	t.Created = Now()
	secret = "toolgate_" + string(t.Kind) + "_" + strings.ToLower(rand.Text())
	if lasts := t.Kind.Lifetime(); lasts > 0 {
		t.Expires = t.Created.Add(lasts)
	}
	const insert = `INSERT INTO tokens SELECT ?, ?, ?, name, ?, CAST(? AS BIGINT), CAST(? AS BIGINT), 0
		FROM members WHERE name = ?`
	err = tx.change(ctx, ErrNotFound, insert, t.ID, hash(secret), t.Kind, t.Name, t.Created, t.Expires, t.Member)
	return secret, err
}

// Redeem spends an invitation on a token with the given kind and name, and fills in its member.
func (s *Store) Redeem(ctx context.Context, code string, t *Token) (secret string, err error) {
	const spend = `DELETE FROM tokens WHERE hash = ? AND kind = ? AND expires > ? RETURNING member`
	err = s.transact(ctx, func(tx session) (err error) {
		t.Member, err = first(list(ctx, tx, oneText, spend, hash(code), Invitation, Now()))
		if err == nil {
			secret, err = addToken(ctx, tx, t)
		}
		return err
	})
	return secret, err
}

// tokens lists the live tokens that meet a condition.
func (s *Store) tokens(ctx context.Context, condition string, args ...any) ([]Token, error) {
	query := `SELECT t.id, t.kind, t.member, m.role, t.name, t.created, t.expires, t.used
		FROM tokens t JOIN members m ON m.name = t.member
		WHERE ` + condition + ` AND (t.expires = 0 OR t.expires > ?) ORDER BY t.created`
	fields := func(t *Token) []any {
		return []any{&t.ID, &t.Kind, &t.Member, &t.Role, &t.Name, &t.Created, &t.Expires, &t.Used}
	}
	return list(ctx, s.read, fields, query, append(args, Now())...)
}

// Authenticate returns the token that has a secret, and notes its use. An invitation does not count.
func (s *Store) Authenticate(ctx context.Context, secret string) (Token, error) {
	t, err := first(s.tokens(ctx, `t.hash = ? AND t.kind <> ?`, hash(secret), Invitation))
	if now := Now(); err == nil && t.Used.Add(time.Minute) < now {
		_, err = s.write.exec(ctx, `UPDATE tokens SET used = ? WHERE id = ?`, now, t.ID)
	}
	return t, err
}

// Tokens lists a member's live tokens, or for "" everybody's.
func (s *Store) Tokens(ctx context.Context, member string) ([]Token, error) {
	return s.tokens(ctx, `? IN ('', t.member)`, member)
}

// Revoke deletes a token of a member, or for "" of anybody.
func (s *Store) Revoke(ctx context.Context, member, id string) error {
	return s.write.change(ctx, ErrNotFound, `DELETE FROM tokens WHERE id = ? AND ? IN ('', member)`, id, member)
}
