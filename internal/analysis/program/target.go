package program

import (
	"maps"
	"path"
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

// Rules see a command without its variables and global options. But those may pick the database, the cluster or the
// account, so an effect that destroys or reaches beyond the project has them in its cause.

// aim adds to the command's effects what picks their target.
func (r *run) aim() {
	if r.line.Outer != nil {
		return // a rule names the script or task, and not the commands in its body
	}
	given := r.spellVariables()
	var variables []string
	if !r.wraps && r.dependsOnVariables() {
		variables = slices.Concat(given, r.line.Aimers)
	}
	for i := range r.part.Effects {
		e := &r.part.Effects[i]
		switch e.Kind {
		case effect.Destroy:
			if e.Cause != nil { // or else no rule covers it
				e.Cause = slices.Concat(e.Cause, variables, r.targetOptions(true))
				r.placeDestruction(e)
			}
		case effect.Network:
			if !r.use.Installs() {
				e.Cause = append(slices.Clip(e.Cause), variables...)
			}
			e.Cause = slices.Concat(e.Cause, r.targetOptions(false), r.globalFlags())
		case effect.Run:
			e.Cause = slices.Concat(e.Cause, r.stageVariables(given), r.targetOptions(false), r.globalFlags())
		case effect.Code:
			e.Cause = append(slices.Clip(e.Cause), r.codeVariables(given)...)
		case effect.Machine:
			e.Cause = append(slices.Clip(e.Cause), r.targetOptions(false)...)
		}
	}
	r.spellAlike()
	r.placeSending()
	r.noteInput()
	r.noteAim()
}

func (r *run) dependsOnVariables() bool { return r.part.Has(effect.Destroy, effect.Network) }

// spellVariables gives the command a spelling with its variables. It returns those that may pick a target.
func (r *run) spellVariables() (picking []string) {
	if len(r.proc.Variables) == 0 {
		return nil
	}
	r.line.Spend(len(r.proc.Variables) / 8)
	var all []string
	for _, name := range slices.Sorted(maps.Keys(r.proc.Variables)) {
		v := r.proc.Variables[name]
		if !r.getsFromLine(name, v) {
			continue
		}
		value := word.Blur(strings.Join(v.Values, " "))
		isHarmless := catalog.Variable(name, value) == catalog.Harmless
		if guard.SecretVariable(name) {
			r.part.Command.Servers = append(r.part.Command.Servers, access.Servers(value)...)
			value = word.Any // it belongs in no rule
		}
		all = append(all, name+"="+value)
		if !isHarmless || r.use.Means(catalog.MeansStage, name) {
			picking = append(picking, name+"="+value)
		}
	}
	if all != nil {
		r.alsoSpelled(effect.Spelling{Words: slices.Concat(all, r.part.Command.Words), Own: len(all)})
	}
	return picking
}

// getsFromLine reports whether the program gets a variable that the line spells. [run.noteSourced] stands for others.
func (r *run) getsFromLine(name string, v cmdline.Variable) bool {
	return name != "PATH" && !v.Sourced && (v.Exported || r.isInherited(name))
}

// isInherited reports whether the shell has a variable from its environment, so that any change to it is passed on.
func (r *run) isInherited(name string) bool { return r.call.Site.Machine.Getenv(name) != "" }

// stageVariables returns the variables that may pick the target of a program whose words tell of a change.
func (r *run) stageVariables(given []string) []string {
	if !r.mayBeStaged() {
		return nil
	}
	isOther := func(variable string) bool { // it asks by itself
		name, _, _ := strings.Cut(variable, "=")
		return !r.use.Means(catalog.MeansStage, name)
	}
	return slices.DeleteFunc(slices.Clone(given), isOther)
}

// codeVariables returns the variables that may pick the target of project code whose words tell of a change.
func (r *run) codeVariables(given []string) []string {
	if !r.mayBeStaged() || r.dependsOnVariables() { // that effect has them
		return nil
	}
	return given
}

// mayBeStaged reports whether the program itself gets variables, and has a word such as deploy.
func (r *run) mayBeStaged() bool {
	tellsOfChange := func(w string) bool { return !strings.HasPrefix(w, "-") && catalog.TaskRisk(w) != "" }
	return !r.wraps && len(r.proc.Variables) > 0 && slices.ContainsFunc(r.command.Words, tellsOfChange)
}

// noteSourced keeps rules from covering what a sourced file may aim elsewhere. A virtual environment picks no target.
func (r *run) noteSourced(file string) {
	if path.Base(file) != "activate" {
		r.line.Aimers = append(slices.Clip(r.line.Aimers), word.Any)
	}
}

// startsCommand reports whether some of the program's words may be another command.
func (r *run) startsCommand() bool {
	return slices.ContainsFunc(r.use.Bindings, func(b role.Binding) bool {
		return slices.Contains([]role.Role{role.Command, role.Tool, role.Joined, role.WorkspaceTask}, b.Role)
	})
}

// aimInner notes that a wrapper's subcommand or flags pick a folder for its command.
func (r *run) aimInner() {
	if r.use.Means(catalog.MeansPicksFolder, r.use.Path...) {
		const ownWords = 3 // as in direnv exec DIR and yarn workspace NAME
		own := r.command.Words[:min(ownWords, len(r.command.Words))]
		r.line.Aimers = slices.Concat(r.line.Aimers, blurred(own))
		r.line.InPackage = true
	}
	picksFolder := func(flag string) bool { return r.use.Means(catalog.MeansPicksFolder, flag, flag+"=") }
	if !r.has(role.Dir) && slices.ContainsFunc(r.use.Flags, picksFolder) {
		r.line.InPackage = true
	}
}

// targetOptions returns the words of the global options that may pick a target.
// One that picks a folder does no more than cd, so it counts only withFolders.
func (r *run) targetOptions(withFolders bool) []string {
	if r.use == nil || r.use.UnknownFlag != "" { // its options are not taken off
		return nil
	}
	return r.picking(r.leadingOptions(), withFolders)
}

// leadingOptions returns the words between the program and its subcommand.
func (r *run) leadingOptions() []string {
	args := r.args()
	return args[:max(0, len(args)-len(r.use.Words))]
}

// picking returns the words of those options that may pick a target.
func (r *run) picking(options []string, withFolders bool) (picking []string) {
	for len(options) > 0 {
		end := 1
		for end < len(options) && !strings.HasPrefix(options[end], "-") {
			end++
		}
		if r.picksTarget(strings.Join(options[:end], "="), withFolders) {
			picking = append(picking, blurred(options[:end])...)
		}
		options = options[end:]
	}
	return picking
}

// picksTarget judges one option, which is given as FLAG or FLAG=VALUE.
func (r *run) picksTarget(option string, withFolders bool) bool {
	isEntered := func(b role.Binding) bool {
		return b.Role == role.Dir && (option == b.Flag+"="+b.Value || option == b.Flag+b.Value)
	}
	switch {
	case slices.ContainsFunc(r.use.Bindings, isEntered):
		return withFolders && r.proc.Dir != r.call.Site.Dir
	case r.use.Means(catalog.MeansPicksFolder, option):
		return withFolders
	}
	return !r.use.Means(catalog.MeansCosmetic, option)
}

// placeDestruction notes where a command destroys, unless that is the workspace's top.
// No rule covers it beyond the write roots, or in a directory that cannot be told.
func (r *run) placeDestruction(e *effect.Effect) {
	if r.proc.Dir == r.call.Site.Dir || e.Path != "" {
		return
	}
	dir := r.call.Locate(effect.Run, r.proc.Dir, ".")
	if dir.Undetermined() || !dir.InWriteRoot() {
		e.Cause = append(e.Cause, word.Any)
		return
	}
	placeAt(e, &dir)
}

// placeAt says that an effect happens in a located directory.
func placeAt(e, dir *effect.Effect) {
	e.Path = dir.Path
	e.Real = dir.Real
	e.Zone = dir.Zone
}
