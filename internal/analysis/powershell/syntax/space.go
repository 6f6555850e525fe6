package syntax

import (
	"strings"
	"unicode/utf8"
)

// skipSpace moves past blanks, comments and continued lines, and returns the next character.
func (p *parser) skipSpace() rune {
	for {
		r := p.peek()
		switch {
		case isBlank(r):
			p.at++
		case r == '#':
			p.lineComment()
		case r == '<' && p.second() == '#':
			p.blockComment()
		case r == '`' && (isBlank(p.second()) || isNewline(p.second())):
			p.at++
			p.takeNewline()
		default:
			return r
		}
	}
}

// skipLines is skipSpace across lines.
func (p *parser) skipLines() rune {
	for isNewline(p.skipSpace()) {
		p.at++
	}
	return p.peek()
}

// skipSeparators moves to the start of the next statement, and returns the next character.
func (p *parser) skipSeparators() rune {
	for p.skipLines() == ';' {
		p.at++
	}
	return p.peek()
}

func (p *parser) takeNewline() bool { return p.take("\r\n") || p.take("\n") || p.take("\r") }

// isInWord reports whether the cursor may be within a bare word, as which PowerShell first tries any statement.
func (p *parser) isInWord() bool {
	before, _ := utf8.DecodeLastRuneInString(p.src[:p.at])
	return p.at > 0 && !endsWord(before)
}

func (p *parser) lineComment() {
	if p.isInWord() {
		p.unexpected()
	}
	text := p.run(func(r rune) bool { return !isNewline(r) })
	if hasPrefixFold(text, "#requires") {
		p.fail("#requires is not understood") // it loads modules
	}
}

func (p *parser) blockComment() {
	length := strings.Index(p.src[p.at+2:], "#>")
	if length < 0 {
		p.fail("a comment is not closed")
	}
	p.at += len("<##>") + length
}
