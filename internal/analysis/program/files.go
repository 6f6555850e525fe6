package program

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// stream is the name by which programs mean their standard input or output.
const stream = "-"

// IsPathRole reports whether the words of a role name files.
func IsPathRole(played role.Role) bool { return slices.Contains(pathRoles, played) }

func (r *run) Read(b role.Binding) {
	if b.Value != stream {
		r.gitWildcards(effect.Read, b)
		r.access(effect.Read, b.Value)
	}
}

func (r *run) ReadTree(b role.Binding) {
	if b.Value != stream {
		r.gitTrees(effect.Read, b)
		r.part.Tree(effect.Read, r.packedTree(b.Value), nil)
	}
}

func (r *run) List(b role.Binding) {
	if r.hasTrait(catalog.SearchFollow) {
		r.part.Tree(effect.List, r.tree(b.Value), nil)
		return
	}
	r.access(effect.List, b.Value)
}

// Entry lists a name without following it.
func (r *run) Entry(b role.Binding) {
	if !word.Known(b.Value) {
		r.access(effect.List, b.Value)
		return
	}
	r.part.Add(r.locateEntry(effect.List, b.Value))
}

// Stray follows a flag's value that BSD's tools would take for one more file.
func (r *run) Stray(b role.Binding) {
	r.part.Mention(effect.Read, r.proc.Dir, b.Value)
	if r.has(role.ReadTree) && r.isDir(b.Value) {
		r.part.Tree(effect.Read, r.tree(b.Value), nil)
	}
}

// Data reads the files of @FILE, NAME=@FILE, NAME@FILE and NAME=<FILE.
func (r *run) Data(b role.Binding) {
	isJSON := strings.HasPrefix(b.Value, "{") || strings.HasPrefix(b.Value, "[")
	if isJSON {
		return
	}
	for field := range strings.SplitSeq(b.Value, ";") {
		end := strings.IndexAny(field, "@="+word.Unbounded)
		if end < 0 {
			continue
		}
		switch rest := strings.TrimPrefix(field[end:], "="); {
		case rest == "":
		case !word.Bounded(rest[:1]):
			r.access(effect.Read, word.Any)
		case rest[0] == '@' || rest[0] == '<':
			for name := range strings.SplitSeq(rest[1:], ",") {
				r.Read(role.Binding{Role: role.Read, Value: strings.Trim(name, `"`)})
			}
		}
	}
}

// Mount follows SOURCE:TARGET, whose source may be the name of a volume, or options such as source=PATH.
func (r *run) Mount(b role.Binding) {
	source, _, hasTarget := strings.Cut(b.Value, ":")
	switch {
	case strings.Contains(source, "="):
		r.place().Argument(r.part, source)
	case hasTarget && !isName(source):
		r.access(effect.Touch, source)
	}
}

func (r *run) Write(b role.Binding) {
	if b.Value == stream && b.Flag != "" {
		return
	}
	if strings.HasPrefix(b.Value, "|") && b.Flag != "" {
		r.anyCommand("it may pipe its output into a command")
	}
	real := r.access(effect.Write, b.Value)
	if real != "" && b.Flag != "" { // patch puts its rejects beside its output
		r.backUp(b.Value)
	}
	if real != "" && word.Known(r.input()) && r.use.Is(catalog.MeansSavesInput) {
		r.call.View.Fill(real, r.input(), true) // as for tee
	}
}

// truncate follows a file that the program empties before it reads anything.
func (r *run) truncate(name, real string) {
	r.place().Empty(r.part, name, real, r.proc.Streams.Sources, []*access.Part{r.part})
	r.place().Blank(r.part, name, real)
	if real != "" && r.proc.Streams.In != nil {
		r.line.Write(real)
	}
}

func (r *run) WriteTree(b role.Binding) { r.part.Extract(r.proc.Dir, b.Value) }

// Prefix follows the start of the names of files that are written.
func (r *run) Prefix(b role.Binding) {
	r.access(effect.Write, b.Value+word.Token)
	if strings.HasPrefix(path.Base(b.Value+"x"), ".") {
		r.access(effect.Write, b.Value+word.Any) // it could spell a guarded name
	}
}

// Mkdir lets later commands find the directory, and its parents if they are made too.
func (r *run) Mkdir(b role.Binding) {
	e := r.locate(effect.Write, b.Value)
	r.part.Add(e)
	view := &r.call.View
	if e.Undetermined() || view.Exists(e.Real) {
		return
	}
	makesParents := r.use.Windows || r.use.Flagged(catalog.MeansParents)
	if !makesParents && !view.IsDir(path.Dir(e.Real)) {
		return
	}
	for dir := e.Real; !view.Exists(dir); dir = path.Dir(dir) {
		view.Record(dir, paths.Change{Dir: true, Perhaps: r.proc.Unsure})
	}
}

// outputOperand follows a word such as dd's of=FILE, whose file is emptied before the others are read.
func (r *run) outputOperand(arg string) {
	_, name, assigns := strings.Cut(arg, "=")
	if !assigns || strings.HasPrefix(name, "/dev/") || !r.use.Means(catalog.MeansTruncates, arg) {
		return
	}
	real := r.access(effect.Write, name)
	if !r.line.Spend(len(r.args())) {
		return
	}
	for _, other := range r.args() {
		_, value, _ := strings.Cut(other, "=")
		isSame := other != arg && real != "" && r.locate(effect.Read, value).Real == real
		if isSame {
			r.access(effect.Read, value)
		}
	}
	r.truncate(name, real)
	r.writeAnew(name, r.outputFile(name), false)
}

var pathRoles = []role.Role{
	role.Dir, role.Read, role.List, role.Entry, role.Write, role.Artifact, role.Edit, role.Delete, role.Mkdir,
	role.ReadTree, role.WriteTree, role.EditTree, role.DeleteTree, role.Unpack, role.Prefix, role.Patch,
	role.Copy, role.CopyTree, role.Move, role.Link, role.Symlink, role.To, role.ToDir, role.ToExact,
	role.Search, role.Source, role.Rewrite, role.Repository, role.SQLFile,
}
