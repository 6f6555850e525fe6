package shell

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/lang"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/guard"
	"github.com/toolgate/toolgate/internal/base/word"
)

func (r *run) inline(language catalog.Role, program string) {
	if !word.Bounded(program) && language != "jq" {
		r.anyCommand(r.part.Text, "its program cannot be determined")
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
		r.access(r.part, effect.Read, name)
	}
	for _, name := range f.Writes {
		r.access(r.part, effect.Write, name)
	}
	mention := effect.Read
	if f.Changes || f.Spawns {
		mention = effect.Touch
	}
	for _, text := range f.Mentions {
		r.part.Mention(mention, r.dir, text)
		if f.Network && strings.Contains(text, "://") {
			r.part.URL(r.dir, text, false)
		}
	}
	for _, name := range f.Variables {
		if name == "" || !word.Known(name) {
			r.part.Add(printsEnvironment)
		} else if r.secret = name; guard.SecretVariable(name) || holdsSecret(r.variables[name].values) {
			r.leak(r.part)
		}
	}
	for _, script := range f.Scripts {
		r.glimpse(r.dir, script, false)
	}
	if f.Runs {
		r.anyCommand(r.part.Text, "its program runs a command")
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
		r.part.Add(effect.Effect{Kind: effect.Destroy, Warning: f.Destroys, Cause: blurred(r.call.words[len(r.call.words)-1:])})
	}
}

// namedHosts lets rules on hosts see the URLs among the words of a program that may connect to them.
func (r *run) namedHosts() {
	at := slices.IndexFunc(r.part.Effects, func(e effect.Effect) bool {
		return e.Host == "" && (e.Kind == effect.Network || e.Kind == effect.Fetch || e.Kind == effect.Run)
	})
	for _, w := range r.call.words[1:] {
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
		r.argument(r.part, arg)
		if r.use == nil || !r.isCode || r.Restricts == nil || strings.HasPrefix(arg, "-") {
			continue
		}
		if !*r.checks && r.values("source") == nil && word.Known(arg) {
			r.part.MayReach(effect.Write, &search.Set{Dir: r.dir, Roots: []string{arg}, Tracked: true})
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
	return r.use != nil && r.values("source") == nil && !slices.ContainsFunc(r.call.words[1:], func(w string) bool { return word.MatchAny(rewrites, w) })
}

// argument judges a word that goes to opaque code, and each piece of it that may be a path: --out=FILE, @FILE, SRC:DST.
func (c *cursor) argument(part *access.Part, arg string) {
	if set := c.set(arg); set != nil {
		c.access(part, effect.Touch, arg)
		return
	}
	if len(arg) > 2 && arg[0] == '-' && arg[1] != '-' && (arg[2] == '/' || arg[2] == '~' || arg[2] == '.') {
		arg = arg[2:]
	}
	if strings.Contains(arg, "://") {
		if scheme, name, _ := strings.Cut(arg, "://"); strings.HasSuffix(scheme, "file") || strings.HasSuffix(scheme, "fileb") {
			part.Mention(effect.Touch, c.dir, name)
		}
		return
	}
	for piece := range strings.FieldsFuncSeq(arg, func(c rune) bool { return c == '=' || c == ':' || c == ',' }) {
		piece = strings.TrimPrefix(piece, "@")
		if !strings.HasPrefix(piece, "-") && (!strings.Contains(piece, " ") || path.IsAbs(piece)) {
			part.Mention(effect.Touch, c.dir, piece)
		}
	}
}
