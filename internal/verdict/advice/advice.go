// Package advice says which rules to offer for an ask, and which are too wide to offer.
package advice

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
	"github.com/toolgate/toolgate/internal/verdict/pattern"
	"github.com/toolgate/toolgate/internal/verdict/risk"
	"github.com/toolgate/toolgate/policy"
)

// OnceOnly reports whether an ask can never become a grant: it is guarded, outside, destructive, or a rule asks for it.
func OnceOnly(f *policy.Finding) bool {
	destructive := f.Effect.Cause != nil || risk.Of(f.Effect.Kind) == risk.Destructive
	return isImposed(f) || destructive || beyondCommandRules(f.Effect)
}

// isImposed reports whether a rule or a ceiling asks, which no allow rule overrides.
func isImposed(f *policy.Finding) bool { return f.Step == policy.StepAskRule || f.Capped }

// beyondCommandRules reports whether an effect asks whatever rule there is for its command or tool.
func beyondCommandRules(e *effect.Effect) bool {
	return e.Guard != "" || risk.Outside(e) || risk.UnknownPath(e)
}

// Narrowest returns the narrowest allow rule that would lift an ask, or "" if none can.
func Narrowest(f *policy.Finding, tool string, place policy.Place) string {
	e, command := f.Effect, f.Part.Command
	onlyFetches := e.Kind == effect.Fetch && e.Host != "" && len(f.Part.Effects) == 1
	switch {
	case isImposed(f), e.Kind == effect.Unparsed, e.Guard == effect.Self, e.Guard == effect.Catastrophe:
		return ""
	case e.Kind.IsAccess() && e.Path != "" && !e.Undetermined():
		return pathRule(e, place, e.Real, "")
	case beyondCommandRules(e) || slices.ContainsFunc(e.Cause, unknown):
		return ""
	case command == nil || onlyFetches:
		return toolRule(f, tool)
	case unknown(command.Words[0]):
		return ""
	}
	return exactRule(command, e.Cause)
}

// exactRule spells a command as far as its words are known and readable. It is "" if that leaves out a cause.
func exactRule(command *effect.Command, cause []string) string {
	const readable = 120
	words := command.Words
	for _, outer := range command.Outer {
		if outer.Own == 0 && cause != nil { // the cause may be a global option
			words = outer.Words
		}
	}
	cut := slices.IndexFunc(words, func(w string) bool {
		return unknown(w) || len(w) > readable || strings.ContainsAny(w, "\n'")
	})
	if cut >= 0 || !pattern.Spells(words, cause) {
		return ""
	}
	return pattern.ExactRule(words...)
}

// Reusable returns an allow rule that would lift an ask and its like: one job of one program, or one directory.
// It is "" for what is approved once only, and for commands that can do anything.
func Reusable(f *policy.Finding, tool string, place policy.Place) string {
	return ReusableUnder(catalog.Builtin(), f, tool, place)
}

// ReusableUnder is Reusable for a catalog that may hold a user's own specs.
func ReusableUnder(specs *catalog.Catalog, f *policy.Finding, tool string, place policy.Place) string {
	e, command := f.Effect, f.Part.Command
	unknownProgram := e.Kind == effect.Unknown && command != nil
	switch {
	case OnceOnly(f), e.Undetermined() && !unknownProgram:
		return ""
	case e.Kind.IsAccess():
		return directoryRule(e, place)
	case command == nil, readsFromHost(e) && command.Stem <= 1:
		return toolRule(f, tool)
	}
	return jobRule(specs, command)
}

// directoryRule names the directory of an access, or else just its file.
func directoryRule(e *effect.Effect, place policy.Place) string {
	if dir := path.Dir(e.Real); !holdsMuch(dir, place) {
		return pathRule(e, place, dir, "/**")
	}
	if e.Tree || holdsMuch(e.Real, place) {
		return ""
	}
	return pathRule(e, place, e.Real, "")
}

// holdsMuch reports whether a rule for all below a directory would be too wide to offer.
func holdsMuch(dir string, place policy.Place) bool {
	holds := func(inner string) bool { return paths.Within(inner, dir) }
	return strings.Count(dir, "/") < 2 || holds(place.Home) || slices.ContainsFunc(place.Workspaces, holds)
}

// jobRule names the words that say what a command does, and lets any follow.
func jobRule(specs *catalog.Catalog, command *effect.Command) string {
	if command.Stem <= 0 || command.Stem > len(command.Words) {
		return ""
	}
	stem := command.Words[:command.Stem]
	unspellable := func(w string) bool { return unknown(w) || strings.ContainsAny(w, "*\n'") }
	if specs.RunsAnything(stem) || slices.ContainsFunc(stem, unspellable) {
		return ""
	}
	return pattern.PrefixRule(stem...)
}

// toolRule names a host, a subagent or the tool itself.
func toolRule(f *policy.Finding, tool string) string {
	e := f.Effect
	switch {
	case readsFromHost(e) && unknown(e.Host):
		return ""
	case readsFromHost(e):
		return "WebFetch(domain:" + e.Host + ")"
	case e.Kind == effect.Agent && e.Name != "" && !strings.ContainsAny(e.Name, "*:"):
		return "Agent(" + e.Name + ")"
	case f.Part.Text != tool: // a variable or a redirect of a shell command
		return ""
	case e.Kind == effect.Destroy, strings.ContainsAny(tool, " \t()*?[\\"):
		return ""
	case e.Kind != effect.Agent && !pattern.NamesTool(tool):
		return ""
	}
	return tool
}

func pathRule(e *effect.Effect, place policy.Place, name, suffix string) string {
	kind := "Edit("
	if e.Kind.Reads() && e.Guard != effect.Implant {
		kind = "Read("
	}
	workspace := ""
	for i, worktree := range place.Workspaces {
		if i == 0 || paths.Within(name, worktree) {
			workspace = worktree
		}
	}
	short := paths.Short(place.Home, workspace, name)
	_, inHome := paths.CutHome(short)
	bare := !strings.Contains(short+suffix, "/") // it would hold at any depth
	refused := strings.IndexAny(short, "~$!") == 0
	if !inHome && (bare || refused) {
		short = "./" + short
	}
	return kind + pattern.EscapeGlob(short) + suffix + ")"
}

func readsFromHost(e *effect.Effect) bool {
	return e.Host != "" && (e.Kind == effect.Fetch || e.Kind == effect.Near)
}

func unknown(w string) bool { return !word.Known(w) }
