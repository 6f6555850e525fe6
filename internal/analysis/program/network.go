package program

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/base/word"
)

func (r *run) Get(b role.Binding) { r.part.URL(r.proc.Dir, b.Value, true) }
func (r *run) URL(b role.Binding) { r.part.URL(r.proc.Dir, b.Value, false) }

// Host records a connection, as a read if the command is one.
func (r *run) Host(b role.Binding) {
	if strings.HasPrefix(b.Value, "/") { // a socket
		return
	}
	kind := effect.Network
	if slices.ContainsFunc(r.use.Actions, func(a catalog.Action) bool { return a.Effect == catalog.DoesFetch }) {
		kind = effect.Fetch
	}
	r.part.Add(effect.Effect{Kind: kind, Host: access.Host(b.Value)})
}

// namedHosts lets rules on hosts see the URLs among the words of a program that may connect to them.
func (r *run) namedHosts() {
	at := slices.IndexFunc(r.part.Effects, mayConnectAnywhere)
	if at < 0 {
		return
	}
	kind := r.part.Effects[at].Kind
	for _, w := range r.args() {
		_, address, isURL := strings.Cut(w, "://")
		if !isURL || strings.ContainsAny(w, " \n") {
			continue
		}
		if host := access.Host(address); word.Known(host) {
			r.part.Add(effect.Effect{Kind: kind, Host: host, Possible: kind == effect.Run})
		}
	}
}

func mayConnectAnywhere(e effect.Effect) bool {
	mayConnect := e.Kind == effect.Network || e.Kind == effect.Fetch || e.Kind == effect.Run
	return mayConnect && e.Host == ""
}
