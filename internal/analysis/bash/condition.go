package bash

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/word"
)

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
func (c *cursor) testCommand(written, name string, args []string) {
	if !testsOnlyText(name, args) {
		c.mayShow(written, args...)
	}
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

// testsOnlyText reports whether the words of a test are well formed, and treat no credential as more than a string.
func testsOnlyText(name string, args []string) bool {
	if name == "[" && len(args) > 0 {
		args = args[:len(args)-1]
	}
	for {
		for len(args) > 1 && args[0] == "!" {
			args = args[1:]
		}
		size := sizeOfTest(args)
		switch {
		case size == 0:
			return false
		case size == len(args):
			return true
		case args[size] != "-a" && args[size] != "-o":
			return false
		}
		args = args[size+1:]
	}
}

// sizeOfTest returns how many words the first test has, or 0 if it may show a credential.
func sizeOfTest(args []string) int {
	switch {
	case len(args) >= 3 && slices.Contains([]string{"=", "==", "!="}, args[1]):
		return 3
	case len(args) >= 2 && (args[0] == "-n" || args[0] == "-z" || isFileTest(args[0])):
		return 2
	}
	return min(len(args), 1)
}
