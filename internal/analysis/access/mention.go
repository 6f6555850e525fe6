package access

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Mention judges text given to opaque code as an access, if it looks like a path.
func (p *Part) Mention(kind effect.Kind, dir, text string) {
	const maxName = 1024
	c := p.call
	text = c.Site.Expand(strings.TrimPrefix(text, "file://"))
	if !word.Bounded(text) && len(text) <= maxName && !strings.Contains(text, "://") {
		if text[0] < '0' || strings.ContainsAny(text, "/"+word.Many) { // else it starts as a plain word, like "id-…"
			p.Add(c.Locate(kind, dir, text))
		}
		return
	}
	if len(text) < 2 || len(text) > maxName || strings.ContainsAny(text, "\n") || strings.Contains(text, "://") ||
		strings.HasPrefix(text, "//") && !c.isTopLevel(text) || harmlessDevice(effect.Read, text) {
		return
	}
	if path.IsAbs(text) && !c.isTopLevel(text) { // a route or a pattern
		return
	}
	e := c.Locate(kind, dir, text)
	// A bare word such as "credentials" or "row.key" is a path only if the file is there.
	if e.Guard != "" && !strings.Contains(text, "/") && text[0] != '.' && !c.View.Exists(e.Real) {
		e.Guard = ""
	}
	if e.Zone == effect.Outside && (path.IsAbs(text) || strings.Contains(text, "..") || e.Real != e.Path) || c.notable(&e) {
		p.Add(e)
	}
}

func (c *Call) isTopLevel(name string) bool {
	first, _, _ := strings.Cut(strings.TrimLeft(name, "/"), "/")
	common := []string{"home", "Users", "root", "etc", "var", "private", "opt", "usr", "mnt", "srv", "Volumes", "Library", "proc", "dev", "..", "."}
	return slices.Contains(common, first) || first != "" && word.Known(first) && c.View.Exists("/"+first)
}
