package program

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/base/word"
)

// revisions follows words that may be revisions, objects or paths.
// A revision shows the whole checkout unless a path narrows it.
func (r *run) revisions() {
	whole := false
	narrowed := slices.ContainsFunc(r.values(role.History), func(spec string) bool { return !r.isDefault(spec) })
	for _, text := range r.values(role.Revision) {
		switch name, isObject := objectPath(text); {
		case isObject:
			r.access(effect.Read, r.fromTop(name))
		case r.mayBePath(text):
			narrowed = true
			r.pathspec(effect.Read, text)
		default:
			whole = true
		}
	}
	if whole && !narrowed {
		r.pathspec(effect.Read, wholeCheckout)
	}
}

// fromTop places the path of an object, which starts from the checkout's root unless it says otherwise.
func (r *run) fromTop(name string) string {
	found := r.checkoutHere()
	if found == nil || strings.HasPrefix(name, "./") || strings.HasPrefix(name, "../") {
		return name
	}
	return found.Root + "/" + name
}

// objectPath returns the path of REV:PATH. A colon within braces, as in main@{10:30}, is part of the revision.
func objectPath(text string) (name string, ok bool) {
	if len(text) > 1 && text[0] == ':' {
		if strings.Contains("/(!^", text[1:2]) { // a search, or a pathspec's magic
			return "", false
		}
		if len(text) > 2 && text[2] == ':' { // a stage of a merge
			return text[3:], true
		}
	}
	depth := 0
	for i := range len(text) {
		switch {
		case text[i] == '{':
			depth++
		case text[i] == '}' && depth > 0:
			depth--
		case text[i] == ':' && depth == 0:
			return text[i+1:], true
		}
	}
	return "", false
}

// mayBePath reports whether git could take a word for a path, where it also accepts a revision.
func (r *run) mayBePath(text string) bool {
	isPathspec := strings.ContainsAny(text, wildcards) || strings.HasPrefix(text, ":")
	isDotted := strings.HasPrefix(text, ".") && !strings.HasPrefix(text, "..")
	if isPathspec || isDotted || !word.Bounded(text) {
		return true
	}
	e := r.locateEntry(effect.List, text)
	if r.call.View.Exists(e.Real) || strings.HasPrefix(text, "../") || path.IsAbs(text) {
		return true
	}
	if text == "HEAD" || strings.ContainsAny(text, "~^") || strings.Contains(text, "..") {
		return false
	}
	found := r.checkoutHere()
	return found != nil && found.Tracks(e.Real) || e.Guard != ""
}

// Checkout follows a branch, or a path whose changes are discarded.
func (r *run) Checkout(b role.Binding) {
	name := b.Value
	found := r.checkoutHere()
	if found != nil && word.Known(name) && found.HasBranch(name) {
		return
	}
	if !looksLikeFile(name) && !r.mayBePath(name) {
		return
	}
	r.pathspec(effect.Write, name)
	r.destroys("discards uncommitted work", r.cause(append(slices.Clip(r.use.Path), name)))
}

func looksLikeFile(name string) bool {
	const shortest, longest = 2, 6
	extension := strings.TrimPrefix(path.Ext(name), ".")
	isShort := shortest <= len(extension) && len(extension) <= longest
	hasExtension := isShort && isName(extension) && !strings.Contains(extension, "-")
	return hasExtension || strings.HasSuffix(name, "/")
}
