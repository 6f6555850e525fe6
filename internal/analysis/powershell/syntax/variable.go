package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// seesVariable reports whether the $ or @ at the cursor starts a variable.
func (p *parser) seesVariable() bool {
	ahead := *p
	ahead.next()
	ahead.mustEndName()
	r := ahead.peek()
	return isNameChar(r) || strings.ContainsRune("$?^:{", r)
}

// seesWholeVariable reports whether an argument is a variable, and not a bare word that starts with one.
func (p *parser) seesWholeVariable() bool {
	if !p.seesVariable() || p.sees("@{") {
		return false
	}
	special := strings.ContainsRune("$?^", p.second())
	braced := p.second() == '{'
	ahead := *p
	ahead.variable()
	endsName := ahead.seesAny(".", "[") || !braced && ahead.seesAny("::", "=")
	return endsWord(ahead.peek()) || endsName && !special
}

// declared reads the variable that a loop or a parameter declares.
func (p *parser) declared() *Variable {
	if p.peek() != '$' || !p.seesVariable() {
		p.unexpected()
	}
	variable := p.variable()
	if startsWithUsing(variable) {
		p.fail("$using: cannot be declared")
	}
	return variable
}

func (p *parser) variable() *Variable {
	from := p.at
	splat := p.next() == "@"
	path := p.variablePath()
	scope, name, scoped := strings.Cut(path, ":")
	if !scoped {
		scope, name = "", path
	}
	scope = strings.ToLower(scope)
	lacksPiece := name == "" || scoped && scope == ""
	hasTwoScopes := scope == "using" && strings.Contains(name, ":")
	if lacksPiece || hasTwoScopes {
		p.at = from
		p.fail("this variable is not understood")
	}
	return &Variable{p.since(from), scope, name, splat}
}

func (p *parser) variablePath() string {
	if p.take("{") {
		path := p.run(func(r rune) bool { return r < utf8.RuneSelf && !strings.ContainsRune("{}`\"", r) })
		p.mustTake("}")
		return path
	}
	if strings.ContainsRune("$?^", p.peek()) {
		return p.next()
	}
	path := p.run(func(r rune) bool { return isNameChar(r) || r == '?' || r == ':' && !p.sees("::") })
	p.mustEndName()
	return path
}

// mustEndName refuses a character that some version of PowerShell may take for part of a name.
func (p *parser) mustEndName() {
	r := p.peek()
	if r >= utf8.RuneSelf && !unicode.IsPunct(r) && !unicode.IsSymbol(r) {
		p.fail("only ASCII is understood in a name")
	}
}

// startsWithUsing reports whether a value is $using:NAME, or a member or an element of it.
func startsWithUsing(value Expr) bool {
	for {
		switch node := value.(type) {
		case *Member:
			value = node.Target
		case *Index:
			value = node.Target
		case *Variable:
			return node.Scope == "using"
		default:
			return false
		}
	}
}

// isConstantStep reports whether the last step of a value runs no code.
func isConstantStep(value Expr) bool {
	switch node := value.(type) {
	case *Member:
		_, isPlain := node.Name.(*String)
		return isPlain && !node.Call && !node.Static
	case *Index:
		_, isNumber := node.Index.(*Number)
		_, isText := node.Index.(*String)
		return isNumber || isText
	}
	return true
}
