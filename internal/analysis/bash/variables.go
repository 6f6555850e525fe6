package bash

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/program"
	"github.com/toolgate/toolgate/internal/base/word"
)

// assignByName sets a variable whose name is an argument, which bash evaluates if it has a subscript.
func (c *cursor) assignByName(name, value string) {
	if syntax.ValidName(name) {
		c.assign(name, value)
	} else {
		c.evaluatedAgain(word.Show(name), name)
	}
}

// assignment follows name=value, with its forms for arrays and for appending.
func (c *cursor) assignment(node *syntax.Assign) {
	name := node.Name.Value
	isScalar := node.Array == nil
	areOwnPIDs := c.assignsOwnPIDs(node)
	var values []string
	if isScalar {
		values = []string{c.value(node.Value)}
	} else {
		values = c.elements(node.Array)
	}
	c.arithmetic(node.Index)
	old := c.variables[name].Values
	setsElement := node.Index != nil || isScalar && len(old) > 1 // an array's bare name is its first element
	switch {
	case node.Append && isScalar && !setsElement:
		values[0] = strings.Join(c.lookup(name), "") + values[0]
	case node.Append && old == nil: // it may have had elements before the line
		values = append([]string{word.Many}, values...)
	case node.Append || setsElement:
		values = slices.Concat(old, values)
		if isScalar {
			values = append([]string{word.Many}, values...) // the order is lost
		}
	}
	goesOn := c.line.Spend(len(values) + len(strings.Join(values, ""))/64)
	if goesOn && len(values) <= cmdline.MaxWords {
		c.assignPIDs(name, areOwnPIDs, values...)
	} else {
		c.assign(name, word.Many)
	}
}

// elements expands the (…) of an array's assignment.
func (c *cursor) elements(array *syntax.ArrayExpr) (values []string) {
	for _, element := range array.Elems {
		c.arithmetic(element.Index)
		if element.Value != nil {
			values = append(values, c.words([]*syntax.Word{element.Value})...)
		}
	}
	if c.line.DeepGlob { // no element has a sure position
		values = append([]string{word.Many}, values...)
	}
	return values
}

// declaration follows export, declare, local, readonly and typeset.
func (c *cursor) declaration(node *syntax.DeclClause) {
	d := declaring{cursor: c, builtin: node.Variant.Value, written: c.text(node)}
	for _, arg := range node.Args {
		switch {
		case arg.Name == nil:
			for _, text := range c.words([]*syntax.Word{arg.Value}) {
				d.word(text)
			}
			continue
		case arg.Naked:
			c.arithmetic(arg.Index)
		default:
			before := strings.Join(c.variables[arg.Name.Value].Values, " ")
			c.assignment(arg)
			mayNotAssign := d.builtin == "local" && !c.inFunction() || strings.ContainsAny(d.flags, "pfF")
			if mayNotAssign {
				c.assign(arg.Name.Value, either(before, strings.Join(c.lookup(arg.Name.Value), " ")))
			}
		}
		d.declare(arg.Name.Value, arg.Array == nil && !arg.Naked)
	}
	d.finish()
}

// declaring is one export, declare, local, readonly or typeset while its arguments are read.
type declaring struct {
	*cursor
	builtin, written, flags string
	named                   bool     // some argument names a variable
	operands                []string // as rules see them
}

// word takes an argument that is already expanded: flags, a name, or name=value.
func (d *declaring) word(text string) {
	name, value, assigns := strings.Cut(text, "=")
	switch {
	case word.Known(text) && isOption(text):
		d.flags = d.flags[:min(len(d.flags), cmdline.MaxNesting)] + text[1:]
		d.operands = append(d.operands, text)
	case !syntax.ValidName(name) || strings.Contains(text, word.Many):
		d.named = true
		d.evaluatedAgain(d.written, text)
	default:
		if assigns {
			d.assign(name, value)
		}
		d.declare(name, assigns)
	}
}

// declare gives a variable its attributes. With fromText, the command has just assigned it a string.
func (d *declaring) declare(name string, fromText bool) {
	d.named = true
	v, assigned := d.variables[name]
	if !assigned {
		v.Values = d.lookup(name)
	}
	value := strings.Join(v.Values, " ")
	d.operands = append(d.operands, name)
	if fromText {
		d.operands[len(d.operands)-1] += "=" + value
	}
	if strings.Contains(d.flags, "p") && strings.Contains(value, word.Secret) {
		d.leak(d.call.Part(d.written))
	}
	// Text in parentheses is expanded again if the variable is an array.
	mayBeList := strings.HasPrefix(value, "(") || strings.ContainsAny(d.flags, "aA") && !word.Known(value)
	if fromText && d.builtin != "export" && mayBeList {
		d.evaluatedAgain(d.written, value)
	}
	makesLocal := d.builtin != "export" && d.builtin != "readonly"
	if makesLocal {
		for f := d.frame; f != nil; f = f.parent {
			f.locals = append(f.locals, name)
		}
		if !fromText && len(v.Values) == 1 {
			v.Values = []string{either(value, "")} // a new local starts empty
		}
	}
	v.Exported = v.Exported || d.builtin == "export" || strings.Contains(d.flags, "x")
	v.ReadOnly = v.ReadOnly || d.builtin == "readonly" || strings.Contains(d.flags, "r")
	d.store(name, v)
}

// finish records the command's own part. Without a name, it lists the variables.
func (d *declaring) finish() {
	part := program.Command{Words: append([]string{d.builtin}, d.operands...), Written: d.written}.Part(d.call)
	switch {
	case strings.Trim(d.flags, "aAxrpgfF-") != "" || d.builtin == "nameref":
		d.line.AnyCommand(d.written, "the variable's attributes make bash evaluate or change its values")
	case !d.named && !strings.ContainsAny(d.flags, "fF"):
		d.print(word.Any)
		part.Add(cmdline.PrintsEnvironment)
	default:
		part.Add(effect.Effect{Kind: effect.None})
	}
}

// assign sets a variable, and judges one that picks or loads code.
func (c *cursor) assign(name string, values ...string) { c.assignPIDs(name, false, values...) }

// give exports a variable to one command.
func (c *cursor) give(name string) {
	variables := c.line.Give(c.variables, name)
	c.change().variables = variables
}

// leak records that a command gets the value of a credential.
func (c *cursor) leak(part *access.Part) { cmdline.Leak(part, c.secret) }

// mayShow judges words that bash itself may print, as in an error message.
func (c *cursor) mayShow(written string, words ...string) {
	if cmdline.HoldsSecret(words) {
		c.leak(c.call.Part(written))
	}
}
