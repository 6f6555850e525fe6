package shell

import (
	"maps"
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/base/word"
)

// assign sets a variable. One that picks or loads code is judged here, since it may be exported already.
func (c *cursor) assign(name string, values ...string) {
	v := c.variables[name]
	v.values = values
	if v.readOnly {
		v.values = []string{word.Any}
	}
	c.store(name, v)
	value := strings.Join(values, " ")
	if name == "PATH" && !c.soundPath(value) {
		c.Part(word.Show(name + "=" + value)).Unknown("PATH now picks the programs")
	} else if catalog.Variable(name, value) == catalog.Loader {
		part := c.Part(word.Show(name + "=" + value))
		part.Unknown(name + " can change what programs load, run or contact")
		c.argument(part, value)
		if strings.HasPrefix(name, "TOOLGATE_") {
			part.Effects[0].Guard = effect.Self
		}
	}
}

// soundPath reports whether all that a new PATH adds is installed software.
func (c *cursor) soundPath(value string) bool {
	inherited := strings.Split(c.Site.Machine.Getenv("PATH"), ":")
	for entry := range strings.SplitSeq(value, ":") {
		if !slices.Contains(inherited, entry) && (!path.IsAbs(entry) || c.Locate(effect.List, "/", entry).Zone != effect.Readable) {
			return false
		}
	}
	return true
}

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
		if c.deepGlob {
			values = append([]string{word.Many}, values...)
		}
	}
	c.arithmetic(node.Index)
	switch old := c.variables[name].values; {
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
	if c.spend(len(values)+len(strings.Join(values, ""))/64) && len(values) <= maxWords {
		c.assign(name, values...)
	} else {
		c.assign(name, word.Many)
	}
}

// give sets a variable for one command.
func (c *cursor) give(name string) {
	v := c.variables[name]
	v.exported, v.given = true, true
	c.store(name, v)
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
			before := strings.Join(c.variables[arg.Name.Value].values, " ")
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
		d.flags, d.operands = d.flags[:min(len(d.flags), maxNesting)]+text[1:], append(d.operands, text)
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
		v.values = d.lookup(name)
	}
	value := strings.Join(v.values, " ")
	d.operands = append(d.operands, name)
	if fromText {
		d.operands[len(d.operands)-1] += "=" + value
	}
	if strings.Contains(d.flags, "p") && strings.Contains(value, word.Secret) {
		d.leak(d.Part(d.written))
	}
	// Text in parentheses is expanded again if the variable is an array.
	if fromText && d.builtin != "export" && (strings.HasPrefix(value, "(") || strings.ContainsAny(d.flags, "aA") && !word.Known(value)) {
		d.evaluatedAgain(d.written, value)
	}
	if d.builtin != "export" && d.builtin != "readonly" {
		for f := d.frame; f != nil; f = f.parent {
			f.locals = append(f.locals, name)
		}
		if !fromText && len(v.values) == 1 {
			v.values = []string{either(value, "")}
		}
	}
	v.exported = v.exported || d.builtin == "export" || strings.Contains(d.flags, "x")
	v.readOnly = v.readOnly || d.builtin == "readonly" || strings.Contains(d.flags, "r")
	d.store(name, v)
}

func (d *declaring) finish() {
	part := d.simplePart(invocation{words: append([]string{d.builtin}, d.operands...), written: d.written})
	switch {
	case strings.Trim(d.flags, "aAxrpgfF-") != "" || d.builtin == "nameref":
		d.anyCommand(d.written, "the variable's attributes make bash evaluate or change its values")
	case !d.named && !strings.ContainsAny(d.flags, "fF"):
		d.print(word.Any)
		part.Add(printsEnvironment)
	default:
		part.Add(effect.Effect{Kind: effect.None})
	}
}

var printsEnvironment = effect.Effect{Kind: effect.Query, Guard: effect.Secret, Note: "prints the environment, which holds credentials"}

// leak records that a command gets the value of a credential.
func (c *cursor) leak(part *access.Part) {
	note := "uses the value of a credential"
	if c.secret != "" {
		note = "uses the value of $" + c.secret
	}
	part.Add(effect.Effect{Kind: effect.Query, Guard: effect.Secret, Note: note})
}

// environment judges the variables that a program gets from the command line.
func (c *cursor) environment(isProjectCode bool) {
	if len(c.variables) == 0 {
		return
	}
	c.spend(len(c.variables) / 8)
	for _, name := range slices.Sorted(maps.Keys(c.variables)) {
		v := c.variables[name]
		if !v.exported || name == "PATH" {
			continue
		}
		value := strings.Join(v.values, " ")
		class := catalog.Variable(name, value)
		if class == catalog.Harmless || class == catalog.Loader {
			continue
		}
		part := c.Part(word.Show(name + "=" + value))
		switch {
		case !isProjectCode:
			part.Unknown("the variable may change what the program does")
			if !v.given {
				c.exported = append(c.exported, part)
			}
		case class == catalog.SearchPath:
			for entry := range strings.SplitSeq(value, ":") {
				if e := c.Locate(effect.Read, c.dir, entry); e.Undetermined() || e.Zone == effect.Outside {
					part.Unknown(name + " loads code from outside the roots")
				}
			}
		case namesRemoteHost(name, value):
			part.Add(effect.Effect{Kind: effect.Network, Host: access.Host(value), Note: name + " names a remote host"})
		default:
			c.argument(part, value)
		}
	}
}

func namesRemoteHost(name, value string) bool {
	isAddress := strings.Contains(value, "://") && !strings.HasPrefix(value, "file:") && !strings.HasPrefix(value, "sqlite") ||
		word.MatchAny([]string{"*HOST", "*HOSTNAME", "*_ADDR", "*_ENDPOINT", "*_SERVER"}, name) && value != "" && !isNumber(value) && value[0] != ':' ||
		word.MatchAny([]string{"*_URL", "*_URI", "*_DSN"}, name) && !word.Known(value)
	return isAddress && !access.Loopback(access.Host(value))
}
