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

func (c *cursor) assignment(node *syntax.Assign) {
	name := node.Name.Value
	var values []string
	if node.Array == nil {
		values = []string{c.value(node.Value)}
	} else {
		for _, element := range node.Array.Elems {
			c.arithmetic(element.Index)
			if element.Value != nil {
				values = append(values, c.words([]*syntax.Word{element.Value})...)
			}
		}
		if c.line.DeepGlob {
			values = append([]string{word.Many}, values...)
		}
	}
	c.arithmetic(node.Index)
	switch old := c.variables[name].Values; {
	case node.Append && node.Array == nil && node.Index == nil && len(old) <= 1:
		values[0] = strings.Join(c.lookup(name), "") + values[0]
	case node.Append && old == nil:
		values = append([]string{word.Many}, values...)
	case node.Append || node.Index != nil || node.Array == nil && len(old) > 1:
		values = slices.Concat(old, values)
		if node.Array == nil {
			values = append([]string{word.Many}, values...) // the order is lost
		}
	}
	if c.line.Spend(len(values)+len(strings.Join(values, ""))/64) && len(values) <= cmdline.MaxWords {
		c.assign(name, values...)
	} else {
		c.assign(name, word.Many)
	}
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
			// These assign nothing.
			c.assignment(arg)
			if d.builtin == "local" && !c.inFunction() || strings.ContainsAny(d.flags, "pfF") {
				c.assign(arg.Name.Value, either(before, strings.Join(c.lookup(arg.Name.Value), " ")))
			}
		}
		d.declare(arg.Name.Value, arg.Array == nil && !arg.Naked)
	}
	d.finish()
}

func (c *cursor) inFunction() bool {
	f := c.frame
	for f != nil && !f.function {
		f = f.parent
	}
	return f != nil
}

type declaring struct {
	*cursor
	builtin, written, flags string
	named                   bool
	operands                []string // as rules see them
}

func (d *declaring) word(text string) {
	name, value, assigns := strings.Cut(text, "=")
	switch {
	case word.Known(text) && (strings.HasPrefix(text, "-") || strings.HasPrefix(text, "+")):
		d.flags, d.operands = d.flags[:min(len(d.flags), cmdline.MaxNesting)]+text[1:], append(d.operands, text)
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
	if fromText && d.builtin != "export" && (strings.HasPrefix(value, "(") || strings.ContainsAny(d.flags, "aA") && !word.Known(value)) {
		d.evaluatedAgain(d.written, value)
	}
	if d.builtin != "export" && d.builtin != "readonly" {
		for f := d.frame; f != nil; f = f.parent {
			f.locals = append(f.locals, name)
		}
		if !fromText && len(v.Values) == 1 {
			v.Values = []string{either(value, "")}
		}
	}
	v.Exported = v.Exported || d.builtin == "export" || strings.Contains(d.flags, "x")
	v.ReadOnly = v.ReadOnly || d.builtin == "readonly" || strings.Contains(d.flags, "r")
	d.store(name, v)
}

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
func (c *cursor) assign(name string, values ...string) {
	variables := c.place().Assign(c.variables, name, values...)
	c.change().variables = variables
}

// give sets a variable for one command.
func (c *cursor) give(name string) {
	variables := c.line.Give(c.variables, name)
	c.change().variables = variables
}

// leak records that a command gets the value of a credential.
func (c *cursor) leak(part *access.Part) { cmdline.Leak(part, c.secret) }
