package program

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/lang"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/word"
)

// run is one start of a program, whose spec's roles become effects.
type run struct {
	proc    Process
	command Command
	line    *cmdline.Line // the process's
	call    *access.Call  // the line's
	part    *access.Part
	use     *catalog.Use

	local   bool // the program is a file named by its path, and not installed software
	isCode  bool
	wraps   bool // it starts another command, which gets its variables
	printed bool // what it starts has printed for it

	// What each of a long list of operands would otherwise work out again.
	byRole    map[catalog.Role][]string
	searching *searching
	recursion []string
	checks    *bool
}

func (r *run) catalogued(use *catalog.Use) {
	r.use = use
	r.describe()
	// A database's URL holds its password, but connecting shows it to nobody else.
	if cmdline.HoldsSecret(slices.DeleteFunc(slices.Clone(r.command.Words), func(w string) bool {
		return strings.HasSuffix(r.proc.Secret, "_URL") && slices.Contains(r.values("host"), w)
	})) {
		cmdline.Leak(r.part, r.proc.Secret)
	}
	for _, action := range use.Actions {
		if action.Role != "" {
			use.Bindings = append(use.Bindings, catalog.Binding{Role: action.Role, Value: action.Text, Flag: strings.Join(action.Cause, " ")})
		}
	}
	for _, dir := range r.values("dir") {
		r.enter(dir)
	}
	for _, action := range use.Actions {
		if action.Role == "" {
			r.does(action)
		}
	}
	r.doubts()
	r.revisions()
	for _, binding := range use.Bindings {
		r.bind(binding)
	}
	r.transfer()
	if use.Stdin != "" {
		r.fromStdin(use.Stdin)
	}
	r.namedHosts()
	if len(r.part.Effects) == 0 {
		r.part.Add(effect.Effect{Kind: effect.Query})
	}
	if first := &r.part.Effects[0]; len(use.Warnings) > 0 && first.Warning == "" {
		first.Warning = strings.Join(use.Warnings, "; ")
	}
	if r.proc.Streams.Out != nil && !r.printed {
		r.print(r.output())
	}
}

// describe fills in the forms of the command that rules match.
func (r *run) describe() {
	use, command := r.use, r.part.Command
	if len(use.Words) < len(command.Words)-1 && use.UnknownFlag == "" {
		command.Outer = append(slices.Clip(command.Outer), effect.Spelling{Words: command.Words})
		command.Words = append([]string{command.Words[0]}, blurred(use.Words)...)
	}
	command.Bare = blurred(slices.Concat([]string{use.Program}, use.Path, use.Operands))
	command.Flags = use.Flags
	command.Opaque = use.UnknownFlag != "" || r.values("make-task") != nil || r.values("task") != nil || r.values("just-task") != nil
	// The stem runs through the subcommands, and on to the task or script that the command is about.
	command.Stem = len(command.Words) - use.After
	for _, binding := range use.Bindings {
		switch role := string(binding.Role); {
		case strings.HasSuffix(role, "task") || role == "source" || role == "tool" || role == "module" || role == "command":
			if at := slices.Index(command.Words[command.Stem:], binding.Value); at >= 0 {
				command.Stem += at + 1
			}
			return
		case slices.Contains([]string{"python", "javascript", "perl", "ruby", "php", "script", "shell", "joined", "elsewhere", "sql"}, role):
			command.Stem = 0
			return
		}
	}
	if use.Stdin != "" {
		command.Stem = 0
	}
}

// values returns the words that play a role.
func (r *run) values(role catalog.Role) (values []string) {
	const few = 16
	if values, ok := r.byRole[role]; ok {
		return values
	}
	for _, binding := range r.use.Bindings {
		if binding.Role == role {
			values = append(values, binding.Value)
		}
	}
	if len(r.use.Bindings) > few {
		if r.byRole == nil {
			r.byRole = map[catalog.Role][]string{}
		}
		r.byRole[role] = values
	}
	return values
}

func (r *run) enter(dir string) {
	e := r.locate(effect.List, dir)
	r.proc.Dir = e.Real
	if e.Undetermined() {
		r.proc.Dir = cmp.Or(e.Real, word.Any)
	}
}

func (r *run) does(action catalog.Action) {
	e := effect.Effect{Kind: effect.Kind(action.Name), Note: action.Text}
	switch action.Name {
	case "query":
		return // it is what remains when there is no other effect
	case "code":
		r.runsCode(action.Text)
		return
	case "git", "run", "network":
		r.part.In(r.proc.Dir, e)
		return
	case "forge", "near":
		if r.values("remote") == nil {
			r.forge(action.Name == "near")
		}
		return
	case "unknown":
		e.Cause = r.cause(action.Cause)
	case "destroy":
		e = effect.Effect{Kind: effect.Destroy, Warning: action.Text, Cause: r.cause(action.Cause)}
	case "wipe":
		e = effect.Effect{Kind: effect.Destroy, Warning: action.Text, Guard: effect.Catastrophe}
	case "secret":
		e.Kind, e.Guard, e.Note = effect.Query, effect.Secret, cmp.Or(e.Note, "prints credentials")
	case "implant", "self":
		e.Kind, e.Guard = effect.Run, effect.Guard(action.Name)
	}
	r.part.Add(e)
}

