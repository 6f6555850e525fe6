package search

import (
	"bytes"
	"errors"
	"io/fs"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Syntax is a dialect of patterns.
type Syntax string

// The dialects. The zero Syntax is Basic.
const (
	Basic    Syntax = "basic"
	Extended Syntax = "extended"
	Fixed    Syntax = "fixed"
	Perl     Syntax = "perl"
)

// Query is what a search looks for.
type Query struct {
	Patterns               []string
	Syntax                 Syntax
	IgnoreCase, Word, Line bool
	Invert                 bool
	Unchecked              bool // any line may be shown

	compiled *regexp.Regexp
}

const maxSearched = 16 << 20

// Selects reports whether the query would select a line of a file. Where that cannot be checked, it would.
// A nil query selects everything.
func (q *Query) Selects(view *paths.View, real string) bool {
	if q == nil || !q.compile() {
		return true
	}
	text, err := view.ReadFile(real, maxSearched)
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	if bytes.HasPrefix(text, []byte("\xff\xfe")) || bytes.HasPrefix(text, []byte("\xfe\xff")) {
		return true // ripgrep decodes UTF-16
	}
	for line := range bytes.Lines(text) {
		line = bytes.TrimSuffix(line, []byte("\n"))
		if q.compiled.Match(line) != q.Invert || q.compiled.Match(bytes.TrimPrefix(line, []byte("\ufeff"))) != q.Invert {
			return true
		}
	}
	return false
}

// Filter returns a filter for the names that the query, given them as lines, may let through.
func (q *Query) Filter() Filter {
	return func(entry *Entry) Choice {
		passes := func(name string) bool { return q.compiled.MatchString(name) != q.Invert }
		return Choice{Omit: q.compile() && !passes(entry.Shown) && !passes(strings.TrimPrefix(entry.Shown, "./"))}
	}
}

func (q *Query) compile() bool {
	if q.compiled != nil || q.Unchecked {
		return !q.Unchecked
	}
	q.Unchecked = true
	var choices []string
	for _, patterns := range q.Patterns {
		for text := range strings.SplitSeq(patterns, "\n") {
			expression, exact := translate(text, q.Syntax)
			if expression == "" || !word.Known(text) || q.Invert && (!exact || q.IgnoreCase || q.Word) {
				return false
			}
			choices = append(choices, "(?:"+expression+")")
		}
	}
	whole := "(?:" + strings.Join(choices, "|") + ")"
	if q.Line {
		whole = "^" + whole + "$"
	} else if q.Word {
		whole = `(?:^|\W)` + whole + `(?:\W|$)`
	}
	if q.IgnoreCase {
		whole = "(?i)" + whole
	}
	q.compiled, _ = regexp.Compile(whole)
	q.Unchecked = q.compiled == nil
	return !q.Unchecked
}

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
			case c == '<' || c == '>' || c == '`' || c == '\'':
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
		case syntax == Extended && c == '?' && i > 0 && text[i-1] == '(':
			return "", false
		default:
			out.WriteByte(c)
		}
	}
	return out.String(), exact
}

func isAlphanumeric(c byte) bool { return '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' }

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
		return first || before == "^" || strings.HasSuffix(before, `\|^`) || strings.HasSuffix(before, `\(^`)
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

// hasNestedClass reports whether a class holds another, or a set operation, which only Rust's engine reads so.
func hasNestedClass(text string) bool {
	inside := false
	for i := 0; i < len(text); i++ {
		switch rest := text[i:]; {
		case rest[0] == '\\':
			i++
		case inside && strings.HasPrefix(rest, "[:"):
			i += max(0, strings.Index(rest, "]"))
		case inside && (rest[0] == '[' || strings.HasPrefix(rest, "&&") || strings.HasPrefix(rest, "--") || strings.HasPrefix(rest, "~~")):
			return true
		case rest[0] == '[' || rest[0] == ']':
			inside = rest[0] == '['
		}
	}
	return false
}
