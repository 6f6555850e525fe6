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

// builtins lists the commands that the analysis follows itself, since they change or read the shell's own state.
// It is sorted.
var builtins = []string{
	".", ":", "[", "alias", "break", "builtin", "cd", "command", "continue", "declare", "dirs", "disown", "echo",
	"eval", "exec", "exit", "export", "false", "getopts", "jobs", "local", "mapfile", "popd", "printf", "pushd",
	"read", "readarray", "readonly", "return", "set", "shift", "shopt", "source", "test", "trap", "true", "type",
	"typeset", "ulimit", "umask", "unset", "wait",
}

func isBuiltin(name string) bool {
	_, found := slices.BinarySearch(builtins, name)
	return found
}

// builtin follows a command that is among the builtins.
func (c *cursor) builtin(call program.Command) outcome {
	name, args := call.Words[0], call.Words[1:]
	switch name {
	case "export", "declare", "local", "readonly", "typeset":
		d := declaring{cursor: c, builtin: name, written: call.Text()}
		for _, arg := range args {
			d.word(arg)
		}
		d.finish()
		return c.either()
	case "source", ".":
		program.Source(c.process(), call)
		return c.either()
	}
	part := call.Part(c.call)
	part.Add(effect.Effect{Kind: effect.None})
	mayShowArgs := name != "test" && name != "[" && name != ":"
	if mayShowArgs && cmdline.HoldsSecret(args) {
		c.leak(part)
	}
	switch name {
	case "cd", "pushd", "popd":
		return c.changeDir(name, args)
	case "exit":
		return outcome{}
	case "break", "continue", "return":
		return c.jump(name == "return")
	case "eval":
		return c.evaluate(part.Text, strings.Join(args, " "))
	case "command", "builtin", "exec":
		return c.passOn(call)
	case "echo":
		c.echo(args)
	case "printf":
		c.printf(part, args)
	case "test", "[":
		c.testCommand(part.Text, args)
	case "trap":
		if len(args) > 1 && args[0] != "-p" { // else it only lists or resets handlers
			c.trap(part.Text, args)
		}
	case "true", "false", ":":
	default:
		c.alterShell(part, name, args)
	}
	return c.either()
}

// passOn follows command, builtin and exec, which run their arguments without looking for a function.
func (c *cursor) passOn(call program.Command) outcome {
	args := call.Words[1:]
	for len(args) > 0 && strings.HasPrefix(args[0], "-") {
		switch flag := args[0]; {
		case call.Words[0] == "command" && strings.ContainsAny(flag, "vV"): // it only looks the name up
			c.print(program.InstalledPath(args[1:]))
			return c.either()
		case flag != "-p" && flag != "--":
			c.line.AnyCommand(call.Text(), "an unknown flag")
		}
		args = args[1:]
	}
	if len(args) == 0 {
		return c.either()
	}
	defer c.line.Ascend()
	inner := call.Wrapping(args)
	if !c.line.Descend() {
		return c.either()
	}
	if isBuiltin(args[0]) {
		return c.builtin(inner)
	}
	program.Run(c.process(), inner)
	return c.either()
}

// evaluate follows shell text that is computed. The known part of it is still judged.
func (c *cursor) evaluate(written, text string) outcome {
	defer c.line.Ascend()
	if !c.line.Descend() {
		return c.either()
	}
	text = strings.ReplaceAll(text, word.Token, "0") // one number parses as another does
	if word.Known(text) {
		return c.script(text)
	}
	c.line.RunsUnknown = true
	c.line.AnyCommand(written, "it runs text that cannot be determined")
	const unknown = "${_}" // an expansion that stands in for each piece that cannot be seen
	visible := strings.ReplaceAll(word.Blur(text), word.Any, unknown)
	if _, err := parse(visible, c.posix); err == nil && visible != unknown {
		c.subshell().script(visible)
	}
	c.print(word.Any)
	return c.either()
}

// echo prints what is known of its words. The shells disagree on its flags and escapes, so those give unknown text.
func (c *cursor) echo(args []string) {
	const escapes = "abcefnrtuvxEU01234567"
	text := cmdline.OneWord(strings.Join(args, " ")) + "\n"
	if c.streams.Out == nil {
		return
	}
	text = strings.ReplaceAll(text, cmdline.Numbered, word.Any) // an escape in it may start a line
	if len(args) > 0 && isEchoFlag(args[0]) {
		text = word.Any + text[len(args[0]):]
	}
	pieces := strings.Split(text, `\`)
	for i, piece := range pieces[1:] {
		pieces[i+1] = `\` + piece
		if piece == "" || strings.Contains(escapes, piece[:1]) {
			pieces[i+1] = word.Any + piece
		}
	}
	c.print(strings.Join(pieces, ""))
}

func isEchoFlag(arg string) bool {
	return len(arg) > 1 && arg[0] == '-' && strings.Trim(arg[1:], "neE") == ""
}

// printf prints what is known of its text. With -v or %n it assigns to a variable.
func (c *cursor) printf(part *access.Part, args []string) {
	options, operands, sure := splitOptions(args, "v")
	assigns := len(options) > 0 && options[0].letter == 'v'
	if len(options) > 0 && !assigns { // bash refuses it, and zsh prints it
		operands = args
	}
	for _, given := range options {
		if assigns && given.letter == 'v' {
			c.assignByName(given.value, word.Any)
		}
	}
	hidesOptions := !sure && (assigns || !word.Known(args[0][:2]))
	if hidesOptions || mayAssign(operands) {
		c.line.AnyCommand(part.Text, "printf may assign to a variable, whose name bash evaluates")
	}
	if c.streams.Out != nil && !assigns && len(operands) > 0 {
		c.print(formatted(operands[0], operands[1:]))
	}
}

// mayAssign reports whether printf's format, which comes first, may be -v or hold %n.
func mayAssign(operands []string) bool {
	const modifiers = "#'-+ 0123456789.*$hjlLtz" + word.Token
	if len(operands) == 0 {
		return false
	}
	format := operands[0]
	if word.MayBeFlag(format) && len(operands) > 1 || strings.Contains(format, word.Many) {
		return true
	}
	if !word.Bounded(format) && slices.ContainsFunc(operands[1:], syntax.ValidName) {
		return true
	}
	verbs := strings.Split(strings.ReplaceAll(format, "%%", ""), "%")[1:]
	counts := func(verb string) bool { return strings.HasPrefix(strings.TrimLeft(verb, modifiers), "n") }
	return slices.ContainsFunc(verbs, counts)
}

// formatted returns what printf prints. That is known if the format has one %s for each operand, and no other verb.
func formatted(format string, operands []string) string {
	pieces := strings.Split(format, "%s")
	if len(pieces) != len(operands)+1 || strings.Count(format, "%") != len(operands) {
		return word.Any
	}
	for i, piece := range pieces {
		pieces[i] = unescapeC(piece)
		if i > 0 {
			pieces[i] = cmdline.OneWord(operands[i-1]) + pieces[i]
		}
	}
	return strings.Join(pieces, "")
}
