package program

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/word"
)

// forge records a read-only question to a forge: a query if it is about one of the workspace's remotes,
// a near read if it only goes to the same forge, and otherwise a fetch.
func (r *run) forge(aboutOthers bool) {
	remotes := r.remotes()
	var home repo.Remote
	if len(remotes) > 0 {
		home = remotes[0]
	}
	var subjects []repo.Remote
	for _, b := range r.use.Bindings {
		switch {
		case b.Role == "endpoint":
			subjects = append(subjects, endpointSubject(b.Value, home))
		case b.Role == "repo", b.Role == "item" && (strings.Contains(b.Value, "://") || strings.Contains(b.Value, "#") && strings.Contains(b.Value, "/") || !word.Bounded(b.Value)):
			subjects = append(subjects, repoSubject(b.Value, home))
		}
	}
	if subjects == nil {
		subjects = []repo.Remote{home}
		if !r.inWorkspace() {
			subjects[0].Path = word.Any
		}
	}
	for _, subject := range subjects {
		e := effect.Effect{Kind: effect.Fetch, Host: subject.Host}
		for _, remote := range remotes {
			if remote.Host == subject.Host && remote.Path == subject.Path && !aboutOthers {
				e.Kind = effect.Query
				break
			}
			if remote.Host == subject.Host {
				e.Kind = effect.Near
			}
		}
		r.part.Add(e)
	}
}

// repoSubject reads OWNER/NAME, HOST/OWNER/NAME or a URL below one.
func repoSubject(text string, home repo.Remote) repo.Remote {
	text, _, _ = strings.Cut(strings.ToLower(text), "#")
	steps := strings.Split(text, "/")
	host := home.Host
	switch {
	case !word.Bounded(steps[0]):
		return repo.Remote{Host: word.Any}
	case strings.Contains(text, "://"):
		host, steps = access.Host(text), steps[min(3, len(steps)):]
	case len(steps) > 2 || strings.Contains(text, ":"):
		if parsed, ok := repo.ParseURL(text); ok {
			return parsed
		}
		host, steps = access.Host(text), steps[1:]
	}
	return repo.Remote{Host: host, Path: strings.TrimSuffix(strings.Join(steps[:min(2, len(steps))], "/"), ".git")}
}

// endpointSubject reads an API path such as repos/OWNER/NAME/pulls.
func endpointSubject(text string, home repo.Remote) repo.Remote {
	subject := repo.Remote{Host: home.Host}
	text, _, _ = strings.Cut(strings.ToLower(text), "?")
	if _, rest, isURL := strings.Cut(text, "://"); isURL {
		subject.Host = strings.TrimPrefix(access.Host(text), "api.")
		_, text, _ = strings.Cut(rest, "/")
	} else if word.MayBeFlag(text) {
		subject.Host = word.Any
	}
	steps := strings.Split(path.Clean("/"+text), "/")[1:]
	if len(steps) >= 3 && steps[0] == "repos" && word.Bounded(text) && !strings.Contains(text, "%2e") {
		subject.Path = steps[1] + "/" + steps[2]
		if subject.Path == "{owner}/{repo}" || subject.Path == ":owner/:repo" {
			subject.Path = cmp.Or(home.Path, word.Any)
		}
	}
	return subject
}

// field follows NAME=VALUE of an API call. The value may be @FILE, or a GraphQL document that changes something.
func (r *run) field(text string) {
	name, value, _ := strings.Cut(text, "=")
	if file, ok := strings.CutPrefix(value, "@"); ok && file == "-" {
		value = r.input()
	} else if ok {
		value = r.contents(r.access(effect.Read, file))
	} else if word.MayBeFlag(value) || !word.Known(name) {
		r.access(effect.Read, word.Any)
	}
	names := strings.FieldsFunc(value, func(c rune) bool { return c != '_' && (c|0x20 < 'a' || c|0x20 > 'z') })
	if (name == "query" || !word.Known(name)) && (!word.Bounded(value) || slices.Contains(names, "mutation")) && slices.Contains(r.use.Operands, "graphql") {
		r.part.Add(effect.Effect{Kind: effect.Network, Note: "the GraphQL document may change something"})
	}
}
