package program

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/lang"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/guard"
	"github.com/toolgate/toolgate/internal/base/word"
)

func (r *run) inline(language catalog.Role, program string) {
	if !word.Bounded(program) && language != "jq" {
		r.line.AnyCommand(r.part.Text, "its program cannot be determined")
	}
	switch language {
	case "sed":
		r.findings(lang.Sed(program))
	case "awk":
		r.findings(lang.Awk(program))
	case "jq":
		if !word.Bounded(program) {
			r.part.Unknown("its filter cannot be determined")
		}
		r.findings(lang.Jq(program))
	case "sql":
		r.findings(lang.SQL(program))
	default:
		r.findings(lang.Inline(string(language), program))
	}
}

func (r *run) findings(f lang.Findings) {
	for _, name := range f.Reads {
		r.access(effect.Read, name)
	}
	for _, name := range f.Writes {
		r.access(effect.Write, name)
	}
	mention := effect.Read
	if f.Changes || f.Spawns {
		mention = effect.Touch
	}
	for _, text := range f.Mentions {
		r.part.Mention(mention, r.proc.Dir, text)
		if f.Network && strings.Contains(text, "://") {
			r.part.URL(r.proc.Dir, text, false)
		}
	}
	for _, name := range f.Variables {
		if name == "" || !word.Known(name) {
			r.part.Add(cmdline.PrintsEnvironment)
		} else if r.proc.Secret = name; guard.SecretVariable(name) || cmdline.HoldsSecret(r.proc.Variables[name].Values) {
			cmdline.Leak(r.part, r.proc.Secret)
		}
	}
	for _, script := range f.Scripts {
		r.glimpse(r.proc.Dir, script, false)
	}
	if f.Runs {
		r.line.AnyCommand(r.part.Text, "its program runs a command")
	}
	if f.Unclear != "" {
		r.part.Unknown(f.Unclear)
	}
	if f.Spawns {
		r.part.Add(effect.Effect{Kind: effect.Run, Note: "the code starts programs"})
	}
	if f.Network {
		r.part.Add(effect.Effect{Kind: effect.Network, Note: "the code uses the network"})
	}
	if f.Destroys != "" {
		r.part.Add(effect.Effect{Kind: effect.Destroy, Warning: f.Destroys, Cause: blurred(r.command.Words[len(r.command.Words)-1:])})
	}
}

// namedHosts lets rules on hosts see the URLs among the words of a program that may connect to them.
func (r *run) namedHosts() {
	at := slices.IndexFunc(r.part.Effects, func(e effect.Effect) bool {
		return e.Host == "" && (e.Kind == effect.Network || e.Kind == effect.Fetch || e.Kind == effect.Run)
	})
	for _, w := range r.command.Words[1:] {
		if _, address, ok := strings.Cut(w, "://"); ok && at >= 0 && !strings.ContainsAny(w, " \n") && word.Known(access.Host(address)) {
			e := r.part.Effects[at]
			r.part.Add(effect.Effect{Kind: e.Kind, Host: access.Host(address), Possible: e.Kind == effect.Run})
		}
	}
}

func (r *run) arguments(args []string) {
	if r.checks == nil {
		r.checks = new(r.onlyChecks())
	}
	for _, arg := range args {
		first := len(r.part.Effects)
		r.place().Argument(r.part, arg)
		if r.use == nil || !r.isCode || r.call.Restricts == nil || strings.HasPrefix(arg, "-") {
			continue
		}
		if !*r.checks && r.values("source") == nil && word.Known(arg) {
			r.part.MayReach(effect.Write, &search.Set{Dir: r.proc.Dir, Roots: []string{arg}, Tracked: true})
		}
		for i := first; i < len(r.part.Effects) && *r.checks; i++ {
			if e := &r.part.Effects[i]; e.Guard == "" && !e.Undetermined() {
				e.Kind = effect.Read
			}
		}
	}
}

// onlyChecks reports whether the command is a known tool that is not told to rewrite the files that it is given.
func (r *run) onlyChecks() bool {
	rewrites := []string{"--fix*", "--write*", "-w", "-i", "--in-place", "--apply*", "--auto*", "-a", "-A", "fix", "format", "fmt"}
	return r.use != nil && r.values("source") == nil && !slices.ContainsFunc(r.command.Words[1:], func(w string) bool { return word.MatchAny(rewrites, w) })
}
