package advice

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/verdict/pattern"
)

// A command's further words and its directory may pick its target. This file says when a rule must fix them.

// covered returns the parts that a rule for the asking command covers: its own, and those of the commands it wraps.
func (ask Ask) covered() []*effect.Part {
	parts := []*effect.Part{ask.Part}
	spellsIt := func(outer effect.Spelling) bool { return slices.Equal(outer.Words, ask.Part.Command.Words) }
	for i := range ask.Call {
		part := ask.Call[i].Part
		isWrapped := part.Command != nil && slices.ContainsFunc(part.Command.Outer, spellsIt)
		if isWrapped && !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	return parts
}

func hasEffect(part *effect.Part, kinds ...effect.Kind) bool {
	return slices.ContainsFunc(part.Effects, func(e effect.Effect) bool { return slices.Contains(kinds, e.Kind) })
}

// mayPickTarget reports whether words after a prefix could aim a part at another machine, account or stage.
// No spec proves that they cannot, since nearly any operand or value may name one.
func mayPickTarget(part *effect.Part, prefix []string) bool {
	if hasEffect(part, effect.Network, effect.Fetch) || hidesChange(part, prefix) {
		return true
	}
	return hasEffect(part, effect.Run) && (!endsInPlainJob(prefix) || namesTarget(part.Command.Words))
}

// hidesChange reports whether a part runs what toolgate cannot see into, under words that tell of a change elsewhere.
func hidesChange(part *effect.Part, words []string) bool {
	return hasEffect(part, effect.Run, effect.Code, effect.Unknown) && slices.ContainsFunc(words, tellsOfChange)
}

// namesTarget reports whether a program's words show that it can be aimed.
func namesTarget(words []string) bool {
	var conventional *catalog.Use
	return slices.ContainsFunc(words, func(w string) bool {
		flag, _, _ := strings.Cut(w, "=")
		return strings.Contains(w, "://") || conventional.Means(catalog.MeansPicksTarget, flag)
	})
}

// tie returns the directory that a rule for just the asking command must name, or "".
// Even the words of local work may mean more at the top than below it: git checkout src names a branch or a folder.
func (a *Advisor) tie(ask Ask) string {
	for _, part := range ask.covered() {
		switch dir := pattern.Directory(part, a.Place.Workspaces); {
		case dir == "":
		case dir != pattern.Top, hasTarget(part) && !a.isForWholeCheckout(part):
			return dir
		}
	}
	return ""
}

// hasTarget reports whether a part destroys something, or changes it on another machine.
func hasTarget(part *effect.Part) bool {
	job := jobOf(part.Command)
	if part.Command.Opaque {
		job = part.Command.Words // any of them may name it
	}
	return hasEffect(part, effect.Destroy, effect.Network) || hidesChange(part, job)
}

// isForWholeCheckout reports whether a command has no other target in a subdirectory: it installs what the project
// needs, or it is git or a forge's client and changes no file by name. What destroys never counts, since a
// subdirectory may be another checkout.
func (a *Advisor) isForWholeCheckout(part *effect.Part) bool {
	words := part.Command.Words
	spec, _ := a.Specs.Lookup(path.Base(words[0])) // a broken spec shows nothing
	if spec == nil || hasEffect(part, effect.Destroy) {
		return false
	}
	if slices.Contains([]string{"git", "gh", "glab"}, spec.Name) {
		return !hasEffect(part, effect.Write, effect.Delete)
	}
	use, err := spec.Apply(words[1:])
	return err == nil && use.Installs()
}
