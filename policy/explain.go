package policy

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Short spells a path for a person: relative to the workspace, or to home.
func (p Place) Short(name string) string {
	switch {
	case len(p.Workspaces) > 0 && paths.Within(name, p.Workspaces[0]) && !paths.Within(p.Home, p.Workspaces[0]):
		return cmp.Or(paths.Below(name, p.Workspaces[0]), ".")
	case len(p.Home) > 1 && paths.Within(name, p.Home):
		return "~" + name[len(p.Home):]
	}
	return name
}

// Why says which step, rule or mode decided.
func (f *Finding) Why(place Place) string {
	switch f.Step {
	case StepDenyRule, StepAskRule, StepAllowRule, StepSkill, StepGrant:
		rule := *f.Rule
		rule.File = place.Short(rule.File)
		kind := strings.ReplaceAll(string(f.Step), "_", " ")
		if f.about != "" {
			kind = f.about + rule.Verdict.String()
		}
		return kind + " " + rule.String()
	case StepReadOnlyRoot:
		return "it lies in a read-only root"
	case StepGuard:
		return "the " + string(f.Effect.Guard) + " guard asks in every mode"
	case StepInternalRoot:
		return "it lies in an internal root"
	case StepDefault:
		return strings.TrimSpace("the policy's default " + place.Short(f.about))
	case StepMode:
		why := string(f.mode) + " mode " + [...]string{"denies ", "asks before ", "allows "}[f.Verdict] + f.about
		if root := f.Root(); root != "" && f.Verdict == Ask {
			list := "write"
			if f.Effect.Kind.Reads() {
				list = "read"
			}
			why += "; the " + list + " root " + place.Short(root) + " would lift that"
		}
		return why
	}
	return cmp.Or(f.about, "the policy function decided")
}

// Root returns the directory that, as a root, would bring the effect inside. It is "" for an effect that is inside already.
func (f *Finding) Root() string {
	e := f.Effect
	if !outside(e) || e.Undetermined() {
		return ""
	}
	if e.Tree || !e.Kind.IsAccess() || e.Kind == effect.List && path.Ext(e.Real) == "" {
		return e.Real
	}
	return path.Dir(e.Real)
}

// OnceOnly reports whether an ask can never become a grant: it is guarded, outside, destructive, or asked for by a rule.
func (f *Finding) OnceOnly() bool {
	e := f.Effect
	return f.Step == StepAskRule || f.Capped || e.Guard != "" || outside(e) || e.Cause != nil || kindRow(e.Kind) == destructive || e.Path != "" && e.Undetermined()
}

// Narrowest returns the narrowest allow rule that would lift an ask, or "" if none can.
func (f *Finding) Narrowest(tool string, place Place) string {
	e, command := f.Effect, f.Part.Command
	switch {
	case f.Step == StepAskRule || f.Capped || e.Kind == effect.Unparsed || e.Guard == effect.Self || e.Guard == effect.Catastrophe:
	case e.Kind.IsAccess() && e.Path != "":
		if !e.Undetermined() {
			return pathRule(e, place, e.Real, "")
		}
	case e.Guard != "" || outside(e) || e.Path != "" && e.Undetermined() || slices.ContainsFunc(e.Cause, unknown):
	case command == nil || e.Kind == effect.Fetch && e.Host != "" && len(f.Part.Effects) == 1:
		return f.toolRule(tool)
	case !unknown(command.Words[0]):
		const readable = 120
		words := command.Words
		for _, outer := range command.Outer {
			if outer.Own == 0 && e.Cause != nil { // the cause may be a global option
				words = outer.Words
			}
		}
		if cut := slices.IndexFunc(words, func(w string) bool { return unknown(w) || len(w) > readable || strings.ContainsAny(w, "\n'") }); cut >= 0 {
			words = append(slices.Clip(words[:cut]), "*")
		}
		if (&commandPattern{words: words}).spells(e.Cause) {
			return commandRuleText(words)
		}
	}
	return ""
}

