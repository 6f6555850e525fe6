package syntax

import "slices"

// chain reads an assignment, or pipelines joined by && and ||.
func (p *parser) chain() Stmt {
	head := p.head()
	if head != nil {
		op := p.peekAssignment()
		if op != "" {
			return p.assign(head, op)
		}
	}
	first := p.pipeline(head)
	var stmt Stmt = first
	for p.seesAny("&&", "||") {
		op := p.next() + p.next()
		p.skipLines()
		right := p.pipeline(p.head())
		stmt = &Chain{between(stmt, right), op, stmt, right}
	}
	if p.peek() == '&' && stmt == first {
		p.next()
		first.Background = true
		return first
	}
	if p.peek() == '&' || !endsCommand(p.peek()) {
		p.unexpected()
	}
	return stmt
}

// head reads the expression with which a pipeline starts, or returns nil if it starts with a command.
func (p *parser) head() Expr {
	if !p.seesExpression() {
		return nil
	}
	return p.expression()
}

// pipeline reads stages. If the first is an expression, it has been read, and is head.
func (p *parser) pipeline(head Expr) *Pipeline {
	var stage *Stage
	if head == nil {
		stage = p.command()
	} else {
		stage = &Stage{Span: head.Pos(), Value: head}
		for p.skipSpace(); p.seesRedirect(); p.skipSpace() {
			p.redirect(stage)
		}
	}
	stages := []*Stage{stage}
	for p.takePipe() {
		p.skipLines()
		if p.seesExpression() {
			p.fail("an expression can only start a pipeline")
		}
		stage = p.command()
		stages = append(stages, stage)
	}
	return &Pipeline{Span: between(stages[0], stage), Stages: stages}
}

// takePipe moves past a pipe, which may also start the next line.
func (p *parser) takePipe() bool {
	ahead := *p
	if ahead.takeNewline() {
		ahead.run(isBlank)
	}
	isPipe := ahead.sees("|") && !ahead.sees("||")
	if isPipe {
		p.at = ahead.at + len("|")
	}
	return isPipe
}

func (p *parser) seesRedirect() bool {
	r := p.peek()
	isStream := r == '*' || '1' <= r && r <= '6'
	return r == '>' || isStream && p.second() == '>'
}

// redirect reads one redirect of a stage.
func (p *parser) redirect(stage *Stage) {
	redirect := &Redirect{Span: Span{From: p.at}, Stream: '1'}
	if p.peek() != '>' {
		redirect.Stream = p.next()[0]
	}
	p.next()
	if redirect.Stream == '1' || !p.take("&1") {
		redirect.Append = p.take(">")
		p.skipSpace()
		redirect.Target = p.operand()
	}
	if slices.ContainsFunc(stage.Redirects, func(r *Redirect) bool { return r.Stream == redirect.Stream }) {
		p.fail("a stream is redirected twice")
	}
	redirect.To = p.at
	stage.To = p.at
	stage.Redirects = append(stage.Redirects, redirect)
}
