package syntax

import (
	"slices"
	"strings"
)

// script reads a param block and statements or named blocks, up to a closing brace or the end of the source.
func (p *parser) script() *Script {
	script := &Script{Span: Span{From: p.at}}
	p.paramBlock(script)
	script.named = p.namedBlocks(script)
	if !script.named {
		script.End = p.statements()
	}
	script.To = p.at
	return script
}

func (p *parser) scriptBlock() *ScriptBlock {
	p.descend()
	defer p.ascend()
	defer p.with(commas)()
	p.skipLines()
	from := p.at
	p.mustTake("{")
	body := p.script()
	p.expect("}")
	return &ScriptBlock{p.since(from), body}
}

// namedBlocks reads begin, process and end blocks, and reports whether there were any.
func (p *parser) namedBlocks(script *Script) bool {
	var seen []string
	for {
		p.skipSeparators()
		name := p.peekKeyword()
		var stmts *[]Stmt
		switch name {
		case "begin":
			stmts = &script.Begin
		case "process":
			stmts = &script.Process
		case "end":
			stmts = &script.End
		default:
			return seen != nil
		}
		if slices.Contains(seen, name) {
			p.fail("there are two blocks named " + name)
		}
		seen = append(seen, name)
		p.at += len(name)
		*stmts = p.block().Stmts
	}
}

func (p *parser) function(from int, keyword string) *Function {
	p.skipLines()
	if !isLetter(p.peek()) {
		p.unexpected()
	}
	name := p.run(func(r rune) bool { return isNameChar(r) || strings.ContainsRune("-:.", r) })
	p.mustEndWord()
	var params []*Param
	if p.skipLines() == '(' {
		params = p.params()
	}
	body := p.scriptBlock().Body
	if params != nil {
		if body.Params != nil {
			p.fail("a function has two lists of parameters")
		}
		body.Params = params
	}
	if keyword == "filter" {
		if body.named {
			p.fail("named blocks are not understood in a filter")
		}
		body.Process, body.End = body.End, nil
	}
	return &Function{p.since(from), name, body}
}
