package bash

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/effect"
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
		if !assigned && !isSetByBash(value) {
			return // the line has put nothing there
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

// test follows [[ … ]].
func (c *cursor) test(expression syntax.TestExpr) {
	value := func(operand syntax.TestExpr) string {
		if w, ok := operand.(*syntax.Word); ok {
			return c.value(w)
		}
		c.test(operand)
		return word.Any
	}
	switch node := expression.(type) {
	case *syntax.Word:
		c.value(node)
	case *syntax.ParenTest:
		if c.line.Descend() {
			c.test(node.X)
		}
		c.line.Ascend()
	case *syntax.UnaryTest:
		c.unaryTest(c.text(node), node.Op.String(), value(node.X))
	case *syntax.BinaryTest:
		for _, operand := range []syntax.TestExpr{node.X, node.Y} {
			text := value(operand)
			switch node.Op {
			case syntax.TsEql, syntax.TsNeq, syntax.TsLeq, syntax.TsGeq, syntax.TsLss, syntax.TsGtr:
				c.operand(c.text(node), text) // in [[ ]], -eq and its kin take arithmetic
			case syntax.TsNewer, syntax.TsOlder, syntax.TsDevIno:
				c.unaryTest(c.text(node), "-e", text)
			}
		}
	}
}

// unaryTest judges the operand of a test, which may name a variable or a file.
func (c *cursor) unaryTest(written, operator, operand string) {
	switch {
	case operator == "-v" || operator == "-R":
		if !syntax.ValidName(operand) { // it may have a subscript
			c.evaluatedAgain(written, operand)
		}
	case isFileTest(operator):
		c.place().Access(c.call.Part(written), effect.List, operand)
	}
}

func isFileTest(operator string) bool {
	return len(operator) == 2 && operator[0] == '-' && strings.IndexByte("abcdefghkprsuwxGLNOS", operator[1]) >= 0
}

// mayHaveSubscript reports whether a word could name an element of an array.
func mayHaveSubscript(w string) bool { return !word.Known(w) || strings.Contains(w, "[") }

// testCommand follows test and [, whose operators are plain arguments.
func (c *cursor) testCommand(written string, args []string) {
	for i, arg := range args {
		switch {
		case strings.Contains(arg, word.Many):
			c.line.AnyCommand(written, "an undetermined word could be -v, whose operand bash evaluates")
			return
		case i+1 == len(args): // no operand follows
		case arg == "-nt" || arg == "-ot" || arg == "-ef":
			c.unaryTest(written, "-e", args[max(0, i-1)])
			c.unaryTest(written, "-e", args[i+1])
		case word.MayBeFlag(arg) && mayHaveSubscript(args[i+1]):
			c.unaryTest(written, "-v", args[i+1])
		case arg != "-a" || i == 0: // further on, -a means "and"
			c.unaryTest(written, arg, args[i+1])
		}
	}
}
