package syntax

import "strings"

// operator moves past what may be an operator of an expression, and returns it in its usual form.
// The caller moves back if it has no use for it.
func (p *parser) operator() string {
	r, second := p.peek(), p.second()
	switch {
	case r == '-' && isLetter(second):
		p.next()
		return namedOperator(p.run(isLetter))
	case r == '!':
		return p.next()
	case !strings.ContainsRune("+-*/%.?", r), second == '=', p.sees("??="), p.seesRedirect():
		return ""
	}
	p.next()
	if second == r && strings.ContainsRune("+-.?", r) {
		p.next()
		return string([]rune{r, r})
	}
	return string(r)
}

func namedOperator(name string) string {
	name = strings.ToLower(name)
	if name[0] == 'i' && mindsCase(name[1:]) {
		name = name[1:]
	}
	return "-" + name
}

// mindsCase reports whether an operator has forms with i and c before its name.
func mindsCase(name string) bool {
	switch name {
	case "eq", "ne", "ge", "gt", "le", "lt", "like", "notlike", "match", "notmatch", "replace",
		"contains", "notcontains", "in", "notin", "split":
		return true
	}
	return false
}

func isUnary(op string) bool {
	switch op {
	case "-", "+", "!", "++", "--", "-not", "-bnot", "-join", "-split", "-csplit":
		return true
	}
	return false
}

// precedence says how tightly a binary operator binds, from 1 up. It is 0 for anything else.
func precedence(op string) int {
	const logical, bitwise, comparison, coalescing, sum, product, format, span = 1, 2, 3, 4, 5, 6, 7, 8
	switch op {
	case "-and", "-or", "-xor":
		return logical
	case "-band", "-bor", "-bxor":
		return bitwise
	case "-is", "-isnot", "-as", "-join", "-shl", "-shr":
		return comparison
	case "??":
		return coalescing
	case "+", "-":
		return sum
	case "*", "/", "%":
		return product
	case "-f":
		return format
	case "..":
		return span
	}
	if mindsCase(strings.TrimPrefix(op, "-")) || mindsCase(strings.TrimPrefix(op, "-c")) {
		return comparison
	}
	return 0
}
