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

// foundName is the placeholder for the name of each file that is found.
const foundName = "{}"

// Each follows a command that runs on the files that the program finds, as for fd -x.
func (r *run) Each(b role.Binding) {
	words := allWords(b)
	files := r.names()
	if end := slices.Index(words, ";"); end >= 0 {
		if end < len(words)-1 {
			r.anyCommand("more arguments follow its command")
		}
		words = words[:end]
	}
	command := filled(words, foundName, files)
	for _, piece := range r.use.Signs(catalog.MeansNamePiece) {
		command = filled(command, piece, word.Any)
	}
	if slices.Equal(command, words) {
		command = append(command, files, files) // twice, as it stands for any number of names
	}
	r.printed = true
	r.print(word.Any)
	Run(r.proc, Command{Words: command})
}

// Find follows the arguments of find.
func (r *run) Find(b role.Binding) {
	args := allWords(b)
	dir := r.proc.Dir
	f := lang.ParseFind(args)
	r.findings(f.Findings)
	if f.Unclear != "" && !word.Bounded(strings.Join(args, "")) {
		r.anyCommand("an undetermined argument could be -exec")
	}
	for _, name := range f.Lists {
		r.access(effect.List, name)
	}
	r.part.Tree(effect.List, f.Files(dir, f.Actions...), nil)
	onlyNames := true
	for _, action := range f.Actions {
		onlyNames = onlyNames && (action.Name == "-print" || action.Name == "-print0")
		switch {
		case action.Name == "-delete":
			r.line.DeleteTree(r.part, f.Files(dir, action), []string{"-delete"})
		case len(action.Command) > 0:
			r.findCommand(action, r.line.Mark(f.Files(dir, action)))
		}
	}
	output := word.Any
	if onlyNames {
		output = r.line.Mark(f.Files(dir, f.Actions...)) + "\n"
	}
	r.printed = true
	r.print(output)
}

// findCommand follows -exec and its kin, on the files that a mark stands for.
func (r *run) findCommand(action *lang.FindAction, files string) {
	words := filled(action.Command, foundName, files)
	if action.Batched {
		words = append(words, files)
	}
	// Any other word of -execdir could be a path from a directory that is not known.
	mayBePath := func(w string) bool { return w != files && !strings.HasPrefix(w, "-") }
	if strings.HasSuffix(action.Name, "dir") && slices.ContainsFunc(words[1:], mayBePath) {
		r.part.Unknown("the command runs in each file's directory")
	}
	inner := r.proc
	inner.Streams = inner.Streams.AfterReader()
	inner.Streams.Out = nil
	Run(inner, Command{Words: words})
}
