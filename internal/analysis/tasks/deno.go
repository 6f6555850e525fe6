package tasks

import (
	"path"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// denoTasks is the book of deno, which runs the scripts of package.json too.
type denoTasks struct {
	*packages
	configs []config
}

// Deno reads the tasks of a directory and of those above it. If it is told to search, it reads a workspace's members.
func Deno(request *Request) Book {
	d := &denoTasks{packages: nearestPackage(request)}
	if d.Searched != nil {
		d.packages = workspacePackages(request)
	}
	for _, name := range d.Named {
		name = paths.Join(d.Dir, name)
		d.addConfig(name, d.require(name))
	}
	for dir := range upward(d.Dir) {
		d.addFolder(dir)
	}
	if d.Searched != nil {
		for _, root := range d.configs {
			d.addMembers(root)
		}
	}
	return d
}

func (d *denoTasks) addMembers(root config) {
	workspace := field(root.table, "workspace")
	for _, pattern := range append(texts(workspace), texts(field(workspace, "members"))...) {
		for _, dir := range d.glob(root.dir, pattern) {
			d.addFolder(dir)
			d.add(dir)
		}
	}
}

func (d *denoTasks) addFolder(dir string) {
	for _, name := range [...]string{dir + "/deno.json", dir + "/deno.jsonc"} {
		d.addConfig(name, d.read(name))
	}
}

func (d *denoTasks) addConfig(name string, file File) {
	for _, table := range d.decodeAll(name, file, decodeJSON) {
		d.configs = append(d.configs, config{path.Dir(name), table})
	}
}

func (d *denoTasks) Find(name string) []Task {
	found := d.packages.Find(name)
	for _, c := range d.configs {
		for own, value := range d.scan(field(c.table, "tasks")) {
			if word.Match(name, own) {
				scripts := texts([]any{value, field(value, "command")})
				found = append(found, Task{own, c.dir, scripts, texts(field(value, "dependencies"))})
			}
		}
	}
	return found
}
