package program

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/tasks"
	"github.com/toolgate/toolgate/internal/base/word"
)

// runner is a kind of task runner whose files are read.
type runner struct {
	read func(*tasks.Request) tasks.Book
	// spelled is the program under which rules see each task, whichever way it is started.
	spelled string
}

func (r *run) Task(b role.Binding)          { r.task(b, runner{}) }
func (r *run) MakeTask(b role.Binding)      { r.task(b, runner{tasks.Make, "Makefile"}) }
func (r *run) JustTask(b role.Binding)      { r.task(b, runner{tasks.Just, "justfile"}) }
func (r *run) MiseTask(b role.Binding)      { r.task(b, runner{tasks.Mise, "mise.toml"}) }
func (r *run) NpmTask(b role.Binding)       { r.task(b, runner{tasks.Package, "package.json"}) }
func (r *run) WorkspaceTask(b role.Binding) { r.task(b, runner{tasks.Workspace, "package.json"}) }
func (r *run) TaskfileTask(b role.Binding)  { r.task(b, runner{tasks.Taskfile, "Taskfile"}) }
func (r *run) DenoTask(b role.Binding)      { r.task(b, runner{tasks.Deno, "package.json"}) }
func (r *run) ComposerTask(b role.Binding)  { r.task(b, runner{tasks.Composer, "composer.json"}) }
func (r *run) NxTask(b role.Binding)        { r.task(b, runner{tasks.Nx, "package.json"}) }
func (r *run) PythonTask(b role.Binding)    { r.task(b, runner{tasks.Pyproject, "pyproject.toml"}) }

// DryMakeTask follows what make runs of a target even in a dry run. Its name says nothing then.
func (r *run) DryMakeTask(b role.Binding) {
	by := runner{read: tasks.DryMake}
	if book := r.book(b.Role, by); book != nil {
		r.followTasks(b, by, book, book.Find(b.Value))
	}
}

// ScriptOrTask follows shell text, or RUNNER:NAME for a script of package.json.
func (r *run) ScriptOrTask(b role.Binding) {
	program, call, hasColon := strings.Cut(b.Value, ":")
	words := strings.Fields(call)
	namesRunner := hasColon && isName(program) && r.isCatalogued(program)
	if !namesRunner || len(words) == 0 {
		r.Script(b)
		return
	}
	name := words[0][:strings.IndexAny(words[0]+" ", " ;&|<>()$`")]
	r.NpmTask(role.Binding{Role: role.NpmTask, Value: name, Flag: program, FlagNames: []string{}, Rest: words[1:]})
	r.startShell(": "+strings.TrimPrefix(strings.TrimSpace(call), name), nil) // the rest is shell text
}

// PythonCommand follows a script of pyproject.toml, or else a command in the project's environment.
// The script may belong to another environment, so the name of a program counts as both.
func (r *run) PythonCommand(b role.Binding) {
	book := r.book(b.Role, runner{read: tasks.Pyproject})
	isDefined := book != nil && book.Find(b.Value) != nil
	isPlainlyTask := (isDefined || catalog.IsUsualTask(b.Value)) && !r.isCatalogued(b.Value)
	isInDoubt := book != nil && book.Err() != nil
	if isPlainlyTask || isDefined || isInDoubt {
		r.PythonTask(b)
	}
	if !isPlainlyTask {
		r.Command(b)
	}
}

func (r *run) isCatalogued(program string) bool {
	spec, _ := r.call.Catalog.Lookup(program)
	return spec != nil || strings.Contains(program, "/")
}

// isDescribed reports whether a program has a full spec, which alone says whether it is project code.
func (r *run) isDescribed(program string) bool {
	spec, _ := r.call.Catalog.Lookup(program)
	return spec != nil && !spec.IsPartial()
}

// task follows a task by its name and, where the runner's files are read, by its body.
func (r *run) task(b role.Binding, by runner) {
	name := b.Value
	if variable, value, assigns := strings.Cut(name, "="); assigns && isVariableName(variable) {
		r.give(variable, value)
		return
	}
	if !word.Bounded(name) {
		r.part.Unknown("the task cannot be determined")
		return
	}
	book := r.book(b.Role, by)
	var found []tasks.Task
	if book != nil {
		found = book.Find(name)
	}
	isMissing := found == nil && by.read != nil && b.Flag == ""
	isFollowed := isMissing && r.followMissing(b)
	if !isFollowed {
		if !r.isImplied(b) {
			r.taskName(name)
		}
		r.arguments(b.Rest)
		r.abbreviation(name)
		r.showTask(by, name, r.taskArguments(b))
	}
	if book != nil {
		r.followTasks(b, by, book, found)
	}
}

