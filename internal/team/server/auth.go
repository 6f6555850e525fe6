package server

import (
	"cmp"
	"errors"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/toolgate/toolgate/internal/team/server/store"
	"github.com/toolgate/toolgate/internal/team/wire"
)

// pageHeader must come with each change that a cookie authorises. No form can set it, nor can another site's script.
const pageHeader = "X-Toolgate-Page"

func (s *Server) secure() bool { return strings.HasPrefix(s.URL, "https:") }

func (s *Server) cookie(secret string, seconds int) *http.Cookie {
	cookie := &http.Cookie{
		Name:     "toolgate",
		Value:    secret,
		Path:     "/",
		MaxAge:   seconds,
		HttpOnly: true,
		SameSite: http.SameSiteStrictMode,
	}
	if s.secure() {
		cookie.Name = "__Host-toolgate"
		cookie.Secure = true
	}
	return cookie
}

// admit finds out who calls, and refuses those who may not.
func (s *Server) admit(r *request, need access) error {
	if need == public {
		return nil
	}
	secret, err := s.secretOf(r)
	if err != nil {
		return err
	}
	r.caller, err = s.store.Authenticate(r.Context(), secret)
	isDevice := r.caller.Kind == store.Device
	switch {
	case errors.Is(err, store.ErrNotFound):
		return refuse(http.StatusUnauthorized, "the token is unknown, expired or revoked")
	case err != nil:
		return err
	case need == anyToken, need == devices && isDevice:
		return nil
	case need == devices:
		return refuse(http.StatusForbidden, "this needs a device's token")
	case isDevice: // an agent may get hold of it
		return refuse(http.StatusForbidden, "a device's token cannot act for a person")
	case !r.caller.Role.Includes(store.Role(need)):
		return refuse(http.StatusForbidden, "this needs the role %s", need)
	}
	return nil
}

// secretOf returns a request's bearer token, or else its cookie's.
func (s *Server) secretOf(r *request) (string, error) {
	if secret, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer "); ok {
		return secret, nil
	}
	cookie, err := r.Cookie(s.cookie("", 0).Name)
	if err != nil {
		return "", refuse(http.StatusUnauthorized, "sign in, or send a token as Authorization: Bearer")
	}
	if r.Method != http.MethodGet && r.Header.Get(pageHeader) == "" {
		return "", refuse(http.StatusForbidden, "a change with a cookie needs the header %s", pageHeader)
	}
	return cookie.Value, nil
}

// scope returns the one member whose data the caller may see, or "" for a caller with a role that sees all.
func (r *request) scope(seesAll store.Role) string {
	if r.caller.Role.Includes(seesAll) {
		return ""
	}
	return r.caller.Member
}

// join exchanges an invitation for a device's or a script's token.
func (s *Server) join(r *request) (any, error) {
	var body wire.Join
	if err := r.read(smallBody, &body); err != nil {
		return nil, err
	}
	token := store.Token{Kind: cmp.Or(store.Kind(body.Kind), store.Device), Name: body.Name}
	if err := checkToken(token, store.Device, store.API); err != nil {
		return nil, err
	}
	secret, err := s.store.Redeem(r.Context(), body.Code, &token)
	return wire.Issued{ID: token.ID, Member: token.Member, Token: secret}, orSpent(err)
}

func orSpent(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return refuse(http.StatusUnauthorized, "the invitation is unknown, used or expired; ask an admin for a new one")
	}
	return err
}

// signIn exchanges an invitation for a browser's cookie.
func (s *Server) signIn(r *request) (any, error) {
	var body struct {
		Code string `json:"code"`
		Name string `json:"name"`
	}
	if err := r.read(smallBody, &body); err != nil {
		return nil, err
	}
	token := store.Token{Kind: store.Session, Name: cmp.Or(body.Name, "browser")}
	if err := checkToken(token, store.Session); err != nil {
		return nil, err
	}
	secret, err := s.store.Redeem(r.Context(), body.Code, &token)
	if err == nil {
		http.SetCookie(r.w, s.cookie(secret, int(store.Session.Lifetime().Seconds())))
	}
	return nil, orSpent(err)
}

// signOut revokes the caller's own token.
func (s *Server) signOut(r *request) (any, error) {
	http.SetCookie(r.w, s.cookie("", -1))
	return nil, orMissing(s.store.Revoke(r.Context(), r.caller.Member, r.caller.ID), "token")
}

// limited lets each address fail ten times, and then once in six seconds.
func (s *Server) limited(handle func(*request) (any, error)) func(*request) (any, error) {
	return func(r *request) (any, error) {
		now := time.Now()
		// The attempt is paid for first, so that attempts in parallel cannot all slip through.
		turn := s.attempts.of(s.clientOf(r)).ReserveN(now, 1)
		if turn.DelayFrom(now) > 0 {
			turn.CancelAt(now)
			r.w.Header().Set("Retry-After", "6")
			return nil, refuse(http.StatusTooManyRequests, "too many failed attempts to sign in; wait a minute")
		}
		body, err := handle(r)
		if err == nil {
			turn.CancelAt(now)
		}
		return body, err
	}
}

// clientOf returns the caller's network. With IPv6, one machine has a whole /64.
func (s *Server) clientOf(r *request) netip.Prefix {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr()
	if s.BehindProxy {
		// Only the last hop is the proxy's own word.
		hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
		if forwarded, err := netip.ParseAddr(strings.TrimSpace(hops[len(hops)-1])); err == nil {
			address = forwarded
		}
	}
	address = address.Unmap()
	network, _ := address.Prefix(min(address.BitLen(), 64))
	return network
}

// attempts holds each client's allowance of failed sign-ins.
type attempts struct {
	mutex    sync.Mutex
	limiters map[netip.Prefix]*rate.Limiter
}

func (a *attempts) of(client netip.Prefix) *rate.Limiter {
	const maxClients = 10000
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.limiters[client] == nil {
		if a.limiters == nil || len(a.limiters) == maxClients {
			a.limiters = map[netip.Prefix]*rate.Limiter{}
		}
		a.limiters[client] = rate.NewLimiter(rate.Every(6*time.Second), 10)
	}
	return a.limiters[client]
}
