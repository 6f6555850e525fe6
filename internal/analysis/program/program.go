// Package program works out the effects of starting a program with some words, whichever shell expanded them.
//
// The program's spec sorts the words into roles, and each role's handler turns its word into effects, or into a
// further command. Shell text among the words goes back to the [Shell].
package program

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/tasks"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Process is all that a command gets besides its words. The command works on a copy, as a real process does.
type Process struct {
	Line  *cmdline.Line // collects its parts
	Shell Shell

	Dir       string
	Variables cmdline.Variables
	Streams   cmdline.Streams // Out collects what is known of its output
	Unsure    bool            // it may not run, or may run again
	Native    bool            // PowerShell or cmd.exe starts it, so on Windows /x is on the current drive

	// What the shell learned as it expanded the words.
	Secret     string   // the credential that they last named
	Swept      []string // the directories whose every entry a glob took
	LooseGlobs bool     // a shell option lets globs match more
}

// Run follows a command that is looked up on disk.
func Run(p Process, command Command) {
	defer p.Line.Ascend()
	if !p.Line.Descend() || len(command.Words) == 0 {
		return
	}
	if !p.Line.Spend(len(command.Words) / 2) { // each wrapper reads them all again
		return
	}
	r := newRun(p, command)
	if word.Known(command.Words[0]) {
		r.named(command.Words[0])
	} else {
		r.undetermined()
	}
	if r.use == nil && cmdline.HoldsSecret(command.Words) {
		cmdline.Leak(r.part, p.Secret)
	}
}

// RunScript follows a script file with its arguments, which a shell is started to run.
func RunScript(p Process, shell Command, language Language, words []string) {
	script := Command{Words: words, Written: shell.Written, language: language}
	script.outer = append(slices.Clip(shell.outer), effect.Spelling{Words: blurred(shell.Words), Own: 1})
	Run(p, script)
}

// RunCmdlet follows a command of PowerShell's own, whose arguments the shell has bound.
func RunCmdlet(p Process, command Command, use *catalog.Use) {
	r := newRun(p, command)
	r.catalogued(use)
	r.aim()
	if r.isCode {
		r.line.RunsCode = true
	}
}

func (r *run) undetermined() {
	r.line.RunsUnknown = true
	r.part.Command.Opaque = true
	r.part.Unknown("the program cannot be determined")
	r.arguments(r.args())
	r.print(word.Any)
}

func (r *run) named(name string) {
	base := r.name()
	if !r.command.isBuiltin {
		r.identify(name)
		r.rereadArguments()
	}
	r.showPlainName(base)
	use, err := r.applySpec(cmp.Or(r.command.program, base), r.args())
	switch {
	case err != nil:
		r.part.Add(effect.Effect{Kind: effect.Unparsed, Note: "its spec is broken: " + err.Error()})
	case use != nil && use.Says(catalog.DoesUncatalogued):
		r.uncatalogued(base)
		r.supplement(use)
	case use != nil:
		isAlias := r.followAlias(use)
		if isAlias {
			return
		}
		r.catalogued(use)
	case r.local:
		r.uncatalogued(base)
	case base == "apply_patch" || base == "applypatch":
		r.applyPatch()
	default:
		isBuiltin := r.followBuiltin(base)
		if isBuiltin {
			return
		}
		r.uncatalogued(base)
	}
	r.showUntargeted(base)
	r.showUndashed(base)
	r.followStandIn(base)
	r.mayFix()
	if !r.wraps {
		r.environment()
	}
	r.aim()
	if r.isCode {
		r.line.RunsCode = true
	}
}

// supplement adds what a partial spec says. To rules and the later steps, the program stays one without a spec.
func (r *run) supplement(use *catalog.Use) {
	command := *r.part.Command
	r.catalogued(use)
	*r.part.Command = command
	r.use = nil
}

// followStandIn follows a program that takes another's words as that other too, though it may be something else.
func (r *run) followStandIn(base string) {
	if original := catalog.StandsFor(base); original != "" && r.use == nil {
		words := append([]string{original}, r.args()...)
		r.glimpseOnce(heldText{dir: r.proc.Dir, text: tasks.Quote(blurred(words)), inProject: true})
	}
}

// applySpec returns what the catalog makes of the arguments, or nil if it lacks the program.
func (r *run) applySpec(program string, args []string) (*catalog.Use, error) {
	if use, err := r.systemUse(program, args); use != nil || err != nil {
		return use, err
	}
	spec, err := r.call.Catalog.Lookup(program)
	if spec == nil && err == nil { // macOS finds a program in any letter case
		spec, err = r.call.Catalog.Lookup(strings.ToLower(program))
	}
	if spec == nil && err == nil {
		spec, err = r.windowsSpec(program)
	}
	if spec == nil && err == nil {
		if plain := catalog.Unversioned(program); plain != "" {
			spec, err = r.call.Catalog.Lookup(plain)
		}
	}
	if spec == nil {
		return nil, err
	}
	return spec.Apply(args)
}

// followBuiltin reports whether the shell has followed the program as its own: echo, test and printf are both.
func (r *run) followBuiltin(base string) bool {
	twin := Command{Words: r.command.Words, Written: r.command.Written, outer: r.command.outer}
	if base != twin.Words[0] {
		twin.Words = append([]string{base}, r.args()...)
	}
	return r.proc.Shell.Follow(Script{Form: Builtin, Process: r.proc, Command: twin})
}

func (r *run) uncatalogued(base string) {
	args := r.args()
	hasSubcommand := len(args) > 0 && isName(args[0])
	command := r.part.Command
	command.Bare = append([]string{base}, command.Words[1:]...)
	if plain, _ := word.CutVersion(base); !r.local {
		command.Bare[0] = plain
	}
	command.Opaque = !r.local || !r.isCode
	command.Stem = 1
	if hasSubcommand {
		command.Stem = 2
	}
	switch {
	case r.local: // identify has judged the file
	case r.command.inProject:
		r.taskName(base)
		r.runsCode("")
	default:
		name := strings.ToLower(base)
		isRisky := r.use.Means(catalog.MeansLeaves, name) || r.tellsOfRisk([]string{name})
		r.runsOther(base+" is not in the catalog", !isRisky && !r.tellsOfRisk(args))
	}
	if r.isCode && (hasSubcommand || !r.local) {
		r.subcommands(args)
	} else if !r.isCode {
		r.mayResetData(args)
	}
	r.scaffolder(base, args)
	r.mayWrap(args)
	r.arguments(args)
	r.namedHosts()
	r.print(word.Any)
}
