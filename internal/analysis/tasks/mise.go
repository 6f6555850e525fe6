package tasks

import (
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Where mise looks, in a directory and in each above it. The files of every environment count.
var (
	miseConfigs = []string{
		"mise*.toml", ".mise*.toml", "mise/config*.toml", ".mise/config*.toml", "mise/conf.d/*.toml",
		".mise/conf.d/*.toml", ".config/mise*.toml", ".config/mise/*.toml", ".config/mise/conf.d/*.toml",
	}
	miseFolders = []string{"mise-tasks", ".mise-tasks", ".mise/tasks", "mise/tasks", ".config/mise/tasks"}
	// miseFileVariables name further files of settings.
	miseFileVariables = []string{
		"MISE_CONFIG_FILE", "MISE_GLOBAL_CONFIG_FILE", "MISE_SYSTEM_CONFIG_FILE", "MISE_DEFAULT_CONFIG_FILENAME",
		"MISE_OVERRIDE_CONFIG_FILENAMES", "MISE_CONFIG_DIR",
	}
)

// miseTasks is the book of mise.
type miseTasks struct {
	reader
	entries []miseEntry
}

// miseEntry is a task in a table, or a file that is one.
type miseEntry struct {
	name, dir string
	table     any
	file      string
}

// Mise reads the tasks of a directory and of those above it.
func Mise(request *Request) Book {
	m := &miseTasks{reader: reader{Request: request}}
	if slices.ContainsFunc(miseFileVariables, func(name string) bool { return m.Getenv(name) != "" }) {
		m.doubt(errUnknownFiles)
	}
	for dir := range upward(m.Dir) {
		names := []string{dir + "/mise.toml"}
		for _, pattern := range miseConfigs {
			names = append(names, m.glob(dir, pattern)...)
		}
		slices.Sort(names)
		for _, name := range slices.Compact(names) {
			m.addConfig(dir, name)
		}
		for _, folder := range miseFolders {
			m.addFolder(dir, dir+"/"+folder)
		}
	}
	return m
}

func (m *miseTasks) decode(name string) []any { return m.decodeAll(name, m.read(name), decodeTOML) }

func (m *miseTasks) addConfig(dir, name string) {
	for _, config := range m.decode(name) {
		m.addTables(dir, field(config, "tasks"))
		for _, included := range texts(field(field(config, "task_config"), "includes")) {
			m.addIncluded(dir, included)
		}
	}
}

func (m *miseTasks) addIncluded(dir, pattern string) {
	if strings.Contains(pattern, "::") || strings.Contains(pattern, "{{") { // a repository, or a template
		m.doubt(errUnknownFiles)
		return
	}
	for _, name := range m.glob(dir, pattern) {
		if path.Ext(name) != ".toml" {
			m.addFolder(dir, name)
			continue
		}
		for _, tables := range m.decode(name) {
			m.addTables(dir, tables)
		}
	}
}

func (m *miseTasks) addTables(dir string, value any) {
	for name, table := range members(value) {
		m.entries = append(m.entries, miseEntry{name: name, dir: dir, table: table})
	}
}

func (m *miseTasks) addFolder(dir, folder string) {
	for _, file := range m.glob(folder, "**/*") {
		name := strings.TrimSuffix(strings.ReplaceAll(paths.Below(file, folder), "/", ":"), ":_default")
		m.entries = append(m.entries, miseEntry{name: name, dir: dir, file: file})
	}
}

func (m *miseTasks) Find(name string) (found []Task) {
	if strings.HasPrefix(name, "//") { // a task of another project in a monorepo
		m.doubt(errUnknownFiles)
	}
	pattern := strings.ReplaceAll(strings.TrimPrefix(name, ":"), "?", "*")
	fits := func(name string) bool { return word.Match(pattern, name) }
	for _, entry := range m.entries {
		names := append(texts(field(entry.table, "alias")), entry.name)
		if entry.file != "" {
			names = append(names, strings.TrimSuffix(entry.name, path.Ext(entry.file)))
		}
		if slices.ContainsFunc(names, fits) {
			found = append(found, m.task(entry))
		}
	}
	if found == nil {
		found = m.findFileAlias(fits)
	}
	return found
}

// findFileAlias returns the file tasks whose heading gives them a name that fits.
func (m *miseTasks) findFileAlias(fits func(string) bool) (found []Task) {
	hasAlias := func(text string) bool { return slices.ContainsFunc(texts(field(heading(text), "alias")), fits) }
	for _, entry := range m.entries {
		if entry.file == "" {
			continue
		}
		file, _ := m.Files.Read(entry.file) // what cannot be read may well be no task
		if slices.ContainsFunc(file.Texts, hasAlias) {
			found = append(found, m.task(entry))
		}
	}
	return found
}

func (m *miseTasks) task(entry miseEntry) Task {
	task := Task{Name: entry.name, Dir: entry.dir, Needs: miseNeeds(entry.table)}
	if field(entry.table, "extends") != nil {
		m.doubt(errUnknownFiles)
	}
	unknown := func(string) string { return word.Any }
	for _, dir := range texts(field(entry.table, "dir")) {
		task.Dir = paths.Join(entry.dir, fill(strings.Replace(dir, "{{config_root}}", ".", 1), unknown))
	}
	bodies := append(texts(entry.table), texts(field(entry.table, "run"))...)
	for _, name := range texts(field(entry.table, "file")) {
		bodies = append(bodies, m.require(paths.Join(entry.dir, name)).Texts...)
	}
	if entry.file != "" {
		bodies = m.read(entry.file).Texts
	}
	for _, body := range bodies {
		task.Needs = append(task.Needs, miseNeeds(heading(body))...)
		if isShell(strings.TrimSpace(body)) {
			task.Scripts = append(task.Scripts, fill(body, unknown))
		}
	}
	return task
}

// heading returns the settings in the comments of a file task.
func heading(text string) any {
	table := map[string]any{}
	for line := range strings.Lines(text) {
		for _, mark := range [...]string{"#MISE ", "# [MISE] ", "//MISE ", "# mise "} {
			if setting, ok := strings.CutPrefix(line, mark); ok {
				_ = toml.Unmarshal([]byte(setting), &table) // mise passes over it too
			}
		}
	}
	return table
}

// miseNeeds returns the tasks that a table names, each of which may have arguments.
func miseNeeds(table any) (needs []string) {
	var calls []string
	for _, key := range [...]string{"depends", "depends_post", "run"} {
		for _, item := range items(field(table, key)) {
			calls = append(calls, texts(field(item, "task"))...)
			calls = append(calls, texts(field(item, "tasks"))...)
			if words := texts(item); key != "run" && words != nil {
				calls = append(calls, words[0])
			}
		}
	}
	for _, call := range calls {
		for w := range strings.FieldsSeq(call) {
			if !strings.Contains(w, "=") {
				needs = append(needs, w)
				break
			}
		}
	}
	return needs
}
