package program

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/lang"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Database follows a database's name, which may be a URL or a list of settings with a host among them.
func (r *run) Database(b role.Binding) {
	if !word.Known(b.Value) || strings.Contains(b.Value, "://") || strings.Contains(b.Value, "=") {
		r.URL(b)
	}
}

// dialling runs a step that records the connection to a word's host, and gives its effect the endpoint.
func (r *run) dialling(b role.Binding, record func()) {
	first := len(r.part.Effects)
	record()
	if r.use == nil || r.use.Dial == nil || first == len(r.part.Effects) {
		return
	}
	if e := &r.part.Effects[first]; e.Host != "" {
		e.Endpoint, e.Direct = r.endpoint(b)
	}
}

// endpoint returns the HOST:PORT that a word leads to, or "", and whether the word leads nowhere else.
func (r *run) endpoint(b role.Binding) (endpoint string, direct bool) {
	a, ok := access.ParseAddress(b.Value)
	schemes := r.use.Dial.Schemes
	isOwn := func(scheme string) bool { return strings.HasPrefix(b.Value, scheme+"://") }
	switch {
	case !ok:
		return "", false
	case b.Role == role.Host || a.Scheme == "" && r.has(role.Port):
		// A program that takes a bare name hands all of the word to the resolver.
		return access.Endpoint(a.Host, r.port(a.Port)), strings.EqualFold(b.Value, a.Host)
	case slices.ContainsFunc(schemes, isOwn):
		if mayHoldHost(a.Rest) {
			return "", false
		}
		return access.Endpoint(a.Host, r.port(a.Port)), true
	case a.Scheme == "" && schemes == nil && !hintsAtScheme(a.Host):
		return access.Endpoint(a.Host, r.port(a.Port)), true
	}
	// FTP, for one, connects wherever the server says.
	return access.Endpoint(a.Host, a.Port), a.IsWeb() && schemes == nil && !r.has(role.Port)
}

// mayHoldHost reports whether what follows the host in a database's URL may name another, as ?host=… does.
func mayHoldHost(rest string) bool {
	_, query, _ := strings.Cut(rest, "?")
	isHarmless := query == "" || strings.HasPrefix(query, "sslmode=") && !strings.Contains(query, "&")
	return !isHarmless || !word.Known(rest) || strings.ContainsAny(rest, "@#%")
}

// hintsAtScheme reports whether curl guesses another protocol than HTTP from a host's name.
func hintsAtScheme(host string) bool {
	return word.MatchAny([]string{"ftp.*", "dict.*", "ldap.*", "imap.*", "smtp.*", "pop3.*"}, host)
}

// port returns the one port that an address and the other words give, or else the usual one.
func (r *run) port(written string) string {
	ports := r.values(role.Port)
	if written != "" {
		ports = append(slices.Clip(ports), written)
	}
	switch {
	case len(ports) == 0:
		return r.use.Dial.Port
	case slices.ContainsFunc(ports, func(other string) bool { return other != ports[0] }):
		return ""
	}
	return ports[0]
}

// settleEndpoints says where the spec's own effect leads, if all the words agree, and whether the call may stray.
func (r *run) settleEndpoints() {
	dial := r.use.Dial
	if dial == nil {
		return
	}
	common := r.commonEndpoint()
	strays := dial.Strays || r.mayBeSentElsewhere()
	for i := range r.part.Effects {
		e := &r.part.Effects[i]
		if mayConnectAnywhere(*e) && e.Kind != effect.Run {
			e.Endpoint = common.Endpoint
			e.Direct = common.Direct
		}
		e.Direct = e.Direct && e.Endpoint != "" && !strays
	}
}

// commonEndpoint returns the endpoint of all the hosts that the words name, or the usual one if they name none.
func (r *run) commonEndpoint() (common effect.Effect) {
	named := slices.DeleteFunc(slices.Clone(r.part.Effects), func(e effect.Effect) bool { return e.Host == "" })
	isUsual := len(named) == 0 && r.use.Dial.Host != ""
	if isUsual && !r.has(role.Host) && !r.has(role.URL) {
		return effect.Effect{Endpoint: access.Endpoint(r.use.Dial.Host, r.port("")), Direct: true}
	}
	for _, e := range named {
		if e.Endpoint != named[0].Endpoint || e.Direct != named[0].Direct {
			return effect.Effect{}
		}
		common = e
	}
	return common
}

// mayBeSentElsewhere reports whether a variable, a sourced file or a command to the client, may pick another server.
func (r *run) mayBeSentElsewhere() bool {
	for name, v := range r.proc.Variables {
		if r.getsFromLine(name, v) && catalog.Variable(name, strings.Join(v.Values, " ")) != catalog.Harmless {
			return true
		}
	}
	return r.line.Aimers != nil || slices.ContainsFunc(r.sqlTexts(), lang.MaySteerClient)
}
