package program

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/analysis/tasks"
	"github.com/toolgate/toolgate/internal/base/word"
)

// scripts follows each file of a set that is run, as by "find -exec".
func (r *run) scripts(set *search.Set, args []string) {
	const maxScripts = 64
	const steps = 2000 // so that a line cannot walk a large tree again and again
	if !r.line.Spend(steps) {
		return
	}
	var files []string
	walker := search.Walker{View: &r.call.View}
	for _, name := range set.Roots {
		root := r.call.Locate(effect.List, set.Dir, name)
		if root.Undetermined() {
			continue // the access to it is undetermined too
		}
		err := walker.Walk(set, name, root.Path, root.Real, func(entry *search.Entry) {
			if !entry.Dir {
				files = append(files, entry.Real)
			}
		})
		if err != nil || len(files) > maxScripts {
			r.partlySeen(true)
			return
		}
	}
	for _, real := range files {
		r.showScript(real, args)
		r.body(real, path.Ext(real))
	}
}

// showScript lets a deny or ask rule see a file that is run by its whole path, however it is started.
func (r *run) showScript(name string, args []string) { r.showSpelling(append([]string{name}, args...)) }

// body reads a file that is run. A shell script shows what it does, and so does any code that this very call wrote.
func (r *run) body(real, extension string) {
	file, err := lineFiles{r.line}.Read(real)
	isShell := extension == ".sh" || r.use.Means(catalog.MeansShell, r.name())
	// A shell runs whatever it is asked to start that is neither a binary nor marked for another interpreter.
	mayBeShell := r.use == nil && !isInterpreted(extension)
	switch {
	case err == nil, errors.Is(err, fs.ErrNotExist):
	case isShell, mayBeShell && errors.Is(err, errRewritten) && !r.call.IsBuilt(real):
		r.unseen(word.Show(path.Base(real)) + ": " + err.Error())
	}
	for _, body := range file.Texts {
		isPlainScript := mayBeShell && !strings.HasPrefix(body, "#!") && word.Known(body)
		switch {
		case isShell || tasks.StartsShell(body) || isPlainScript:
			r.glimpseOnce(r.proc.Dir, body, !file.Written)
		case !file.Written:
		case extension == ".py":
			r.Inline(role.Binding{Role: role.Python, Value: body})
		case isJavaScript(extension):
			r.Inline(role.Binding{Role: role.JavaScript, Value: body})
		}
	}
}

func isJavaScript(extension string) bool {
	return slices.Contains([]string{".js", ".mjs", ".cjs", ".ts"}, extension)
}

func isInterpreted(extension string) bool {
	return isJavaScript(extension) || slices.Contains([]string{".py", ".rb", ".pl", ".php"}, extension)
}
