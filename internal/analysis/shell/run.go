package shell

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/lang"
	"github.com/toolgate/toolgate/internal/base/word"
)

// run is one start of a program, whose spec's roles become effects.
type run struct {
	*cursor
	call invocation
	part *access.Part
	use  *catalog.Use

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
	if holdsSecret(slices.DeleteFunc(slices.Clone(r.call.words), func(w string) bool {
		return strings.HasSuffix(r.secret, "_URL") && slices.Contains(r.values("host"), w)
	})) {
		r.leak(r.part)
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
	if r.stdout != nil && !r.printed {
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
	e := r.Locate(effect.List, r.dir, dir)
	r.change().dir = e.Real
	if e.Undetermined() {
		r.dir = cmp.Or(e.Real, word.Any)
	}
}

func (r *run) does(action catalog.Action) {
	e := effect.Effect{Kind: effect.Kind(action.Name), Note: action.Text}
	switch action.Name {
	case "query":
		return // it is what remains when there is no other effect
	case "code":
		r.isCode = true
		fallthrough
	case "git", "run", "network":
		r.part.In(r.dir, e)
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
		r.part.Mention(effect.Read, r.dir, b.Value)
		if r.values("read-tree") != nil && r.View.IsDir(r.Locate(effect.List, r.dir, b.Value).Real) {
			r.part.Tree(effect.Read, r.tree(b.Value), nil)
		}
	case "mount":
		if source, _, _ := strings.Cut(b.Value, ":"); strings.Contains(source, "=") {
			r.argument(r.part, source)
		} else if source != b.Value && !isName(source) {
			r.access(r.part, effect.Touch, source)
		}
	case "task", "make-task", "just-task", "mise-task", "npm-task", "workspace-task":
		r.task(b)
	case "arg", "args":
		r.arguments(append([]string{b.Value}, b.Rest...))
	case "env":
		name, value, _ := strings.Cut(b.Value, "=")
		r.assignByName(name, oneWord(value))
		r.give(name)
	case "variable":
		r.findings(lang.Findings{Variables: []string{b.Value}})
	case "python", "javascript", "perl", "ruby", "php", "sql", "sed", "awk", "jq":
		r.inline(b.Role, b.Value)
	case "get", "url":
		r.part.URL(r.dir, b.Value, b.Role == "get")
	case "pid":
		if !word.Known(b.Value) && r.captures {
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
	case r.stdin != nil:
		r.bind(catalog.Binding{Role: role, Value: r.input()})
	}
}
