package pattern

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Certainty says how sure it is that a rule names something.
type Certainty uint8

// The certainties, from the least.
const (
	No Certainty = iota
	Maybe
	Sure
)

// Allows reports whether an allow rule names the command.
func (p *Command) Allows(c *effect.Command) bool {
	return p.allows(c) || p.folded != nil && p.allowsInPowerShell(c)
}

func (p *Command) allows(c *effect.Command) bool {
	if p.Text == "*" {
		return true
	}
	// A program with a space in its name would pass for another with an argument.
	if !strings.Contains(c.Words[0], " ") && p.fitsWords(c.Words) {
		return true
	}
	if len(c.Alike) > 0 && !p.IsTied() && slices.ContainsFunc(c.Alike, p.fitsWords) {
		return true
	}
	return slices.ContainsFunc(c.Outer, p.fitsOuter)
}

// fitsOuter reports whether the rule fits a longer spelling, and spells more of it than its wrappers.
func (p *Command) fitsOuter(outer effect.Spelling) bool {
	return p.Fixed > outer.Own && p.fitsWords(outer.Words)
}

// fitsWords keeps the fixed words apart, since rm 'my src' is not rm my src.
func (p *Command) fitsWords(words []string) bool {
	return p.startsAs(words) && p.fits(strings.Join(words, " "))
}

// Restricts says whether a deny or ask rule names the command, under any spelling.
func (p *Command) Restricts(c *effect.Command) Certainty {
	found := p.restrictsInAnyForm(c)
	if found == Sure {
		return Sure
	}
	found = max(found, p.restrictsByOtherNames(c))
	for _, reading := range p.otherReadings() {
		found = max(found, reading.restrictsInAnyForm(c))
	}
	for _, synonym := range p.Synonyms() {
		found = max(found, synonym.restrictsAsSynonym(c))
	}
	if meant := p.Meant(); meant != nil {
		return max(found, meant.Restricts(c))
	}
	if joined := p.withColon(c); joined != nil {
		return max(found, joined.Restricts(c))
	}
	return found
}

// otherReadings returns what else the author of a deny or ask rule may have meant by it.
func (p *Command) otherReadings() (readings []*Command) {
	if strings.Contains(p.Text, escapedStar) { // as in C:\*
		readings = append(readings, newCommand(mapWords(p.Words, wildStars)))
	}
	last := len(p.Words) - 1
	if p.open && strings.HasSuffix(p.Text, "=") { // as in dd if=:*
		readings = append(readings, newCommand(append(slices.Clone(p.Words[:last-1]), p.Words[last-1]+"*")))
	}
	if p.sweeps && p.written != nil { // to delete home is to delete all that is in it
		readings = append(readings, newCommand(mapWords(p.Words, trimSweep)))
	}
	return readings
}

func (p *Command) restrictsInAnyForm(c *effect.Command) Certainty {
	found := p.restrictsAsWritten(c)
	if found == Sure || isASCII(p.Text) && !hasUnicode(c.Words) {
		return found
	}
	return max(found, p.restrictsNormalized(c))
}

func (p *Command) restrictsAsWritten(c *effect.Command) Certainty {
	found := p.bySpelling(c)
	if found < Sure {
		found = max(found, p.byFlags(c))
	}
	if found == No && c.Opaque && p.mayHideIn(c) {
		return Maybe
	}
	return found
}

// bySpelling tries the command's words as they are, without the program's directory, bare, and with their wrappers.
func (p *Command) bySpelling(c *effect.Command) Certainty {
	forms := append(make([][]string, 0, 4), c.Words, c.Bare)
	if base := path.Base(c.Words[0]); base != c.Words[0] {
		forms = append(forms, append([]string{base}, c.Words[1:]...))
	}
	forms = append(forms, c.Alike...)
	for _, outer := range c.Outer {
		if outer.Own == 0 {
			forms = append(forms, outer.Words)
		}
	}
	found := No
	for _, form := range forms {
		if len(form) > 0 && startApart(p.Text, form[0]) { // a command with an unknown word is put to every rule
			continue
		}
		text := strings.Join(form, " ")
		if p.fits(text) {
			return Sure
		}
		if found == No && p.couldFit(word.Blur(text)) {
			found = Maybe
		}
	}
	return found
}

// startApart reports whether two texts start with different letters or digits, which no wildcard can reconcile.
func startApart(a, b string) bool {
	if a == "" || b == "" {
		return false
	}
	return a[0] != b[0] && isAlphanumeric(a[0]) && isAlphanumeric(b[0])
}

