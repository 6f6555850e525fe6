package program

import (
	"maps"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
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
	var variables []string
	if !r.wraps && slices.ContainsFunc(r.part.Effects, dependsOnVariables) {
		variables = r.spellVariables()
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
			e.Cause = append(slices.Clip(e.Cause), r.targetOptions(false)...)
		case effect.Run, effect.Machine:
			e.Cause = append(slices.Clip(e.Cause), r.targetOptions(false)...)
		}
	}
}

func dependsOnVariables(e effect.Effect) bool {
	return e.Kind == effect.Destroy || e.Kind == effect.Network
}

// spellVariables gives the command a spelling with its variables. It returns those that may pick a target.
func (r *run) spellVariables() (picking []string) {
	var all []string
	for _, name := range slices.Sorted(maps.Keys(r.proc.Variables)) {
		v := r.proc.Variables[name]
		if !v.Exported || name == "PATH" {
			continue
		}
		value := word.Blur(strings.Join(v.Values, " "))
		isHarmless := catalog.Variable(name, value) == catalog.Harmless
		if guard.SecretVariable(name) {
			value = word.Any // it belongs in no rule
		}
		all = append(all, name+"="+value)
		if !isHarmless || r.use.Means(catalog.MeansStage, name) {
			picking = append(picking, name+"="+value)
		}
	}
	if all != nil {
		command := r.part.Command
		spelling := effect.Spelling{Words: slices.Concat(all, command.Words), Own: len(all)}
		command.Outer = append(slices.Clip(command.Outer), spelling)
	}
	return picking
}

// targetOptions returns the words of the global options that may pick a target.
// One that picks a folder does no more than cd, so it counts only withFolders.
func (r *run) targetOptions(withFolders bool) (picking []string) {
	if r.use == nil || r.use.UnknownFlag != "" { // its options are not taken off
		return nil
	}
	args := r.args()
	options := args[:max(0, len(args)-len(r.use.Words))]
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
	e.Path = dir.Path
	e.Real = dir.Real
	e.Zone = dir.Zone
}
