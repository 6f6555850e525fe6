package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
)

func TestHTTPServer(t *testing.T) {
	dir := newHome(t, "").Project
	t.Setenv("TEST_TOKEN", "t0")
	var strayed atomic.Bool
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strayed.Store(true) }))
	defer elsewhere.Close()
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		switch r.URL.Path {
		case "/echo":
			got := r.Header.Get("Authorization") + " " + r.Header.Get("Mcp-Protocol-Version")
			fmt.Fprintf(w, `{"jsonrpc":"2.0","id":1,"result":{"protocolVersion":"2025-06-18","got":"%s"}}`, got)
		case "/moved":
			http.Redirect(w, r, elsewhere.URL, http.StatusTemporaryRedirect)
		case "/locked":
			w.WriteHeader(http.StatusUnauthorized)
		case "/busy":
			w.WriteHeader(http.StatusServiceUnavailable)
		case "/junk":
			fmt.Fprint(w, "<html>")
		}
	}))
	defer web.Close()
	gone := httptest.NewServer(nil)
	gone.Close()
	for url, want := range map[string][]string{
		web.URL + "/echo":   {`"Bearer t0 "`, `"Bearer t0 2025-06-18"`},
		web.URL + "/moved":  {"it redirects to " + elsewhere.URL},
		web.URL + "/locked": {"Unauthorized"},
		web.URL + "/busy":   {"Service Unavailable", "Service Unavailable"},
		web.URL + "/junk":   {"failed to decode"},
		gone.URL:            {"refused"},
	} {
		p := start(t, dir, "--url", url, "--header", "Authorization: Bearer ${TEST_TOKEN}")
		for _, text := range want {
			p.send(`{"jsonrpc":"2.0","id":1,"method":"initialize"}`)
			p.expect(`"id":1`, text)
		}
	}
	if strayed.Load() {
		t.Error("a request went to another origin")
	}
}
