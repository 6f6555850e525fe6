package cmdline

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/base/guard"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Variables are those that the command line has set, by name. The map never changes: a change makes a copy.
type Variables map[string]Variable

// Variable is a value with its attributes.
type Variable struct {
	Values   []string // one, unless it is an array
	Exported bool
	Given    bool // set for this one command
	ReadOnly bool
	Sourced  bool // a sourced file has set it
	OwnPIDs  bool // it holds nothing but pids of jobs that the line has started
}

// Store returns the variables with one of them replaced.
func (l *Line) Store(variables Variables, name string, v Variable) Variables {
	if !l.Spend(len(variables) / 8) {
		return variables
	}
	changed := make(Variables, len(variables)+1)
	maps.Copy(changed, variables)
	changed[name] = v
	return changed
}

// Give returns the variables with one of them exported to a single command.
func (l *Line) Give(variables Variables, name string) Variables {
	v := variables[name]
	v.Exported = true
	v.Given = true
	return l.Store(variables, name, v)
}

// Assign returns the variables with one of them set.
// One that picks or loads code is judged here, since it may be exported already.
func (p Place) Assign(variables Variables, name string, values ...string) Variables {
	v := variables[name]
	v.Values = values
	v.OwnPIDs = false
	v.Sourced = false
	if v.ReadOnly {
		v.Values = []string{word.Any}
	}
	variables = p.Line.Store(variables, name, v)

	value := strings.Join(values, " ")
	class := catalog.Variable(name, value)
	switch {
	case class == catalog.Harmless && HoldsSecret(values) && !guard.SecretVariable(name):
		Leak(p.Line.Call.Part(word.Show(name+"="+value)), "") // a setting such as TZ is printed as it is
	case name == "PATH" && !p.soundPath(value):
		p.Line.Call.Part(word.Show(name + "=" + value)).Unknown("PATH now picks the programs")
	case class == catalog.Loader:
		part := p.Line.Call.Part(word.Show(name + "=" + value))
		part.Unknown(name + " can change what programs load, run or contact")
		p.Argument(part, value)
		if name == "BASH_ENV" && value != "" {
			p.Line.MayRunAnything(part.Text, "each shell runs that file first")
		}
		if strings.HasPrefix(name, "TOOLGATE_") {
			part.Effects[0].Guard = effect.Self
		}
	}
	return variables
}

// soundPath reports whether all that a new PATH adds is installed software.
func (p Place) soundPath(value string) bool {
	call := p.Line.Call
	machine := call.Site.Machine
	inherited := machine.PathList(machine.Getenv("PATH"))
	for _, entry := range machine.PathList(value) {
		if slices.Contains(inherited, entry) {
			continue
		}
		if !path.IsAbs(entry) || call.Locate(effect.List, "/", entry).Zone != effect.Readable {
			return false
		}
	}
	return true
}

// PrintsEnvironment is the effect of showing every variable.
var PrintsEnvironment = effect.Effect{
	Kind:  effect.Query,
	Guard: effect.Secret,
	Note:  "prints the environment, which holds credentials",
}

// Leak records that a command gets the value of a credential. The variable's name is "" if it is not known.
func Leak(part *access.Part, variable string) {
	note := "uses the value of a credential"
	if variable != "" {
		note = "uses the value of $" + variable
	}
	part.Add(effect.Effect{Kind: effect.Query, Guard: effect.Secret, Note: note})
}
