package access

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/word"
)

// commonTops are the top-level directories that mark a path as one, whether or not this machine has them.
var commonTops = []string{
	"home", "Users", "root", "etc", "var", "private", "opt", "usr", "mnt", "srv", "Volumes", "Library", "proc",
	"dev", "..", ".",
}

// Mention judges text given to opaque code as an access, if it looks like a path.
func (p *Part) Mention(kind effect.Kind, dir, text string) {
	const maxName = 1024
	c := p.call
	text = c.Site.Expand(strings.TrimPrefix(text, "file://"))
	if len(text) > maxName || strings.Contains(text, "://") {
		return
	}
	if !word.Bounded(text) {
		if text[0] < '0' || strings.ContainsAny(text, "/"+word.Many) { // else it starts as a plain word, like "id-…"
			p.Add(c.Locate(kind, dir, text))
		}
		return
	}
	if len(text) < 2 || strings.Contains(text, "\n") || harmlessDevice(effect.Read, text) {
		return
	}
	if path.IsAbs(text) && !c.isTopLevel(text) { // a route or a pattern
		return
	}
	e := c.Locate(kind, dir, text)
	// A bare word such as "credentials" or "row.key" is a path only if the file is there.
	isBareWord := !strings.Contains(text, "/") && text[0] != '.'
	if e.Guard != "" && isBareWord && !c.View.Exists(e.Real) {
		e.Guard = ""
	}
	leadsAway := path.IsAbs(text) || strings.Contains(text, "..") || e.Real != e.Path
	if e.Zone == effect.Outside && leadsAway || c.notable(&e) {
		p.Add(e)
	}
}

// isTopLevel reports whether an absolute name starts with a directory of the file system's root.
func (c *Call) isTopLevel(name string) bool {
	first, _, _ := strings.Cut(strings.TrimLeft(name, "/"), "/")
	if slices.Contains(commonTops, first) {
		return true
	}
	return first != "" && word.Known(first) && c.View.Exists("/"+first)
}
