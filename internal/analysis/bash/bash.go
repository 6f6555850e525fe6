// Package bash works out the effects of a command line by walking its syntax tree. It never runs a program.
//
// The walk carries the set of states (directory, variables, functions) that the
// shell could be in, and judges each command in each of them. Package program judges those that are not its own.
package bash

import (
	"errors"

	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/program"
	"github.com/toolgate/toolgate/internal/base/word"
)

// analysis is what the walk of one command line keeps, beside what it shares with the programs.
type analysis struct {
	line     *cmdline.Line
	call     *access.Call  // the line's
	others   program.Shell // for the other languages
	uncalled []*function
	traps    []handler
	// stalePIDs notes that a variable with the pids of jobs got another value while a trap could have read it.
	stalePIDs bool
	// readsHighDescriptor notes a file opened for reading as descriptor 3 or above.
	readsHighDescriptor bool
	// isSourced says that the line is the text of a sourced file.
	isSourced bool
}

// Follow adds the parts of a script to its process's line, in a new bash.
// The process's shell gets what is written in other languages.
func Follow(script program.Script) bool {
	line := script.Process.Line
	a := &analysis{line: line, call: line.Call, others: script.Process.Shell}
	followed := (&cursor{analysis: a, state: &state{}}).Follow(script)
	// A function that the line only defines may be called by a later one. Its body may define more.
	for i := 0; i < len(a.uncalled) && line.Outer == nil; i++ {
		if f := a.uncalled[i]; !f.called {
			(&cursor{analysis: a, state: f.definedIn}).callFunction(f, []string{word.Many})
		}
	}
	return followed
}

// shell follows the whole life of a shell: its text, then its traps. It returns the states at the text's end.
func (c *cursor) shell(written, text string) (ended states) {
	outer := c.traps
	c.traps = nil
	c.firstTrap = 0
	emptied := c.line.Emptied()
	if isOutermost := !c.line.Nested() && written == ""; isOutermost {
		ended = c.script(text).all()
	} else {
		ended = c.evaluate(written, text).all()
	}
	for i := 0; i < len(c.traps); i++ { // a handler may set more
		if !c.line.Spend(1) {
			break
		}
		c.handle(c.traps[i], ended)
	}
	c.traps = outer
	c.line.Close(emptied, cmdline.ForShell)
	return ended
}

// script parses shell text and follows it from the cursor's state.
func (c *cursor) script(text string) outcome {
	file, err := parse(text, c.posix)
	if errors.Is(err, cmdline.ErrPastLimit) {
		c.line.Refuse(err)
		return c.either()
	}
	if err != nil {
		c.line.Unparsed(text, err)
		return c.either()
	}
	count := func() int { return countWords(file) }
	if !c.line.CountWords(text, count) || !c.line.Spend(len(text)/16) {
		return c.either()
	}
	inner := *c
	inner.source = text
	return inner.list(file.Stmts, states{c.state})
}
