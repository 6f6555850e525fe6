package access

import (
	"cmp"
	"path"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/lang"
	"github.com/toolgate/toolgate/internal/paths"
	"github.com/toolgate/toolgate/internal/repo"
	"github.com/toolgate/toolgate/internal/search"
	"github.com/toolgate/toolgate/internal/word"
)

// Whole returns the set of all that lies at or below a path.
func Whole(dir, name string) *search.Set { return &search.Set{Dir: dir, Roots: []string{name}} }

// Tree records an access to each root of a set, and to each file in it that a guard or a rule cares about.
// With a query, a file counts only if the query would select a line of it.
func (p *Part) Tree(kind effect.Kind, set *search.Set, query *search.Query) {
	c := p.call
	for _, name := range set.Roots {
		if harmlessDevice(kind, name) {
			continue
		}
		root := c.Locate(kind, set.Dir, name)
		root.Tree = root.Real != "" && c.View.IsDir(root.Real)
		p.Add(root)
		if kind == effect.List && !set.Follow {
			continue
		}
		p.walk(set, name, &root, func(entry *search.Entry, e *effect.Effect) {
			escapes := e.Zone != root.Zone && !e.InWriteRoot() && (kind.Writes() || e.Zone != effect.Readable)
			if kind == effect.Read && (entry.Dir && !escapes || entry.Link && !set.Deep && !set.Follow && c.View.IsDir(e.Real)) {
				return
			}
			if (escapes || kind != effect.List && c.notable(e)) && (entry.Dir || c.selects(query, e) && c.selects(set.Selecting, e)) {
				p.Add(*e)
			}
		})
	}
}

func (c *Call) selects(query *search.Query, file *effect.Effect) bool {
	_, changed := c.View.Changed(file.Real)
	return changed || file.Real == "" || query.Selects(c.View.OnDisk(file.Real))
}

// walk classifies each entry below a located root.
func (p *Part) walk(set *search.Set, name string, root *effect.Effect, visit func(*search.Entry, *effect.Effect)) {
	if !root.Tree || root.Undetermined() {
		return
	}
	c, e := p.call, new(effect.Effect)
	err := c.walker.Walk(set, name, root.Path, root.Real, func(entry *search.Entry) {
		if entry.Link && root.Kind != effect.Delete {
			*e = c.Locate(root.Kind, "/", entry.Real)
		} else {
			*e = effect.Effect{Kind: root.Kind, Path: entry.Path, Real: entry.Real}
			c.classify(e)
		}
		visit(entry, e)
	})
	if err != nil {
		p.Add(effect.Effect{Kind: root.Kind, Path: paths.Join(root.Path, word.Any), Real: paths.Join(root.Real, word.Any), Zone: root.Zone, Note: err.Error()})
	}
}

// MayReach records each file of a set that a rule restricts, as something that the command could access.
func (p *Part) MayReach(kind effect.Kind, set *search.Set) {
	c := p.call
	if c.Restricts == nil {
		return
	}
	for _, name := range set.Roots {
		root := c.Locate(kind, set.Dir, name)
		root.Tree = root.Real != "" && c.View.IsDir(root.Real)
		p.walk(set, name, &root, func(entry *search.Entry, e *effect.Effect) {
			if e.Guard, e.Possible, e.Note = "", true, "the command could reach it"; !entry.Dir && c.Restricts(e) {
				p.Add(*e)
			}
		})
	}
}

// DeleteTree records a recursive delete. It is destructive, because of the given words, unless only scratch or build output goes.
func (p *Part) DeleteTree(set *search.Set, cause []string) {
	c := p.call
	for _, name := range set.Roots {
		root := c.Locate(effect.Delete, set.Dir, name)
		root.Tree = true
		if root.Undetermined() || !set.Narrowed && c.Site.Precious(root.Real) {
			root.Guard = effect.Catastrophe
		} else if set.Narrowed && root.Guard == effect.Self {
			root.Guard = c.Site.Guard(effect.Write, root.Real) // the folder itself stays; the walk finds what goes
		}
		p.Add(root)
		disposable := c.disposable(&root)
		if !disposable {
			loss := effect.Effect{Kind: effect.Destroy, Warning: "deletes " + word.Show(c.Site.Short(root.Path)) + " recursively", Cause: cause}
			loss.Possible = root.Undetermined() || root.InWriteRoot() && (set.Narrowed || repo.NamesOutput(path.Base(root.Path)))
			p.Add(loss)
		}
		if root.Guard == "" && (!disposable || c.Restricts != nil) && c.View.IsDir(root.Real) {
			p.walk(set, name, &root, func(_ *search.Entry, e *effect.Effect) {
				if disposable || e.Guard == effect.Secret && !set.Narrowed {
					e.Guard = "" // dependencies hold such names, and the delete asks anyway
				}
				if strings.EqualFold(e.Real, c.Site.Dir+"/.git") {
					e.Guard = effect.Catastrophe
				}
				if c.notable(e) && !paths.Within(path.Dir(e.Real), c.Site.Dir+"/.git") {
					p.Add(*e)
				}
			})
		}
		if root.Real != "" && !set.Narrowed {
			c.View.Alter(root.Real, true)
		}
	}
}

func (c *Call) disposable(e *effect.Effect) bool {
	if e.Undetermined() || e.Guard == effect.Catastrophe || c.View.HoldsMoved(e.Real) || c.View.ChangesIgnores && e.Zone != effect.Scratch {
		return false
	}
	if e.Zone == effect.Scratch {
		return !paths.Within(c.Site.Dir, e.Real) && !paths.Within(c.Site.Home, e.Real)
	}
	found := c.Repo(path.Dir(e.Real))
	return found != nil && found.Disposable(e.Real)
}

