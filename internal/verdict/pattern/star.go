package pattern

import (
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

// In a Bash rule, \* is a star itself, and \\ before a star is a backslash. Any other backslash stands for itself.
const escapedStar = `\*`

// cutWildcard returns the text that a command's glob spells before its first wildcard, and the glob after that.
func cutWildcard(glob string) (literal, rest string, found bool) {
	for {
		before, after, starred := strings.Cut(glob, "*")
		if !starred {
			return literal + glob, "", false
		}
		plain := strings.TrimRight(before, `\`)
		backslashes := len(before) - len(plain)
		literal += before[:len(plain)+backslashes/2]
		if backslashes%2 == 0 {
			return literal, after, true
		}
		literal += "*"
		glob = after
	}
}

// HasWildcard reports whether a word of a Bash rule holds a star that stands for any text.
func HasWildcard(glob string) bool {
	if !strings.Contains(glob, "*") {
		return false
	}
	_, _, found := cutWildcard(glob)
	return found
}

// matchGlob is [word.Match] for a glob that may escape its stars.
func matchGlob(glob, text string) bool {
	if !strings.Contains(glob, escapedStar) {
		return word.Match(glob, text)
	}
	head, glob, wild := cutWildcard(glob)
	if !wild {
		return head == text
	}
	text, ok := strings.CutPrefix(text, head)
	for ok {
		var piece string
		piece, glob, wild = cutWildcard(glob)
		if !wild {
			return strings.HasSuffix(text, piece)
		}
		_, text, ok = strings.Cut(text, piece)
	}
	return false
}

// fill returns a text that a glob matches, with a filler for each wildcard.
func fill(glob, filler string) string {
	literal, rest, wild := cutWildcard(glob)
	for wild {
		var piece string
		piece, rest, wild = cutWildcard(rest)
		literal += filler + piece
	}
	return literal
}

// FixedWords returns the words before the first wildcard, as a command would hold them.
func (p *Command) FixedWords() []string {
	return mapWords(p.Words[:p.Fixed], func(glob string) string { return fill(glob, "") })
}

// doubleBackslashes doubles those before each star, and puts a mark between them and the star.
func doubleBackslashes(text, mark string) string {
	if !strings.Contains(text, "*") {
		return text
	}
	pieces := strings.Split(text, "*")
	for i, piece := range pieces[:len(pieces)-1] {
		pieces[i] += piece[len(strings.TrimRight(piece, `\`)):] + mark
	}
	return strings.Join(pieces, "*")
}

// escapeStars returns the glob that matches just the given word.
func escapeStars(w string) string { return doubleBackslashes(w, `\`) }

// wildStars returns the glob in which every star of a word is a wildcard, whatever comes before it.
func wildStars(w string) string { return doubleBackslashes(w, "") }
