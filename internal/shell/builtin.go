package shell

import (
	"maps"
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/access"
	"github.com/toolgate/toolgate/internal/paths"
	"github.com/toolgate/toolgate/internal/word"
)

// Builtins lists the commands that the analysis follows itself, since they change or read the shell's own state.
var Builtins = []string{
	".", ":", "[", "alias", "break", "builtin", "cd", "command", "continue", "declare", "dirs", "disown", "echo", "eval", "exec", "exit",
	"export", "false", "getopts", "jobs", "local", "mapfile", "popd", "printf", "pushd", "read", "readarray", "readonly", "return", "set",
	"shift", "shopt", "source", "test", "trap", "true", "type", "typeset", "ulimit", "umask", "unset", "wait",
}

func isBuiltin(name string) bool {
	_, found := slices.BinarySearch(Builtins, name)
	return found
}

func (c *cursor) builtin(call invocation) outcome {
	name, args := call.words[0], call.words[1:]
	switch name {
	case "export", "declare", "local", "readonly", "typeset":
		d := declaring{cursor: c, builtin: name, written: call.text()}
		for _, arg := range args {
			d.word(arg)
		}
		d.finish()
		return c.either()
	case "source", ".":
		c.include(call)
		return c.either()
	}
	part := c.simplePart(call)
	part.Add(effect.Effect{Kind: effect.None})
	if name != "test" && name != "[" && name != ":" && holdsSecret(args) {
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

func holdsSecret(words []string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return strings.Contains(w, word.Secret) })
}

// alterShell follows the builtins that set variables and options.
func (c *cursor) alterShell(part *access.Part, name string, args []string) {
	switch name {
	case "read", "mapfile", "readarray":
		c.read(part, name, args)
	case "getopts":
		c.assign("OPTARG", word.Any)
		c.assignByName(append(slices.Clip(args), "", "")[1], word.Any)
	case "set":
		c.setOptions(part, args)
	case "shopt":
		if c.change().looseGlobs = true; slices.ContainsFunc(args, func(arg string) bool {
			return !slices.Contains([]string{"-s", "-u", "-q", "nullglob", "dotglob", "globstar", "nocaseglob", "extglob", "failglob"}, arg)
		}) {
			part.Unknown("it sets a shell option")
		}
	case "shift":
		if own := c.change(); len(args) == 0 && len(own.params) > 0 {
			own.params = own.params[1:]
		} else {
			own.hasParams = false
		}
	case "unset":
		c.unset(args)
	case "alias":
		if len(args) > 0 {
			c.anyCommand(part.Text, "an alias changes what later words run")
		}
	case "wait", "jobs":
		if slices.ContainsFunc(args, func(arg string) bool {
			return word.MayBeFlag(arg) || strings.HasPrefix(arg, "-") && strings.ContainsAny(arg, "px") && name+arg != "jobs-p"
		}) {
			c.anyCommand(part.Text, "a flag may assign a variable or run a command")
		}
	}
	if name == "type" || name == "dirs" || name == "jobs" || name == "ulimit" || name == "umask" || name == "alias" || name == "shopt" {
		c.print(word.Any)
	}
}

// changeDir follows cd. Its operand is not an access: what later commands do there is.
func (c *cursor) changeDir(name string, args []string) outcome {
	failed, physical := states{c.state}, false
	for len(args) > 0 && (args[0] == "-P" || args[0] == "-L" || args[0] == "--") {
		physical, args = args[0] == "-P", args[1:]
	}
	own, target := c.change(), word.Any
	switch {
	case name == "popd" && len(args) == 0 && len(own.pushed) > 0:
		target, own.pushed = own.pushed[len(own.pushed)-1], own.pushed[:len(own.pushed)-1]
	case name == "cd" && len(args) == 0:
		target = c.lookup("HOME")[0]
	case len(args) == 1 && args[0] == "-":
		target = c.lookup("OLDPWD")[0]
	case len(args) == 1 && name != "popd" && !strings.HasPrefix(args[0], "-") && !strings.HasPrefix(args[0], "+"):
		if target = args[0]; name == "pushd" {
			own.pushed = append(slices.Clip(own.pushed), own.dir)
		}
	}
	if name != "cd" || len(args) == 1 && args[0] == "-" {
		c.print(word.Any)
	}
	if own.variables["PWD"].values != nil || own.variables["OLDPWD"].values != nil {
		c.forget("PWD")
		c.forget("OLDPWD")
		own = c.state
	}
	full := paths.Join(own.dir, target)
	if own.oldDir, own.dir = own.dir, word.Any; !word.Known(full) || len(full) > paths.MaxPath {
		if word.Known(target[:min(1, len(target))]) && len(full) <= paths.MaxPath {
			own.dir = word.Blur(full)
		}
		return outcome{states{own}, failed}
	}
	// cd drops ".." by the text, and falls back on the kernel's reading.
	logical, _ := c.View.Resolve(path.Clean(full))
	if own.dir = path.Clean(full); !physical && logical != "" && c.View.Enterable(logical) && (!strings.Contains(full, "..") || c.View.Enterable(full)) {
		return c.succeeds()
	}
	reached := states{own}
	if real, err := c.View.Resolve(full); err == nil && (real != logical || physical) {
		c.change().dir = real
		reached = append(reached, c.state)
	}
	return outcome{reached, failed}
}

