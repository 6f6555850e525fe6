package bash

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/program"
	"github.com/toolgate/toolgate/internal/base/word"
)

// builtins lists the commands that the analysis follows itself, since they change or read the shell's own state.
var builtins = []string{
	".", ":", "[", "alias", "break", "builtin", "cd", "command", "continue", "declare", "dirs", "disown", "echo", "eval", "exec", "exit",
	"export", "false", "getopts", "jobs", "local", "mapfile", "popd", "printf", "pushd", "read", "readarray", "readonly", "return", "set",
	"shift", "shopt", "source", "test", "trap", "true", "type", "typeset", "ulimit", "umask", "unset", "wait",
}

func isBuiltin(name string) bool {
	_, found := slices.BinarySearch(builtins, name)
	return found
}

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
	if name != "test" && name != "[" && name != ":" && cmdline.HoldsSecret(args) {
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
		if len(args) > 1 && args[0] != "-p" {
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
		case call.Words[0] == "command" && strings.ContainsAny(flag, "vV"):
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
	if inner := call.Wrapping(args); !c.line.Descend() {
		return c.either()
	} else if isBuiltin(args[0]) {
		return c.builtin(inner)
	} else {
		program.Run(c.process(), inner)
	}
	return c.either()
}

// evaluate follows shell text that is computed. The known part of it is still judged.
func (c *cursor) evaluate(written, text string) outcome {
	defer c.line.Ascend()
	if !c.line.Descend() {
		return c.either()
	}
	text = strings.ReplaceAll(text, word.Token, "0")
	if word.Known(text) {
		return c.script(text)
	}
	c.line.AnyCommand(written, "it runs text that cannot be determined")
	visible := strings.ReplaceAll(word.Blur(text), word.Any, "${_}")
	if _, err := parse(visible, c.posix); err == nil && visible != "${_}" {
		c.subshell().script(visible)
	}
	c.print(word.Any)
	return c.either()
}

// trap follows a handler. It runs later, when the directory and the variables may have changed.
func (c *cursor) trap(written string, args []string) {
	if args[0] == "--" {
		args = args[1:]
	}
	if args[0] != "-" {
		c.traps = append(c.traps, handler{written, args[0], c.state, !slices.ContainsFunc(args[1:], func(signal string) bool {
			return !slices.Contains([]string{"EXIT", "0", "INT", "TERM", "HUP"}, signal)
		})})
	}
}

func (c *cursor) echo(args []string) {
	text := cmdline.OneWord(strings.Join(args, " ")) + "\n"
	if c.streams.Out == nil {
		return
	}
	// The shells disagree on echo's flags and escapes.
	if len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' && strings.Trim(args[0][1:], "neE") == "" {
		text = word.Any + text[len(args[0]):]
	}
	pieces := strings.Split(text, `\`)
	for i, piece := range pieces[1:] {
		pieces[i+1] = `\` + piece
		if piece == "" || strings.Contains("abcefnrtuvxEU01234567", piece[:1]) {
			pieces[i+1] = word.Any + piece
		}
	}
	c.print(strings.Join(pieces, ""))
}

func (c *cursor) printf(part *access.Part, args []string) {
	if len(args) > 0 && args[0] == "--" {
		args = args[1:]
	} else if len(args) > 1 && strings.HasPrefix(args[0], "-v") {
		c.assignByName(strings.TrimPrefix(args[0]+args[1], "-v"), word.Any)
		return
	}
	if len(args) == 0 {
		return
	}
	format, text := args[0], word.Any
	if word.MayBeFlag(format) && len(args) > 1 || strings.Contains(format, word.Many) || strings.Contains(format, "%n") {
		c.line.AnyCommand(part.Text, "printf may assign to a variable, whose name bash evaluates")
	}
	if pieces := strings.Split(format, "%s"); c.streams.Out != nil && len(pieces) == len(args) && strings.Count(format, "%") == len(args)-1 {
		for i, piece := range pieces {
			pieces[i] = unescapeC(piece)
			if i > 0 {
				pieces[i] = cmdline.OneWord(args[i]) + pieces[i]
			}
		}
		text = strings.Join(pieces, "")
	}
	c.print(text)
}
