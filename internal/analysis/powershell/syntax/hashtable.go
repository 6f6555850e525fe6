package syntax

import "strings"

func (p *parser) hashtable() *Hashtable {
	p.descend()
	defer p.ascend()
	table := &Hashtable{Span: Span{From: p.at}}
	keys := map[string]bool{}
	p.at += len("@{")
	p.skipLines()
	for p.peek() != '}' {
		key, text := p.key()
		if text != "" && keys[text] {
			p.fail("a hashtable has a key twice")
		}
		keys[text] = true
		if p.peekAssignment() != "=" {
			p.unexpected()
		}
		p.next()
		p.skipLines()
		value := p.statement()
		table.Entries = append(table.Entries, Entry{key, value})
		if !endsCommand(p.skipSpace()) {
			p.unexpected()
		}
		p.skipSeparators()
	}
	p.next()
	table.To = p.at
	return table
}

// key reads a key of a hashtable. If it is constant, text is the same for all equal keys.
func (p *parser) key() (key Expr, text string) {
	defer p.with(noCommas)()
	if isNameChar(p.peek()) && !isDigit(p.peek()) {
		key = p.name()
	} else {
		key = p.unary()
	}
	switch key := key.(type) {
	case *String:
		return key, "=" + strings.ToUpper(key.Value)
	case *Number:
		isPadded := key.Text[0] == '0' && key.Text != "0"
		if isPadded || !onlyDigits(key.Text) {
			p.fail("this key is not understood")
		}
		return key, "=" + key.Text
	}
	return key, ""
}
