package program

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/lang"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/analysis/tasks"
	"github.com/toolgate/toolgate/internal/base/word"
)

// run is one start of a program. Its exported methods are the handlers that the table of roles names.
type run struct {
	proc    Process
	command Command
	line    *cmdline.Line // the process's
	call    *access.Call  // the line's
	part    *access.Part
	use     *catalog.Use // nil without a spec

	local       bool // the program is a file named by its path, and not installed software
	isCode      bool // it runs the project's code
	wraps       bool // it starts another command, which gets its variables
	hasNewTasks bool // the line has written its tasks, so they are not trusted as the project's
	printed     bool // what it starts has printed for it

	swapsIgnores bool // it is git, and rewrites or removes a file such as .gitignore

	sourcing *Sourcing // nil unless the shell itself runs the file

	taken role.Set // the roles whose words a step has looked for

	// What each of a long list of operands would otherwise work out again.
	byRole    map[role.Role][]string
	books     map[role.Role]tasks.Book
	searching *searching
	pushing   *repo.Pusher
	client    lang.SQLVariables
	recursion []string
	checks    *bool
	silent    *bool
}

func newRun(p Process, command Command) *run {
	p.Line.NextCommand()
	call := p.Line.Call
	return &run{proc: p, command: command, line: p.Line, call: call, part: command.Part(call)}
}

// name returns the name by which the program is called, without its directory.
func (r *run) name() string {
	machine := r.call.Site.Machine
	if machine.Windows {
		return machine.Program(path.Base(strings.ReplaceAll(r.command.Words[0], `\`, "/")))
	}
	return path.Base(r.command.Words[0])
}

func (r *run) args() []string    { return r.command.Words[1:] }
func (r *run) input() string     { return r.proc.Streams.Input() }
func (r *run) print(text string) { r.proc.Streams.Print(text, r.proc.Unsure) }

// anyCommand records that the program may start a command which cannot be determined.
func (r *run) anyCommand(note string) { r.line.AnyCommand(r.part.Text, note) }

// values returns the words that play a role.
func (r *run) values(played role.Role) (values []string) {
	const few = 16
	r.taken.Add(played)
	if values, ok := r.byRole[played]; ok {
		return values
	}
	for _, binding := range r.use.Bindings {
		if binding.Role == played {
			values = append(values, binding.Value)
		}
	}
	if len(r.use.Bindings) > few {
		if r.byRole == nil {
			r.byRole = map[role.Role][]string{}
		}
		r.byRole[played] = values
	}
	return values
}

// has reports whether any word plays a role.
func (r *run) has(played role.Role) bool { return r.values(played) != nil }

func (r *run) hasTrait(trait catalog.Trait) bool { return slices.Contains(r.use.Traits, trait) }

// isDefault reports whether a path is the "." that stands in when none is given.
func (r *run) isDefault(name string) bool {
	return name == "." && !slices.Contains(r.use.Operands, ".")
}

// place returns where the program's words name files.
func (r *run) place() cmdline.Place {
	return cmdline.Place{Line: r.line, Dir: r.proc.Dir, LooseGlobs: r.proc.LooseGlobs, Swept: &r.proc.Swept}
}

// files returns the set that a word stands for, or nil.
func (r *run) files(name string) *search.Set { return r.place().Files(name) }

// access records an access to what a word names, and returns its real path if that is one known file.
func (r *run) access(kind effect.Kind, name string) (real string) {
	return r.place().Access(r.part, kind, name)
}

func (r *run) locate(kind effect.Kind, name string) effect.Effect {
	return r.call.Locate(kind, r.proc.Dir, name)
}

func (r *run) locateEntry(kind effect.Kind, name string) effect.Effect {
	return r.call.LocateEntry(kind, r.proc.Dir, name)
}

func (r *run) exists(name string) bool { return r.call.View.Exists(r.locate(effect.List, name).Real) }

func (r *run) isDir(name string) bool { return r.call.View.IsDir(r.locate(effect.List, name).Real) }

func (r *run) isLink(name string) bool {
	return r.locateEntry(effect.List, name).Real != r.locate(effect.List, name).Real
}

// tree returns all that lies at or below what a word names.
func (r *run) tree(name string) *search.Set {
	set := access.Whole(r.proc.Dir, name)
	if named := r.files(name); named != nil {
		*set = *named
		set.Deep = true
	}
	set.Follow = set.Follow || r.hasTrait(catalog.SearchFollow)
	return set
}

// contents returns the text of a small file as the command will find it, or word.Any.
func (r *run) contents(real string) string {
	change, changed := r.call.View.Changed(real)
	if change.Known {
		return change.Text
	}
	rewritten := changed && change.From == ""
	if rewritten || real == "" {
		return word.Any
	}
	text, err := r.call.View.ReadFile(real, maxFile)
	if err != nil {
		return word.Any
	}
	return word.Blur(string(text))
}
