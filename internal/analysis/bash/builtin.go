package bash

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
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
		return c.sourceFile(call)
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
		c.testCommand(part.Text, name, args)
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
