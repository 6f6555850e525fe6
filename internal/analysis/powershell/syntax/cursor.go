package syntax

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// end stands for the end of the source, which holds no NUL.
const end = 0

// charAt returns the character at an offset and its width.
// Typographic quotes and dashes come back as the plain ones, which PowerShell takes them for.
func (p *parser) charAt(at int) (rune, int) {
	if at >= len(p.src) {
		return end, 0
	}
	if p.src[at] < utf8.RuneSelf {
		return rune(p.src[at]), 1
	}
	r, width := utf8.DecodeRuneInString(p.src[at:])
	switch r {
	case '‘', '’', '‚', '‛':
		r = '\''
	case '“', '”', '„':
		r = '"'
	case '–', '—', '―':
		r = '-'
	}
	return r, width
}

func (p *parser) peek() rune {
	r, _ := p.charAt(p.at)
	return r
}

// second returns the character after the next.
func (p *parser) second() rune {
	_, width := p.charAt(p.at)
	r, _ := p.charAt(p.at + width)
	return r
}

// next moves past one character, and returns it as it was written.
func (p *parser) next() string {
	_, width := p.charAt(p.at)
	if width == 0 {
		p.unexpected()
	}
	p.at += width
	return p.src[p.at-width : p.at]
}

func (p *parser) sees(text string) bool { return strings.HasPrefix(p.src[p.at:], text) }

func (p *parser) seesAny(texts ...string) bool { return slices.ContainsFunc(texts, p.sees) }

// take moves past text, if that is what comes next.
func (p *parser) take(text string) bool {
	found := p.sees(text)
	if found {
		p.at += len(text)
	}
	return found
}

// mustTake moves past text, which must come next.
func (p *parser) mustTake(text string) {
	if !p.sees(text) {
		p.unexpected()
	}
	p.at += len(text)
}

// expect is mustTake after blank lines.
func (p *parser) expect(text string) {
	p.skipLines()
	p.mustTake(text)
}

func (p *parser) mustEndWord() {
	if !endsWord(p.peek()) {
		p.unexpected()
	}
}

// run moves past the characters that fit, and returns them.
func (p *parser) run(fits func(rune) bool) string {
	from := p.at
	for {
		r, width := p.charAt(p.at)
		if r == end || !fits(r) {
			return p.src[from:p.at]
		}
		p.at += width
	}
}

// peekKeyword returns the next word in lower case, if it is made of letters alone.
func (p *parser) peekKeyword() string {
	ahead := *p
	word := ahead.run(isLetter)
	if !endsWord(ahead.peek()) {
		return ""
	}
	return strings.ToLower(word)
}

// takeKeyword moves past blank lines and the keyword, or, if it is not there, stays.
func (p *parser) takeKeyword(keyword string) bool {
	ahead := *p
	ahead.skipLines()
	if ahead.peekKeyword() != keyword {
		return false
	}
	p.at = ahead.at + len(keyword)
	return true
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

func isBlank(r rune) bool    { return r == ' ' || r == '\t' }
func isNewline(r rune) bool  { return r == '\n' || r == '\r' }
func isQuote(r rune) bool    { return r == '\'' || r == '"' }
func isDigit(r rune) bool    { return '0' <= r && r <= '9' }
func isLetter(r rune) bool   { return 'a' <= r|0x20 && r|0x20 <= 'z' }
func isNameChar(r rune) bool { return isLetter(r) || isDigit(r) || r == '_' }

// endsWord reports whether a bare word stops before r. It does so at any white space, though
// skipSpace knows only the common kinds: the others are left over, and so are not understood.
func endsWord(r rune) bool {
	switch r {
	case end, '&', '(', ')', ',', ';', '{', '|', '}':
		return true
	}
	return unicode.IsSpace(r)
}

// endsCommand reports whether a command has no more arguments at r.
func endsCommand(r rune) bool {
	switch r {
	case end, '&', ')', ';', '|', '}', '\n', '\r':
		return true
	}
	return false
}
