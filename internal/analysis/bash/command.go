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
	c.keepOwnPIDs(node.Args, call.Words)
	killsOwnJobs := len(node.Assigns) == 0 && c.killsOwnJobs(node.Args)
	before := c.state
	c.line.Spend(len(call.Written) / 256)
	isRead := len(call.Words) > 0 && call.Words[0] == "read"
	for _, assignment := range node.Assigns {
		// IFS= read is the idiom for whole lines, and leaves later words to split as usual.
		if isRead && c.emptiesIFS(assignment) {
			continue
		}
		c.assignment(assignment)
		if len(call.Words) > 0 {
			c.give(assignment.Name.Value)
		}
	}
	c.expandedAt = len(c.call.Parts)
	if len(call.Words) == 0 {
		return c.either()
	}
	f, defined := c.functions[call.Words[0]]
	var left states
	if f != nil && f.from != nil && !c.isSourced {
		// The name is judged as a command too, since the definition may lie in a branch that is not taken.
		left = c.callSourced(f, call)
		f, defined = nil, false
	}
	var result outcome
	switch {
	case f != nil:
		result = c.callFunction(f, call.Words[1:])
	case isBuiltin(call.Words[0]) && !defined:
		result = c.builtin(call)
	case killsOwnJobs && !defined:
		return c.signalOwnJobs(call)
	default:
		if defined {
			c.line.AnyCommand(call.Written, "it may or may not be a function")
		}
		program.Run(c.process(), call)
		if left == nil {
			return eitherWay(states{before})
		}
		result = c.either()
	}
	result = result.union(eitherWay(left))
	if len(node.Assigns) == 0 {
		return result
	}
	for _, ended := range []*states{&result.ok, &result.failed} {
		*ended = slices.Clone(*ended)
		for i, s := range *ended {
			c.state = s
			c.takeBack(node.Assigns, before)
			(*ended)[i] = c.state
		}
	}
	return result
}

// emptiesIFS reports whether an assignment is IFS=. It follows the expansions in any value for IFS.
func (c *cursor) emptiesIFS(assignment *syntax.Assign) bool {
	return assignment.Name.Value == "IFS" && c.value(assignment.Value) == ""
}

// takeBack ends the assignments that stood before a builtin or a function.
// Whether they outlive it depends on the shell's mode, so their values become unknown.
func (c *cursor) takeBack(assignments []*syntax.Assign, before *state) {
	for _, assignment := range assignments {
		name := assignment.Name.Value
		old := before.variables[name]
		wasDefaultIFS := name == "IFS" && old.Values == nil
		if c.variables[name].Given && !wasDefaultIFS {
			c.store(name, cmdline.Variable{Values: []string{word.Any}, Exported: old.Exported})
		} else if name == "IFS" {
			c.forget(name)
		}
	}
}
