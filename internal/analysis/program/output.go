package program

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// output returns what is known of the text that a catalogued program prints.
func (r *run) output() string {
	operands := r.use.Operands
	if r.local || r.use.UnknownFlag != "" || r.use.Doubt != "" || r.use.Unlisted != "" {
		return word.Any
	}
	switch r.use.Prints {
	case "input":
		if len(operands) == 0 || len(operands) == 1 && operands[0] == "-" {
			return r.input()
		}
	case "lines":
		line := strings.TrimSuffix(r.input(), "\n")
		if names := r.line.Set(line); names != nil && r.values("pattern") != nil && !names.Deep {
			_, query, _ := r.searched(nil)
			fewer := *names
			fewer.Filters, fewer.Narrowed = append(slices.Clip(names.Filters), query.Filter()), true
			return r.line.Mark(&fewer) + "\n"
		} else if names != nil || line == word.Token {
			return r.input()
		}
	default:
		return r.oneLine(operands) + "\n"
	}
	return word.Any
}

func (r *run) oneLine(operands []string) string {
	only := word.Any
	if len(operands) == 1 && word.Known(operands[0]) {
		only = operands[0]
	}
	switch r.use.Prints {
	case "number":
		return word.Token
	case "cwd":
		return r.proc.Dir
	case "toplevel":
		if found := r.call.Repo(r.locate(effect.List, ".").Real); found != nil {
			return found.Root
		}
	case "temp":
		return r.temporary(operands)
	case "names":
		return r.names()
	case "operands":
		isFile := func(name string) bool {
			return word.Known(name) && !r.call.View.IsDir(r.locate(effect.List, name).Real)
		}
		if len(operands) > 0 && !slices.ContainsFunc(operands, func(name string) bool { return !isFile(name) }) {
			return r.line.Mark(&search.Set{Dir: r.proc.Dir, Roots: operands, Narrowed: true})
		}
	case "date":
		return dateShape(operands)
	case "dirname", "basename", "realpath":
		return r.pathPiece(only)
	case "go-env":
		return r.goEnv(only)
	case "program":
		return InstalledPath(operands)
	}
	return word.Any
}

// temporary returns the name that mktemp makes, with the template standing for the random part.
func (r *run) temporary(operands []string) string {
	name := r.call.Site.Temp + "/tmp.XXXXXXXXXX"
	if len(operands) > 0 && !slices.Contains(r.use.Flags, "-t") {
		name = operands[0]
	}
	if _, moved := r.proc.Variables["TMPDIR"]; moved || !word.Known(name) {
		return word.Any
	}
	if e := r.locate(effect.Write, name); !e.Undetermined() && slices.Contains(r.use.Flags, "-d") && r.call.View.IsDir(path.Dir(e.Real)) {
		r.call.View.Record(e.Real, paths.Change{Dir: true})
	}
	return name
}

func (r *run) names() string {
	roots := slices.Concat(r.values("search"), r.values("list"), r.values("entry"), r.values("pathspec"), r.values("history"))
	if len(roots) > 0 && r.files(roots[0]) != nil && len(slices.Compact(roots)) == 1 {
		return r.line.Mark(r.tree(roots[0]))
	}
	set, query, _ := r.searched(roots)
	set.Links = set.Tracked || r.values("search") == nil
	if pathspecs := slices.Concat(r.values("pathspec"), r.values("history")); len(pathspecs) > 0 || set.Tracked {
		set = r.pathspecs(set, roots)
	} else if len(roots) == 0 || !word.Known(strings.Join(roots, "")) {
		return word.Any
	}
	if query != nil && !query.Unchecked && !slices.Contains(r.use.Flags, "--files-without-match") && r.values("search") != nil {
		set.Selecting = query
	}
	set.Narrowed = set.Narrowed || len(set.Filters) > 0 || set.Selecting != nil
	return r.line.Mark(set)
}

// dateShape returns the output of date with a token for each field that can hold no slash or space.
func dateShape(operands []string) string {
	if len(operands) == 0 {
		return word.Token + " " + word.Token
	}
	if len(operands) != 1 || !strings.HasPrefix(operands[0], "+") {
		return word.Any
	}
	pieces := strings.Split(operands[0][1:], "%")
	for i, piece := range pieces[1:] {
		piece = strings.TrimLeft(piece, "369-")
		if piece == "" || !strings.Contains("YymdHMSsNFTjVuwI", piece[:1]) {
			return word.Any
		}
		pieces[i+1] = word.Token + piece[1:]
	}
	return strings.Join(pieces, "")
}

func (r *run) pathPiece(name string) string {
	switch trimmed := strings.TrimRight(name, "/"); {
	case !word.Known(name) || trimmed == "" || len(r.use.Flags) > 0 && r.use.Prints != "realpath":
	case r.use.Prints == "basename":
		return path.Base(name)
	case r.use.Prints == "dirname":
		dir, _ := path.Split(trimmed)
		return cmp.Or(strings.TrimRight(dir, "/"), dir, ".")
	default:
		if e := r.locate(effect.List, name); !e.Undetermined() && r.call.View.Exists(e.Real) { // else it may print nothing
			return e.Real
		}
	}
	return word.Any
}

func (r *run) goEnv(name string) string {
	goPath := cmp.Or(r.call.Site.Machine.Getenv("GOPATH"), r.call.Site.Home+"/go")
	if r.proc.Variables[name].Exported || r.proc.Variables["GOPATH"].Exported && r.proc.Variables["GOPATH"].Values[0] != goPath {
		return word.Any
	}
	switch name {
	case "GOPATH":
		return goPath
	case "GOMODCACHE":
		return cmp.Or(r.call.Site.Machine.Getenv(name), goPath+"/pkg/mod")
	case "GOROOT":
		return cmp.Or(r.call.Site.Machine.Getenv(name), "/usr/local/go") // wherever it is, it is installed software
	case "GOOS", "GOARCH", "GOVERSION":
		return word.Token
	}
	return word.Any
}

// InstalledPath stands for where a program is installed.
func InstalledPath(names []string) string {
	if len(names) != 1 || !isName(names[0]) {
		return word.Any
	}
	return "/usr/bin/" + names[0]
}
