package bash

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/program"
	"github.com/toolgate/toolgate/internal/base/word"
)

// simple follows a simple command: its assignments, then a function, a builtin or a program.
func (c *cursor) simple(node *syntax.CallExpr) outcome {
	call := program.Command{Words: c.words(node.Args), Written: c.text(node)}
	before := c.state
	c.line.Spend(len(call.Written) / 256)
	for _, assignment := range node.Assigns {
		if len(call.Words) > 0 && call.Words[0] == "read" && assignment.Name.Value == "IFS" && c.value(assignment.Value) == "" {
			continue
		}
		c.assignment(assignment)
		if len(call.Words) > 0 {
			c.give(assignment.Name.Value)
		}
	}
	if len(call.Words) == 0 {
		return c.either()
	}
	var result outcome
	switch f, defined := c.functions[call.Words[0]]; {
	case f != nil:
		result = c.callFunction(f, call.Words[1:])
	case isBuiltin(call.Words[0]) && !defined:
		result = c.builtin(call)
	default:
		if defined {
			c.line.AnyCommand(call.Written, "it may or may not be a function")
		}
		program.Run(c.process(), call)
		return eitherWay(states{before})
	}
	if len(node.Assigns) == 0 {
		return result
	}
	// Whether the variables outlive the command depends on the shell's mode.
	for _, ended := range []*states{&result.ok, &result.failed} {
		*ended = slices.Clone(*ended)
		for i, s := range *ended {
			c.state = s
			for _, assignment := range node.Assigns {
				if name := assignment.Name.Value; c.variables[name].Given && (name != "IFS" || before.variables[name].Values != nil) {
					c.store(name, cmdline.Variable{Values: []string{word.Any}, Exported: before.variables[name].Exported})
				} else if name == "IFS" {
					c.forget(name)
				}
			}
			(*ended)[i] = c.state
		}
	}
	return result
}
