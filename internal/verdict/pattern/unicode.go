package pattern

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/toolgate/toolgate/effect"
)

// normalForms are the ways to write é: as one character, or as a letter and an accent. Some file systems take them
// for one name, and nobody can see the difference, so a deny or ask rule is tried in each.
var normalForms = [...]norm.Form{norm.NFC, norm.NFD}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func hasUnicode(words []string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return !isASCII(w) })
}

// decomposed returns the form under which the index knows a text.
func decomposed(text string) string {
	if isASCII(text) {
		return text
	}
	return norm.NFD.String(text)
}

// restrictsNormalized tries a deny or ask rule and a command in each normal form.
func (p *Command) restrictsNormalized(c *effect.Command) (found Certainty) {
	for _, form := range normalForms {
		normal := mapCommand(c, form.String)
		found = max(found, newCommand(mapWords(p.Words, form.String)).restrictsAsWritten(&normal))
	}
	return found
}

// restrictsNormalized tries a deny or ask rule and a path in each normal form.
func (p *Path) restrictsNormalized(name string, at *Anchors) bool {
	for _, form := range normalForms {
		normal := *p
		if form == norm.NFC || !strings.Contains(p.folded, "[") { // [é] taken apart would match a plain e
			normal.folded = form.String(p.folded)
		}
		anchors := Anchors{form.String(at.Home), mapWords(at.Workspaces, form.String), form.String(at.Dir)}
		if matches, _ := normal.matchAsWritten(form.String(name), &anchors, true); matches {
			return true
		}
	}
	return false
}
