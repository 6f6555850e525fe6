package repo

import (
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/pelletier/go-toml/v2"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// Task is what a task runner would run for one name.
type Task struct {
	Dir     string
	Scripts []string // shell text
	Needs   []string // other tasks that it runs first
}

// nearest returns the first of the named files in dir or above it.
func nearest(fsys paths.FS, dir string, names ...string) (foundIn, text string) {
	for ; len(dir) > 1; dir = path.Dir(dir) {
		for _, name := range names {
			if text := read(fsys, dir+"/"+name); text != "" {
				return dir, text
			}
		}
	}
	return "", ""
}

// PackageScript looks a script up in the nearest package.json, with its pre and post scripts.
func PackageScript(fsys paths.FS, dir, name string) []Task {
	dir, text := nearest(fsys, dir, "package.json")
	var manifest struct {
		Scripts map[string]any `json:"scripts"`
	}
	lenient := json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	_ = json.Unmarshal([]byte(text), &manifest, lenient) // the runner fails too
	task := Task{Dir: dir}
	for _, prefix := range []string{"pre", "", "post"} {
		if script, ok := manifest.Scripts[prefix+name].(string); ok {
			task.Scripts = append(task.Scripts, script)
		}
	}
	if task.Scripts == nil {
		return nil
	}
	return []Task{task}
}

// WorkspaceScripts looks a script up in every package of a monorepo, down to the depth at which they are kept.
func WorkspaceScripts(fsys paths.FS, root, name string) []Task {
	const packageDepth = 3
	var tasks []Task
	for depth, dirs := 0, []string{root}; depth <= packageDepth; depth++ {
		var below []string
		for _, dir := range dirs {
			entries, _ := fsys.ReadDir(dir)
			for _, entry := range entries {
				if entry.Name() == "package.json" {
					tasks = append(tasks, PackageScript(fsys, dir, name)...)
				} else if entry.IsDir() && entry.Name()[0] != '.' && entry.Name() != "node_modules" {
					below = append(below, dir+"/"+entry.Name())
				}
			}
		}
		dirs = below
	}
	return tasks
}

// DefaultTask stands for the task that runs when none is named.
const DefaultTask = ".DEFAULT"

// MakeTarget looks a target up in the directory's Makefile.
func MakeTarget(fsys paths.FS, dir, name string) []Task {
	foundIn, text := nearest(fsys, dir, "GNUmakefile", "makefile", "Makefile")
	if foundIn != dir {
		return nil
	}
	// Make's $(VAR) would read as a command substitution, and its $$ is the shell's $.
	return recipes(dir, text, name, strings.NewReplacer("$$", "$", "$(MAKE)", "make", "$(", "$(: "))
}

// JustRecipe looks a recipe up in the nearest justfile.
func JustRecipe(fsys paths.FS, dir, name string) []Task {
	dir, text := nearest(fsys, dir, "justfile", "Justfile", ".justfile")
	return recipes(dir, text, name, strings.NewReplacer("{{", "$(: ", "}}", ")"))
}

// recipes reads the layout that make and just share: "name: needs", then indented lines.
func recipes(dir, text, name string, toShell *strings.Replacer) []Task {
	var tasks []Task
	inside := false
	for line := range strings.Lines(strings.NewReplacer("\\\r\n", " ", "\\\n", " ").Replace(text)) {
		body := strings.TrimSpace(line)
		if body == "" || body[0] == '#' {
			continue
		}
		if line[0] == '\t' || line[0] == ' ' {
			if inside {
				last := &tasks[len(tasks)-1]
				last.Scripts = append(last.Scripts, toShell.Replace(strings.TrimLeft(body, "@-+")))
			}
			continue
		}
		body, _, _ = strings.Cut(body, "#")
		head, needs, isRule := strings.Cut(strings.TrimPrefix(body, "@"), ":")
		if !isRule || strings.HasPrefix(needs, "=") {
			continue
		}
		targets := strings.Fields(head)
		if name == DefaultTask && len(targets) > 0 && targets[0][0] != '.' {
			name = targets[0]
		}
		inside = slices.Contains(targets, name)
		if inside {
			needs, inline, _ := strings.Cut(needs, ";")
			scripts := []string{toShell.Replace(inline)}
			tasks = append(tasks, Task{Dir: dir, Needs: strings.Fields(needs), Scripts: scripts})
		}
	}
	return tasks
}

// MiseTask looks a task up in the nearest mise.toml, and among its file tasks.
func MiseTask(fsys paths.FS, dir, name string) []Task {
	file := strings.ReplaceAll(name, ":", "/")
	var files []string
	for _, folder := range []string{"mise-tasks", ".mise-tasks", ".mise/tasks", "mise/tasks", ".config/mise/tasks"} {
		files = append(files, folder+"/"+file)
	}
	if foundIn, text := nearest(fsys, dir, files...); text != "" {
		return []Task{{Dir: foundIn, Scripts: []string{text}}}
	}
	dir, text := nearest(fsys, dir, "mise.toml", ".mise.toml")
	var config struct{ Tasks map[string]any }
	_ = toml.Unmarshal([]byte(text), &config) // the runner fails too
	if table, ok := config.Tasks[name].(map[string]any); ok {
		needs := append(texts(table["depends"]), texts(table["depends_post"])...)
		return []Task{{Dir: dir, Scripts: texts(table["run"]), Needs: needs}}
	}
	return []Task{{Dir: dir, Scripts: texts(config.Tasks[name])}}
}

func texts(value any) (all []string) {
	switch value := value.(type) {
	case string:
		return []string{value}
	case []any:
		for _, item := range value {
			all = append(all, texts(item)...)
		}
	}
	return all
}
