// Package word marks the parts of a shell word that analysis cannot know.
//
// A word stays a plain string. Control characters, which real arguments do not
// hold, stand in for what is unknown, so they survive any concatenation.
package word

import "strings"

// The marks.
const (
	Any    = "\x00" // any text within one word
	Token  = "\x01" // a number, hash or the like: no slash, space or leading dash
	Many   = "\x02" // any text, which may split into several words
	Files  = "\x03" // a name from a known set of files, whose number follows
	Secret = "\x04" // the value of a credential
)

// Sets of marks, for strings.IndexAny and its like.
const (
	Unbounded = Any + Many + Files + Secret // those that may hide a slash or a space
	Marks     = Unbounded + Token
)

// HasNUL reports whether text from outside holds a NUL, which no path or argument can.
func HasNUL(text string) bool { return strings.Contains(text, Any) }

// Known reports whether w holds no mark.
func Known(w string) bool {
	for i := range len(w) {
		if w[i] <= Secret[0] {
			return false
		}
	}
	return true
}

// Bounded reports whether w is known but for tokens.
func Bounded(w string) bool {
	for i := range len(w) {
		if w[i] <= Secret[0] && w[i] != Token[0] {
			return false
		}
	}
	return true
}

// MayBeFlag reports whether the unknown part of w could be, or add, a flag.
func MayBeFlag(w string) bool {
	return strings.HasPrefix(w, Any) || strings.HasPrefix(w, Secret) || strings.Contains(w, Many)
}

// Blur turns every mark into Any. It also keeps text from outside from posing as a narrower mark.
func Blur(w string) string { return replace(w, Any) }

// Show spells the marks as an ellipsis.
func Show(w string) string { return replace(w, "…") }

func replace(w, with string) string {
	if Known(w) {
		return w
	}
	var out strings.Builder
	for i := 0; i < len(w); i++ {
		if w[i] > Secret[0] {
			out.WriteByte(w[i])
			continue
		}
		out.WriteString(with)
		if w[i] == Files[0] { // the set's number goes with its mark
			i = len(w) - len(strings.TrimLeft(w[i+1:], "0123456789")) - 1
		}
	}
	return out.String()
}

// Match reports whether text fits pattern, in which only * is special and matches any text.
func Match(pattern, text string) bool {
	return mayStart(pattern, text) && matchPieces(pattern, text)
}

// mayStart compares the first letters, at which most patterns fail. It is small enough to be inlined.
func mayStart(pattern, text string) bool {
	if pattern == "" || pattern[0] == '*' {
		return true
	}
	return text != "" && text[0] == pattern[0]
}

func matchPieces(pattern, text string) bool {
	head, pattern, starred := strings.Cut(pattern, "*")
	if !starred {
		return head == text
	}
	text, ok := strings.CutPrefix(text, head)
	for ok {
		var piece string
		piece, pattern, starred = strings.Cut(pattern, "*")
		if !starred {
			return strings.HasSuffix(text, piece)
		}
		_, text, ok = strings.Cut(text, piece)
	}
	return false
}

// MatchAny reports whether text fits one of the patterns.
func MatchAny(patterns []string, text string) bool {
	for _, pattern := range patterns {
		if mayStart(pattern, text) && matchPieces(pattern, text) {
			return true
		}
	}
	return false
}
