package bash

import (
	"strings"

	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/program"
	"github.com/toolgate/toolgate/internal/base/word"
)

// process returns what a program that starts here gets from the shell.
func (c *cursor) process() program.Process {
	return program.Process{
		Line:       c.line,
		Shell:      c,
		Dir:        c.dir,
		Variables:  c.variables,
		Streams:    c.streams,
		Unsure:     c.unsure,
		Secret:     c.secret,
		Swept:      c.swept,
		LooseGlobs: c.looseGlobs,
	}
}

// Follow implements [program.Shell] for the programs that start here.
func (c *cursor) Follow(script program.Script) bool {
	if script.Language != program.Bash {
		script.Process.Shell = c.others
		return c.others.Follow(script)
	}
	if script.Form == program.Builtin && !isBuiltin(script.Command.Words[0]) {
		return false
	}
	inner := c.within(script.Process)
	switch script.Form {
	case program.Started:
		inner.state = inner.inherited()
		inner.posix = script.POSIX
		inner.setParams(script.Params)
		inner.shell(script.Written, script.Text)
	case program.Held:
		if script.Params != nil {
			inner.setParams(script.Params)
		}
		inner.shell(script.Written, script.Text)
	case program.Sourced:
		c.followSourced(inner, script)
	case program.Builtin:
		inner.builtin(script.Command)
	case program.Name:
		inner.evaluatedAgain(word.Show(script.Text), script.Text)
	default:
		inner.line.AnyCommand(script.Written, "bash cannot follow it")
	}
	return true
}

// within returns a cursor inside a process that started here, with what the programs on the way have changed.
func (c *cursor) within(p program.Process) *cursor {
	inner := c.subshell()
	if p.Line != c.line {
		inner = &cursor{analysis: &analysis{line: p.Line, call: p.Line.Call, others: c.others}, state: &state{}}
	}
	inner.streams = p.Streams
	inner.unsure = p.Unsure
	inner.secret = p.Secret
	inner.swept = p.Swept
	own := inner.change()
	own.dir = p.Dir
	own.variables = p.Variables
	return inner
}

// inherited returns the state in which a new shell starts, which is sure only of the exported variables.
func (s *state) inherited() *state {
	child := &state{dir: s.dir, variables: cmdline.Variables{}, functions: map[string]*function{}}
	for name, v := range s.variables {
		if !v.Exported {
			v.Values = []string{either(strings.Join(v.Values, " "), "")} // it may have been exported before
			v.OwnPIDs = false
		}
		child.variables[name] = v
	}
	for name := range s.functions {
		child.functions[name] = nil
	}
	return child
}
