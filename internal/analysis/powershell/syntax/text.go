package syntax

import "strings"

// text collects the parts of a string or a bare word.
type text struct {
	parts   []Expr
	literal strings.Builder // what has come since the last part
	from    int             // where that starts
}

// add appends an expansion, after the literal text that precedes it.
func (t *text) add(expansion Expr) {
	t.flush(expansion.Pos().From)
	t.parts = append(t.parts, expansion)
	t.from = expansion.Pos().To
}

func (t *text) flush(to int) {
	if t.literal.Len() > 0 {
		t.parts = append(t.parts, &String{Span{t.from, to}, t.literal.String(), Double})
		t.literal.Reset()
	}
}

// node returns a *String, or a *Template if there were expansions.
func (t *text) node(span Span, quoting Quoting) Expr {
	if t.parts == nil {
		return &String{span, t.literal.String(), quoting}
	}
	t.flush(span.To)
	return &Template{span, t.parts, quoting}
}

func (p *parser) bareWord() Expr {
	from := p.at
	plain := p.run(func(r rune) bool { return !endsWord(r) && !isQuote(r) && !isLive(r) })
	if endsWord(p.peek()) {
		return &String{p.since(from), plain, Bare}
	}
	t := text{from: from}
	t.literal.WriteString(plain)
	hasBrace := false
	for !endsWord(p.peek()) {
		start := p.at
		first := p.peek()
		if isQuote(first) {
			p.inQuotes(&t)
		} else {
			p.live(&t, Bare)
		}
		isRaw := first == '\'' || first == '`' && start == from
		hasBrace = hasBrace || isRaw && strings.ContainsAny(p.src[start:p.at], "{}")
	}
	if hasBrace && t.parts != nil {
		p.fail("this word is not understood") // PowerShell would take the brace for part of a format
	}
	return t.node(p.since(from), Bare)
}

func (p *parser) quoted() Expr {
	from := p.at
	t := text{from: from}
	quoting := p.inQuotes(&t)
	return t.node(p.since(from), quoting)
}

// inQuotes reads from a quote to the one that closes it.
func (p *parser) inQuotes(t *text) Quoting {
	quote, quoting := p.peek(), Single
	if quote == '"' {
		quoting = Double
	}
	isPlain := func(r rune) bool { return r != quote && (quoting == Single || !isLive(r)) }
	p.next()
	for {
		t.literal.WriteString(p.run(isPlain))
		if p.peek() != quote {
			p.live(t, quoting)
			continue
		}
		p.next()
		if p.peek() != quote {
			return quoting
		}
		t.literal.WriteString(p.next())
	}
}

func (p *parser) hereString() Expr {
	from := p.at
	p.next()
	quote, quoting := p.peek(), SingleHere
	if quote == '"' {
		quoting = DoubleHere
	}
	p.next()
	p.run(isBlank)
	if !p.takeNewline() {
		p.unexpected()
	}
	t := text{from: p.at}
	for newline := ""; p.peek() != quote || p.second() != '@'; {
		t.literal.WriteString(newline)
		p.hereLine(&t, quoting)
		start := p.at
		p.takeNewline()
		newline = p.src[start:p.at]
	}
	p.next()
	p.next()
	return t.node(p.since(from), quoting)
}

// hereLine reads one line of a here-string, up to its end.
func (p *parser) hereLine(t *text, quoting Quoting) {
	isPlain := func(r rune) bool { return !isNewline(r) && (quoting == SingleHere || !isLive(r)) }
	for {
		t.literal.WriteString(p.run(isPlain))
		if isNewline(p.peek()) {
			return
		}
		p.live(t, quoting)
	}
}

// isLive reports whether r may start an escape or an expansion.
func isLive(r rune) bool { return r == '$' || r == '`' }

// live reads one character, escape or expansion.
func (p *parser) live(t *text, quoting Quoting) {
	switch {
	case p.take("`"):
		t.literal.WriteString(p.escaped())
	case p.sees("$("):
		t.add(p.subExprInText(quoting))
	case p.sees("$") && p.seesVariable():
		t.add(p.variable())
	default:
		t.literal.WriteString(p.next())
	}
}

// escaped reads the character after a backtick, and returns what it stands for.
func (p *parser) escaped() string {
	const letters, meanings = "0abfnrtv", "\x00\a\b\f\n\r\t\v"
	if p.peek() == 'e' || p.peek() == 'u' {
		p.fail("PowerShell 5.1 and 7 disagree on this escape")
	}
	char := p.next()
	if at := strings.Index(letters, char); at >= 0 {
		return meanings[at : at+1]
	}
	return char
}

// subExprInText reads $(…) within a string. PowerShell finds its end by counting parentheses, whatever
// quotes they are in, and undoes doubled quotes before it parses the rest. Neither may make a difference.
func (p *parser) subExprInText(quoting Quoting) Expr {
	sub := p.subExpr()
	source := p.src[sub.Pos().From:p.at]
	if newline := strings.IndexAny(source, "\r\n"); newline >= 0 && strings.Contains(source[newline:], "|") {
		p.fail("a pipe on a later line of this subexpression is not understood") // PowerShell 7 may join the lines
	}
	open := 0
	for p.at = sub.Pos().From + 1; p.at < sub.Pos().To; p.next() {
		switch p.peek() {
		case '(':
			open++
		case ')':
			open--
		case '`', '"':
			if quoting != DoubleHere && p.second() == '"' {
				p.fail("this quote in a subexpression is not understood")
			}
		}
		if (open == 0) != (p.at == sub.Pos().To-1) {
			p.fail("the end of this subexpression is not understood")
		}
	}
	return sub
}