// Reusable returns an allow rule that would lift an ask and its like: one job of one program, or one directory.
// It is "" for what is approved once only, and for commands that can do anything.
func (f *Finding) Reusable(tool string, place Place) string {
	e, command := f.Effect, f.Part.Command
	switch {
	case f.OnceOnly() || e.Undetermined() && (e.Kind != effect.Unknown || command == nil):
	case e.Kind.IsAccess():
		if dir := path.Dir(e.Real); !place.holdsMuch(dir) {
			return pathRule(e, place, dir, "/**")
		}
		if !e.Tree && !place.holdsMuch(e.Real) {
			return pathRule(e, place, e.Real, "")
		}
	case command == nil || (e.Kind == effect.Fetch || e.Kind == effect.Near) && e.Host != "" && command.Stem <= 1:
		return f.toolRule(tool)
	case command.Stem > 0 && command.Stem <= len(command.Words):
		if stem := command.Words[:command.Stem]; !runsAnything(stem) && !slices.ContainsFunc(stem, func(w string) bool { return unknown(w) || strings.ContainsAny(w, "*\n'") }) {
			return commandRuleText(append(slices.Clip(stem), "*"))
		}
	}
	return ""
}

// holdsMuch reports whether a rule for all below a directory would be too wide to offer.
func (p Place) holdsMuch(dir string) bool {
	return strings.Count(dir, "/") < 2 || paths.Within(p.Home, dir) ||
		slices.ContainsFunc(p.Workspaces, func(workspace string) bool { return paths.Within(workspace, dir) })
}

// NamesTool reports whether a rule is about a tool's calls, where one such as Edit is about an effect of any tool.
func NamesTool(text string) bool {
	rule, err := ParseRule(text, Allow)
	return err == nil && rule.kind == toolRule
}

// runsAnything reports whether a rule would be too wide to offer if it ended with these words.
func runsAnything(stem []string) bool {
	last := path.Base(stem[len(stem)-1])
	return word.MatchAny(strings.Fields(launchers), last) || len(stem) == 1 && word.MatchAny(strings.Fields(canDoAnything), last) ||
		len(stem) > 1 && last == "run" && slices.Contains(strings.Fields(runAnyProgram), path.Base(stem[0]))
}

const (
	// launchers are too wide wherever they stand, as in "uv run python".
	launchers = "sh bash zsh dash ksh fish pwsh python* pypy* ipython node deno bun ruby irb perl php lua java osascript Rscript tsx ts-node " +
		"rm sudo doas su xargs eval exec dlx npx bunx uvx npm pnpm yarn git docker kubectl --"
	// canDoAnything lists the programs for which a rule without a further word would be too wide to offer.
	canDoAnything = launchers + " *sh env source . nc curl wget find *awk sed gh make just kill *kill killall dd go cargo swift clojure iex elixir julia R " +
		"gdb lldb strace vi vim nvim emacs aws az gcloud claude codex gemini copilot cursor-agent opencode"
	runAnyProgram = "docker docker-compose podman kubectl go deno bun uv pipx poetry pipenv pdm conda npm pnpm yarn nix opencode"
)

func (f *Finding) toolRule(tool string) string {
	switch e := f.Effect; {
	case (e.Kind == effect.Fetch || e.Kind == effect.Near) && e.Host != "":
		if unknown(e.Host) {
			return ""
		}
		return "WebFetch(domain:" + e.Host + ")"
	case e.Kind == effect.Agent && e.Name != "" && !strings.ContainsAny(e.Name, "*:"):
		return "Agent(" + e.Name + ")"
	case f.Part.Text != tool || e.Kind == effect.Destroy || strings.ContainsAny(tool, " \t()*?[\\"):
		return "" // a variable or a redirect of a shell command
	case e.Kind != effect.Agent && !NamesTool(tool):
		return ""
	}
	return tool
}

func pathRule(e *effect.Effect, place Place, name, suffix string) string {
	kind := "Edit("
	if e.Kind.Reads() && e.Guard != effect.Implant {
		kind = "Read("
	}
	for _, worktree := range place.Workspaces[min(1, len(place.Workspaces)):] {
		if paths.Within(name, worktree) {
			place.Workspaces = []string{worktree}
		}
	}
	short := place.Short(name)
	if !strings.Contains(short+suffix, "/") && short != "~" || strings.IndexAny(short, "$!") == 0 || strings.HasPrefix(short, "~") && !strings.HasPrefix(short+"/", "~/") {
		short = "./" + short // a bare name would hold at any depth
	}
	return kind + escapeGlob(short) + suffix + ")"
}

func commandRuleText(words []string) string {
	quoted := slices.Clone(words)
	for i, w := range words {
		if w == "" || strings.ContainsAny(w, " \t\"&|;>") || strings.HasSuffix(w, ":*") {
			quoted[i] = "'" + w + "'"
		}
	}
	return "Bash(" + strings.Join(quoted, " ") + ")"
}
