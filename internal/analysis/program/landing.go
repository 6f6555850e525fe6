package program

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// land judges what is lost when one source lands at exactly a name. It must come before the transfer is recorded.
func (r *run) land(how access.Transfer, source, name string) {
	moves := how == access.Move
	from := r.locate(effect.Delete, source)
	to := r.locateEntry(effect.Write, name)
	if how == access.Copy || how == access.CopyTree { // a copy is written through a link
		to = r.locate(effect.Write, name)
	}
	switch source {
	case "/dev/null":
		r.place().Blank(r.part, name, to.Real)
	case "/dev/stdin":
		r.place().Empty(r.part, name, to.Real, r.proc.Streams.Sources)
	}
	if to.Undetermined() || strings.HasPrefix(to.Real, "/dev/") {
		return
	}
	if r.clobbers() {
		r.displace(how, source, name, to.Real)
		if r.line.IsVoid(from.Real) {
			r.line.LeaveEmpty(r.part, name, to.Real)
		}
	}
	arrival := cmdline.Arrival{Sole: moves}
	if !from.Undetermined() {
		arrival = cmdline.Arrival{From: from.Real, Sole: moves && r.call.HoldsWork(from.Real)}
	}
	if moves && r.call.Expendable(to.Real) {
		r.lose(source, arrival.From)
		if arrival.Sole && r.isSourceFolder(arrival.From) {
			r.part.Destroys("sweeps a folder away to " + word.Show(name))
		}
	}
	// An unknown number in the name may differ each time, which is reason enough only where nothing can be lost.
	mayDiffer := !word.Known(name) && !moves
	if mayDiffer || r.call.View.IsDir(to.Real) {
		return
	}
	if gone, _ := r.call.View.Changed(to.Real); gone.Gone {
		r.line.Release(to.Real)
	}
	if r.clobbers() && (r.mayBeListed(source) || r.line.Overwrites(to.Real, arrival)) {
		r.collides(name)
	}
	if how != access.Symlink {
		r.line.Release(arrival.From)
	}
	r.line.Place(to.Real, arrival)
}

// isSourceFolder reports whether a real path is a folder, other than output that git has not been told to ignore.
func (r *run) isSourceFolder(real string) bool {
	return r.call.View.IsDir(real) && (!repo.NamesOutput(path.Base(real)) || r.call.Tracked(real))
}

// displace judges the loss of a file in whose place comes a link, or a copy of what is no version of it.
func (r *run) displace(how access.Transfer, source, name, real string) {
	view := &r.call.View
	isLink := how == access.Link || how == access.Symlink
	stem, _, _ := strings.Cut(path.Base(real), ".")
	isUnrelated := word.Known(source) && !strings.Contains(path.Base(source), stem)
	if !isLink && !isUnrelated {
		return
	}
	if !view.Exists(real) || view.IsDir(real) || r.isLink(name) {
		return
	}
	r.place().Blank(r.part, name, real)
	if change, _ := view.Changed(real); how != access.Symlink || change.Gone || !r.call.HoldsWork(real) {
		return
	}
	target := r.call.Locate(effect.List, path.Dir(real), source)
	if target.Real == real || !target.Undetermined() && !view.Exists(target.Real) {
		r.part.Destroys("replaces " + word.Show(name) + " by a link that leads to no file")
	}
}

// landAll is land for the files of a set, which land in the target if it is a folder, and else all on it.
func (r *run) landAll(how access.Transfer, set *search.Set, target role.Binding, several bool) {
	to := r.locate(effect.Write, target.Value)
	isNew := r.part.FirstUse(effect.Write, set)
	if to.Undetermined() || !isNew {
		return
	}
	namesFolder := target.Role == role.ToDir || strings.HasSuffix(target.Value, "/")
	into := several || namesFolder || r.call.View.IsDir(to.Real)
	isDumped := r.call.Expendable(to.Real)
	if into {
		isDumped = r.call.Expendable(paths.Join(to.Real, "any"))
	}
	if how != access.Move && (into || isDumped) {
		return // each of the files is still where it was
	}
	members, complete := r.call.Members(set)
	holdsWork := func(entry search.Entry) bool { return r.call.HoldsWork(entry.Real) }
	if complete && set.Narrowed && !slices.ContainsFunc(members, holdsWork) {
		return
	}
	areMany := !complete || len(members) > 1
	arrival := cmdline.Arrival{Sole: how == access.Move}
	collides := sharesName(members)
	if !into {
		collides = areMany || r.line.Overwrites(to.Real, arrival)
	}
	switch {
	case collides && r.clobbers():
		r.collides(target.Value)
	case areMany && isDumped:
		r.part.Destroys("sweeps files away to " + word.Show(target.Value))
	}
	if !into {
		r.line.Place(to.Real, arrival)
	}
	if how == access.Move {
		r.call.View.MoveTo(to.Real)
	}
	if how == access.Move && into {
		r.carryAll(members, func(entry search.Entry) string { return paths.Join(to.Real, entry.Name) }, false)
	}
}

func sharesName(members []search.Entry) bool {
	seen := map[string]bool{}
	for _, entry := range members {
		if seen[entry.Name] {
			return true
		}
		seen[entry.Name] = true
	}
	return false
}

// clobbers reports whether the program replaces a file that is in its way.
func (r *run) clobbers() bool {
	return !r.use.Flagged(catalog.MeansNoClobber) || r.use.Flagged(catalog.MeansClobber)
}

func (r *run) collides(name string) {
	r.part.Destroys("puts one file over another at " + word.Show(name))
}
