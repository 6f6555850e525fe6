package bash

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/word"
)

// The expansions in this file are also in mvdan.cc/sh/v3/expand, but that imports os/user, which links libc
// into a default build and slows the start of every hook call.

// braces returns the words that a word's braces spell. Too many give one word that is unknown.
func braces(w *syntax.Word) [][]syntax.WordPart {
	opened := 0
	for _, part := range w.Parts {
		if literal, ok := part.(*syntax.Lit); ok {
			opened += strings.Count(literal.Value, "{")
		}
	}
	split := &syntax.Word{Parts: slices.Clone(w.Parts)}
	if opened == 0 || opened <= cmdline.MaxNesting && !syntax.SplitBraces(split) {
		return [][]syntax.WordPart{w.Parts}
	}
	if all := spread(split.Parts); all != nil && opened <= cmdline.MaxNesting {
		return all
	}
	// A brace that is left in a word expands to any number of unknown words.
	return [][]syntax.WordPart{append(slices.Clone(w.Parts), &syntax.BraceExp{})}
}

// spread returns every combination of the alternatives in some parts, or nil if there are too many.
func spread(parts []syntax.WordPart) [][]syntax.WordPart {
	all := [][]syntax.WordPart{nil}
	for _, part := range parts {
		choices := [][]syntax.WordPart{{part}}
		if brace, ok := part.(*syntax.BraceExp); ok {
			choices = alternatives(brace)
		}
		if len(choices) == 0 || len(all)*len(choices) > cmdline.MaxWords || len(all)*len(parts) > cmdline.SpareSteps {
			return nil
		}
		var next [][]syntax.WordPart
		for _, head := range all {
			for _, choice := range choices {
				if len(choices) > 1 {
					head = slices.Clip(head) // so that the choices share no array
				}
				next = append(next, append(head, choice...))
			}
		}
		all = next
	}
	return all
}

// alternatives returns what one pair of braces spells, or nil if that is too much.
func alternatives(brace *syntax.BraceExp) (choices [][]syntax.WordPart) {
	if brace.Sequence {
		for _, text := range sequence(brace.Elems) {
			choices = append(choices, []syntax.WordPart{&syntax.Lit{Value: text}})
		}
		return choices
	}
	for _, element := range brace.Elems {
		more := spread(element.Parts)
		choices = append(choices, more...)
		if more == nil || len(choices) > cmdline.MaxWords {
			return nil
		}
	}
	return choices
}

// sequence spells {FROM..TO[..STEP]}.
func sequence(ends []*syntax.Word) (texts []string) {
	first, last := ends[0].Lit(), ends[1].Lit()
	step := int64(1)
	if len(ends) > 2 {
		step, _ = strconv.ParseInt(strings.TrimPrefix(ends[2].Lit(), "-"), 10, 32)
	}
	from, fromErr := strconv.ParseInt(first, 10, 32)
	to, toErr := strconv.ParseInt(last, 10, 32)
	areNumbers := fromErr == nil && toErr == nil
	format := "%d"
	isPadded := func(end string) bool { return len(end) > 1 && strings.HasPrefix(strings.TrimPrefix(end, "-"), "0") }
	switch {
	case areNumbers && (isPadded(first) || isPadded(last)):
		format = "%0" + strconv.Itoa(max(len(first), len(last))) + "d"
	case areNumbers:
	case len(first) == 1 && len(last) == 1 && first[0]&0x20 == last[0]&0x20: // between the cases lie \ and `
		from, to = int64(first[0]), int64(last[0])
		format = "%c"
	default:
		return nil
	}
	step = max(step, 1)
	count := max(to-from, from-to)/step + 1
	if to < from {
		step = -step
	}
	for i := int64(0); i < count && count <= cmdline.MaxWords; i++ {
		texts = append(texts, fmt.Sprintf(format, from+i*step))
	}
	return texts
}

// unescapeC reads the escapes of $'…' and of printf. One that Go and bash could read differently is unknown.
func unescapeC(text string) string {
	var out strings.Builder
	for {
		before, after, escaped := strings.Cut(text, `\`)
		out.WriteString(before)
		if !escaped {
			return word.Blur(out.String())
		}
		if strings.HasPrefix(after, "'") || strings.HasPrefix(after, `"`) {
			text = after
			continue
		}
		c, multibyte, rest, err := strconv.UnquoteChar(text[len(before):], 0)
		text = rest
		switch {
		case err != nil:
			return word.Any
		case multibyte:
			out.WriteRune(c)
		default:
			out.WriteByte(byte(c))
		}
	}
}

// edit applies ${value#glob} and its kin, for operators that take a plain pattern.
func edit(value, operator, glob, replacement string) (result string, ok bool) {
	if operator == "/" || operator == "//" {
		// A # or % may anchor the pattern, and a & may stand for what it matched.
		if glob == "" || strings.ContainsAny(glob, "*?[#%") || strings.Contains(replacement, "&") {
			return "", false
		}
		if operator == "/" {
			return strings.Replace(value, glob, replacement, 1), true
		}
		return strings.ReplaceAll(value, glob, replacement), true
	}
	fits := search.Wildcard(glob, false)
	if fits == nil || strings.Trim(operator, "#%") != "" {
		return "", false
	}
	for i := range len(value) + 1 {
		size := i
		if len(operator) == 2 { // the longest match
			size = len(value) - i
		}
		if operator[0] == '#' && fits(value[:size]) {
			return value[size:], true
		}
		if operator[0] == '%' && fits(value[len(value)-size:]) {
			return value[:len(value)-size], true
		}
	}
	return value, true
}
