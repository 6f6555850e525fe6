package program

import (
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/tasks"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Sourcing is what a shell must know of a file that it has run itself, beside the texts that it was handed.
type Sourcing struct {
	Partial bool // one of those texts could not be followed to its end
	Project bool // the file is project code
	Private bool // it is a secret, or a rule restricts it
	Written bool // the line has written it
}

// note takes one of the files that a word may name.
func (s *Sourcing) note(file tasks.File) {
	s.Private = s.Private || file.Private
	s.Written = s.Written || file.Written
}

// Source follows a command whose first argument is a file that the shell itself runs.
// Bash gets its texts back in the form Sourced.
func Source(p Process, language Language, command Command) Sourcing {
	command.language = language
	r := newRun(p, command)
	if len(command.Words) < 2 {
		r.part.Add(effect.Effect{Kind: effect.None})
		return Sourcing{}
	}
	r.part.Command.Stem = 2
	r.sourcing = &Sourcing{}
	r.code(command.Words[1], command.Words[2:])
	r.arguments(command.Words[2:])
	r.print(word.Any)
	r.noteSourced(command.Words[1])
	r.spellVariables()
	r.sourcing.Project = r.isCode
	return *r.sourcing
}

// sourcesInBash reports whether bash itself runs the file.
func (r *run) sourcesInBash() bool { return r.sourcing != nil && r.command.language == Bash }

// CallSourced follows the call of a function that a sourced file has defined, as it would that file's own commands.
func CallSourced(p Process, command Command, from Sourcing) Sourcing {
	r := newRun(p, command)
	from.Partial = false
	r.sourcing = &from
	r.glimpseOnce(heldText{
		dir:       p.Dir,
		text:      tasks.Quote(command.Words[:1]) + ` "$@"`,
		inProject: !from.Written,
		variables: r.passedOn(),
		params:    r.paramsOf(r.args()),
		isSourced: true,
	})
	return from
}
