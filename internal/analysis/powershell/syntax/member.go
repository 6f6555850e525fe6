package syntax

// suffixes reads the members, calls and indexes that directly follow a value.
func (p *parser) suffixes(value Expr, in mode) Expr {
	isUsing := startsWithUsing(value)
	for {
		if isUsing && !isConstantStep(value) {
			p.fail("only constant members and indexes may follow $using:")
		}
		switch {
		case p.seesAny("<#", "?.", "?["):
			p.unexpected() // a member may follow each of these
		case p.sees(".."):
			return value
		case p.take("."):
			value = p.member(&Member{Target: value}, in)
		case p.take("::"):
			value = p.member(&Member{Target: value, Static: true}, in)
		case p.take("["):
			value = p.index(value)
		default:
			return value
		}
	}
}

func (p *parser) member(member *Member, in mode) *Member {
	switch r := p.peek(); {
	case isLetter(r) || r == '_':
		member.Name = p.name()
	case isQuote(r), r == '(', p.sees("$("):
		member.Name = p.primary()
	case r == '$' && p.seesVariable() && (in == expressionMode || p.seesWholeVariable()):
		member.Name = p.variable()
	default:
		p.unexpected()
	}
	switch {
	case p.take("("):
		member.Call = true
		p.descend()
		p.commaSeparated(func() { member.Args = append(member.Args, p.item()) })
		p.ascend()
	case p.sees("{"):
		member.Call = true
		member.Args = []Expr{p.scriptBlock()}
	case p.sees("[["):
		p.unexpected() // it may be the types of a generic method
	}
	member.Span = p.since(member.Target.Pos().From)
	return member
}

func (p *parser) index(target Expr) *Index {
	p.descend()
	defer p.ascend()
	defer p.with(commas)()
	p.skipLines()
	index := p.expression()
	p.expect("]")
	return &Index{p.since(target.Pos().From), target, index}
}

// name reads the bare name of a member or a key.
func (p *parser) name() *String {
	from := p.at
	name := p.run(isNameChar)
	p.mustEndName()
	return &String{Span: p.since(from), Value: name}
}