// Extract records that files of unknown names are written below a directory.
func (p *Part) Extract(dir, name string) {
	e := p.call.Locate(effect.Write, dir, name)
	if e.Tree = true; p.call.Site.Worktree(e.Real) != e.Real && p.call.holdsOwn(&e) {
		e.Guard = effect.Self
	}
	p.Add(e)
	if e.Undetermined() {
		return
	}
	if p.call.Site.Precious(e.Real) && e.Zone != effect.Scratch || p.call.Site.Worktree(e.Real) == e.Real {
		p.Add(effect.Effect{Kind: effect.Write, Path: paths.Join(e.Path, word.Any), Note: "it may overwrite guarded files"})
	} else if p.call.Restricts != nil {
		p.Tree(effect.Write, Whole(dir, name), nil)
	}
}

// holdsOwn reports whether toolgate's own files lie below a path.
func (c *Call) holdsOwn(e *effect.Effect) bool {
	return !e.Undetermined() && e.Zone != effect.Scratch && c.Site.Guard(effect.Delete, e.Real) == effect.Self
}

// Transfer says how a file gets to its target.
type Transfer uint8

// The ways to transfer.
const (
	Copy Transfer = iota
	CopyTree
	Move
	Link
	Symlink
)

// Transfer records a copy, move or link of source to exactly target, and remembers it for the later steps of the call.
func (p *Part) Transfer(how Transfer, dir, source, target string, follow bool) {
	c := p.call
	to := c.locate(effect.Write, dir, target, how == Copy || how == CopyTree)
	if harmlessDevice(effect.Write, to.Path) && how == Copy {
		p.Access(effect.Read, dir, source)
		return
	}
	if how != Copy && !c.View.IsDir(to.Real) && c.holdsOwn(&to) {
		to.Guard = effect.Self
	}
	if p.Add(to); how == CopyTree && c.Site.Worktree(to.Real) == to.Real {
		p.Extract(dir, target) // the source may hold more by then than it does now
	}
	change, origin := paths.Change{}, ""
	switch how {
	case Symlink:
		change.Link = source
		if !word.Known(source) {
			p.Unknown("the link's target is undetermined")
			change.Link = ""
		}
	case Copy:
		origin = p.Access(effect.Read, dir, source).Real
	case Link: // a second name, through which the file can be read and written unseen
		p.Add(c.Locate(effect.Read, dir, source))
		p.Add(c.Locate(effect.Write, dir, source))
		change.Link = c.linkText(dir, source)
	case CopyTree, Move:
		from := c.locate(effect.Read, dir, source, how == CopyTree)
		from.Tree = from.Real != "" && c.View.IsDir(from.Real)
		p.Add(from)
		p.transferBelow(how, &search.Set{Dir: dir, Links: true, Follow: follow}, source, &from, &to)
		if !from.Undetermined() {
			origin, change = from.Real, paths.Change{From: c.View.OnDisk(from.Real), Moved: how == Move && from.Zone != effect.Scratch}
			if !follow {
				change.Link = c.linkText(dir, source)
			}
		}
		if how == Move {
			if gone := p.Access(effect.Delete, dir, source); !gone.Undetermined() && c.Site.Precious(gone.Real) {
				p.Effects[len(p.Effects)-1].Guard = effect.Catastrophe
			}
		}
	}
	if !to.Undetermined() {
		c.View.Replace(to.Real, origin, change)
	}
}

// linkText returns the text of a link, which a copy of it keeps, and which may lead elsewhere from the new place.
func (c *Call) linkText(dir, name string) string {
	text, _ := c.View.ReadLink(c.LocateEntry(effect.List, dir, name).Real)
	return text
}

// transferBelow judges each file of a tree where it is read and where it lands.
func (p *Part) transferBelow(how Transfer, set *search.Set, source string, from, to *effect.Effect) {
	c := p.call
	merges := to.Real != "" && c.View.IsDir(to.Real) // else no link can lie in the way
	p.walk(set, source, from, func(entry *search.Entry, e *effect.Effect) {
		if !entry.Dir && (!entry.Link || set.Follow) && (c.notable(e) || entry.Link && e.Zone == effect.Outside) {
			p.Add(*e)
		}
		if gone := (effect.Effect{Kind: effect.Delete, Path: entry.Path, Real: entry.Real}); how == Move {
			if c.classify(&gone); c.notable(&gone) {
				p.Add(gone)
			}
		}
		if !entry.Dir && !to.Undetermined() {
			lands := effect.Effect{Kind: effect.Write, Path: paths.Join(to.Real, paths.Below(entry.Path, from.Path))}
			if lands.Real = lands.Path; merges {
				lands = c.Locate(effect.Write, "/", lands.Path)
			} else {
				c.classify(&lands)
			}
			if c.notable(&lands) || lands.Zone != to.Zone {
				p.Add(lands)
			}
		}
	})
}

// Patch records the changes of a patch.
func (p *Part) Patch(dir string, changes []lang.FileChange) {
	for _, change := range changes {
		if change.Update || change.MoveTo != "" {
			p.File(effect.Read, dir, change.Path)
		}
		if change.Delete || change.MoveTo != "" {
			p.File(effect.Delete, dir, change.Path)
		}
		if !change.Delete {
			p.File(effect.Write, dir, cmp.Or(change.MoveTo, change.Path))
		}
	}
}

// FirstUse reports whether the part has not yet accessed a set in this way. A set's mark often stands twice in a command.
func (p *Part) FirstUse(kind effect.Kind, set *search.Set) bool {
	use := setUse{kind, set}
	if p.used[use] {
		return false
	} else if p.used == nil {
		p.used = map[setUse]bool{}
	}
	p.used[use] = true
	return true
}

type setUse struct {
	kind effect.Kind
	set  *search.Set
}