// byFlags tries a rule with flags on a command of the same job, in which they may stand anywhere.
func (p *Command) byFlags(c *effect.Command) Certainty {
	sameJob := p.lead > 0 && len(c.Bare) >= p.lead && slices.Equal(c.Bare[:p.lead], p.Words[:p.lead])
	switch {
	case !sameJob || !slices.ContainsFunc(p.Words, IsFlag):
		return No
	case holdsAll(c, p.Words[p.lead:]):
		return Sure
	case slices.ContainsFunc(c.Bare, word.MayBeFlag):
		return Maybe
	}
	return No
}

// mayHideIn reports whether a command that toolgate does not understand could be the rule's, or could run it.
func (p *Command) mayHideIn(c *effect.Command) bool {
	if p.lead == 0 {
		return false
	}
	if p.lead > 1 && p.Words[0] == c.Bare[0] && holdsAll(c, p.Words[1:]) {
		return true
	}
	for i := 1; i < len(c.Words); i++ {
		rest := c.Words[i:min(len(c.Words), i+len(p.Words)+1)]
		if dir, program := path.Split(rest[0]); path.IsAbs(dir) && isProgramFolder(dir) && program == p.Words[0] {
			rest = append([]string{program}, rest[1:]...)
		}
		if !strings.HasPrefix(rest[0], p.Words[0]) {
			continue
		}
		if p.fits(strings.Join(rest, " ")) || p.fits(rest[0]) {
			return true
		}
	}
	return false
}

// IsFlag reports whether a word looks like a flag.
func IsFlag(w string) bool { return len(w) > 1 && w[0] == '-' }

func holdsAll(c *effect.Command, words []string) bool {
	for _, w := range words {
		if w != "*" && !holdsWord(c, w) && !holdsFlag(c, w) {
			return false
		}
	}
	return true
}

// holdsWord reports whether a word of a rule stands anywhere among a command's arguments.
func holdsWord(c *effect.Command, w string) bool {
	// Where the flags are known, a word that only looks like one is some flag's value.
	if c.Flags != nil && isNamedFlag(w) {
		return false
	}
	return slices.ContainsFunc(c.Words[1:], func(given string) bool {
		attached := !IsFlag(w) && IsFlag(given) && strings.HasSuffix(given, w)
		return attached || matchGlob(w, given)
	})
}

// isNamedFlag reports whether a word is a flag without a value, and no number such as -9.
func isNamedFlag(w string) bool {
	if !IsFlag(w) || strings.Contains(w, "=") {
		return false
	}
	return w[1] == '-' || w[1] > '9'
}

// holdsFlag reports whether a command has a flag of a rule, or each letter of a cluster, however they are spelled.
func holdsFlag(c *effect.Command, w string) bool {
	if slices.ContainsFunc(c.Flags, func(flag string) bool { return word.Match(w, flag) }) {
		return true
	}
	if !IsFlag(w) || w[1] == '-' {
		return false
	}
	letters := strings.TrimSuffix(w[1:], "*")
	missing := func(letter rune) bool { return !slices.Contains(c.Flags, "-"+string(letter)) }
	return letters != "" && !strings.ContainsFunc(letters, missing)
}

func (p *Command) fits(text string) bool {
	return matchGlob(p.Text, text) || p.open && matchGlob(p.Text+" *", text)
}

// couldFit reports whether some value of the text's unknown parts fits the pattern.
func (p *Command) couldFit(text string) bool {
	first := strings.Index(text, word.Any)
	if first < 0 {
		return false
	}
	glob := p.Text
	if strings.Contains(glob, escapedStar) {
		glob = fill(glob, "*") // for a doubt, a star may as well be any text
	}
	for _, unknown := range []string{word.Any, " " + word.Any} { // an unknown word may vanish with its space
		if word.Match(strings.ReplaceAll(text, unknown, "*"), glob) {
			return true
		}
	}
	if p.open {
		glob += " *"
	}
	head, _, wild := strings.Cut(glob, "*")
	if !wild {
		return false
	}
	// Two patterns with wildcards share a text just if their heads agree and their tails agree.
	tail := glob[strings.LastIndexByte(glob, '*')+1:]
	textTail := text[strings.LastIndex(text, word.Any)+1:]
	tailsAgree := strings.HasSuffix(tail, textTail) || strings.HasSuffix(textTail, tail)
	return tailsAgree && eitherStarts(head, text[:first])
}
