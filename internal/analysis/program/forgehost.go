package program

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/repo"
)

// Forge lets rules on hosts see where a forge's client connects. The word is a host that a flag gives, a variable that
// may name a host or a repository, or else the client's default host.
func (r *run) Forge(b role.Binding) {
	hasHost := func(e effect.Effect) bool { return e.Host != "" }
	isOpen := slices.ContainsFunc(r.part.Effects, func(e effect.Effect) bool {
		return e.Host == "" && (e.Kind == effect.Network || e.Kind == effect.Fetch)
	})
	switch {
	case b.FlagNames != nil:
		r.mayAsk(access.Host(b.Value))
	case isVariableName(b.Value):
		if isOpen || slices.ContainsFunc(r.part.Effects, hasHost) {
			r.forgeVariable(b.Value)
		}
	case isOpen:
		home := repo.Remote{Host: b.Value}
		if remotes := r.remotes(); len(remotes) > 0 && remotes[0].Host != "" {
			home = remotes[0]
		}
		for _, subject := range r.subjects(home) {
			r.mayAsk(subject.Host)
		}
	}
}

func (r *run) forgeVariable(name string) {
	value := r.call.Site.Machine.Getenv(name)
	if given, isSet := r.proc.Variables[name]; isSet {
		value = strings.Join(given.Values, " ")
	}
	switch {
	case strings.Contains(value, "/") && strings.HasSuffix(name, "REPO"):
		r.mayAsk(repoSubject(value, repo.Remote{}).Host)
	case value != "":
		r.mayAsk(access.Host(value))
	}
}

// mayAsk records a host for the rules alone. What the command does there is an effect of its own.
func (r *run) mayAsk(host string) {
	if host != "" {
		r.part.Add(effect.Effect{Kind: effect.Query, Host: host})
	}
}
