package program

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// sourceRoles holds the role of the source of each kind of transfer.
var sourceRoles = [...]role.Role{
	access.Copy:     role.Copy,
	access.CopyTree: role.CopyTree,
	access.Move:     role.Move,
	access.Link:     role.Link,
	access.Symlink:  role.Symlink,
}

// transfer pairs the sources of a copy, move or link with their target.
func (r *run) transfer() {
	var target role.Binding
	var sources []role.Binding
	for _, b := range r.use.Bindings {
		switch {
		case b.Role == role.To, b.Role == role.ToDir, b.Role == role.ToExact:
			target = b
			r.taken.Add(b.Role)
		case slices.Contains(sourceRoles[:], b.Role):
			sources = append(sources, b)
			r.taken.Add(b.Role)
		}
	}
	if target.Role == role.None {
		target = role.Binding{Role: role.ToDir, Value: "."}
	} else if sources == nil {
		r.linkHere(target.Value)
	}
	for _, source := range sources {
		how := access.Transfer(slices.Index(sourceRoles[:], source.Role))
		r.transferOne(how, source.Value, target, len(sources) > 1)
	}
}

// linkHere follows a lone operand, as in "ln -s FILE", which links into the directory.
func (r *run) linkHere(source string) {
	how := access.Link
	if r.use.Flagged(catalog.MeansLoneSymlink) {
		how = access.Symlink
	}
	name := path.Base(source)
	r.access(effect.Write, name)
	r.part.Transfer(how, r.proc.Dir, source, name, false)
}

func (r *run) transferOne(how access.Transfer, source string, target role.Binding, several bool) {
	fromAfar := r.connectIfRemote(source)
	toAfar := r.connectIfRemote(target.Value)
	set := r.files(source)
	switch {
	case how == access.Copy && r.use.Flagged(catalog.MeansKeepsLinks):
		how = access.CopyTree // links are copied as links
	case how == access.Link && r.use.Flagged(catalog.MeansSymlink): // as for ln -sr
		how = access.Symlink
		source = paths.Join(r.proc.Dir, source)
	}
	links := how == access.Link || how == access.Symlink
	switch {
	case toAfar && fromAfar:
	case toAfar:
		r.part.Tree(effect.Read, r.packedTree(source), nil)
	case fromAfar:
		name := path.Base(source[strings.IndexByte(source, ':')+1:])
		r.part.Extract(r.proc.Dir, target.Value)
		r.access(effect.Write, paths.Join(target.Value, name))
	case set != nil && !links:
		r.landAll(how, set, target, several)
		if how != access.Copy {
			set = r.tree(source)
		}
		r.part.Tree(effect.Read, set, nil)
		if how == access.Move {
			r.part.Tree(effect.Delete, set, nil)
		}
		r.part.Extract(r.proc.Dir, target.Value)
	default:
		r.transferFile(how, source, target, several)
	}
}

// connectIfRemote records the connection if a name is HOST:PATH, and reports whether it is.
func (r *run) connectIfRemote(name string) bool {
	if !r.use.RemotePaths {
		return false
	}
	_, isURL := repo.ParseURL(word.Show(name))
	if !isURL && !strings.Contains(name, "::") {
		return false
	}
	r.part.Add(effect.Effect{Kind: effect.Network, Host: access.Host(name)})
	return true
}

// transferFile follows one local source, which lands on the target, inside it, or perhaps either.
func (r *run) transferFile(how access.Transfer, source string, target role.Binding, several bool) {
	name := target.Value
	into := target.Role == role.ToDir || strings.HasSuffix(name, "/")
	if target.Role == role.To && !into {
		e := r.locate(effect.List, name)
		into = !e.Undetermined() && r.call.View.IsDir(e.Real)
		if made, _ := r.call.View.Changed(e.Real); made.Perhaps {
			r.part.Glance(effect.Write, r.proc.Dir, name)
		}
	}
	// BSD's cp and rsync copy the contents of "dir/", and ln -n replaces a link to a directory.
	copiesContents := how == access.CopyTree && strings.HasSuffix(source, "/")
	replacesLink := how == access.Symlink && !several && r.isLink(name)
	follow := r.hasTrait(catalog.SearchFollow)
	if !into || copiesContents || replacesLink {
		if !into && !several { // several sources fail, unless it is a directory after all
			r.land(how, source, name)
		}
		r.part.Transfer(how, r.proc.Dir, source, name, follow, r.excludes(source)...)
	}
	if into || several && target.Role == role.To {
		inside := paths.Join(name, path.Base(source))
		r.land(how, source, inside)
		if !copiesContents || path.Base(source) != "." { // else that is the place just followed
			r.part.Transfer(how, r.proc.Dir, source, inside, follow, r.excludes(source)...)
		}
	}
}
