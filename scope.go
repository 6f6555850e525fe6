package toolgate

import (
	"io/fs"
	"path"
	"slices"
	"sync"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/links"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/approval/grants"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/record/audit"
	"github.com/toolgate/toolgate/internal/verdict/advice"
	"github.com/toolgate/toolgate/internal/verdict/hidden"
	"github.com/toolgate/toolgate/internal/verdict/inspect"
	"github.com/toolgate/toolgate/policy"
)

// scope is what a Config makes of the machine. Settings that share one find the same effects in every call.
type scope struct {
	layout  paths.Layout
	site    *paths.Site
	place   policy.Place
	catalog *catalog.Catalog
	links   links.Finder
	grants  *grants.Store
	advisor *advice.Advisor
}

func (s *scope) inspected() inspect.Scope {
	return inspect.Scope{Advisor: s.advisor, Layout: s.layout, Place: s.place, Site: s.site}
}

// analyzeAlike reports whether two Configs may share a scope.
// It must cover every setting that newScope or an analysis reads.
func analyzeAlike(a, b *Config) bool {
	sameFiles := a.GrantsFile == b.GrantsFile && a.LogFile == b.LogFile
	samePlaces := a.Workspace == b.Workspace && sameRoots(a.Roots, b.Roots)
	if !sameFiles || !samePlaces || !slices.Equal(a.Protect, b.Protect) {
		return false
	}
	shaping := func(c *Config) []*policy.Layer { return slices.DeleteFunc(slices.Clone(c.layers()), onlyJudges) }
	return slices.Equal(shaping(a), shaping(b))
}

// onlyJudges reports whether a layer has no bearing on an analysis.
// A deny or ask rule has: it picks the files of a walk that are worth judging.
func onlyJudges(layer *policy.Layer) bool {
	restricts := slices.ContainsFunc(layer.Rules, func(rule policy.Rule) bool { return rule.Verdict != Allow })
	declares := layer.Specs != nil || hidden.Of(layer).Servers != nil || layer.Team != nil
	addsPaths := paths.IsAbs(layer.Name) || !sameRoots(layer.Roots, policy.Roots{})
	return !restricts && !declares && !addsPaths
}

func sameRoots(a, b policy.Roots) bool {
	sameInternal := slices.Equal(a.InternalRead, b.InternalRead) && slices.Equal(a.InternalWrite, b.InternalWrite)
	return sameInternal && slices.Equal(a.Read, b.Read) && slices.Equal(a.Write, b.Write)
}

// newScope looks at the workspace. It keeps the held grants if they are for the same repository and file.
func newScope(c *Config, held *grants.Store) *scope {
	workspace := paths.Local.Real(c.Workspace)
	layout := paths.Layout{Dir: workspace, Roots: c.siteRoots(workspace), Own: c.ownFiles()}
	if found := repo.At(paths.Local, workspace); found != nil {
		layout.Worktrees = found.Worktrees()
	}
	site := paths.NewSite(paths.Local, layout)

	place := policy.Place{Home: site.Home, Workspaces: site.Worktrees, Links: site.Machine}
	if place.Workspaces == nil {
		place.Workspaces = []string{site.Dir} // not a workspace, but relative deny rules must hold somewhere
	}

	identity := repo.Identity(workspace)
	file := grants.File(c.GrantsFile)
	if held == nil || held.Repo != identity || held.File != file {
		held = &grants.Store{File: file, Repo: identity}
	}
	specs := c.newCatalog()
	advisor := &advice.Advisor{Specs: specs, Place: place, Site: site}
	layers := c.layers()
	s := &scope{layout: layout, site: site, place: place, catalog: specs, grants: held, advisor: advisor}
	s.links.Ruled = sync.OnceValue(func() []string { return ruledPaths(layers, site) })
	return s
}

// ruledPaths returns the paths, from the workspace, below which deny and ask rules name files. Many count as all.
func ruledPaths(layers []*policy.Layer, site *paths.Site) (ruled []string) {
	const many = 16
	for _, layer := range layers {
		for i := range layer.Rules {
			rule := &layer.Rules[i]
			if rule.Verdict == Allow || hidden.Pattern(rule, site.Home).Path == nil {
				continue
			}
			for _, top := range hidden.Pattern(rule, site.Home).Path.Tops(site.Home) {
				top = path.Clean(paths.Join(path.Join(site.Dir, layer.Dir), top))
				if paths.Within(site.Dir, top) || len(ruled) == many {
					return []string{"."}
				}
				if paths.Within(top, site.Dir) {
					ruled = append(ruled, paths.Below(top, site.Dir))
				}
			}
		}
	}
	return ruled
}

// newCatalog returns the built-in catalog, under the layers' specs.
func (c *Config) newCatalog() *catalog.Catalog {
	var specs []fs.FS
	for _, layer := range c.layers() {
		if layer.Specs != nil && c.mayDeclare(layer) {
			specs = append(specs, layer.Specs)
		}
	}
	if specs == nil {
		return catalog.Builtin()
	}
	return catalog.New(specs...)
}

// ownFiles lists what the self guard covers, besides the usual places.
func (c *Config) ownFiles() []string {
	own := slices.Clone(c.Protect)
	if c.GrantsFile != "" && c.GrantsFile != grants.DefaultFile() {
		own = append(own, c.GrantsFile)
	}
	if c.LogFile != "" {
		own = append(own, c.LogFile, audit.Log(c.LogFile).Archive())
	}
	for _, layer := range c.layers() {
		if paths.IsAbs(layer.Name) {
			own = append(own, layer.Name)
		}
	}
	return own
}

// siteRoots spells out the host's roots and the layers'. Of untrusted ones, only the denial of writes remains.
func (c *Config) siteRoots(workspace string) (all []paths.Root) {
	home := sync.OnceValue(paths.Local.Home) // most policies have no roots
	add := func(from string, dirs []string, root paths.Root) {
		for _, dir := range dirs {
			root.Path = paths.Join(from, paths.Expand(home(), dir))
			all = append(all, root)
		}
	}
	addTrusted := func(from string, roots policy.Roots) {
		add(from, roots.Read, paths.Root{Zone: effect.Readable, ReadOnly: true})
		add(from, roots.Write, paths.Root{Zone: effect.Writable})
		add(from, roots.InternalRead, paths.Root{Zone: effect.Hosted, ReadOnly: true})
		add(from, roots.InternalWrite, paths.Root{Zone: effect.Hosted})
	}
	addTrusted(workspace, c.Roots)
	for _, layer := range c.layers() {
		from := path.Join(workspace, layer.Dir)
		if layer.Untrusted {
			add(from, layer.Roots.Read, paths.Root{Zone: effect.Outside, ReadOnly: true})
		} else {
			addTrusted(from, layer.Roots)
		}
	}
	return all
}
