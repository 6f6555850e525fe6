package syntax

import (
	"slices"
	"strings"
)

// peekAssignment moves past blanks, and returns the operator of an assignment if one comes next.
func (p *parser) peekAssignment() string {
	r := p.skipSpace()
	switch {
	case r == '=':
		return "="
	case strings.ContainsRune("+-*/%", r) && p.second() == '=':
		return string(r) + "="
	case p.sees("??="):
		return "??="
	}
	return ""
}

func (p *parser) assign(target Expr, op string) *Assign {
	_, isList := target.(*List)
	if !assignable(target) || isList && op != "=" {
		p.fail("this cannot be assigned to")
	}
	for range op {
		p.next()
	}
	p.descend()
	defer p.ascend()
	p.skipLines()
	value := p.statement()
	return &Assign{between(target, value), op, target, value}
}

func assignable(target Expr) bool {
	switch target := target.(type) {
	case *Variable, *Index:
		return !startsWithUsing(target)
	case *Member:
		return !target.Call && !startsWithUsing(target)
	case *Cast:
		return !isPseudoType(target.Type) && !isAutomatic(target.Value) && assignable(target.Value)
	case *List:
		return !slices.ContainsFunc(target.Items, func(item Expr) bool { return !assignable(item) })
	}
	return false
}

// isAutomatic reports whether target is a variable whose type PowerShell has fixed.
func isAutomatic(target Expr) bool {
	variable, ok := target.(*Variable)
	if !ok {
		return false
	}
	switch strings.ToLower(variable.Name) {
	case "_", "args", "input", "myinvocation", "psboundparameters", "pscmdlet", "pscommandpath", "psscriptroot", "this":
		return true
	}
	return false
}
