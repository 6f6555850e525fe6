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
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/analysis/tasks"
	"github.com/toolgate/toolgate/internal/base/usertext"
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
		r.showSpelling(real, args...)
		r.body(real, path.Ext(real), args)
	}
}

// body reads a file that is run. A shell script shows what it does, and so does any code that this very call wrote.
func (r *run) body(real, extension string, args []string) {
	file, err := lineFiles{r.line}.Read(real)
	language := cmp.Or(r.command.language, languageOf(extension))
	isShell := language != Bash || extension == ".sh" || r.use.Means(catalog.MeansShell, r.name())
	if r.sourcesInBash() { // whatever its name and first line say
		language, isShell = Bash, true
		r.sourcing.note(file)
	}
	// A shell runs whatever it is asked to start that is neither a binary nor marked for another interpreter.
	mayBeShell := r.use == nil && !isInterpreted(extension)
	switch {
	case err == nil, errors.Is(err, fs.ErrNotExist):
	case isShell, mayBeShell && errors.Is(err, errRewritten) && !r.call.IsBuilt(real):
		r.unseen(word.Show(path.Base(real)) + ": " + err.Error())
	}
	for _, body := range file.Texts {
		if language == PowerShell { // whose own files are often UTF-16
			body = string(usertext.Decode([]byte(body)))
		}
		isPlainScript := mayBeShell && !strings.HasPrefix(body, "#!") && word.Known(body)
		switch {
		case isShell || tasks.StartsShell(body) || isPlainScript:
			held := r.heldScript(real, body, args, !file.Written)
			held.language = language
			r.glimpseOnce(held)
		case !file.Written:
		case extension == ".py":
			r.Inline(role.Binding{Role: role.Python, Value: body})
		case isJavaScript(extension):
			r.Inline(role.Binding{Role: role.JavaScript, Value: body})
		}
	}
}

// languageOf returns the language in which a script with some extension is written, if it is a shell's.
func languageOf(extension string) Language {
	switch strings.ToLower(extension) {
	case ".ps1", ".psm1":
		return PowerShell
	case ".cmd", ".bat":
		return Cmd
	}
	return Bash
}

// ScriptVariable holds the path of the script file whose text a shell is handed.
const ScriptVariable = "BASH_SOURCE"

// heldScript returns a shell script with its name, its arguments and the variables that it gets.
func (r *run) heldScript(real, text string, args []string, inProject bool) heldText {
	own := cmdline.Variable{Values: []string{real}}
	variables := r.passedOn()
	if r.sourcing == nil {
		variables["0"] = own
	}
	variables[ScriptVariable] = own
	body := heldText{dir: r.proc.Dir, text: text, inProject: inProject, variables: variables}
	isInstalled := strings.Contains(real, "/node_modules/") || r.use == nil && r.isCatalogued(path.Base(real))
	body.launches = inProject && isInstalled
	body.isSourced = r.sourcesInBash()
	if r.sourcing == nil || len(args) > 0 { // or else it has the arguments of the shell
		body.params = r.paramsOf(args)
	}
	return body
}

// paramsOf returns the parameters that a body gets for some arguments.
func (r *run) paramsOf(args []string) []string {
	switch {
	case !strings.ContainsAny(strings.Join(args, ""), word.Many+word.Files):
		return append([]string{}, blurred(args)...)
	case r.sourcesInBash(): // where nil would leave it the shell's
		return []string{word.Many}
	}
	return nil
}

func isJavaScript(extension string) bool {
	return slices.Contains([]string{".js", ".mjs", ".cjs", ".ts"}, extension)
}

func isInterpreted(extension string) bool {
	return isJavaScript(extension) || slices.Contains([]string{".py", ".rb", ".pl", ".php"}, extension)
}
