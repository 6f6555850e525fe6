package program

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

var transfers = [...]catalog.Role{access.Copy: "copy", access.CopyTree: "copy-tree", access.Move: "move", access.Link: "link", access.Symlink: "symlink"}

// transfer pairs the sources of a copy, move or link with their target.
func (r *run) transfer() {
	var target catalog.Binding
	var sources []catalog.Binding
	for _, b := range r.use.Bindings {
		if b.Role == "to" || b.Role == "to-dir" || b.Role == "to-exact" {
			target = b
		} else if slices.Contains(transfers[:], b.Role) {
			sources = append(sources, b)
		}
	}
	if target.Role == "" && sources == nil {
		return
	}
	if target.Role == "" {
		target = catalog.Binding{Role: "to-dir", Value: "."}
	} else if sources == nil { // as in "ln -s FILE", which links into the directory
		r.access(effect.Write, path.Base(target.Value))
		if slices.Contains(r.use.Flags, "--symbolic") || slices.Contains(r.use.Flags, "-s") {
			r.part.Transfer(access.Symlink, r.proc.Dir, target.Value, path.Base(target.Value), false)
		} else {
			r.part.Transfer(access.Link, r.proc.Dir, target.Value, path.Base(target.Value), false)
		}
	}
	for _, source := range sources {
		r.transferOne(access.Transfer(slices.Index(transfers[:], source.Role)), source.Value, target, len(sources) > 1)
	}
}

func (r *run) transferOne(how access.Transfer, source string, target catalog.Binding, several bool) {
	isRemote := func(name string) bool {
		_, remote := repo.ParseURL(word.Show(name))
		remote = r.use.RemotePaths && (remote || strings.Contains(name, "::"))
		if remote {
			r.part.Add(effect.Effect{Kind: effect.Network, Host: access.Host(name)})
		}
		return remote
	}
	fromAfar, toAfar := isRemote(source), isRemote(target.Value)
	set := r.files(source)
	if how == access.Copy && (slices.Contains(r.use.Flags, "--no-dereference") || slices.Contains(r.use.Flags, "-d")) {
		how = access.CopyTree // links are copied as links
	}
	if how == access.Link && slices.Contains(r.use.Flags, "--symbolic") { // ln -sr, whose source starts from the directory
		how, source = access.Symlink, paths.Join(r.proc.Dir, source)
	}
	switch {
	case toAfar && fromAfar:
	case toAfar:
		r.part.Tree(effect.Read, r.tree(source), nil)
	case fromAfar:
		r.part.Extract(r.proc.Dir, target.Value)
		r.access(effect.Write, paths.Join(target.Value, path.Base(source[strings.IndexByte(source, ':')+1:])))
	case set != nil && how != access.Link && how != access.Symlink:
		if how != access.Copy {
			set = r.tree(source)
		}
		r.part.Tree(effect.Read, set, nil)
		if how == access.Move {
			r.part.Tree(effect.Delete, set, nil)
		}
		r.part.Extract(r.proc.Dir, target.Value)
	default:
		name := target.Value
		into := target.Role == "to-dir" || strings.HasSuffix(name, "/")
		var made paths.Change
		if target.Role == "to" && !into {
			e := r.locate(effect.List, name)
			made, _ = r.call.View.Changed(e.Real)
			into = !e.Undetermined() && r.call.View.IsDir(e.Real)
		}
		if made.Perhaps {
			r.part.Glance(effect.Write, r.proc.Dir, name)
		}
		// BSD's cp and rsync copy the contents of "dir/", and ln -n replaces a link to a directory.
		if how == access.CopyTree && strings.HasSuffix(source, "/") || how == access.Symlink && into && !several && r.isLink(name) || !into {
			r.part.Transfer(how, r.proc.Dir, source, name, slices.Contains(r.use.Traits, "follow"))
		}
		if into || several && target.Role == "to" {
			r.part.Transfer(how, r.proc.Dir, source, paths.Join(name, path.Base(source)), slices.Contains(r.use.Traits, "follow"))
		}
	}
}

func (r *run) isLink(name string) bool {
	return r.locateEntry(effect.List, name).Real != r.locate(effect.List, name).Real
}
