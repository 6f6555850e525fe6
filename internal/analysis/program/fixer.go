package program

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
)

// mayFix lets rules on paths see what unseen code may rewrite, if its words say that it formats or fixes.
func (r *run) mayFix() {
	if r.call.Restricts == nil || r.wraps {
		return
	}
	if r.use != nil && (!r.isCode || r.use.TellsRewrites()) {
		return
	}
	names, isSeen := r.jobNames()
	if isSeen || !catalog.SaysFix(names, flagNames(r.args())) {
		return
	}
	for _, target := range r.fixTargets(names) {
		r.mayRewrite(target)
	}
}

// jobNames returns the names that say what the command does, and whether all its tasks' bodies tell that instead.
func (r *run) jobNames() (names []string, isSeen bool) {
	if r.use == nil {
		return append([]string{r.name()}, leadingNames(r.args())...), false
	}
	names = slices.Clone(r.use.Path)
	for _, b := range r.use.Bindings {
		switch book := r.books[b.Role]; {
		case !b.Role.NamesJob():
		case book != nil && book.Find(b.Value) != nil:
			isSeen = true
		case b.Flag == "" || b.Role != role.Source: // which is a file of settings
			names = append(names, path.Base(b.Value))
		}
	}
	return names, isSeen && len(names) == len(r.use.Path)
}

func flagNames(args []string) (flags []string) {
	for _, arg := range args {
		if name, _, _ := strings.Cut(arg, "="); strings.HasPrefix(name, "--") {
			flags = append(flags, name)
		}
	}
	return flags
}

// fixTargets returns the files that a fixer is given, or else its directory.
func (r *run) fixTargets(names []string) (targets []string) {
	previous := ""
	for _, arg := range r.args() {
		mayBeValue := takesValue(previous) && !catalog.SaysFix(nil, []string{previous})
		isJob := slices.Contains(names, path.Base(arg)) && (r.use != nil || catalog.SaysFix([]string{arg}, nil))
		previous = arg
		if strings.HasPrefix(arg, "-") || isJob || !r.namesFiles(arg) {
			continue
		}
		if mayBeValue { // or an operand, after a flag that takes none
			r.mayRewrite(arg)
			continue
		}
		targets = append(targets, arg)
	}
	if targets == nil {
		return []string{"."}
	}
	return targets
}
