package program

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/lang"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// tree returns all that lies at or below what a word names.
func (r *run) tree(name string) *search.Set {
	set := access.Whole(r.proc.Dir, name)
	if named := r.files(name); named != nil {
		*set = *named
		set.Deep = true
	}
	set.Follow = set.Follow || slices.Contains(r.use.Traits, "follow")
	return set
}

func (r *run) file(b catalog.Binding) {
	name := b.Value
	if name == "-" && (b.Role == "read" || b.Role == "write" && b.Flag != "" || b.Role == "read-tree") {
		return
	}
	// git expands wildcards itself.
	if (b.Role == "read" || b.Role == "delete") && b.Flag == "" && strings.ContainsAny(name, "*?[") && r.values("repository") != nil {
		r.part.Tree(effect.Kind(b.Role), r.pathspecs(&search.Set{Dir: r.proc.Dir, Tracked: !slices.Contains(r.use.Flags, "--force")}, []string{name}), nil)
	}
	switch b.Role {
	case "read", "list", "write", "delete":
		if b.Role == "list" && slices.Contains(r.use.Traits, "follow") {
			r.part.Tree(effect.List, r.tree(name), nil)
		} else if real := r.access(effect.Kind(b.Role), name); b.Role == "write" && real != "" && word.Known(r.input()) {
			r.call.View.Fill(real, r.input(), true) // as for tee
		}
	case "entry":
		if r.files(name) != nil || !word.Known(name) {
			r.access(effect.List, name)
		} else {
			r.part.Add(r.locateEntry(effect.List, name))
		}
	case "edit":
		r.edit(name)
		r.backUp(name)
	case "unpack":
		r.unpack(name)
	case "prefix":
		r.access(effect.Write, name+word.Token)
		if strings.HasPrefix(path.Base(name+"x"), ".") {
			r.access(effect.Write, name+word.Any) // it could spell a guarded name
		}
	case "mkdir":
		r.makeDir(name)
	case "read-tree":
		r.part.Tree(effect.Read, r.tree(name), nil)
	case "edit-tree":
		r.part.Tree(effect.Write, r.tree(name), nil)
	case "write-tree":
		r.part.Extract(r.proc.Dir, name)
	case "delete-tree":
		r.deleteTree(name)
	case "data":
		r.data(name)
	case "patch":
		if name == "-" {
			r.patch(r.input())
		} else {
			r.patch(r.contents(r.access(effect.Read, name)))
		}
	}
}

// edit follows a change in place, which most programs make by replacing the entry, even if that is a link.
func (r *run) edit(name string) {
	if r.files(name) == nil && r.isLink(name) {
		r.part.Add(r.locateEntry(effect.Write, name))
	}
	r.access(effect.Read, name)
	if real := r.access(effect.Write, name); r.call.Restricts != nil && r.call.View.IsDir(real) { // a formatter walks it
		r.part.MayReach(effect.Write, &search.Set{Dir: r.proc.Dir, Roots: []string{name}, Tracked: true})
	}
}

func (r *run) unpack(name string) {
	r.edit(name)
	switch extension := path.Ext(name); {
	case r.files(name) != nil:
		for _, root := range r.files(name).Roots {
			r.part.Extract(r.proc.Dir, root)
		}
	case word.MatchAny([]string{".tgz", ".taz", ".tbz*", ".txz", ".tlz", ".tzst"}, extension):
		r.access(effect.Write, strings.TrimSuffix(name, extension)+".tar")
	case extension != "" && extension != path.Base(name):
		r.access(effect.Write, strings.TrimSuffix(name, extension))
	}
	if !strings.HasSuffix(name, "z") && r.files(name) == nil { // gunzip tries this name too
		r.part.Glance(effect.Delete, r.proc.Dir, name+".gz")
	}
}

func (r *run) backUp(name string) {
	for _, suffix := range r.values("suffix") {
		switch {
		case strings.ContainsAny(suffix, "*/") || !word.Known(suffix):
			r.access(effect.Write, word.Any)
		case suffix != "" && r.files(name) == nil:
			r.access(effect.Write, name+suffix)
		}
	}
}

func (r *run) makeDir(name string) {
	e := r.locate(effect.Write, name)
	r.part.Add(e)
	if e.Undetermined() {
		return
	}
	for dir := e.Real; !r.call.View.Exists(dir); dir = path.Dir(dir) {
		if dir == e.Real && !slices.Contains(r.use.Flags, "-p") && !r.call.View.IsDir(path.Dir(dir)) {
			return
		}
		r.call.View.Record(dir, paths.Change{Dir: true, Perhaps: r.proc.Unsure})
	}
}

func (r *run) deleteTree(name string) {
	if set := r.files(name); set != nil && !r.part.FirstUse(effect.Delete, set) {
		return
	}
	// A rule must spell the flags that make the delete recursive.
	if r.recursion == nil {
		r.recursion = []string{r.part.Command.Words[0]}
		for _, w := range r.command.Words[1:] {
			isBundle := strings.HasPrefix(w, "-") && !strings.HasPrefix(w, "--")
			if strings.HasPrefix(w, "--r") || strings.HasPrefix(w, "--del") || isBundle && strings.ContainsAny(w, "rR") {
				r.recursion = append(r.recursion, word.Blur(w))
			}
		}
	}
	first := len(r.part.Effects)
	r.part.DeleteTree(r.tree(name), r.recursion)
	// Taking every entry of a directory is as bad as taking the directory.
	if e := &r.part.Effects[first]; e.Zone != effect.Scratch && slices.Contains(r.proc.Swept, path.Dir(e.Real)) && r.call.Site.Precious(path.Dir(e.Real)) {
		e.Guard = effect.Catastrophe
	}
}

// data reads the files of @FILE, NAME=@FILE, NAME@FILE and NAME=<FILE.
func (r *run) data(value string) {
	if strings.HasPrefix(value, "{") || strings.HasPrefix(value, "[") { // JSON
		return
	}
	for field := range strings.SplitSeq(value, ";") {
		end := strings.IndexAny(field, "@=\x00\x02\x03\x04")
		switch rest := strings.TrimPrefix(field[max(0, end):], "="); {
		case end < 0 || rest == "":
		case !word.Bounded(rest[:1]):
			r.access(effect.Read, word.Any)
		case rest[0] == '@' || rest[0] == '<':
			for name := range strings.SplitSeq(rest[1:], ",") {
				r.file(catalog.Binding{Role: "read", Value: strings.Trim(name, `"`)})
			}
		}
	}
}

// contents returns the text of a small file as the command will find it, or word.Any.
func (r *run) contents(real string) string {
	const maxContents = 1 << 20
	if change, changed := r.call.View.Changed(real); change.Known {
		return change.Text
	} else if changed && change.From == "" || real == "" {
		return word.Any
	}
	text, err := r.call.View.ReadFile(real, maxContents)
	if err != nil {
		return word.Any
	}
	return word.Blur(string(text))
}

func (r *run) patch(diff string) {
	f := lang.Diff(diff)
	if !word.Known(diff) || f.Unclear != "" {
		f.Writes = append(f.Writes, word.Any)
	}
	slices.Sort(f.Writes)
	for _, name := range slices.Compact(f.Writes) {
		r.access(effect.Write, name)
		r.backUp(name)
	}
}
