package search

import (
	"bytes"
	"errors"
	"io/fs"
	"regexp"
	"strings"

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
	Alone                  bool // a selected line is shown without its neighbours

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
		if q.passes(line) || q.passes(bytes.TrimPrefix(line, []byte("\ufeff"))) {
			return true
		}
	}
	return false
}

// MayShow reports whether a line of a file that the query selects could be printed.
func (q *Query) MayShow(line string) bool {
	if q == nil || !q.Alone {
		return true
	}
	return !q.compile() || q.passes([]byte(line))
}

func (q *Query) passes(line []byte) bool { return q.compiled.Match(line) != q.Invert }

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
			// A pattern that matches more selects less once it is inverted.
			loose := !exact || q.IgnoreCase || q.Word
			unreadable := expression == "" || !word.Known(text)
			if unreadable || q.Invert && loose {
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
