package syntax

import (
	"slices"
	"strings"
)

// statements reads up to a closing bracket or the end of the source.
func (p *parser) statements() []Stmt {
	var stmts []Stmt
	for {
		switch p.skipSeparators() {
		case end, ')', '}':
			return stmts
		}
		stmts = append(stmts, p.statement())
	}
}

func (p *parser) statement() Stmt {
	from := p.at
	keyword := p.peekKeyword()
	p.at += len(keyword)
	switch keyword {
	case "if":
		return p.ifStatement(from)
	case "switch":
		return p.switchStatement(from)
	case "foreach":
		return p.forEach(from)
	case "for":
		return p.forLoop(from)
	case "while":
		cond := p.condition()
		body := p.block()
		return &Loop{Span: p.since(from), Kind: keyword, Cond: cond, Body: body}
	case "do":
		return p.doLoop(from)
	case "try":
		return p.try(from)
	case "function", "filter":
		return p.function(from, keyword)
	case "return", "exit", "throw", "break", "continue":
		return p.jump(from, keyword)
	case "begin", "catch", "class", "clean", "configuration", "data", "define", "dynamicparam", "else", "elseif",
		"end", "enum", "finally", "from", "in", "inlinescript", "parallel", "param", "process", "sequence", "trap",
		"until", "using", "var", "workflow":
		p.at = from
		p.fail("the keyword " + keyword + " is not understood here")
	}
	p.at = from
	return p.chain()
}

func (p *parser) block() *Block {
	p.skipLines()
	from := p.at
	p.mustTake("{")
	stmts := p.enclosed("}")
	return &Block{p.since(from), stmts}
}

// enclosed reads statements and the bracket that closes them.
func (p *parser) enclosed(closer string) []Stmt {
	p.descend()
	defer p.ascend()
	stmts := p.statements()
	p.expect(closer)
	return stmts
}

// condition reads a pipeline in parentheses.
func (p *parser) condition() Stmt {
	p.expect("(")
	return p.untilParen()
}

// untilParen reads a pipeline and the parenthesis that closes it.
func (p *parser) untilParen() Stmt {
	p.descend()
	defer p.ascend()
	p.skipLines()
	stmt := p.chain()
	p.expect(")")
	return stmt
}

func (p *parser) ifStatement(from int) *If {
	stmt := &If{}
	for more := true; more; more = p.takeKeyword("elseif") {
		cond := p.condition()
		body := p.block()
		stmt.Clauses = append(stmt.Clauses, Clause{cond, body})
	}
	if p.takeKeyword("else") {
		stmt.Else = p.block()
	}
	stmt.Span = p.since(from)
	return stmt
}

func (p *parser) switchStatement(from int) *Switch {
	stmt := &Switch{}
	for p.skipLines() == '-' {
		p.switchFlag(stmt)
	}
	stmt.Flags = slices.DeleteFunc(stmt.Flags, func(flag string) bool { return flag == "exact" }) // the default
	if stmt.Value == nil {
		stmt.Value = p.condition()
	}
	p.expect("{")
	p.skipLines()
	p.descend()
	defer p.ascend()
	for more := true; more; more = p.skipSeparators() != '}' {
		isDefault := p.peekKeyword() == "default"
		pattern := p.operand()
		body := p.block()
		switch {
		case !isDefault:
			stmt.Cases = append(stmt.Cases, Case{pattern, body})
		case stmt.Default != nil:
			p.fail("a switch has two defaults")
		default:
			stmt.Default = body
		}
	}
	p.expect("}")
	stmt.Span = p.since(from)
	return stmt
}

func (p *parser) switchFlag(stmt *Switch) {
	p.next()
	flag := p.peekKeyword()
	p.at += len(flag)
	rivals := []string{flag}
	switch flag {
	case "exact", "regex", "wildcard":
		rivals = []string{"exact", "regex", "wildcard"}
	case "casesensitive":
	case "file":
		p.skipSpace()
		name := p.operand()
		stmt.Value = &Pipeline{Span: name.Pos(), Stages: []*Stage{{Span: name.Pos(), Value: name}}}
	default:
		p.fail("this flag of switch is not understood")
	}
	if slices.ContainsFunc(stmt.Flags, func(earlier string) bool { return slices.Contains(rivals, earlier) }) {
		p.fail("the flags of a switch conflict")
	}
	stmt.Flags = append(stmt.Flags, flag)
	slices.Sort(stmt.Flags)
}

func (p *parser) forEach(from int) *ForEach {
	p.expect("(")
	p.skipLines()
	variable := p.declared()
	p.mustEndWord()
	hasIn := p.takeKeyword("in")
	if !hasIn {
		p.unexpected()
	}
	values := p.untilParen()
	body := p.block()
	return &ForEach{p.since(from), variable, values, body}
}

func (p *parser) forLoop(from int) *Loop {
	p.expect("(")
	loop := &Loop{Kind: "for"}
	loop.Init = p.forPart(";")
	loop.Cond = p.forPart(";")
	loop.Step = p.forPart(")")
	loop.Body = p.block()
	loop.Span = p.since(from)
	return loop
}

// forPart reads one of the three parts of a for loop, which may be empty, and what closes it.
func (p *parser) forPart(closer string) Stmt {
	p.descend()
	defer p.ascend()
	p.skipLines()
	if p.take(closer) {
		return nil
	}
	stmt := p.chain()
	if p.skipSpace() != ';' && closer == ";" { // the end of a line would close the part too
		p.unexpected()
	}
	p.expect(closer)
	return stmt
}

func (p *parser) doLoop(from int) *Loop {
	loop := &Loop{Body: p.block()}
	switch {
	case p.takeKeyword("while"):
		loop.Kind = "do-while"
	case p.takeKeyword("until"):
		loop.Kind = "do-until"
	default:
		p.fail("do needs while or until")
	}
	loop.Cond = p.condition()
	loop.Span = p.since(from)
	return loop
}

func (p *parser) try(from int) *Try {
	stmt := &Try{Body: p.block()}
	for caughtAll := false; !caughtAll && p.takeKeyword("catch"); {
		types := p.caughtTypes()
		body := p.block()
		stmt.Catches = append(stmt.Catches, Catch{types, body})
		caughtAll = types == nil
	}
	if p.takeKeyword("finally") {
		outer := p.inFinally
		p.inFinally = true
		stmt.Finally = p.block()
		p.inFinally = outer
	}
	if stmt.Catches == nil && stmt.Finally == nil {
		p.fail("try needs catch or finally")
	}
	stmt.Span = p.since(from)
	return stmt
}

func (p *parser) caughtTypes() []string {
	var types []string
	for more := p.skipLines() == '['; more; more = p.take(",") {
		p.skipLines()
		types = append(types, p.typeName())
		p.skipLines()
	}
	return types
}

func (p *parser) jump(from int, keyword string) *Jump {
	stmt := &Jump{Span: p.since(from), Keyword: keyword}
	leavesLoop := keyword == "break" || keyword == "continue"
	if p.inFinally && (leavesLoop || keyword == "return") {
		p.fail(keyword + " is not understood in a finally block")
	}
	r := p.skipSpace()
	if r == end || strings.ContainsRune(";)}\r\n", r) {
		return stmt
	}
	if leavesLoop {
		p.fail("labels are not understood")
	}
	stmt.Value = p.chain()
	stmt.To = stmt.Value.Pos().To
	return stmt
}
