package search

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

// These filters follow only the plain forms of a pattern, so that they never leave out more than the program does.
// A pattern with a slash counts only below the root ".", where the program's names for the files are beyond doubt.

// TarFilter applies tar's --exclude below a root.
func TarFilter(root string, patterns []string) Filter {
	return excluding(patterns, func(pattern string, entry *Entry) bool {
		if isHere(root) {
			return matchesEnd(pattern, entry.Shown)
		}
		return matchesEnd(pattern, entry.Name)
	})
}

// RsyncFilter applies rsync's --exclude below a root.
func RsyncFilter(root string, patterns []string) Filter {
	// "!" clears the list, and "+ " makes a pattern an include.
	undoes := func(pattern string) bool {
		return pattern == "!" || strings.HasPrefix(pattern, "+") || !word.Known(pattern)
	}
	if slices.ContainsFunc(patterns, undoes) {
		patterns = nil
	}
	return excluding(patterns, func(pattern string, entry *Entry) bool {
		pattern, onlyDirs := strings.CutSuffix(pattern, "/")
		name := entry.Name
		if isHere(root) {
			name = strings.TrimPrefix(entry.Shown, ".")
		}
		isRealDir := entry.Dir && !entry.Link
		return (isRealDir || !onlyDirs) && matchesEnd(pattern, name)
	})
}

func isHere(root string) bool { return root == "." || root == "./" }

// excluding leaves out what a plain pattern matches, with all that lies below it.
func excluding(patterns []string, matches func(pattern string, entry *Entry) bool) Filter {
	const maxPatterns = 64 // each is tried on every file
	plain := slices.DeleteFunc(slices.Clone(patterns), func(pattern string) bool {
		return strings.ContainsAny(pattern, `[\^$ `+word.Marks)
	})
	plain = plain[:min(len(plain), maxPatterns)]
	return func(entry *Entry) Choice {
		fits := func(pattern string) bool { return matches(pattern, entry) }
		isExcluded := entry.Depth > 0 && slices.ContainsFunc(plain, fits)
		return Choice{Omit: isExcluded, Prune: isExcluded}
	}
}

// matchesEnd reports whether a pattern matches a name, or what follows one of its slashes.
func matchesEnd(pattern, name string) bool {
	if strings.Contains(pattern, "?") && strings.ContainsFunc(name, func(c rune) bool { return c > '~' }) {
		return false // to the program, ? may be one byte
	}
	for more := true; more; _, name, more = strings.Cut(name, "/") {
		// In "/a", the empty start is no folder's name for a wildcard to match.
		isAligned := strings.HasPrefix(name, "/") == strings.HasPrefix(pattern, "/")
		if matched, _ := path.Match(pattern, name); matched && isAligned {
			return true
		}
	}
	return false
}
