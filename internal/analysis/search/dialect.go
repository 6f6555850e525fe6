package search

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// translate turns a pattern into Go's syntax, or into "" if the dialects could disagree.
// An inexact result matches at least what the original does.
func translate(text string, syntax Syntax) (expression string, exact bool) {
	switch {
	case syntax == Fixed:
		return regexp.QuoteMeta(text), true
	case !utf8.ValidString(text) || strings.Contains(text, "{,"):
		return "", false
	case syntax == Perl && hasNestedClass(text):
		return "", false
	}
	var out strings.Builder
	exact = true
	basic := syntax != Extended && syntax != Perl
	for i := 0; i < len(text); i++ {
		c := text[i]
		switch {
		case c == '[' && syntax != Perl:
			end := bracketEnd(text, i)
			if end < 0 || strings.Contains(text[i+1:end], "[=") || strings.Contains(text[i+1:end], "[.") {
				return "", false
			}
			out.WriteString(strings.ReplaceAll(text[i:end+1], `\`, `\\`))
			i = end
		case c == '\\' && i+1 < len(text):
			i++
			c = text[i]
			switch {
			case strings.IndexByte("<>`'", c) >= 0:
				if c == '<' || c == '>' {
					out.WriteString(string(c) + "?") // a word's edge, or in some dialects the character
				}
				exact = false
			case basic && strings.IndexByte("(){}|+?", c) >= 0:
				out.WriteByte(c)
			case syntax != Perl && isAlphanumeric(c) && strings.IndexByte("wWsSbB", c) < 0:
				// GNU's \d is the letter, and BSD's a digit.
				exact = false
				if c != 'd' && c != 't' && c != 'n' {
					return "", false
				}
				out.WriteString(`[\` + string(c) + string(c) + "]")
			default:
				out.WriteString(`\` + string(c))
			}
		case basic && (strings.IndexByte("(){}|+?", c) >= 0 || isLiteralInBasic(text, i)):
			out.WriteString(`\` + string(c))
		case syntax == Extended && strings.HasSuffix(text[:i+1], "(?"):
			return "", false
		default:
			out.WriteByte(c)
		}
	}
	return out.String(), exact
}

func isAlphanumeric(c byte) bool {
	return c < utf8.RuneSelf && (unicode.IsLetter(rune(c)) || unicode.IsDigit(rune(c)))
}

// isLiteralInBasic reports whether ^, $ or * stands where a basic expression takes it as text.
func isLiteralInBasic(text string, i int) bool {
	before, after := text[:i], text[i+1:]
	first := before == "" || strings.HasSuffix(before, `\(`) || strings.HasSuffix(before, `\|`)
	switch text[i] {
	case '^':
		return !first
	case '$':
		return after != "" && !strings.HasPrefix(after, `\)`) && !strings.HasPrefix(after, `\|`)
	case '*':
		afterAnchor := before == "^" || strings.HasSuffix(before, `\|^`) || strings.HasSuffix(before, `\(^`)
		return first || afterAnchor
	}
	return false
}

// bracketEnd returns the index of the ] that closes the POSIX bracket expression at start, or -1.
func bracketEnd(text string, start int) int {
	i := start + 1
	if strings.HasPrefix(text[i:], "^") {
		i++
	}
	for first := i; i < len(text); i++ {
		if strings.HasPrefix(text[i:], "[:") {
			if end := strings.Index(text[i:], ":]"); end > 0 {
				i += end + 1
			}
		} else if text[i] == ']' && i > first {
			return i
		}
	}
	return -1
}

var setOperations = []string{"&&", "--", "~~"}

// hasNestedClass reports whether a class holds another, or a set operation, which only Rust's engine reads so.
func hasNestedClass(text string) bool {
	inside := false
	for i := 0; i < len(text); i++ {
		switch rest := text[i:]; {
		case rest[0] == '\\':
			i++
		case inside && strings.HasPrefix(rest, "[:"):
			i += max(0, strings.Index(rest, "]"))
		case inside && (rest[0] == '[' || slices.Contains(setOperations, rest[:min(2, len(rest))])):
			return true
		case rest[0] == '[' || rest[0] == ']':
			inside = rest[0] == '['
		}
	}
	return false
}
