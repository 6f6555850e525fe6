package syntax

import "strings"

// commaUse says whether a comma makes a list, or ends the expression as it does between arguments.
type commaUse bool

const commas, noCommas commaUse = false, true

// with says what commas do, until the function that it returns is called.
func (p *parser) with(use commaUse) (restore func()) {
	outer := p.commaUse
	p.commaUse = use
	return func() { p.commaUse = outer }
}

// item reads an expression that a comma ends.
func (p *parser) item() Expr {
	defer p.with(noCommas)()
	return p.expression()
}

// mode says whether the parser is among the arguments of a command, where fewer characters are special.
type mode bool

const argumentMode, expressionMode mode = true, false

// expression reads an expression, and leaves the cursor right after it.
func (p *parser) expression() Expr {
	cond := p.binary(1)
	if p.skipSpace() != '?' || !isBlank(p.second()) {
		p.at = cond.Pos().To
		return cond
	}
	p.descend()
	defer p.ascend()
	p.next()
	p.skipLines()
	then := p.expression()
	p.expect(": ")
	p.skipLines()
	otherwise := p.expression()
	return &Ternary{between(cond, otherwise), cond, then, otherwise}
}

// binary reads operands joined by operators that bind at least as tightly as least.
func (p *parser) binary(least int) Expr {
	var left Expr
	if p.commaUse == commas {
		left = p.list(p.unary)
	} else {
		left = p.unary()
	}
	for {
		p.skipSpace()
		op := p.operator()
		binding := precedence(op)
		if binding < least {
			p.at = left.Pos().To
			return left
		}
		p.skipLines()
		right := p.binary(binding + 1)
		left = &Binary{between(left, right), op, left, right}
	}
}

// seesExpression reports whether an expression starts here. Anything else starts a command.
func (p *parser) seesExpression() bool {
	ahead := *p
	op := ahead.operator()
	if isUnary(op) || p.seesEnclosed() {
		return true
	}
	switch p.peek() {
	case '[', ',':
		return true
	case '$':
		return p.seesVariable()
	}
	return p.seesNumber(expressionMode)
}

// seesEnclosed reports whether a value in quotes or brackets starts here.
func (p *parser) seesEnclosed() bool {
	switch p.peek() {
	case '\'', '"', '(', '{':
		return true
	case '$':
		return p.second() == '('
	case '@':
		return strings.ContainsRune(`({'"`, p.second())
	}
	return false
}

// unary reads an operand with the operators and casts before it, and leaves the cursor right after it.
func (p *parser) unary() Expr {
	value := p.prefixed()
	p.skipSpace()
	op := p.operator()
	if op != "++" && op != "--" {
		p.at = value.Pos().To
		return value
	}
	p.mustCount(value)
	return &Unary{p.since(value.Pos().From), op, true, value}
}

func (p *parser) prefixed() Expr {
	from := p.at
	switch r := p.peek(); {
	case r == '[':
		return p.typeOrCast()
	case r == ',' && p.commaUse == commas:
		p.next()
		item := p.nested()
		return &List{p.since(from), []Expr{item}}
	case (r == '-' || r == '+') && (isDigit(p.second()) || p.second() == '.'):
		return p.suffixes(p.signedNumber(), expressionMode)
	}
	op := p.operator()
	if !isUnary(op) {
		p.at = from
		return p.suffixes(p.primary(), expressionMode)
	}
	if op == "!" && (isDigit(p.peek()) || p.peek() == '.') {
		p.unexpected()
	}
	value := p.nested()
	if op == "++" || op == "--" {
		p.mustCount(value)
	}
	return &Unary{p.since(from), op, false, value}
}

// nested reads the operand of a unary operator or a cast.
func (p *parser) nested() Expr {
	p.descend()
	defer p.ascend()
	p.skipLines()
	return p.unary()
}

// mustCount checks the operand of ++ or --.
func (p *parser) mustCount(value Expr) {
	switch value.(type) {
	case *Variable, *Index, *Member:
		if assignable(value) {
			return
		}
	}
	p.fail("this cannot be counted up or down")
}

func (p *parser) primary() Expr {
	from := p.at
	switch r := p.peek(); {
	case isQuote(r):
		return p.quoted()
	case r == '{':
		return p.scriptBlock()
	case p.take("("):
		defer p.with(commas)()
		stmt := p.untilParen()
		return &Paren{p.since(from), stmt}
	case p.sees("$(") && p.isInWord() && p.src[p.at-1] != '=':
		return p.subExprInText(Bare)
	case p.seesAny("$(", "@("):
		return p.subExpr()
	case p.sees("@{"):
		return p.hashtable()
	case r == '@' && isQuote(p.second()):
		return p.hereString()
	case r == '$' && p.seesVariable():
		return p.variable()
	case !p.seesNumber(expressionMode):
		p.unexpected()
	}
	return p.number()
}

func (p *parser) subExpr() *SubExpr {
	defer p.with(commas)()
	from := p.at
	isArray := p.next() == "@"
	p.next()
	stmts := p.enclosed(")")
	return &SubExpr{p.since(from), isArray, stmts}
}
