package program

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/base/word"
)

// revisions follows words that may be revisions, objects or paths. It returns the paths, and whether there is a
// revision, which shows the whole checkout unless a path narrows it.
func (r *run) revisions() (specs []string, hasRevision bool) {
	for _, text := range r.values(role.Revision) {
		switch name, isObject := objectPath(text); {
		case isObject:
			r.objectAt(name)
		case r.isPathspec(text):
			specs = append(specs, text)
			r.pathspec(effect.Read, text)
		default:
			hasRevision = true
			r.object(r.checkoutHere(), text)
		}
	}
	return specs, hasRevision
}

// revisionEnds returns the revisions among the words, and both ends of each range.
func (r *run) revisionEnds() (ends []string) {
	for _, text := range r.values(role.Revision) {
		for end := range strings.SplitSeq(text, "..") {
			ends = append(ends, strings.TrimLeft(end, ".^"))
		}
	}
	return ends
}

// revisionBases returns the names from which the revisions start: main for main~2.
func (r *run) revisionBases() (names []string) {
	const maxNames = 16
	for _, end := range r.revisionEnds() {
		name := end[:strings.IndexAny(end+"~", "~^:@")]
		if name != "" && word.Known(name) && len(names) < maxNames {
			names = append(names, name)
		}
	}
	return names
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

// isPathspec reports whether a word that may be a revision is taken for a path. Before "--", a branch is none.
func (r *run) isPathspec(text string) bool {
	if !r.mayBePath(text) {
		return false
	}
	found := r.checkoutHere()
	return found == nil || !slices.Contains(r.use.Words, "--") || !found.HasBranch(text)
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
	return found != nil && found.SurelyTracks(e.Real) || e.Guard != ""
}

// Checkout follows a branch, or a path whose changes are discarded.
func (r *run) Checkout(b role.Binding) {
	name := b.Value
	found := r.checkoutHere()
	if found != nil && word.Known(name) && found.HasBranch(name) {
		return
	}
	mayBeTracked := found != nil && name != stream && found.Tracks(r.locateEntry(effect.List, name).Real)
	if !mayBeTracked && !looksLikeFile(name) && !r.mayBePath(name) {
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
