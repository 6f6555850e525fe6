package tasks

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/base/word"
)

// manifest is what matters of a package.json.
type manifest struct {
	Scripts    map[string]any `json:"scripts"`
	Workspaces any            `json:"workspaces"`
	Files      any            `json:"files"`
	Nx         any            `json:"nx"`

	dir string
}

// packages is the book of some package.json files.
type packages struct {
	reader
	manifests []manifest
}

// Package reads the scripts of the nearest package.json.
func Package(request *Request) Book { return nearestPackage(request) }

func nearestPackage(request *Request) *packages {
	p := &packages{reader: reader{Request: request}}
	for dir := range upward(p.Dir) {
		file := p.add(dir)
		if file.isSure() || p.err != nil {
			break
		}
	}
	return p
}

// Workspace reads the scripts of every package of a monorepo.
func Workspace(request *Request) Book { return workspacePackages(request) }

func workspacePackages(request *Request) *packages {
	p := &packages{reader: reader{Request: request}}
	var members []string
	for dir := range upward(p.Dir) {
		first := len(p.manifests)
		p.add(dir)
		for _, pattern := range p.memberPatterns(dir, p.manifests[first:]) {
			members = append(members, p.glob(dir, pattern)...)
		}
		if dir == p.Root {
			break
		}
	}
	if members == nil && p.Root != "" { // some other file lists them, so look as deep as they are kept
		members = slices.Concat(p.folders(p.Root, "*"), p.folders(p.Root, "*/*"), p.folders(p.Root, "*/*/*"))
	}
	slices.Sort(members)
	for _, dir := range slices.Compact(members) {
		p.add(dir)
	}
	return p
}

// folders is glob without the plain files, of which there may be more than a book can look at.
func (p *packages) folders(dir, pattern string) []string {
	names := p.glob(dir, pattern+"/package.json")
	for i, name := range names {
		names[i] = path.Dir(name)
	}
	return names
}

// memberPatterns returns the globs by which a directory's files name the packages of a monorepo.
func (p *packages) memberPatterns(dir string, manifests []manifest) (patterns []string) {
	for _, m := range manifests {
		patterns = append(patterns, texts(m.Workspaces)...)
		patterns = append(patterns, texts(field(m.Workspaces, "packages"))...)
	}
	for _, text := range p.read(dir + "/pnpm-workspace.yaml").Texts {
		patterns = append(patterns, yamlList(text, "packages")...)
	}
	return patterns
}

// yamlList returns the items of a list at the top of a YAML file, in either style.
func yamlList(text, key string) (items []string) {
	isSeparator := func(c rune) bool { return strings.ContainsRune(" \t[],\"'", c) }
	inside := false
	for line := range lines(text) {
		line, _, _ = strings.Cut(line, "#")
		if line != "" && !strings.ContainsAny(line[:1], " \t-") {
			line, inside = strings.CutPrefix(line, key+":")
		}
		if inside {
			items = append(items, strings.FieldsFunc(line, isSeparator)...)
		}
	}
	return slices.DeleteFunc(items, func(item string) bool { return item == "-" })
}

// add reads the manifest of a directory.
func (p *packages) add(dir string) File {
	name := dir + "/package.json"
	file := p.read(name)
	lenient := json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	for _, text := range file.Texts {
		m := manifest{dir: dir}
		if err := json.Unmarshal([]byte(text), &m, lenient); err != nil {
			p.doubtFile(name, errUnparsed)
		}
		p.manifests = append(p.manifests, m)
	}
	return file
}

// Find takes a name with wildcards too, as the programs that run several scripts do.
func (p *packages) Find(name string) (found []Task) {
	for _, m := range p.manifests {
		names := []string{name}
		if strings.Contains(name, "*") {
			differs := func(script string) bool { return !word.Match(name, script) }
			names = slices.DeleteFunc(slices.Sorted(maps.Keys(m.Scripts)), differs)
		}
		for _, name := range names {
			for _, step := range [...]string{"pre" + name, name, "post" + name} {
				if script, ok := m.Scripts[step].(string); ok {
					found = append(found, Task{Name: step, Dir: m.dir, Scripts: []string{script}})
				}
			}
		}
	}
	return found
}
