package program

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/lang"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Inline follows code for an interpreter, whose language is the role's name.
func (r *run) Inline(b role.Binding) {
	r.follow(b.Value, func(code string) lang.Findings { return lang.Inline(b.Role.String(), code) })
}

func (r *run) Sed(b role.Binding) { r.follow(b.Value, lang.Sed) }
func (r *run) Awk(b role.Binding) { r.follow(b.Value, lang.Awk) }

// Jq follows a filter, which can start no command.
func (r *run) Jq(b role.Binding) {
	if !word.Bounded(b.Value) {
		r.part.Unknown("its filter cannot be determined")
	}
	r.findings(lang.Jq(b.Value))
}

// follow reads code in a language that can start commands.
func (r *run) follow(code string, read func(string) lang.Findings) {
	if !word.Bounded(code) {
		r.anyCommand("its program cannot be determined")
	}
	found := read(code)
	r.findings(found)
	if found.Destroys != "" {
		r.destroys(found.Destroys, []string{r.holderOf(code)})
	}
}

// holderOf returns the word that holds some code, for an allow rule to spell. No rule spells what comes as input.
func (r *run) holderOf(code string) string {
	args := r.args()
	if at := slices.IndexFunc(args, func(w string) bool { return strings.HasSuffix(w, code) }); at >= 0 {
		return word.Blur(args[at])
	}
	return word.Any
}

// findings records what a language's reader has found.
func (r *run) findings(f lang.Findings) {
	for _, name := range f.Reads {
		r.access(effect.Read, name)
	}
	for _, name := range f.Writes {
		r.access(effect.Write, name)
	}
	r.mentions(f)
	for _, name := range f.Variables {
		r.showVariable(name)
	}
	for _, script := range f.Scripts {
		r.glimpse(r.proc.Dir, script)
	}
	if f.Runs {
		r.anyCommand("its program runs a command")
	}
	if f.Unclear != "" {
		r.part.Unknown(f.Unclear)
	}
	if f.Spawns {
		r.part.Add(effect.Effect{Kind: effect.Run, Note: "the code starts programs", Confinable: true})
	}
	if f.Network {
		isLocal := slices.ContainsFunc(f.Mentions, isLoopbackURL) // any other URL has its own effect
		r.part.Add(effect.Effect{Kind: effect.Network, Note: "the code uses the network", Confinable: isLocal})
	}
}

func isLoopbackURL(text string) bool {
	return strings.Contains(text, "://") && access.Loopback(access.Host(text))
}

// mentions records the strings of some code that may be paths or URLs.
func (r *run) mentions(f lang.Findings) {
	kind := effect.Read
	if f.Changes || f.Spawns {
		kind = effect.Touch
	}
	for _, text := range f.Mentions {
		r.part.Mention(kind, r.proc.Dir, text)
		if f.Network && strings.Contains(text, "://") {
			r.part.URL(r.proc.Dir, text, false)
		}
	}
}
