package server

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/base/word"
	"github.com/toolgate/toolgate/internal/team/server/store"
	"github.com/toolgate/toolgate/internal/team/wire"
)

// access says who may use a route: one of these, or else a person with at least a role.
type access string

const (
	public    access = "public"
	anyToken  access = "any"
	devices   access = "device"
	members          = access(store.Member)
	approvers        = access(store.Approver)
	admins           = access(store.Admin)
)

// route is one operation of the API. Its handler returns the answer's body, or nil for none.
type route struct {
	pattern string
	access  access
	handle  func(*request) (any, error)
}

func (s *Server) routes() []route {
	return []route{
		{"GET /healthz", public, s.health},
		{"GET /.well-known/jwks.json", public, s.keySet},
		{"POST /v1/join", public, s.limited(s.join)},
		{"POST /v1/session", public, s.limited(s.signIn)},
		{"DELETE /v1/session", anyToken, s.signOut},
		{"GET /v1/me", anyToken, func(r *request) (any, error) { return r.caller, nil }},

		{"POST /v1/claims", devices, s.issueClaim},
		{"POST /v1/entries", devices, s.addEntries},
		{"POST /v1/approvals", devices, s.fileRequest},
		{"GET /v1/approvals/{id}", devices, s.awaitAnswer},

		{"GET /v1/approvals", members, s.inbox},
		{"POST /v1/approvals/{id}/answer", approvers, s.answer},
		{"GET /v1/entries", members, s.trail},
		{"GET /v1/entries/counts", members, s.counts},

		{"GET /v1/policy", members, s.currentPolicy},
		{"GET /v1/policy/versions", members, s.history},
		{"PUT /v1/policy", admins, s.publish},
		{"POST /v1/policy/check", admins, s.checkPolicy},
		{"POST /v1/policy/preview", admins, s.preview},
		{"POST /v1/policy/rollback", admins, s.rollBack},

		{"GET /v1/tokens", members, s.listTokens},
		{"POST /v1/tokens", members, s.addToken},
		{"DELETE /v1/tokens/{id}", members, s.revoke},
		{"GET /v1/members", admins, s.listMembers},
		{"POST /v1/members", admins, s.invite},
		{"PATCH /v1/members/{name}", admins, s.setRole},
		{"DELETE /v1/members/{name}", admins, s.removeMember},
		{"GET /v1/keys", admins, s.listKeys},
		{"POST /v1/keys", admins, s.rotateKey},
	}
}

// request is an HTTP request with the token that has been admitted for it.
type request struct {
	*http.Request
	w      http.ResponseWriter
	caller store.Token
}

func (s *Server) serve(route route) http.HandlerFunc {
	return func(w http.ResponseWriter, raw *http.Request) {
		body, err := s.handle(route, &request{Request: raw, w: w})
		s.reply(w, raw, body, err)
	}
}

func (s *Server) handle(route route, r *request) (any, error) {
	if err := s.admit(r, route.access); err != nil {
		return nil, err
	}
	// These parts of a URL reach the database as they are.
	query := r.URL.Query()
	if !storable(r.URL.Path + query.Get("member") + query.Get("before")) {
		return nil, refuse(http.StatusBadRequest, "the URL holds a NUL or invalid UTF-8")
	}
	return route.handle(r)
}

// refusal is a fault of the request.
type refusal struct {
	status int
	cause  string
}

func (r *refusal) Error() string { return r.cause }

func refuse(status int, format string, args ...any) error {
	return &refusal{status, fmt.Sprintf(format, args...)}
}

// orMissing turns the store's ErrNotFound into a refusal that says what was sought.
func orMissing(err error, what string) error {
	if errors.Is(err, store.ErrNotFound) {
		return refuse(http.StatusNotFound, "there is no such %s", what)
	}
	return err
}

func (s *Server) reply(w http.ResponseWriter, r *http.Request, body any, err error) {
	status := http.StatusOK
	refused, isRefusal := errors.AsType[*refusal](err)
	switch {
	case isRefusal:
		status = refused.status
		body = wire.Problem{Error: refused.cause}
	case err != nil:
		status = http.StatusInternalServerError
		body = wire.Problem{Error: "the server failed; its log says why"}
		if r.Context().Err() == nil {
			s.Log.Error("a request failed", "route", r.Pattern, "error", err)
		}
	case body == nil:
		w.WriteHeader(http.StatusNoContent)
		return
	}
	if status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.MarshalWrite(w, body, jsontext.AllowInvalidUTF8(true)) // a client that has gone needs no answer
}

// The limits on a request's body.
const (
	smallBody = 16 << 10
	largeBody = 2 << 20
)

// read decodes the body, in which an unknown field is a fault. An empty one is an empty object.
func (r *request) read(limit int64, into any) error {
	body, err := io.ReadAll(http.MaxBytesReader(r.w, r.Body, limit))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return refuse(http.StatusRequestEntityTooLarge, "the body is larger than the limit of %d KiB", limit>>10)
	}
	if err == nil && len(body) > 0 {
		err = json.Unmarshal(body, into, json.RejectUnknownMembers(true))
	}
	if err != nil {
		return refuse(http.StatusBadRequest, "the body is malformed: %v", err)
	}
	return nil
}

// number reads a query parameter between 0 and most.
func (r *request) number(name string, fallback, most int) (int, error) {
	text := r.URL.Query().Get(name)
	if text == "" {
		return fallback, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > most {
		return 0, refuse(http.StatusBadRequest, "%s must be a number from 0 to %d", name, most)
	}
	return n, nil
}

// storable reports whether both databases can hold a text.
func storable(text string) bool { return utf8.ValidString(text) && !word.HasNUL(text) }

// checkText refuses a field that is too long, or that cannot be stored.
func checkText(field, text string, limit int) error {
	if len(text) > limit || !storable(text) {
		return refuse(http.StatusBadRequest, "%s must be text of at most %d bytes, without a NUL", field, limit)
	}
	return nil
}

func (s *Server) health(r *request) (any, error) {
	if _, err := s.store.PolicyVersion(r.Context()); err != nil {
		s.Log.Error("the database does not answer", "error", err)
		return nil, refuse(http.StatusServiceUnavailable, "the database does not answer")
	}
	return map[string]string{"status": "ok"}, nil
}