// passOn follows command, builtin and exec, which run their arguments without looking for a function.
func (c *cursor) passOn(call invocation) outcome {
	args := call.words[1:]
	for len(args) > 0 && strings.HasPrefix(args[0], "-") {
		switch flag := args[0]; {
		case call.words[0] == "command" && strings.ContainsAny(flag, "vV"):
			c.print(installedPath(args[1:]))
			return c.either()
		case flag != "-p" && flag != "--":
			c.anyCommand(call.text(), "an unknown flag")
		}
		args = args[1:]
	}
	if len(args) == 0 {
		return c.either()
	}
	defer c.ascend()
	if inner := call.wrapping(args); !c.descend() {
		return c.either()
	} else if isBuiltin(args[0]) {
		return c.builtin(inner)
	} else {
		c.program(inner)
	}
	return c.either()
}

// evaluate follows shell text that is computed. The known part of it is still judged.
func (c *cursor) evaluate(written, text string) outcome {
	defer c.ascend()
	if !c.descend() {
		return c.either()
	} else if text = strings.ReplaceAll(text, word.Token, "0"); word.Known(text) {
		return c.script(text)
	}
	c.anyCommand(written, "it runs text that cannot be determined")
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
	text := oneWord(strings.Join(args, " ")) + "\n"
	if c.stdout == nil {
		return
	}
	// The shells disagree on echo's flags and escapes.
	if len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' && strings.Trim(args[0][1:], "neE") == "" {
		text = word.Any + text[len(args[0]):]
	}
	pieces := strings.Split(text, `\`)
	for i, piece := range pieces[1:] {
		if pieces[i+1] = `\` + piece; piece == "" || strings.Contains("abcefnrtuvxEU01234567", piece[:1]) {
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
		c.anyCommand(part.Text, "printf may assign to a variable, whose name bash evaluates")
	}
	if pieces := strings.Split(format, "%s"); c.stdout != nil && len(pieces) == len(args) && strings.Count(format, "%") == len(args)-1 {
		for i, piece := range pieces {
			if pieces[i] = unescapeC(piece); i > 0 {
				pieces[i] = oneWord(args[i]) + pieces[i]
			}
		}
		text = strings.Join(pieces, "")
	}
	c.print(text)
}

func (c *cursor) read(part *access.Part, name string, args []string) {
	var names []string
	wholeLines := name == "read" || slices.Contains(args, "-t")
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case !strings.HasPrefix(arg, "-"):
			names = append(names, arg)
		case strings.ContainsAny(arg, "Cc") && name != "read", !word.Known(arg):
			c.anyCommand(part.Text, "a flag may name a command")
		case strings.ContainsAny(arg[len(arg)-1:], "dnNpuiO") || strings.HasSuffix(arg, "t") && name == "read":
			wholeLines = wholeLines && strings.HasSuffix(arg, "d") && i+1 < len(args) && args[i+1] == ""
			i++
		case strings.Trim(arg, "-rst") != "":
			if wholeLines = false; strings.Trim(arg, "-rsta0123456789") != "" {
				c.anyCommand(part.Text, "an unknown flag")
			}
		}
	}
	value := word.Any
	if line := strings.TrimSuffix(c.input(), "\n"); wholeLines && len(names) == 1 && (c.set(line) != nil || line == word.Token) {
		value = line
	} else if strings.Contains(line, word.Secret) {
		value = word.Secret
	}
	if names == nil {
		names = []string{"REPLY", "MAPFILE"}
	}
	for _, variable := range names {
		if c.assignByName(variable, value); name != "read" && value != word.Any {
			c.assign(variable, value, value) // any number of them
		}
	}
}

func (c *cursor) setOptions(part *access.Part, args []string) {
	if len(args) == 0 {
		c.print(word.Any)
		part.Add(printsEnvironment)
	}
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "--" {
			c.setParams(args[i+1:])
			return
		} else if !strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "+") && !word.MayBeFlag(arg) {
			c.setParams(args[i:])
			return
		}
		c.traces = c.traces || strings.Contains(arg, "x") || slices.Contains(args[i:min(len(args), i+2)], "xtrace")
		harmless := strings.Trim(arg, "-+euxvEofC") == ""
		if strings.HasSuffix(arg, "o") && i+1 < len(args) {
			i++
			harmless = harmless && slices.Contains([]string{"pipefail", "errexit", "nounset", "xtrace", "errtrace", "noglob", "noclobber"}, args[i])
		}
		if !harmless {
			c.change().hasParams = false
			part.Unknown("it sets a shell option")
		}
	}
}

func (c *cursor) unset(args []string) {
	for _, name := range args {
		if name == "-f" || name == "-v" {
			continue
		} else if !syntax.ValidName(name) {
			c.evaluatedAgain(word.Show(name), name)
			continue
		}
		if _, defined := c.functions[name]; defined {
			own := c.change()
			own.functions = maps.Clone(own.functions)
			own.functions[name] = nil
		}
		if old := c.variables[name]; name == "PATH" || old.readOnly || slices.Contains(args, "-f") {
			c.assign(name, word.Any)
		} else if name != "IFS" || old.values != nil {
			c.store(name, variable{values: []string{""}})
		}
	}
}
