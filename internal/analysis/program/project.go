package program

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/word"
)

// code follows a file that is run. In a write root it is project code, unless its name or its body says otherwise.
func (r *run) code(name string) {
	r.local = r.local || r.use == nil
	if r.files(name) != nil {
		r.access(effect.Read, name)
		r.runsCode("")
		return
	}
	e := r.locate(effect.Read, name)
	written := r.call.Site.Locate(e.Path).Zone
	switch {
	case name == "-" || name == "/dev/stdin" || strings.HasPrefix(name, "/dev/fd/") || e.Undetermined():
		r.line.AnyCommand(r.part.Text, "it runs code that cannot be determined")
		return
	case e.InWriteRoot(), e.Zone == effect.Readable && (written == effect.Writable || written == effect.Scratch): // as .venv/bin/python is
		if !r.isCode {
			r.runsCode("")
		}
	default:
		r.part.In(r.proc.Dir, effect.Effect{Kind: effect.Run, Note: r.call.Site.Short(e.Path) + " is not the project's code"})
	}
	r.part.Glance(effect.Read, r.proc.Dir, name)
	r.taskName(strings.TrimSuffix(path.Base(name), path.Ext(name)))
	if e.Real == "" || !r.line.FirstLook(e.Real) {
		return
	}
	// A shell script shows what it does, and so does any code that this very call has written.
	made, _ := r.call.View.Changed(e.Real)
	body := cmp.Or(made.Text, r.contents(e.Real))
	switch shebang, extension := firstLine(body), path.Ext(name); {
	case !word.Known(body):
	case strings.HasPrefix(shebang, "#!") && strings.HasSuffix(strings.Fields(strings.Replace(shebang, "env ", "", 1))[0], "sh") || extension == ".sh" || r.isShell():
		r.glimpse(r.proc.Dir, body, made.Text == "")
	case made.Text != "" && extension == ".py":
		r.inline("python", body)
	case made.Text != "" && word.MatchAny([]string{".js", ".mjs", ".cjs", ".ts"}, extension):
		r.inline("javascript", body)
	}
}

// script follows a file that an interpreter runs, with the words after it.
func (r *run) script(name string) {
	r.code(name)
	at := slices.Index(r.command.Words, name)
	if at < 1 || at+1 == len(r.command.Words) || !word.Known(name) {
		return
	}
	// As in "php artisan …" or "python manage.py …".
	if spec, _ := r.call.Catalog.Lookup(path.Base(name)); spec != nil && spec.RunsCode() {
		r.wrapped(append([]string{path.Base(name)}, r.command.Words[at+1:]...), true)
	} else if verb := r.command.Words[at+1]; isName(verb) {
		r.taskName(verb)
	}
}

func (r *run) isShell() bool {
	return slices.Contains([]string{"bash", "sh", "zsh", "dash", "ksh", "source", "."}, path.Base(r.command.Words[0]))
}

func (r *run) taskName(name string) {
	switch catalog.TaskRisk(name) {
	case catalog.Publishes:
		r.part.Add(effect.Effect{Kind: effect.Network, Note: "by its name, " + word.Show(name) + " deploys, publishes or installs"})
	case catalog.Resets:
		r.part.Add(effect.Effect{Kind: effect.Destroy, Warning: "by its name, " + word.Show(name) + " resets or drops data", Cause: []string{r.spelling(name)}})
	}
}

// spelling returns the word of the command that holds a name.
func (r *run) spelling(name string) string {
	if at := slices.IndexFunc(r.command.Words[:min(len(r.command.Words), cmdline.MaxNesting)], func(w string) bool { return strings.Contains(w, name) }); at >= 0 {
		return word.Blur(r.command.Words[at])
	}
	return word.Blur(name)
}

// task follows a task by its name and, where the runner's file can be read, by its body.
func (r *run) task(b catalog.Binding) {
	name := b.Value
	if variable, value, assigns := strings.Cut(name, "="); assigns && isVariableName(variable) {
		r.give(variable, value)
		return
	}
	if !word.Bounded(name) {
		r.part.Unknown("the task cannot be determined")
		return
	}
	tasks := r.lookUpTask(b.Role, name)
	if tasks == nil && (b.Role == "npm-task" || b.Role == "workspace-task") && b.Flag == "" {
		if strings.ContainsAny(name, "/.") {
			r.code(name)
		} else if spec, _ := r.call.Catalog.Lookup(name); spec != nil && (len(b.Rest) > 0 || spec.RunsCode()) && name != "build" {
			// With no script of that name, the runner starts the program.
			r.wraps = true
			r.wrapped(append([]string{name}, b.Rest...), true)
			return
		}
	}
	r.taskName(name)
	r.arguments(b.Rest)
	for i := 0; i < len(tasks); i++ {
		for _, script := range tasks[i].Scripts {
			if len(b.Rest) > 0 && word.Known(strings.Join(b.Rest, "")) {
				script += " " + quotedWords(slices.DeleteFunc(slices.Clone(b.Rest), func(w string) bool { return w == "--" }))
			}
			r.glimpse(tasks[i].Dir, script, true)
		}
		for _, needed := range tasks[i].Needs {
			tasks = append(tasks, r.lookUpTask(b.Role, needed)...)
		}
	}
}

func quotedWords(words []string) string {
	for i, w := range words {
		words[i] = "'" + strings.ReplaceAll(w, "'", `'\''`) + "'"
	}
	return strings.Join(words, " ")
}

func (r *run) lookUpTask(role catalog.Role, name string) []repo.Task {
	dir := r.locate(effect.List, ".")
	if role == "task" || dir.Undetermined() || !word.Known(name) {
		return nil
	}
	if !r.line.FirstLook(string(role) + dir.Real + " " + name) {
		return []repo.Task{}
	}
	switch role {
	case "make-task":
		return repo.MakeTarget(r.call.Site.Machine, dir.Real, name)
	case "just-task":
		return repo.JustRecipe(r.call.Site.Machine, dir.Real, name)
	case "mise-task":
		return repo.MiseTask(r.call.Site.Machine, dir.Real, name)
	case "workspace-task":
		if root := r.call.Site.Worktree(dir.Real); root != "" {
			return repo.WorkspaceScripts(r.call.Site.Machine, root, name)
		}
	}
	return repo.PackageScript(r.call.Site.Machine, dir.Real, name)
}
