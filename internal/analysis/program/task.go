package program

import (
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// taskFinder reads the tasks of a name from a runner's file, starting in a real directory.
type taskFinder func(fsys paths.FS, dir, name string) []repo.Task

func (r *run) Task(b role.Binding)     { r.task(b, nil) }
func (r *run) MakeTask(b role.Binding) { r.task(b, repo.MakeTarget) }
func (r *run) JustTask(b role.Binding) { r.task(b, repo.JustRecipe) }
func (r *run) MiseTask(b role.Binding) { r.task(b, repo.MiseTask) }
func (r *run) NpmTask(b role.Binding)  { r.task(b, repo.PackageScript) }

func (r *run) WorkspaceTask(b role.Binding) {
	r.task(b, func(fsys paths.FS, dir, name string) []repo.Task {
		if root := r.call.Site.Worktree(dir); root != "" {
			return repo.WorkspaceScripts(fsys, root, name)
		}
		return repo.PackageScript(fsys, dir, name)
	})
}

// task follows a task by its name and, where the runner's file can be read, by its body.
func (r *run) task(b role.Binding, find taskFinder) {
	name := b.Value
	if variable, value, assigns := strings.Cut(name, "="); assigns && isVariableName(variable) {
		r.give(variable, value)
		return
	}
	if !word.Bounded(name) {
		r.part.Unknown("the task cannot be determined")
		return
	}
	tasks := r.lookUpTask(b.Role, find, name)

	// With no script of that name, a package's runner starts a file or a program.
	isPackageScript := b.Role == role.NpmTask || b.Role == role.WorkspaceTask
	switch missing := tasks == nil && isPackageScript && b.Flag == ""; {
	case missing && strings.ContainsAny(name, "/."):
		r.code(name)
	case missing && r.namesProgram(b):
		r.wraps = true
		r.wrapped(allWords(b), true)
		return
	}
	r.taskName(name)
	r.arguments(b.Rest)
	for i := 0; i < len(tasks); i++ {
		for _, script := range tasks[i].Scripts {
			r.glimpse(tasks[i].Dir, withArguments(script, b.Rest), true)
		}
		for _, needed := range tasks[i].Needs {
			tasks = append(tasks, r.lookUpTask(b.Role, find, needed)...)
		}
	}
}

// namesProgram reports whether a task that the project lacks is meant as a catalogued program.
func (r *run) namesProgram(b role.Binding) bool {
	spec, _ := r.call.Catalog.Lookup(b.Value)
	if spec == nil || r.use.Means(catalog.MeansOnlyTask, b.Value) {
		return false
	}
	return len(b.Rest) > 0 || spec.RunsCode()
}

// lookUpTask returns nil if it finds no such task, and an empty list if it has looked before.
func (r *run) lookUpTask(runner role.Role, find taskFinder, name string) []repo.Task {
	if find == nil || !word.Known(name) {
		return nil
	}
	dir := r.locate(effect.List, ".")
	if dir.Undetermined() {
		return nil
	}
	isNew := r.line.FirstLook(runner.String() + dir.Real + " " + name)
	if !isNew {
		return []repo.Task{}
	}
	return find(r.call.Site.Machine, dir.Real, name)
}

// withArguments adds the words after a task to its script, as the runner does, if they are known.
func withArguments(script string, args []string) string {
	if len(args) == 0 || !word.Known(strings.Join(args, "")) {
		return script
	}
	var quoted []string
	for _, arg := range args {
		if arg != "--" {
			quoted = append(quoted, "'"+strings.ReplaceAll(arg, "'", `'\''`)+"'")
		}
	}
	return script + " " + strings.Join(quoted, " ")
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