// followMissing reports whether it has followed a task that the project lacks as something else.
// A package's runner then starts a file or a program, and a runner with commands of its own may have a new one.
func (r *run) followMissing(b role.Binding) bool {
	name := b.Value
	isPackageScript := b.Role == role.NpmTask || b.Role == role.WorkspaceTask
	switch {
	case isPackageScript && strings.ContainsAny(name, "/."):
		r.code(name, b.Rest)
	case isPackageScript && r.namesProgram(b):
		r.wraps = true
		r.wrapped(allWords(b), r.isDescribed(name) || r.hasPackage(name))
		return true
	case r.use.Restores != "": // the spec names the scripts of an install, which a project need not have
	case !r.use.Means(catalog.MeansBuiltin, name), catalog.IsUsualTask(name):
	case !isPackageScript || !r.hasPackage(name):
		note := word.Show(name) + " is neither a task of the project nor a command in the catalog"
		r.runsOther(note, !r.tellsOfRisk(allWords(b)))
	}
	return false
}

// namesProgram reports whether a task that the project lacks is meant as a catalogued program.
func (r *run) namesProgram(b role.Binding) bool {
	spec, _ := r.call.Catalog.Lookup(b.Value)
	if spec == nil || r.use.Means(catalog.MeansOnlyTask, b.Value) {
		return false
	}
	return len(b.Rest) > 0 || spec.RunsCode()
}

// followTasks reads the tasks that a name stands for, and all that they need.
func (r *run) followTasks(b role.Binding, by runner, book tasks.Book, found []tasks.Task) {
	variables := r.passedOn()
	sought := map[string]bool{b.Value: true}
	for i := 0; i < len(found) && r.line.Spend(1); i++ {
		task := found[i]
		var args []string
		if task.Name == b.Value {
			args = r.taskArguments(b)
		} else if task.Name != "" {
			r.showTask(by, task.Name, nil)
		}
		for _, script := range task.Scripts {
			text := withArguments(script, args)
			r.glimpseOnce(heldText{dir: task.Dir, text: text, inProject: !r.hasNewTasks, variables: variables})
		}
		for _, needed := range task.Needs {
			if !sought[needed] {
				sought[needed] = true
				found = append(found, book.Find(needed)...)
			}
		}
	}
	if err := book.Err(); err != nil {
		r.unseen(err.Error())
	}
}

// taskArguments returns the words that a runner adds to a script.
func (r *run) taskArguments(b role.Binding) []string {
	if r.isImplied(b) {
		return withoutDashes(r.use.Operands)
	}
	if b.Role.PassesArgs() {
		return r.values(role.Arg)
	}
	return withoutDashes(b.Rest)
}

// isImplied reports whether the spec names a package's script, as it does for "npm test" and "npm publish".
func (r *run) isImplied(b role.Binding) bool {
	return b.Role.TakesRest() && b.Flag != "" && b.FlagNames == nil
}

func withoutDashes(args []string) []string {
	return slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == "--" })
}

// showTask lets a deny or ask rule see a task, however the rule and the command spell it.
func (r *run) showTask(by runner, name string, args []string) {
	if by.spelled != "" && name != tasks.Default {
		r.showSpelling(by.spelled, append([]string{name}, args...)...)
	}
}

// withArguments adds the words after a task to its script, as the runner does. Unknown ones keep their place.
func withArguments(script string, args []string) string {
	if len(args) == 0 {
		return script
	}
	return strings.TrimSpace(script) + " " + tasks.Quote(shown(args))
}

// taskName records what the name of a task or script says that it does beyond the project.
func (r *run) taskName(name string) {
	switch catalog.TaskRisk(name) {
	case catalog.Publishes:
		note := "by its name, " + word.Show(name) + " deploys, publishes or installs"
		r.part.Add(effect.Effect{Kind: effect.Network, Note: note})
	case catalog.Resets:
		r.destroys("by its name, "+word.Show(name)+" resets or drops data", []string{r.spelling(name)})
	}
}

// spelling returns the word of the command that holds a name.
func (r *run) spelling(name string) string {
	const maxWords = 64
	for _, w := range r.command.Words[:min(len(r.command.Words), maxWords)] {
		if strings.Contains(w, name) {
			return word.Blur(w)
		}
	}
	return word.Blur(name)
}
