package catalog

import (
	"slices"

	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
)

// Use is what one call of a program comes to.
type Use struct {
	Program  string   // under its main name
	Path     []string // the subcommands, under their main names
	Words    []string // the arguments without the options before the subcommand
	Between  []string // the options between its subcommands
	After    int      // how many arguments follow the last subcommand
	Operands []string
	Flags    []string // every spelling of every flag given
	Number   string   // of the last flag such as -3

	Actions  []Action
	Bindings []role.Binding
	Leading  int // how many of the bindings come from flags before the first operand
	Warnings []string
	Traits   []Trait // of a search, in order
	Prints   Output
	Stdin    role.Role
	Restores string // the ecosystem, if it fetches only what the project's manifests name
	Dial     *Dial  // where it connects, if its spec says

	RemotePaths bool // HOST:PATH operands are on another machine
	Windows     bool // it reads its flags and wildcards as Windows's own programs do
	Feeds       bool // it adds words from its input to the command that it runs

	UnknownFlag string // the first flag that the spec does not list
	Unlisted    string // a subcommand or surplus operand that it does not list
	Doubt       string // the first unknown value that could change what it does

	IsUnlistedJob bool // Unlisted is a subcommand

	Unread role.Role // the role of a word that the spec has put where no step looks for it

	levels []*rules // from the program down to the current subcommand
	given  []givenFlag
}

// Values returns the value of each use of a flag, in any of its spellings.
func (u *Use) Values(flag string) (values []string) {
	for _, given := range u.given {
		if slices.Contains(given.names, flag) {
			values = append(values, given.value)
		}
	}
	return values
}

// Says reports whether the spec gives the call an effect.
func (u *Use) Says(does Effect) bool { return hasEffect(u.Actions, does) }

func hasEffect(actions []Action, does Effect) bool {
	return slices.ContainsFunc(actions, func(a Action) bool { return a.Effect == does })
}

// KnowsFlags reports whether every flag is listed, and no unknown value could be another.
func (u *Use) KnowsFlags() bool { return u.UnknownFlag == "" && u.Doubt == "" }

// KnowsWords is KnowsFlags for the subcommands and operands too.
func (u *Use) KnowsWords() bool { return u.KnowsFlags() && u.Unlisted == "" }

// RunsCode reports whether the program, or one of its subcommands, builds, tests or lints a project.
func (s *Spec) RunsCode() bool {
	return slices.ContainsFunc(s.sections, func(section *section) bool {
		parsed, _ := section.parsed() // a broken section is reported when a call reaches it
		return parsed.may(DoesCode)
	})
}

// IsPartial reports whether the spec only adds to what counts for a program without one.
func (s *Spec) IsPartial() bool {
	root, _ := s.sections[0].parsed() // a broken section is reported when a call reaches it
	return root.may(DoesUncatalogued)
}

// MayDestroy reports whether some flag or operand would make the subcommand destroy.
func (u *Use) MayDestroy() bool {
	return slices.ContainsFunc(u.levels, func(r *rules) bool { return r.may(DoesDestroy) || r.may(DoesWipe) })
}

// may reports whether any line has an effect, whatever its conditions.
func (r *rules) may(does Effect) bool {
	return slices.ContainsFunc(r.clauses, func(c clause) bool { return hasEffect(c.actions, does) })
}
