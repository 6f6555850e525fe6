package shell

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/word"
)

// code follows a file that is run. In a write root it is project code, unless its name or its body says otherwise.
func (r *run) code(name string) {
	r.local = r.local || r.use == nil
	if r.files(name) != nil {
		r.access(r.part, effect.Read, name)
		r.does(catalog.Action{Name: "code"})
		return
	}
	e := r.Locate(effect.Read, r.dir, name)
	written := r.Site.Locate(e.Path).Zone
	switch {
	case name == "-" || name == "/dev/stdin" || strings.HasPrefix(name, "/dev/fd/") || e.Undetermined():
		r.anyCommand(r.part.Text, "it runs code that cannot be determined")
		return
	case e.InWriteRoot(), e.Zone == effect.Readable && (written == effect.Writable || written == effect.Scratch): // as .venv/bin/python is
		if !r.isCode {
			r.does(catalog.Action{Name: "code"})
		}
	default:
		r.part.In(r.dir, effect.Effect{Kind: effect.Run, Note: r.Site.Short(e.Path) + " is not the project's code"})
	}
	r.part.Glance(effect.Read, r.dir, name)
	r.taskName(strings.TrimSuffix(path.Base(name), path.Ext(name)))
	if e.Real == "" || !r.firstLook(e.Real) {
		return
	}
	// A shell script shows what it does, and so does any code that this very call has written.
	made, _ := r.View.Changed(e.Real)
	body := cmp.Or(made.Text, r.contents(e.Real))
	switch shebang, extension := firstLine(body), path.Ext(name); {
	case !word.Known(body):
	case strings.HasPrefix(shebang, "#!") && strings.HasSuffix(strings.Fields(strings.Replace(shebang, "env ", "", 1))[0], "sh") || extension == ".sh" || r.isShell():
		r.glimpse(r.dir, body, made.Text == "")
	case made.Text != "" && extension == ".py":
		r.inline("python", body)
	case made.Text != "" && word.MatchAny([]string{".js", ".mjs", ".cjs", ".ts"}, extension):
		r.inline("javascript", body)
	}
}

// script follows a file that an interpreter runs, with the words after it.
func (r *run) script(name string) {
	r.code(name)
	at := slices.Index(r.call.words, name)
	if at < 1 || at+1 == len(r.call.words) || !word.Known(name) {
		return
	}
	// As in "php artisan …" or "python manage.py …".
	if spec, _ := r.Catalog.Lookup(path.Base(name)); spec != nil && spec.RunsCode() {
		r.wrapped(append([]string{path.Base(name)}, r.call.words[at+1:]...), true)
	} else if verb := r.call.words[at+1]; isName(verb) {
		r.taskName(verb)
	}
}

func (r *run) isShell() bool {
	return slices.Contains([]string{"bash", "sh", "zsh", "dash", "ksh", "source", "."}, path.Base(r.call.words[0]))
}

func (r *run) firstLook(key string) bool {
	const maxBodies = 64
	if slices.Contains(r.tasks, key) || len(r.tasks) == maxBodies {
		return false
	}
	r.tasks = append(r.tasks, key)
	return true
}

// include follows source. The file may change the shell, but no more than project code could anyway.
func (c *cursor) include(call invocation) {
	r := &run{cursor: c.subshell(), call: call, part: c.simplePart(call)}
	if len(call.words) < 2 {
		r.part.Add(effect.Effect{Kind: effect.None})
		return
	}
	r.part.Command.Stem = 2
	r.code(call.words[1])
	r.arguments(call.words[2:])
	r.print(word.Any)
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
	if at := slices.IndexFunc(r.call.words[:min(len(r.call.words), maxNesting)], func(w string) bool { return strings.Contains(w, name) }); at >= 0 {
		return word.Blur(r.call.words[at])
	}
	return word.Blur(name)
}

// task follows a task by its name and, where the runner's file can be read, by its body.
func (r *run) task(b catalog.Binding) {
	name := b.Value
	if variable, value, assigns := strings.Cut(name, "="); assigns && syntax.ValidName(variable) {
		r.assign(variable, value)
		r.give(variable)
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
		} else if spec, _ := r.Catalog.Lookup(name); spec != nil && (len(b.Rest) > 0 || spec.RunsCode()) && name != "build" {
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
	dir := r.Locate(effect.List, r.dir, ".")
	if role == "task" || dir.Undetermined() || !word.Known(name) {
		return nil
	}
	if !r.firstLook(string(role) + dir.Real + " " + name) {
		return []repo.Task{}
	}
	switch role {
	case "make-task":
		return repo.MakeTarget(r.Site.Machine, dir.Real, name)
	case "just-task":
		return repo.JustRecipe(r.Site.Machine, dir.Real, name)
	case "mise-task":
		return repo.MiseTask(r.Site.Machine, dir.Real, name)
	case "workspace-task":
		if root := r.Site.Worktree(dir.Real); root != "" {
			return repo.WorkspaceScripts(r.Site.Machine, root, name)
		}
	}
	return repo.PackageScript(r.Site.Machine, dir.Real, name)
}
