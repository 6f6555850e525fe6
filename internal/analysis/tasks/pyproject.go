package tasks

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// pythonStepKeys are those under which a task holds further commands or tasks.
var pythonStepKeys = []string{"shell", "composite", "sequence", "parallel", "ref", "deps", "control", "switch"}

// pythonTasks is the book of one of the runners that keep their tasks in pyproject.toml.
type pythonTasks struct {
	reader
	tables []config // each from names to tasks
}

// Pyproject reads the tasks of the runner that is started: pdm, hatch, poe or taskipy.
func Pyproject(request *Request) Book {
	p := &pythonTasks{reader: reader{Request: request}}
	tool := p.Program
	if tool == "task" {
		tool = "taskipy"
	}
	for _, file := range p.nearest("pyproject.toml", decodeTOML) {
		p.add(file.dir, field(field(file.table, "tool"), tool))
	}
	var own []config // the runner's files, whose top is what its table in pyproject.toml would be
	switch tool {
	case "hatch":
		own = p.nearest("hatch.toml", decodeTOML)
	case "poe":
		own = slices.Concat(p.nearest("poe_tasks.toml", decodeTOML), p.nearest("poe_tasks.yaml", decodeYAML),
			p.nearest("poe_tasks.json", decodeJSON))
	}
	for _, file := range own {
		p.add(file.dir, file.table)
		p.add(file.dir, field(field(file.table, "tool"), tool))
	}
	return p
}

func (p *pythonTasks) add(dir string, settings any) {
	if field(settings, "include") != nil || field(settings, "include_script") != nil {
		p.doubt(errUnknownFiles)
	}
	holders := []any{settings}
	for _, key := range [...]string{"envs", "groups"} {
		for _, holder := range members(field(settings, key)) {
			holders = append(holders, holder)
		}
	}
	for _, holder := range holders {
		for _, key := range [...]string{"tasks", "scripts", "extra-scripts"} {
			p.tables = append(p.tables, config{dir, field(holder, key)})
		}
	}
}

// Find takes hatch's ENV:NAME for the script of that name in any environment.
func (p *pythonTasks) Find(name string) (found []Task) {
	if p.Program == "hatch" {
		name = name[strings.IndexByte(name, ':')+1:]
	}
	for _, file := range p.tables {
		if field(file.table, name) == nil {
			continue
		}
		hooked := []string{name, "pre_" + name, "post_" + name, "pre_script", "post_script", "pre_run", "post_run"}
		for _, step := range hooked {
			if value := field(file.table, step); value != nil {
				task := Task{Name: step, Dir: file.dir}
				addPythonSteps(&task, value)
				found = append(found, task)
			}
		}
	}
	return found
}

// addPythonSteps adds what a task's value runs. Most places take a command or another task, so a text counts as both.
func addPythonSteps(task *Task, value any) {
	switch value := value.(type) {
	case string:
		command := strings.ReplaceAll(strings.TrimPrefix(strings.TrimSpace(value), "- "), "{args}", "")
		first, _, _ := strings.Cut(command, " ")
		task.Scripts = append(task.Scripts, command)
		task.Needs = append(task.Needs, first)
	case []any:
		for _, step := range value {
			addPythonSteps(task, step)
		}
	case map[string]any:
		for _, dir := range texts([]any{value["cwd"], value["working_dir"]}) {
			task.Dir = paths.Join(task.Dir, dir)
		}
		if words := texts(value["cmd"]); len(words) > 1 {
			task.Scripts = append(task.Scripts, Quote(words))
		} else {
			addPythonSteps(task, value["cmd"])
		}
		for _, key := range pythonStepKeys {
			addPythonSteps(task, value[key])
		}
		for _, used := range members(value["uses"]) {
			addPythonSteps(task, used)
		}
	}
}
