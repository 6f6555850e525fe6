package repo

import (
	"strings"
	"unicode"
)

// configParser reads the syntax that git-config(1) describes.
type configParser struct {
	cursor
	section string // with its subsection and a final dot
}

// parseConfig returns the settings of one file, and whether git would accept all of it.
func parseConfig(text string) (settings []Setting, ok bool) {
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")
	p := configParser{cursor: cursor{rest: text + "\n\n"}} // the last line may end in a backslash
	for p.skip(" \t\r\n"); p.rest != ""; p.skip(" \t\r\n") {
		switch p.rest[0] {
		case '#', ';':
			p.until('\n')
		case '[':
			p.header()
		default:
			settings = append(settings, p.setting())
		}
	}
	return settings, !p.failed
}

func (p *configParser) skip(chars string) { p.rest = strings.TrimLeft(p.rest, chars) }

// name reads a key or, given a dot, a section's name, in lower case.
func (p *configParser) name(more string) string {
	size := len(p.rest) - len(strings.TrimLeftFunc(p.rest, func(c rune) bool {
		return isKeyLetter(c) || strings.ContainsRune(more, c)
	}))
	if size == 0 {
		p.fail()
	}
	return strings.ToLower(p.take(size))
}

func isKeyLetter(c rune) bool {
	isAlphanumeric := unicode.IsLetter(c) || unicode.IsDigit(c)
	return c == '-' || c <= unicode.MaxASCII && isAlphanumeric
}

func (p *configParser) expect(text string) {
	if p.take(len(text)) != text {
		p.fail()
	}
}

// header reads [section], [section.subsection] or [section "subsection"].
func (p *configParser) header() {
	p.expect("[")
	p.section = p.name(".") + "."
	if !strings.HasPrefix(p.rest, "]") {
		p.skip(" \t\r")
		p.section += p.subsection() + "."
	}
	p.expect("]")
}

func (p *configParser) subsection() string {
	var name strings.Builder
	p.expect(`"`)
	for c := p.take(1); c != `"` && !p.failed; c = p.take(1) {
		if c == `\` {
			c = p.take(1)
		}
		if c == "\n" {
			p.fail()
		}
		name.WriteString(c)
	}
	return name.String()
}

func (p *configParser) setting() Setting {
	key := p.section + p.name("")
	p.skip(" \t")
	if strings.HasPrefix(p.rest, "\n") {
		return Setting{Key: key, Value: "true"}
	}
	p.expect("=")
	return Setting{Key: key, Value: p.value()}
}

func (p *configParser) value() string {
	value := make([]byte, 0, 128)
	kept := 0 // its length without the spaces at its end
	quoted := false
	for c := p.take(1); c != "\n" && !p.failed; c = p.take(1) {
		switch {
		case !quoted && (c == "#" || c == ";"):
			p.until('\n')
			return string(value[:kept])
		case !quoted && isSpace(c):
			if len(value) > 0 {
				value = append(value, c...)
			}
			continue
		case c == `"`:
			quoted = !quoted
		case c == `\`:
			value = append(value, p.escape()...)
		default:
			value = append(value, c...)
		}
		kept = len(value)
	}
	if quoted {
		p.fail()
	}
	return string(value[:kept])
}

func isSpace(c string) bool { return c == " " || c == "\t" || c == "\r" }

func (p *configParser) escape() string {
	switch c := p.take(1); c {
	case "\n":
		return ""
	case "n":
		return "\n"
	case "t":
		return "\t"
	case "b":
		return "\b"
	case `\`, `"`:
		return c
	}
	p.fail()
	return ""
}
