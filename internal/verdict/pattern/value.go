package pattern

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/toolgate/toolgate/internal/base/word"
)

// MatchesValue reports whether the pattern's glob fits a parameter's value or a subagent's name.
// A deny or ask rule also fits other spellings, and any statement or line of the value.
func (p *Pattern) MatchesValue(value string, restricts bool) bool {
	if word.Match(p.Value, value) {
		return true
	}
	if !restricts {
		return false
	}
	glob := plainly(p.Value)
	if fitsAnyPiece(glob, value) {
		return true
	}
	hasComment := strings.Contains(value, "/*") || strings.Contains(value, "--")
	return hasComment && fitsAnyPiece(glob, uncommented(value))
}

// fitsAnyPiece tries a glob on a value, on what lies between its semicolons, and on its lines.
func fitsAnyPiece(glob, value string) bool {
	if fitsPlainly(glob, value) {
		return true
	}
	for _, separators := range []string{";", ";\r\n"} {
		if !strings.ContainsAny(value, separators) {
			continue
		}
		isSeparator := func(r rune) bool { return strings.ContainsRune(separators, r) }
		for piece := range strings.FieldsFuncSeq(value, isSeparator) {
			if fitsPlainly(glob, piece) {
				return true
			}
		}
	}
	return false
}

// fitsPlainly compares a text with a glob that is plain already. As for a command, a final wildcard may be left out.
func fitsPlainly(glob, text string) bool {
	text = plainly(text)
	if word.Match(glob, text) || glob == text+":*" || glob == text+" *" {
		return true
	}
	if isASCII(glob) && isASCII(text) {
		return false
	}
	return slices.ContainsFunc(normalForms[:], func(form norm.Form) bool {
		return word.Match(form.String(glob), form.String(text))
	})
}

// plainly returns a text in lower case, with single spaces between its words and none around them.
func plainly(text string) string {
	afterSpace := false
	return strings.Map(func(r rune) rune {
		wasSpace := afterSpace
		afterSpace = unicode.IsSpace(r)
		switch {
		case !afterSpace:
			return unicode.ToLower(r)
		case wasSpace:
			return -1
		}
		return ' '
	}, strings.TrimSpace(text))
}

// uncommented puts a space in the place of each comment of SQL's.
func uncommented(text string) string {
	var kept strings.Builder
	for text != "" {
		switch {
		case strings.HasPrefix(text, "/*"):
			_, text, _ = strings.Cut(text[len("/*"):], "*/")
			kept.WriteByte(' ')
		case strings.HasPrefix(text, "--"):
			_, text, _ = strings.Cut(text, "\n")
			kept.WriteByte(' ')
		default:
			kept.WriteByte(text[0])
			text = text[1:]
		}
	}
	return kept.String()
}
