package cmdline

import (
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

// FoundNumber returns the mark for a number that a command prints, unless it fails or finds nothing.
func (l *Line) FoundNumber() string {
	l.mayLackNumber = true
	return word.Token
}

// withoutNumbers returns what a word comes to if its numbers are missing, or "" if they cannot be.
func (l *Line) withoutNumbers(w string) string {
	if !l.mayLackNumber || !strings.Contains(w, word.Token) {
		return ""
	}
	return strings.ReplaceAll(w, word.Token, "")
}

// Steadied makes the numbers of a path unknown text, if without them it would start at the root or climb further.
func (l *Line) Steadied(w string) string {
	lacking := l.withoutNumbers(w)
	if !strings.Contains(lacking, "/") {
		return w
	}
	strays := lacking[0] == '/' && w[0] != '/'
	hasLostStep := false
	for step := range strings.SplitSeq(w, "/") {
		left := strings.ReplaceAll(step, word.Token, "")
		vanishes := left == "" || left == "." || left == ".."
		hasLostStep = hasLostStep || vanishes && left != step
		strays = strays || hasLostStep && left == ".."
	}
	if strays {
		return strings.ReplaceAll(w, word.Token, word.Any)
	}
	return w
}
