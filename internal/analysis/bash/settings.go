package bash

import (
	"maps"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/base/word"
)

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
		c.change().looseGlobs = true
		if slices.ContainsFunc(args, func(arg string) bool {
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
			c.line.AnyCommand(part.Text, "an alias changes what later words run")
		}
	case "wait", "jobs":
		if slices.ContainsFunc(args, func(arg string) bool {
			return word.MayBeFlag(arg) || strings.HasPrefix(arg, "-") && strings.ContainsAny(arg, "px") && name+arg != "jobs-p"
		}) {
			c.line.AnyCommand(part.Text, "a flag may assign a variable or run a command")
		}
	}
	if name == "type" || name == "dirs" || name == "jobs" || name == "ulimit" || name == "umask" || name == "alias" || name == "shopt" {
		c.print(word.Any)
	}
}

func (c *cursor) read(part *access.Part, name string, args []string) {
	var names []string
	wholeLines := name == "read" || slices.Contains(args, "-t")
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case !strings.HasPrefix(arg, "-"):
			names = append(names, arg)
		case strings.ContainsAny(arg, "Cc") && name != "read", !word.Known(arg):
			c.line.AnyCommand(part.Text, "a flag may name a command")
		case strings.ContainsAny(arg[len(arg)-1:], "dnNpuiO") || strings.HasSuffix(arg, "t") && name == "read":
			wholeLines = wholeLines && strings.HasSuffix(arg, "d") && i+1 < len(args) && args[i+1] == ""
			i++
		case strings.Trim(arg, "-rst") != "":
			wholeLines = false
			if strings.Trim(arg, "-rsta0123456789") != "" {
				c.line.AnyCommand(part.Text, "an unknown flag")
			}
		}
	}
	value := word.Any
	if line := strings.TrimSuffix(c.streams.Input(), "\n"); wholeLines && len(names) == 1 && (c.line.Set(line) != nil || line == word.Token) {
		value = line
	} else if strings.Contains(line, word.Secret) {
		value = word.Secret
	}
	if names == nil {
		names = []string{"REPLY", "MAPFILE"}
	}
	for _, variable := range names {
		c.assignByName(variable, value)
		if name != "read" && value != word.Any {
			c.assign(variable, value, value) // any number of them
		}
	}
}

func (c *cursor) setOptions(part *access.Part, args []string) {
	if len(args) == 0 {
		c.print(word.Any)
		part.Add(cmdline.PrintsEnvironment)
	}
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "--" {
			c.setParams(args[i+1:])
			return
		}
		if !strings.HasPrefix(arg, "-") && !strings.HasPrefix(arg, "+") && !word.MayBeFlag(arg) {
			c.setParams(args[i:])
			return
		}
		c.line.Traces = c.line.Traces || strings.Contains(arg, "x") || slices.Contains(args[i:min(len(args), i+2)], "xtrace")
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
		}
		if !syntax.ValidName(name) {
			c.evaluatedAgain(word.Show(name), name)
			continue
		}
		if _, defined := c.functions[name]; defined {
			own := c.change()
			own.functions = maps.Clone(own.functions)
			own.functions[name] = nil
		}
		if old := c.variables[name]; name == "PATH" || old.ReadOnly || slices.Contains(args, "-f") {
			c.assign(name, word.Any)
		} else if name != "IFS" || old.Values != nil {
			c.store(name, cmdline.Variable{Values: []string{""}})
		}
	}
}
