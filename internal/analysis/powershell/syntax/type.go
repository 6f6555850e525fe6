package syntax

import "strings"

// typeOrCast reads [Type], and what it converts or the member that is taken of it.
func (p *parser) typeOrCast() Expr {
	from := p.at
	name := p.typeName()
	alone := &Type{p.since(from), name}
	if p.seesAny("::", ".", "<#", "?") {
		return p.suffixes(alone, expressionMode)
	}
	if p.skipSpace() == ',' || !p.seesExpression() {
		p.at = alone.To
		return alone
	}
	if p.peek() == '.' {
		p.unexpected() // it may start a member
	}
	value := p.nested()
	_, isTable := value.(*Hashtable)
	_, isCast := value.(*Cast)
	ordersOther := strings.EqualFold(name, "ordered") && !isTable
	refersToCast := strings.EqualFold(name, "ref") && isCast
	if ordersOther || refersToCast {
		p.fail("this cast is not understood")
	}
	return &Cast{p.since(from), name, value}
}

// isPseudoType reports whether a cast does something other than convert.
func isPseudoType(name string) bool {
	switch strings.ToLower(name) {
	case "void", "system.void", "ref", "ordered":
		return true
	}
	return false
}

// typeName reads a type in brackets, and returns its name without blanks.
func (p *parser) typeName() string {
	p.mustTake("[")
	from := p.at
	p.typeSpec()
	name := p.src[from:p.at]
	p.mustTake("]")
	return strings.ReplaceAll(name, " ", "")
}

func (p *parser) typeSpec() {
	p.descend()
	defer p.ascend()
	if !isLetter(p.peek()) {
		p.unexpected()
	}
	p.run(isTypeChar)
	if p.peek() == '[' && isLetter(p.second()) {
		for more := p.take("["); more; more = p.take(", ") || p.take(",") {
			p.typeSpec()
		}
		p.mustTake("]")
	}
	for range 2 {
		p.take("[]")
	}
}

func isTypeChar(r rune) bool { return isNameChar(r) || r == '.' || r == '+' }
