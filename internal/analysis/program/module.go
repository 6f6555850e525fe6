package program

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Module follows a Python module: the project's own as project code, and any other as the program that it is.
func (r *run) Module(b role.Binding) {
	name := strings.TrimSuffix(b.Value, ".__main__")
	program := cmp.Or(catalog.ModuleProgram(name), name)
	isDescribed := r.isDescribed(program)
	file := r.moduleFile(name)
	isOwn := file != "" || r.isProjectModule(name)

	// Python looks in the current directory first, also for what the module imports.
	if !r.isCode && (isOwn || !r.isSealed(name)) {
		r.runsCode("")
	}
	if file != "" {
		r.showSpelling(file, b.Rest...)
	} else if !isDescribed && word.Known(name) { // its file may lie anywhere on the module path
		r.showSpelling("./"+strings.ReplaceAll(name, ".", "/")+".py", b.Rest...)
	}
	if !isDescribed && isOwn {
		r.taskName(name)
		r.arguments(b.Rest)
		r.showSpelling(b.Value, b.Rest...)
		return
	}
	r.handOver()
	inner := r.command.Wrapping(allWords(b))
	inner.program = program
	inner.inProject = isDescribed
	Run(r.proc, inner)
}

// moduleFile returns the real path of a module's file in the project, or "".
func (r *run) moduleFile(name string) string {
	if !word.Known(name) {
		return ""
	}
	stem := strings.ReplaceAll(name, ".", "/")
	for _, dir := range r.moduleDirs() {
		for _, ending := range [...]string{".py", "/__main__.py"} {
			e := r.locate(effect.Read, paths.Join(dir, stem+ending))
			if !e.Undetermined() && r.call.View.Exists(e.Real) {
				return e.Real
			}
		}
	}
	return ""
}

// moduleDirs returns where a project keeps its modules.
func (r *run) moduleDirs() []string {
	dirs := []string{".", "src"}
	for _, value := range r.proc.Variables["PYTHONPATH"].Values {
		dirs = append(dirs, strings.Split(value, ":")...)
	}
	return dirs
}

// isProjectModule reports whether a module counts as project code though its file is not in sight.
func (r *run) isProjectModule(name string) bool {
	if catalog.Module(name) == catalog.ProjectModule {
		return true
	}
	top, _, _ := strings.Cut(name, ".")
	return word.Known(top) && slices.ContainsFunc(r.moduleDirs(), func(dir string) bool {
		return r.call.View.Exists(r.locate(effect.Read, paths.Join(dir, top+"/__init__.py")).Real)
	})
}

// isSealed reports whether a module imports the standard library alone, and no file here stands in for a part of that.
func (r *run) isSealed(name string) bool {
	if catalog.Module(name) != catalog.SealedModule {
		return false
	}
	dir := r.locate(effect.List, ".")
	if dir.Undetermined() || !dir.InWriteRoot() || r.call.MayOverwrite(dir.Real+"/json.py") {
		return false
	}
	files := lineFiles{r.line}
	return !slices.ContainsFunc(files.List(dir.Real), func(entry paths.Entry) bool {
		stem, _, _ := strings.Cut(entry.Name, ".")
		switch {
		case !catalog.IsStandardModule(stem):
			return false
		case stem != entry.Name:
			return slices.Contains([]string{".py", ".pyc", ".so"}, path.Ext(entry.Name))
		}
		folder := paths.Join(dir.Real, stem)
		_, err := files.Read(folder + "/__init__.py")
		isStart := func(inner paths.Entry) bool { return strings.HasPrefix(inner.Name, "__init__.") }
		return !errors.Is(err, fs.ErrNotExist) || slices.ContainsFunc(files.List(folder), isStart)
	})
}
