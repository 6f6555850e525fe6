package program

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// output returns what is known of the text that a catalogued program prints.
func (r *run) output() string {
	use := r.use
	if r.local || !use.KnowsWords() {
		return word.Any
	}
	switch use.Prints {
	case catalog.PrintsInput:
		if len(use.Operands) == 0 || r.onlyOperand() == stream {
			return r.input()
		}
		return word.Any
	case catalog.PrintsLines:
		return r.someLines()
	}
	return r.outputLine() + "\n"
}

// someLines returns the output of a filter, which is known if its input is a number or names of files.
func (r *run) someLines() string {
	line := strings.TrimSuffix(r.input(), "\n")
	names := r.line.Set(line)
	switch {
	case names != nil && !names.Deep && r.has(role.Pattern):
		fewer := *names
		fewer.Filters = append(slices.Clip(names.Filters), r.howItSearches().query.Filter())
		fewer.Narrowed = true
		return r.line.Mark(&fewer) + "\n"
	case names != nil || line == word.Token || line == cmdline.Numbered:
		return r.input()
	}
	return word.Any
}

// outputLine returns the one line that the program prints, or a mark that stands for each of its lines.
func (r *run) outputLine() string {
	switch r.use.Prints {
	case catalog.PrintsNumber:
		return r.line.FoundNumber()
	case catalog.PrintsNumbered:
		return r.numberedLines()
	case catalog.PrintsFirstField:
		return r.firstFields()
	case catalog.PrintsDir:
		return r.proc.Dir
	case catalog.PrintsToplevel:
		if found := r.checkoutHere(); found != nil {
			return found.Root
		}
	case catalog.PrintsBranch:
		return r.currentBranch()
	case catalog.PrintsTemp:
		return r.temporary()
	case catalog.PrintsNames:
		return r.names()
	case catalog.PrintsOperands:
		return r.fileOperands()
	case catalog.PrintsDate:
		return dateShape(r.use.Operands)
	case catalog.PrintsDirname:
		return r.pathPiece(dirname)
	case catalog.PrintsBasename:
		return r.pathPiece(path.Base)
	case catalog.PrintsRealpath:
		return r.realPath()
	case catalog.PrintsGoEnv:
		return r.goEnv(r.onlyOperand())
	case catalog.PrintsProgram:
		return InstalledPath(r.use.Operands)
	}
	return word.Any
}

// onlyOperand returns the operand if there is just one and it is known, or else word.Any.
func (r *run) onlyOperand() string {
	if operands := r.use.Operands; len(operands) == 1 && word.Known(operands[0]) {
		return operands[0]
	}
	return word.Any
}

// fileOperands returns a mark for the operands, if each is a known name and no directory.
func (r *run) fileOperands() string {
	operands := r.use.Operands
	mayBeDir := func(name string) bool { return !word.Known(name) || r.isDir(name) }
	if len(operands) == 0 || slices.ContainsFunc(operands, mayBeDir) {
		r.line.Unlisted = true
		return word.Any
	}
	return r.line.Mark(&search.Set{Dir: r.proc.Dir, Roots: operands, Narrowed: true})
}

// temporary returns the name that mktemp makes, with the template standing for the random part.
func (r *run) temporary() string {
	name := r.call.Site.Temp + "/tmp.XXXXXXXXXX"
	if len(r.use.Operands) > 0 && !r.use.Flagged(catalog.MeansTempPrefix) {
		name = r.use.Operands[0]
	}
	dirs := r.values(role.Dir) // the program has entered it
	if dirs != nil {
		name = path.Base(name)
		if len(dirs) > 1 || dirs[0] == "" || !r.isDir(".") {
			return word.Any
		}
	}
	if _, moved := r.proc.Variables["TMPDIR"]; moved || !word.Known(name) {
		return word.Any
	}
	if r.use.Flagged(catalog.MeansTempIsDir) {
		e := r.locate(effect.Write, name)
		if !e.Undetermined() && r.call.View.IsDir(path.Dir(e.Real)) {
			r.call.View.Record(e.Real, paths.Change{Dir: true})
		}
	}
	if dirs != nil {
		return dirs[0] + "/" + name
	}
	return name
}

// dateShape returns the output of date with a token for each field that can hold no slash or space.
func dateShape(operands []string) string {
	const modifiers, plainFields = "369-", "YymdHMSsNFTjVuwI"
	if len(operands) == 0 {
		return word.Token + " " + word.Token
	}
	format, isFormat := strings.CutPrefix(operands[0], "+")
	if len(operands) != 1 || !isFormat {
		return word.Any
	}
	pieces := strings.Split(format, "%")
	for i, piece := range pieces[1:] {
		piece = strings.TrimLeft(piece, modifiers)
		if piece == "" || !strings.Contains(plainFields, piece[:1]) {
			return word.Any
		}
		pieces[i+1] = word.Token + piece[1:]
	}
	return strings.Join(pieces, "")
}

// onlyPath returns the only operand if it is a known path other than the root.
func (r *run) onlyPath() (name string, ok bool) {
	name = r.onlyOperand()
	return name, word.Known(name) && strings.TrimRight(name, "/") != ""
}

func (r *run) pathPiece(cut func(name string) string) string {
	name, ok := r.onlyPath()
	if !ok || len(r.use.Flags) > 0 {
		return word.Any
	}
	return cut(name)
}

// dirname is path.Dir without the cleaning.
func dirname(name string) string {
	dir, _ := path.Split(strings.TrimRight(name, "/"))
	return cmp.Or(strings.TrimRight(dir, "/"), dir, ".")
}

func (r *run) realPath() string {
	name, ok := r.onlyPath()
	if !ok {
		return word.Any
	}
	e := r.locate(effect.List, name)
	if e.Undetermined() || !r.call.View.Exists(e.Real) { // it may print nothing
		return word.Any
	}
	return e.Real
}

// goEnv returns what "go env" prints for a name.
func (r *run) goEnv(name string) string {
	site := r.call.Site
	goPath := cmp.Or(site.Machine.Getenv("GOPATH"), site.Home+"/go")
	given := r.proc.Variables["GOPATH"]
	moved := given.Exported && given.Values[0] != goPath
	if moved || r.proc.Variables[name].Exported {
		return word.Any
	}
	switch name {
	case "GOPATH":
		return goPath
	case "GOMODCACHE":
		return cmp.Or(site.Machine.Getenv(name), goPath+"/pkg/mod")
	case "GOROOT":
		return cmp.Or(site.Machine.Getenv(name), "/usr/local/go") // wherever it is, it is installed software
	case "GOOS", "GOARCH", "GOVERSION":
		return word.Token
	}
	return word.Any
}

// InstalledPath stands for what "which" prints for some names: where a program is installed.
func InstalledPath(names []string) string {
	if len(names) != 1 || !isName(names[0]) {
		return word.Any
	}
	return "/usr/bin/" + names[0]
}
