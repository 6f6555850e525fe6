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

func (r *run) Get(b role.Binding) { r.request(b, true) }
func (r *run) URL(b role.Binding) { r.request(b, false) }

func (r *run) request(b role.Binding, onlyGets bool) {
	if r.use != nil && r.use.Is(catalog.MeansBarePort) && isBarePort(b.Value) {
		b.Value = "localhost" + b.Value
	}
	r.dialling(b, func() { r.part.URL(r.proc.Dir, b.Value, onlyGets) })
}

// isBarePort reports whether an address is :PORT, :PORT/PATH or :/PATH.
func isBarePort(address string) bool {
	authority, _, _ := strings.Cut(address, "/")
	return strings.TrimRight(authority, "0123456789") == ":" && !strings.HasPrefix(address, "://")
}

// destroyFar records the destruction that the spec names for another machine, if the call reaches one.
func (r *run) destroyFar() {
	isFar := func(e effect.Effect) bool { return e.Host != "" && !access.Loopback(e.Host) && !e.Confinable }
	for _, action := range r.use.Actions {
		if action.Effect == catalog.DoesDestroyFar && slices.ContainsFunc(r.part.Effects, isFar) {
			r.destroys(action.Text, r.cause(action.Cause))
		}
	}
}

// Host records a connection, as a read if the command is one.
func (r *run) Host(b role.Binding) {
	host := access.Host(b.Value)
	isList := strings.Contains(b.Value, ",") // of which a client tries each
	isSocket := strings.HasPrefix(b.Value, "/") || strings.HasPrefix(b.Value, "unix://")
	isHere := access.Loopback(host) || b.Value == "::1"
	asks := r.use.Says(catalog.DoesService)
	switch {
	case isList || isSocket && !word.Bounded(b.Value):
		host = word.Any
	case isSocket, asks && isHere:
		return
	}
	kind := effect.Network
	if asks || r.use.Says(catalog.DoesFetch) {
		kind = effect.Fetch
	}
	r.dialling(b, func() { r.part.Add(effect.Effect{Kind: kind, Host: host}) })
}

// Chart follows a Helm chart: a path if there is one of that name, and otherwise one of a repository.
func (r *run) Chart(b role.Binding) {
	r.argument(b.Value)
	if !word.Known(b.Value) || strings.Contains(b.Value, "://") || !r.exists(b.Value) {
		r.part.Add(effect.Effect{Kind: effect.Fetch})
	}
}

// fetchedURLs follows the URLs that a build tool gets where a file could stand, since many such tools download them.
// What a script makes of its own arguments is the script's business.
func (r *run) fetchedURLs() {
	if !r.isCode {
		return
	}
	runsScript := false
	for _, b := range r.use.Bindings {
		runsScript = runsScript || b.Role == role.Source && b.Flag == ""
		isFile := slices.Contains([]role.Role{role.Read, role.SQLFile, role.Source, role.List}, b.Role)
		if isFile || b.Role == role.Arg && !runsScript {
			r.fetches(b.Value)
		}
	}
}

// fetches records the other machines that the URLs in a word name.
func (r *run) fetches(w string) {
	if !strings.Contains(w, "://") || strings.ContainsAny(w, " \n") {
		return
	}
	for piece := range strings.SplitSeq(w, ",") {
		_, address, isURL := strings.Cut(piece, "://")
		isPath := address == "" || address[0] == '/' // as in sqlite:///app.db
		if !isURL || isPath || strings.Contains(piece, "file://") {
			continue
		}
		if host := access.Host(address); !access.Loopback(host) {
			r.part.Add(effect.Effect{Kind: effect.Fetch, Host: host, Note: "it is given a URL"})
		}
	}
}

// strayFiles follows what was taken for a URL, but may be the file of a flag that the spec does not list.
func (r *run) strayFiles() {
	if r.use.UnknownFlag == "" {
		return
	}
	for _, address := range slices.Concat(r.values(role.Get), r.values(role.URL)) {
		if word.Known(address) && !strings.Contains(address, "://") {
			r.part.Mention(effect.Read, r.proc.Dir, address[strings.LastIndexAny(address, "@=")+1:])
		}
	}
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
			endpoint := access.EndpointOf(w)
			r.part.Add(effect.Effect{Kind: kind, Host: host, Endpoint: endpoint, Possible: kind == effect.Run})
		}
	}
}

func mayConnectAnywhere(e effect.Effect) bool {
	mayConnect := e.Kind == effect.Network || e.Kind == effect.Fetch || e.Kind == effect.Run
	return mayConnect && e.Host == "" && !e.Direct
}
