package program

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/lang"
	"github.com/toolgate/toolgate/internal/base/word"
)

// filterRoles are those of the scripts through which a program passes its input.
var filterRoles = [...]role.Role{role.Sed, role.Awk, role.Perl, role.Ruby}

// filterScripts returns the pieces of the script through which the program passes its input.
func (r *run) filterScripts() (scripts []string) {
	for _, language := range filterRoles {
		scripts = append(scripts, r.values(language)...)
	}
	return scripts
}

// printsNothing reports whether the program has a script that leaves no text of its input.
func (r *run) printsNothing() bool {
	if r.silent == nil {
		r.silent = new(r.hasSilentScript())
	}
	return *r.silent
}

func (r *run) hasSilentScript() bool {
	scripts := r.filterScripts()
	script := strings.Join(scripts, "\n")
	isScriptFile := func(b role.Binding) bool { return b.Flag != "" && (b.Role == role.Read || b.Role == role.Source) }
	if scripts == nil || !word.Bounded(script) || slices.ContainsFunc(r.use.Bindings, isScriptFile) {
		return false
	}
	inPlace := r.has(role.Edit)
	quiet := r.use.Flagged(catalog.MeansQuiet) && !r.use.Flagged(catalog.MeansEchoes)
	switch {
	case !r.line.Spend(len(script) / 256):
		return false
	case !inPlace && strings.Contains(script, "/dev/stdout"):
		return false
	case r.has(role.Sed):
		return lang.SedEmpties(script, quiet)
	case r.has(role.Awk):
		return lang.AwkEmpties(script, inPlace)
	case r.has(role.Perl):
		return quiet && !lang.MayPrint(role.Perl.String(), script)
	}
	return quiet && !lang.MayPrint(role.Ruby.String(), script)
}

// printOutput prints what is known of a catalogued program's output.
func (r *run) printOutput() {
	text := r.output()
	if r.printsNothing() || r.readsOnlyVoid() {
		r.proc.Streams.PrintVoid(text, r.proc.Unsure)
		return
	}
	r.print(text)
}

// readsOnlyVoid reports whether all that the program has to pass on is the output of a script that prints nothing.
func (r *run) readsOnlyVoid() bool {
	isVoid := r.proc.Streams.Void
	for i := range r.part.Effects {
		e := &r.part.Effects[i]
		if e.Kind != effect.Read {
			continue
		}
		if !r.line.IsVoid(e.Real) {
			return false
		}
		isVoid = true
	}
	return isVoid && !r.isCode
}
