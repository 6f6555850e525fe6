package program

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/base/word"
)

// catalogued turns what a spec makes of the words into effects.
func (r *run) catalogued(use *catalog.Use) {
	r.use = use
	r.describe()
	if slices.ContainsFunc(r.command.Words, r.showsSecret) {
		cmdline.Leak(r.part, r.proc.Secret)
	}
	r.bindFixedValues()
	r.translatePaths()
	for _, dir := range r.values(role.Dir) {
		r.enter(dir)
	}
	r.expandWildcards()
	for _, action := range use.Actions {
		if action.Role == role.None {
			r.does(action)
		}
	}
	r.markRestore()
	r.doubts()
	r.checkoutFiles()
	r.handleBindings()
	r.aliasedPush()
	r.spellReply()
	r.showUnspelledJob()
	r.transfer()
	r.judgeOutputs()
	r.readStdin()
	r.destroyFar()
	r.settleEndpoints()
	r.namedHosts()
	r.fetchedURLs()
	r.strayFiles()
	r.leftOver()
	r.noteRewrite()

	if len(r.part.Effects) == 0 {
		r.part.Add(effect.Effect{Kind: effect.Query})
	}
	if first := &r.part.Effects[0]; first.Warning == "" {
		first.Warning = strings.Join(use.Warnings, "; ")
	}
	if r.proc.Streams.Out != nil && !r.printed {
		r.printOutput()
	}
	if r.printed && use.Is(catalog.MeansRewords) {
		r.print(word.Any)
	}
}

// handleBindings follows each word in its role, and tells the commands among them how the program aims them.
func (r *run) handleBindings() {
	aimers, inPackage := r.line.Aimers, r.line.InPackage
	if r.startsCommand() {
		r.aimInner()
	}
	for _, binding := range r.use.Bindings {
		binding.Handle(r)
	}
	r.line.Aimers = aimers
	r.line.InPackage = inPackage
}

// Unhandled keeps a role that nothing follows from being allowed.
func (r *run) Unhandled(b role.Binding) { r.unhandled("role", b.Role.String()) }

// leftOver keeps a word from being allowed if the step that should have taken it has not.
func (r *run) leftOver() {
	for _, b := range r.use.Bindings {
		isAwaited := b.Role.IsLookedFor() && !b.Role.MayBeIdle()
		if isAwaited && !r.taken.Has(b.Role) {
			r.Unhandled(b)
			return
		}
	}
}

func (r *run) unhandled(kind, name string) {
	r.part.Unknown("toolgate does not follow the " + kind + " " + strconv.Quote(name))
}

// describe fills in the forms of the command that rules match.
func (r *run) describe() {
	use := r.use
	command := r.part.Command
	hasGlobalOptions := len(use.Words) < len(command.Words)-1
	if hasGlobalOptions && use.UnknownFlag == "" {
		r.alsoSpelled(effect.Spelling{Words: command.Words})
		command.Words = append([]string{command.Words[0]}, blurred(use.Words)...)
	}
	isOpaque := func(b role.Binding) bool { return b.Role.IsOpaque() }
	command.Bare = blurred(slices.Concat([]string{use.Program}, use.Path, use.Operands))
	command.Flags = use.Flags
	command.Opaque = use.UnknownFlag != "" || slices.ContainsFunc(use.Bindings, isOpaque)
	command.Stem = r.stem(command.Words)
}

// stem returns how many words name the job: through the subcommands, and on to the task or script that it is about.
func (r *run) stem(words []string) int {
	stem := len(words) - r.use.After
	for _, binding := range r.use.Bindings {
		switch {
		case binding.Role.NamesJob():
			return stem + slices.Index(words[stem:], binding.Value) + 1 // a default is not among the words
		case binding.Role.IsInline():
			return 0
		}
	}
	if r.use.Stdin != role.None {
		return 0
	}
	return stem
}

// showsSecret reports whether a word gives a credential away.
// A database's URL holds its password, but connecting shows it to nobody else.
func (r *run) showsSecret(w string) bool {
	if !strings.Contains(w, word.Secret) {
		return false
	}
	connects := strings.HasSuffix(r.proc.Secret, "_URL") && slices.Contains(r.values(role.Host), w)
	return !connects
}

// bindFixedValues puts actions such as "<write> ." among the words.
func (r *run) bindFixedValues() {
	for _, action := range r.use.Actions {
		if action.Role == role.None {
			continue
		}
		fixed := role.Binding{Role: action.Role, Value: action.Text, Flag: strings.Join(action.Cause, " ")}
		if fixed.Flag == "" && action.Role.TakesRest() { // or it would pass for a task that the line names
			fixed.Flag = r.command.Words[0]
		}
		r.use.Bindings = append(r.use.Bindings, fixed)
	}
}

// enter changes the directory in which the program runs.
func (r *run) enter(dir string) {
	e := r.locate(effect.List, dir)
	r.proc.Dir = e.Real
	if e.Undetermined() {
		r.proc.Dir = cmp.Or(e.Real, word.Any)
	}
}

// doubts records what the spec could not place.
func (r *run) doubts() {
	use := r.use
	if use.UnknownFlag != "" {
		r.part.Unknown("the catalog does not know the flag " + word.Show(use.UnknownFlag))
	}
	if use.Unlisted != "" && !r.part.Has(effect.Run) {
		r.part.Unknown("the catalog does not know the argument " + word.Show(use.Unlisted))
	}
	if use.Unread != role.None {
		r.part.Unknown("its spec puts <" + use.Unread.String() + "> where nothing reads it")
	}
	if use.Doubt != "" {
		const note = "an undetermined argument could be any flag"
		isSafe := !use.MayDestroy() // the sandbox does not protect the workspace
		r.part.Add(effect.Effect{Kind: effect.Unknown, Note: note, Cause: []string{word.Any}, Confinable: isSafe})
	}
}

// readStdin follows standard input in the role that the spec gives it.
func (r *run) readStdin() {
	input := role.Binding{Role: r.use.Stdin, Value: r.input()}
	switch input.Role {
	case role.None:
	case role.Script: // it counts even if nothing is piped in, as a patch does
		r.Script(input)
	case role.Patch:
		r.patch(input.Value)
	default:
		if r.proc.Streams.In != nil {
			input.Handle(r)
		}
	}
}
