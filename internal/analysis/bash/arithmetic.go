package bash

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/base/word"
)

// arithmetic follows an expression.
// Bash evaluates the text of each operand again, subscripts and substitutions included.
func (c *cursor) arithmetic(expression syntax.ArithmExpr) {
	// A stack of its own, since a chain such as 1+1+1… may be far too deep to recurse into.
	for pending := []syntax.ArithmExpr{expression}; len(pending) > 0; {
		last := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch node := last.(type) {
		case *syntax.Word:
			c.operand(c.text(node), c.value(node))
		case *syntax.ParenArithm:
			if c.line.Descend() {
				c.arithmetic(node.X)
			}
			c.line.Ascend()
		case *syntax.UnaryArithm:
			pending = append(pending, node.X)
			if node.Op == syntax.Inc || node.Op == syntax.Dec {
				c.counter(node.X, true)
			}
		case *syntax.BinaryArithm:
			if isAssignment(node.Op) {
				c.arithmetic(node.Y)
				c.counter(node.X, node.Op != syntax.Assgn)
			} else {
				pending = append(pending, node.Y, node.X)
			}
		case *syntax.FlagsArithm:
			c.line.AnyCommand(c.text(node), "zsh evaluates the subscript's flags")
		}
	}
}

// isAssignment reports whether an operator is =, += or one of their kin.
func isAssignment(operator syntax.BinAritOperator) bool {
	switch operator {
	case syntax.Eql, syntax.Neq, syntax.Leq, syntax.Geq:
		return false
	}
	return strings.HasSuffix(operator.String(), "=")
}

// counter follows an arithmetic assignment to a name. With reads, the old value is an operand too.
func (c *cursor) counter(target syntax.ArithmExpr, reads bool) {
	w, ok := target.(*syntax.Word)
	if !ok || !syntax.ValidName(w.Lit()) {
		c.line.AnyCommand(c.text(target), "it assigns to a name that is computed")
		c.arithmetic(target)
		return
	}
	if reads {
		c.operand(w.Lit(), w.Lit())
	}
	c.assign(w.Lit(), word.Token)
}

// operand checks text that is evaluated as arithmetic: it must be a number, or a name that holds one.
func (c *cursor) operand(written, value string) {
	for range cmdline.MaxNesting {
		value = strings.TrimLeft(strings.TrimSpace(value), "+-")
		if value == "" || isNumeral(value) {
			return
		}
		if !syntax.ValidName(value) {
			break
		}
		v, assigned := c.variables[value]
		if !assigned && !isSetByBash(value) { // the line has put nothing there
			c.mayShow(written, c.lookup(value)...)
			return
		}
		if len(v.Values) != 1 {
			break
		}
		value = v.Values[0]
	}
	c.evaluatedAgain(written, value)
}

// isNumeral reports whether text, which is not empty, is a constant in some base: 10, 0x1f, 2#101.
func isNumeral(text string) bool {
	const digits = "0123456789abcdefABCDEFxX#." + word.Token
	startsAsName := text[0] > '9'
	return word.Bounded(text) && !startsAsName && strings.Trim(text, digits) == ""
}

// isSetByBash reports whether a variable may get text from the line without any assignment.
func isSetByBash(name string) bool {
	switch name {
	case "_", "PWD", "OLDPWD", "REPLY":
		return true
	}
	return strings.HasPrefix(name, "BASH")
}

// evaluatedAgain records text that bash may run, and judges the substitutions that it visibly holds.
func (c *cursor) evaluatedAgain(written, value string) {
	c.line.AnyCommand(written, "bash evaluates this text again")
	c.mayShow(written, value)
	if !word.Known(value) || !strings.ContainsAny(value, "$`") {
		return
	}
	document, err := syntax.NewParser().Document(&shallowReader{text: value})
	if err != nil || document == nil {
		return
	}
	x := expansion{cursor: c.subshell()}
	x.source = value
	x.parts(document.Parts, inDocument)
}
