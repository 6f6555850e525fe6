package syntax

import (
	"strings"
	"unicode/utf8"
)

// stopParsing is the argument after which PowerShell passes on the rest of the line as it is.
const stopParsing = "--%"

// command reads a command with its arguments, and the blanks after it.
func (p *parser) command() *Stage {
	stage := &Stage{Span: Span{From: p.at}}
	p.commandName(stage)
	stage.To = p.at
	afterDashes := false
	for !endsCommand(p.skipSpace()) {
		switch {
		case p.seesRedirect():
			p.redirect(stage)
		case p.seesAlone(stopParsing):
			stage.Args = append(stage.Args, p.verbatim())
		case p.seesAlone("--") && !afterDashes:
			from := p.at
			p.mustTake("--")
			stage.Args = append(stage.Args, &Parameter{Span: p.since(from), Name: "-"})
			afterDashes = true
		case p.seesParameter() || p.seesAlone("--"):
			stage.Args = append(stage.Args, p.parameter(afterDashes))
		default:
			stage.Args = append(stage.Args, p.argument())
		}
		stage.To = p.at
	}
	return stage
}

func (p *parser) commandName(stage *Stage) {
	dots := p.peek() == '.' && (endsWord(p.second()) || p.seesDotBeforeValue())
	if dots || p.peek() == '&' {
		stage.Operator = p.next()
		if p.peek() == '&' {
			p.unexpected()
		}
		p.skipSpace()
		stage.Name = p.operand()
		return
	}
	if strings.ContainsRune("-+!:=[@$", p.peek()) {
		p.unexpected()
	}
	name, ok := p.operand().(*String)
	if !ok {
		p.fail("the name of this command is not understood")
	}
	stage.Name = name
}

func (p *parser) seesDotBeforeValue() bool { return p.seesAny(".$", ".'", `."`) }

// seesAlone reports whether the next word is text and no more.
func (p *parser) seesAlone(text string) bool {
	if !p.sees(text) {
		return false
	}
	r, _ := p.charAt(p.at + len(text))
	return endsWord(r)
}

// seesParameter reports whether a parameter comes next. With a quote in its name, it is a bare word.
func (p *parser) seesParameter() bool {
	if p.peek() != '-' {
		return false
	}
	first := p.second()
	if first >= utf8.RuneSelf {
		p.unexpected()
	}
	if !isLetter(first) && first != '_' && first != '?' {
		return false
	}
	ahead := *p
	name := ahead.run(isParameterChar)
	quoted := isQuote(ahead.peek())
	if strings.Contains(name, "`") || quoted && strings.Contains(name, "$") {
		ahead.fail("the name of this parameter is not understood") // PowerShell resolves neither here
	}
	return !quoted
}

func isParameterChar(r rune) bool {
	return !endsWord(r) && !isQuote(r) && !strings.ContainsRune(".[:", r)
}

// parameter reads -Name or -Name:value. After `--`, it is plain text.
func (p *parser) parameter(afterDashes bool) Expr {
	from := p.at
	p.next()
	name := p.run(isParameterChar)
	hasValue := p.take(":")
	if afterDashes {
		return &String{Span: p.since(from), Value: p.src[from:p.at]}
	}
	var value Expr
	if hasValue {
		p.skipSpace()
		value = p.list(p.operand)
	}
	return &Parameter{p.since(from), name, value}
}

func (p *parser) verbatim() *Verbatim {
	from := p.at
	p.at += len(stopParsing)
	p.run(isBlank)
	if r := p.peek(); endsWord(r) && !endsCommand(r) {
		p.unexpected()
	}
	start := p.at
	quoted := false
	for p.peek() != end && !isNewline(p.peek()) {
		if !quoted && p.seesAny("|", "&&") {
			break
		}
		if p.peek() == '"' {
			quoted = !quoted
		}
		p.next()
	}
	return &Verbatim{p.since(from), p.src[start:p.at]}
}

// argument reads a splatted variable, one operand, or several with commas between them.
func (p *parser) argument() Expr {
	if p.peek() == '@' && p.seesWholeVariable() {
		splat := p.variable()
		p.mustEndWord()
		return splat
	}
	return p.list(p.operand)
}

// list reads one item, or a *List of them. It leaves the cursor right after the last.
func (p *parser) list(item func() Expr) Expr {
	last := item()
	var items []Expr
	for p.skipSpace() == ',' {
		p.next()
		p.skipLines()
		items = append(items, last)
		last = item()
	}
	p.at = last.Pos().To
	if items == nil {
		return last
	}
	return &List{between(items[0], last), append(items, last)}
}

// operand reads one value in argument mode, where what is not an expression is a bare word.
func (p *parser) operand() Expr {
	var value Expr
	switch r := p.peek(); {
	case p.seesEnclosed():
		value = p.suffixes(p.primary(), argumentMode)
	case r == '$' && p.seesWholeVariable():
		value = p.suffixes(p.variable(), argumentMode)
	case p.seesOtherToken():
		p.unexpected()
	case p.seesNumber(argumentMode):
		value = p.number()
	default:
		value = p.bareWord()
	}
	if text, ok := value.(*String); ok && text.Value == stopParsing {
		p.fail("--% is not understood here") // even in quotes it stops the parsing
	}
	return value
}

// seesOtherToken reports whether PowerShell would not read what comes next as a bare word, or as a plain one.
func (p *parser) seesOtherToken() bool {
	switch p.peek() {
	case ']', '<':
		return true
	case '.':
		return p.seesDotBeforeValue()
	case '@':
		return !p.seesVariable() || p.seesWholeVariable()
	case '-':
		return p.seesParameter() || p.seesDashesAlone()
	case '`':
		return endsWord(p.second()) && p.second() > '~' || p.second() < ' '
	case ':':
		ahead := *p
		word := ahead.run(func(r rune) bool { return !endsWord(r) })
		return strings.ContainsAny(word, "$`'\"‘’‚‛“”„") // the scanner of labels takes the first of these for text
	}
	return endsWord(p.peek()) || p.seesRedirect()
}

func (p *parser) seesDashesAlone() bool {
	ahead := *p
	ahead.next()
	return ahead.peek() == '-' && endsWord(ahead.second())
}