// cause returns the words that an allow rule must spell, which are never none.
func (r *run) cause(words []string) []string {
	return blurred(append([]string{r.part.Command.Words[0]}, words...))
}

// doubts records what the spec could not place.
func (r *run) doubts() {
	use := r.use
	if use.UnknownFlag != "" {
		r.part.Unknown("the catalog does not know the flag " + word.Show(use.UnknownFlag))
	}
	if use.Unlisted != "" && !slices.ContainsFunc(r.part.Effects, func(e effect.Effect) bool { return e.Kind == effect.Run }) {
		r.part.Unknown("the catalog does not know the argument " + word.Show(use.Unlisted))
	}
	if use.Doubt != "" {
		r.part.Add(effect.Effect{Kind: effect.Unknown, Note: "an undetermined argument could be any flag", Cause: []string{word.Any}})
	}
}

func (r *run) bind(b catalog.Binding) {
	switch b.Role {
	case "read", "list", "entry", "write", "delete", "edit", "mkdir", "read-tree", "edit-tree", "write-tree", "delete-tree", "unpack", "prefix", "data", "patch":
		r.file(b)
	case "search":
		r.search(b.Value)
	case "command", "tool", "module", "script", "shell", "joined", "elsewhere", "program", "each", "find":
		r.start(b)
	case "source":
		r.script(b.Value)
	case "stray":
		r.part.Mention(effect.Read, r.proc.Dir, b.Value)
		if r.values("read-tree") != nil && r.call.View.IsDir(r.locate(effect.List, b.Value).Real) {
			r.part.Tree(effect.Read, r.tree(b.Value), nil)
		}
	case "mount":
		if source, _, _ := strings.Cut(b.Value, ":"); strings.Contains(source, "=") {
			r.place().Argument(r.part, source)
		} else if source != b.Value && !isName(source) {
			r.access(effect.Touch, source)
		}
	case "task", "make-task", "just-task", "mise-task", "npm-task", "workspace-task":
		r.task(b)
	case "arg", "args":
		r.arguments(append([]string{b.Value}, b.Rest...))
	case "env":
		name, value, _ := strings.Cut(b.Value, "=")
		r.give(name, cmdline.OneWord(value))
	case "variable":
		r.findings(lang.Findings{Variables: []string{b.Value}})
	case "python", "javascript", "perl", "ruby", "php", "sql", "sed", "awk", "jq":
		r.inline(b.Role, b.Value)
	case "get", "url":
		r.part.URL(r.proc.Dir, b.Value, b.Role == "get")
	case "pid":
		if !word.Known(b.Value) && r.line.Captures {
			r.part.Add(effect.Effect{Kind: effect.Machine, Note: "signals processes that it has looked up"})
		}
	case "host":
		r.host(b.Value)
	case "remote", "push", "repository", "pathspec", "history", "checkout", "setting", "field":
		r.git(b)
	}
}

// host records a connection, as a read if the command is one.
func (r *run) host(address string) {
	if strings.HasPrefix(address, "/") { // a socket
		return
	}
	kind := effect.Network
	if slices.ContainsFunc(r.use.Actions, func(a catalog.Action) bool { return a.Name == "fetch" }) {
		kind = effect.Fetch
	}
	r.part.Add(effect.Effect{Kind: kind, Host: access.Host(address)})
}

func (r *run) fromStdin(role catalog.Role) {
	switch {
	case role == "script":
		r.start(catalog.Binding{Role: role, Value: r.input()})
	case role == "patch":
		r.patch(r.input())
	case r.proc.Streams.In != nil:
		r.bind(catalog.Binding{Role: role, Value: r.input()})
	}
}

func newRun(p Process, command Command) *run {
	call := p.Line.Call
	return &run{proc: p, command: command, line: p.Line, call: call, part: command.Part(call)}
}

func (r *run) runsCode(note string) {
	r.isCode = true
	r.part.In(r.proc.Dir, effect.Effect{Kind: effect.Code, Note: note})
}

func (r *run) args() []string    { return r.command.Words[1:] }
func (r *run) input() string     { return r.proc.Streams.Input() }
func (r *run) print(text string) { r.proc.Streams.Print(text, r.proc.Unsure) }

// place returns where the program's words name files.
func (r *run) place() cmdline.Place {
	return cmdline.Place{Line: r.line, Dir: r.proc.Dir, LooseGlobs: r.proc.LooseGlobs, Swept: &r.proc.Swept}
}

func (r *run) files(name string) *search.Set { return r.place().Files(name) }

func (r *run) access(kind effect.Kind, name string) (real string) {
	return r.place().Access(r.part, kind, name)
}

func (r *run) locate(kind effect.Kind, name string) effect.Effect {
	return r.call.Locate(kind, r.proc.Dir, name)
}

func (r *run) locateEntry(kind effect.Kind, name string) effect.Effect {
	return r.call.LocateEntry(kind, r.proc.Dir, name)
}
