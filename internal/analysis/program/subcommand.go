package program

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
)

// subcommands reads the first words after project code without a spec as a task's name: "db drop" as db:drop.
func (r *run) subcommands(args []string) {
	names := leadingNames(args)
	for i := range names {
		if name := strings.Join(names[:i+1], " "); catalog.TaskRisk(name) != "" {
			r.taskName(name)
			return
		}
	}
	if r.use == nil && r.command.inProject && r.use.Means(catalog.MeansRemoves, names...) {
		r.addHere(effect.Run, "by its words, "+r.name()+" removes something")
	}
}

// mayResetData follows any other program without a spec whose first words say so outright, as "migrate fresh" does.
func (r *run) mayResetData(args []string) {
	if name := strings.Join(leadingNames(args), " "); catalog.ResetsData(name) && r.tellsOfRisk(args) {
		r.taskName(name)
	}
}

// isLocalJob reports whether the spec of a program that works on the project does not list the subcommand.
func (r *run) isLocalJob() bool {
	use := r.use
	return use.IsUnlistedJob && use.Is(catalog.MeansLocal) && !r.tellsOfRisk(use.Words)
}

// tellsOfRisk reports whether the first words after a program say that it deploys, resets, removes or downloads.
func (r *run) tellsOfRisk(args []string) bool {
	names := leadingNames(args)
	if slices.Equal(args[min(len(names), len(args)):], []string{"--help"}) {
		return false
	}
	hasSign := r.use.Means(catalog.MeansRemoves, names...) || r.use.Means(catalog.MeansLeaves, names...)
	return hasSign || catalog.TaskRisk(strings.Join(names, " ")) != "" || slices.ContainsFunc(args, r.isRemovingFlag)
}

// isRemovingFlag reports whether a word is a flag such as --delete or --purge, which stands for a subcommand.
func (r *run) isRemovingFlag(arg string) bool {
	name, isFlag := strings.CutPrefix(arg, "--")
	if !isFlag || strings.ContainsAny(name, "-=") {
		return false
	}
	return r.use.Means(catalog.MeansRemoves, name) || catalog.TaskRisk(name) == catalog.Resets
}

// leadingNames returns the words that may be subcommands: before any other operand, and not straight after a flag.
func leadingNames(args []string) (names []string) {
	const maxWords, maxNames = 8, 3
	previous := ""
	for _, arg := range args[:min(len(args), maxWords)] {
		switch {
		case strings.HasPrefix(arg, "-"), takesValue(previous):
		case !isName(arg) || len(names) == maxNames:
			return names
		default:
			names = append(names, arg)
		}
		previous = arg
	}
	return names
}

// takesValue reports whether a word may be a flag whose value is the next word.
func takesValue(w string) bool {
	return strings.HasPrefix(w, "-") && w != "--" && !strings.Contains(w, "=")
}
