package policy

import (
	"errors"
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// commandPattern is the inside of Bash(…).
type commandPattern struct {
	words []string
	text  string // the words joined, without a lone trailing *
	open  bool   // there was one, so any further words fit
	lead  int    // how many words come before the first flag or wildcard
	fixed int    // how many come before the first wildcard
}

func parseCommand(text string) (*commandPattern, error) {
	if prefix, ok := strings.CutSuffix(text, ":*"); ok {
		text = prefix + " *"
	}
	words, err := splitWords(text)
	for len(words) > 1 && strings.Contains(words[0], "=") && syntax.ValidName(words[0][:strings.IndexByte(words[0], '=')]) {
		words = words[1:] // variables are taken off the command too
	}
	if err != nil || len(words) == 0 {
		return nil, errors.Join(err, errors.New("write one command, as in Bash(git push *)"))
	}
	for i, w := range words {
		// The command's words have been expanded.
		for _, home := range []string{"~", "$HOME", "${HOME}"} {
			if rest, ok := strings.CutPrefix(w, home); ok && (rest == "" || rest[0] == '/' || rest == "*") {
				words[i] = paths.Local.Home() + rest
			}
		}
	}
	p := &commandPattern{words: words}
	p.open = len(words) > 1 && words[len(words)-1] == "*"
	if p.open {
		words = words[:len(words)-1]
	}
	p.text = strings.Join(words, " ")
	for p.fixed < len(words) && !strings.Contains(words[p.fixed], "*") {
		p.fixed++
	}
	for p.lead < p.fixed && !strings.HasPrefix(words[p.lead], "-") {
		p.lead++
	}
	return p, nil
}

// splitWords splits at spaces outside quotes, and takes the quotes off.
func splitWords(text string) (words []string, err error) {
	if !strings.ContainsAny(text, `'"&|;>`) {
		return strings.Fields(text), nil
	}
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		var w string
		for plain := true; text != "" && text[0] != ' ' && text[0] != '\t'; plain = false {
			end := strings.IndexAny(text+" ", " \t'\"")
			if end > 0 {
				w, text = w+text[:end], text[end:]
				if plain && slices.Contains([]string{"&&", "||", "|", ";", "&", ">", ">>"}, w) {
					return nil, errors.New("a rule sees each command alone, so " + w + " can never match")
				}
				continue
			}
			inside, rest, closed := strings.Cut(text[1:], text[:1])
			if !closed {
				return nil, errors.New("a quote is not closed")
			}
			w, text = w+inside, rest
		}
		words = append(words, w)
	}
	return words, nil
}

func (p *commandPattern) fits(text string) bool {
	return word.Match(p.text, text) || p.open && word.Match(p.text+" *", text)
}

// allows reports whether an allow rule names the command.
func (p *commandPattern) allows(c *effect.Command) bool {
	if p.text == "*" || !strings.Contains(c.Words[0], " ") && p.fits(strings.Join(c.Words, " ")) {
		return true
	}
	return slices.ContainsFunc(c.Outer, func(outer effect.Spelling) bool {
		return p.fixed > outer.Own && p.fits(strings.Join(outer.Words, " "))
	})
}

// spells reports whether the rule's own words hold all of the given ones.
func (p *commandPattern) spells(cause []string) bool {
	return !slices.ContainsFunc(cause, func(w string) bool { return !slices.Contains(p.words, w) && !slices.Contains(p.words, path.Base(w)) })
}

// restricts reports whether a deny or ask rule names the command under any spelling, or else whether it could.
func (p *commandPattern) restricts(c *effect.Command) (surely, possibly bool) {
	base := append([]string{path.Base(c.Words[0])}, c.Words[1:]...)
	forms := [][]string{c.Words, base, c.Bare}
	for _, outer := range c.Outer {
		if outer.Own == 0 {
			forms = append(forms, outer.Words)
		}
	}
	for _, form := range forms {
		text := strings.Join(form, " ")
		if p.fits(text) {
			return true, true
		}
		possibly = possibly || p.couldFit(word.Blur(text))
	}
	if p.lead > 0 && len(c.Bare) >= p.lead && slices.Equal(c.Bare[:p.lead], p.words[:p.lead]) && slices.ContainsFunc(p.words, isFlag) {
		if !slices.ContainsFunc(p.words[p.lead:], func(w string) bool { return !holds(c, w) }) {
			return true, true
		}
		possibly = possibly || slices.ContainsFunc(c.Bare, word.MayBeFlag)
	}
	if c.Opaque && p.lead > 1 && p.words[0] == c.Bare[0] {
		possibly = possibly || !slices.ContainsFunc(p.words[1:], func(w string) bool { return !holds(c, w) })
	}
	// A program that toolgate does not know may run its arguments.
	for i := 1; c.Opaque && p.lead > 0 && !possibly && i < len(c.Words); i++ {
		if rest := c.Words[i:min(len(c.Words), i+len(p.words)+1)]; strings.HasPrefix(rest[0], p.words[0]) {
			possibly = p.fits(strings.Join(rest, " ")) || p.fits(rest[0])
		}
	}
	return false, possibly
}

func isFlag(w string) bool { return len(w) > 1 && w[0] == '-' }

// holds reports whether a command has a word of a rule, wherever it stands and however its flags are spelled.
func holds(c *effect.Command, w string) bool {
	// Where the flags are known, a word that only looks like one is some flag's value.
	if (!isFlag(w) || c.Flags == nil || strings.Contains(w, "=") || w[1] <= '9' && w[1] != '-') && slices.ContainsFunc(c.Words[1:], func(given string) bool {
		return word.Match(w, given) || !isFlag(w) && isFlag(given) && strings.HasSuffix(given, w)
	}) || w == "*" || slices.ContainsFunc(c.Flags, func(flag string) bool { return word.Match(w, flag) }) {
		return true
	}
	letters := strings.TrimSuffix(w[min(1, len(w)):], "*")
	return isFlag(w) && w[1] != '-' && letters != "" &&
		!strings.ContainsFunc(letters, func(letter rune) bool { return !slices.Contains(c.Flags, "-"+string(letter)) })
}

// couldFit reports whether some value of the text's unknown parts fits the pattern.
func (p *commandPattern) couldFit(text string) bool {
	first, last := strings.Index(text, word.Any), strings.LastIndex(text, word.Any)
	if first < 0 {
		return false
	}
	pattern := p.text
	if word.Match(strings.ReplaceAll(text, word.Any, "*"), pattern) || word.Match(strings.ReplaceAll(text, " "+word.Any, "*"), pattern) {
		return true
	}
	if p.open {
		pattern += " *"
	} else if !strings.Contains(pattern, "*") {
		return false
	}
	// Two patterns with wildcards share a text just if their heads agree and their tails agree.
	head, tail := pattern[:strings.IndexByte(pattern, '*')], pattern[strings.LastIndexByte(pattern, '*')+1:]
	return (strings.HasPrefix(head, text[:first]) || strings.HasPrefix(text[:first], head)) &&
		(strings.HasSuffix(tail, text[last+1:]) || strings.HasSuffix(text[last+1:], tail))
}
