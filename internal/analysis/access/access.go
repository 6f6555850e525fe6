// Package access turns the paths and hosts that a call names into resolved, classified effects.
package access

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/lang"
	"github.com/toolgate/toolgate/internal/analysis/links"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Scope is what stays the same from call to call.
type Scope struct {
	Site    *paths.Site
	Catalog *catalog.Catalog
	Links   *links.Finder // may be nil; calls that share one look for links less often
	Tool    string        // calls of one tool at one Site must have the same Restricts
	// Restricts reports whether a deny or ask rule names the access. It is nil if no rule names a path.
	Restricts func(*effect.Effect) bool
	// RestrictsScripts says that a deny or ask rule names a command by a path.
	RestrictsScripts bool
}

// Call collects the parts of one call.
type Call struct {
	*Scope
	View    paths.View
	Parts   []*Part
	effects int // in all the parts
	walker  search.Walker
	sifter  search.Walker
	outputs map[string]bool // whether each real path is build output
	spreads []spread
	repos   map[string]*repo.Repo // by their roots; nil for a directory that is none
	asked   *effect.Effect        // the last that was put to Restricts

	linkAreas []linkArea
	looksWide bool         // an access has been worth the wide look for links
	skims     bool         // no access is worth it for the moment
	worktrees []links.Link // from the checkouts to the worktrees that the call adds
}

// Part collects the effects of one step.
type Part struct {
	effect.Part
	// KeepsText says that its writes change nothing that a file would run, as chmod's do not.
	KeepsText bool

	call *Call
	used map[setUse]bool
	read []*search.Set // the trees whose files it reads
}

// Begin starts on a call.
func (s *Scope) Begin() *Call {
	if s.Links == nil {
		s.Links = new(links.Finder)
	}
	c := &Call{Scope: s, View: paths.View{Machine: s.Site.Machine, Anchor: s.Site.Dir}}
	c.walker.View = &c.View
	c.sifter = search.Walker{View: &c.View, Patient: true}
	return c
}

// Part starts a step.
func (c *Call) Part(text string) *Part {
	part := &Part{Part: effect.Part{Text: text}, call: c}
	c.Parts = append(c.Parts, part)
	return part
}

// Result returns the parts that have effects.
func (c *Call) Result() []effect.Part {
	if c.View.HasLinks {
		c.Links.Forget()
	}
	parts := make([]effect.Part, 0, len(c.Parts))
	for _, part := range c.Parts {
		if len(part.Effects) > 0 {
			parts = append(parts, part.Part)
		}
	}
	if len(parts) == 0 { // as for a comment, or a read of /dev/null
		return []effect.Part{{Effects: []effect.Effect{{Kind: effect.None}}}}
	}
	return parts
}

// IsFull reports whether the call has as many effects as it may have.
func (c *Call) IsFull() bool {
	const maxEffects = 40_000
	return c.effects >= maxEffects
}

// Add records an effect.
func (p *Part) Add(e effect.Effect) {
	p.call.effects++
	if p.call.Site.Machine.Windows {
		p.reachShare(&e)
	}
	p.Effects = append(p.Effects, e)
	p.noteSpread(&e)
}

// Unknown records something that cannot be determined.
func (p *Part) Unknown(note string) {
	p.Add(effect.Effect{Kind: effect.Unknown, Note: note, Confinable: true})
}

// Destroys records a loss that no word of the command causes by itself, and that no allow rule so covers.
func (p *Part) Destroys(warning string) {
	p.Add(effect.Effect{Kind: effect.Destroy, Warning: warning, Cause: []string{word.Any}})
}

// Has reports whether the part has an effect of one of some kinds.
func (p *Part) Has(kinds ...effect.Kind) bool {
	return slices.ContainsFunc(p.Effects, func(e effect.Effect) bool { return slices.Contains(kinds, e.Kind) })
}

// Access records an access to one file, and returns it. A device without effect returns the zero Effect.
func (p *Part) Access(kind effect.Kind, dir, name string) effect.Effect {
	if harmlessDevice(kind, name) {
		return effect.Effect{}
	}
	e := p.call.Locate(kind, dir, name)
	if harmlessDevice(kind, e.Real) {
		return effect.Effect{}
	}
	p.Add(e)
	if kind.Writes() && e.Real != "" {
		p.alter(e.Real, kind == effect.Delete)
	}
	return e
}

func harmlessDevice(kind effect.Kind, name string) bool {
	device, ok := strings.CutPrefix(name, "/dev/")
	if !ok || kind == effect.Delete {
		return false
	}
	switch device {
	case "null", "stdout", "stderr", "tty", "fd/1", "fd/2", "fd/63": // the last is a process substitution
		return true
	case "stdin", "zero", "random", "urandom", "fd/0":
		return kind != effect.Write
	}
	return false
}

// In records an effect of a program that runs in dir.
func (p *Part) In(dir string, e effect.Effect) {
	if word.Known(dir) && dir == p.call.Site.Dir {
		e.Path, e.Real = dir, dir
		p.call.classify(&e)
	} else {
		place := p.call.Locate(e.Kind, dir, ".")
		e.Kind = place.Kind
		e.Path, e.Real = place.Path, place.Real
		e.Zone, e.ReadOnly = place.Zone, place.ReadOnly
	}
	p.Add(e)
}

// Glance records an access only if it could change the verdict.
func (p *Part) Glance(kind effect.Kind, dir, name string) {
	if e := p.call.Locate(kind, dir, name); e.Zone == effect.Outside || e.Zone == "" || p.call.notable(&e) {
		p.Add(e)
	}
}

// SignIn records a look at a path if that is on a share, whose server gets the user's credentials.
func (c *Call) SignIn(dir, name string) {
	machine := c.Site.Machine
	if !machine.Windows {
		return
	}
	if full, _ := machine.Abs(dir, name); machine.Server(full) != "" {
		c.Part(word.Show(machine.Spell(full))).Glance(effect.List, "/", full)
	}
}

// File records an access by a tool, which may expand ~. It may also tidy the path before the kernel sees it: drop "..",
// spaces around it, or a leading @ or file://.
func (p *Part) File(kind effect.Kind, dir, name string) {
	if harmlessDevice(kind, name) {
		return
	}
	e := p.call.Locate(kind, dir, p.call.Site.Expand(name))
	tidy := strings.TrimPrefix(strings.TrimPrefix(strings.TrimSpace(name), "@"), "file://")
	p.Add(e)
	if tidy != name || strings.Contains(name, "..") || p.call.Site.Machine.Windows {
		cleaned := p.call.Locate(kind, dir, p.call.asToolReads(dir, p.call.Site.Expand(tidy)))
		if cleaned.Real != e.Real {
			p.Add(cleaned)
		}
	}
}

// asToolReads returns a path without its "..". On Windows, a tool knows nothing of Git Bash's /tmp.
func (c *Call) asToolReads(dir, name string) string {
	switch m := c.Site.Machine; {
	case !m.Windows:
		return path.Clean(paths.Join(dir, name))
	case paths.Within(name, "/tmp"):
		return m.FromNative(dir, name)
	}
	return name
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
