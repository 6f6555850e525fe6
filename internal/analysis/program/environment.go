package program

import (
	"maps"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/base/guard"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Env follows NAME=value.
func (r *run) Env(b role.Binding) {
	name, value, _ := strings.Cut(b.Value, "=")
	r.give(name, cmdline.OneWord(value))
}

// Variable follows a variable whose value is shown, or a list of them. With no name, all are.
func (r *run) Variable(b role.Binding) {
	for name := range strings.SplitSeq(strings.ReplaceAll(b.Value, ";", ","), ",") {
		r.showVariable(strings.Trim(name, `" `))
	}
}

func (r *run) showVariable(name string) {
	if name == "" || !word.Known(name) {
		r.part.Add(cmdline.PrintsEnvironment)
		return
	}
	r.proc.Secret = name
	if guard.SecretVariable(name) || cmdline.HoldsSecret(r.proc.Variables[name].Values) {
		cmdline.Leak(r.part, name)
	}
}

// give sets a variable for the commands that the program starts.
func (r *run) give(name, value string) {
	if isVariableName(name) {
		r.proc.Variables = r.place().Assign(r.proc.Variables, name, value)
	} else {
		r.proc.Shell.Follow(Script{Form: Name, Process: r.proc, Text: name})
	}
	r.proc.Variables = r.line.Give(r.proc.Variables, name)
}

// nameLetters are what a name may start with.
const nameLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

func isVariableName(name string) bool {
	startsWell := name != "" && strings.Contains(nameLetters, name[:1])
	return startsWell && strings.Trim(name, nameLetters+"0123456789") == ""
}

// environment judges the variables that the program gets from the command line.
func (r *run) environment() {
	variables := r.proc.Variables
	if len(variables) == 0 {
		return
	}
	r.line.Spend(len(variables) / 8)
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		if v := variables[name]; v.Exported && name != "PATH" {
			r.exported(name, v)
		}
	}
}

func (r *run) exported(name string, v cmdline.Variable) {
	value := strings.Join(v.Values, " ")
	r.meantVariable(name, v)
	class := catalog.Variable(name, value)
	if class == catalog.Harmless || class == catalog.Loader { // a loader is judged where it is assigned
		return
	}
	isRemote := holdsAddress(name, value) && !access.Loopback(access.Host(value))
	// A sourced file is project code, which may give a program anything but another machine's database or queue.
	isService := strings.Contains(value, "://") && !strings.HasPrefix(value, "http")
	aimsCode := r.isCode && isRemote && isService && word.Known(value)
	if v.Sourced && !aimsCode {
		return
	}
	if !r.isCode {
		r.doubtVariable(name, v)
		return
	}
	part := r.call.Part(word.Show(name + "=" + value))
	switch {
	case class == catalog.SearchPath:
		for entry := range strings.SplitSeq(value, ":") {
			if e := r.locate(effect.Read, entry); e.Undetermined() || e.Zone == effect.Outside {
				part.Unknown(name + " loads code from outside the roots")
			}
		}
	case isRemote:
		part.Add(effect.Effect{Kind: effect.Network, Host: access.Host(value), Note: name + " names a remote host"})
	default:
		r.place().Argument(part, value)
	}
}

// doubtVariable records a variable whose effect is not known. Only a rule that spells it with the command covers that.
func (r *run) doubtVariable(name string, v cmdline.Variable) {
	value := strings.Join(v.Values, " ")
	if guard.SecretVariable(name) {
		value = word.Any // it belongs in no rule
	}
	part := r.part
	if part.Has(effect.Delete) { // or the doubt would count as a step before a cleanup, which may put work in its way
		part = r.call.Part(part.Text)
	}
	part.Add(effect.Effect{
		Kind:       effect.Unknown,
		Note:       name + " may change what the program does",
		Cause:      []string{name + "=" + word.Blur(value)},
		Confinable: true,
	})
	if !v.Given {
		r.line.UnlessCodeRuns(part)
	}
}

// meantVariable follows a variable to which the program's spec gives a meaning.
func (r *run) meantVariable(name string, v cmdline.Variable) {
	if r.use == nil {
		return
	}
	if r.use.Means(catalog.MeansUnhooks, name) && r.part.Has(effect.Run) {
		r.part.Add(effect.Effect{Kind: effect.Run, Note: name + " may turn the agent's hooks off", Guard: effect.Self})
	}
	if r.use.Means(catalog.MeansFlagsFrom, name) {
		r.part.Unknown("it takes more arguments from " + name)
	}
	if !r.use.Means(catalog.MeansOutputDir, name) {
		return
	}
	if r.use.Means(catalog.MeansCleans, slices.Concat(r.use.Path, r.use.Operands)...) {
		for _, dir := range v.Values {
			if dir != "" {
				r.line.DeleteTree(r.part, r.tree(dir), []string{word.Any})
			}
		}
	}
}

// holdsAddress reports whether a variable's name or value says that it names a host.
func holdsAddress(name, value string) bool {
	isFile := strings.HasPrefix(value, "file:") || strings.HasPrefix(value, "sqlite")
	isPort := cmdline.IsNumber(value) || strings.HasPrefix(value, ":")
	switch {
	case strings.Contains(value, "://") && !isFile:
		return true
	case word.MatchAny([]string{"*HOST", "*HOSTNAME", "*_ADDR", "*_ENDPOINT", "*_SERVER"}, name):
		return value != "" && !isPort
	}
	return word.MatchAny([]string{"*_URL", "*_URI", "*_DSN"}, name) && !word.Known(value)
}

// setsAny reports whether the line sets a variable whose name fits a pattern.
func (r *run) setsAny(patterns ...string) bool {
	for name := range r.proc.Variables {
		if word.MatchAny(patterns, name) {
			return true
		}
	}
	return false
}
