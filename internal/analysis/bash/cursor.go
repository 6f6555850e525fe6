package bash

import (
	"maps"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/internal/analysis/cmdline"
)

// cursor is the place that the walk has reached: one state, with the streams and the text around it.
type cursor struct {
	*analysis
	*state
	source      string
	streams     cmdline.Streams
	posix       bool // the shell may be dash
	unsure      bool // the command may not run, or may run again
	frame       *frame
	firstTrap   int      // the earlier ones are another shell's
	secret      string   // the credential that the command's words last named
	substituted string   // the output of the last <(…)
	expandedAt  int      // how many parts there were when the command's words had been expanded
	swept       []string // the directories whose every entry a glob took

	sourced *[]sourcedText // collects those of the command, if it is source
}

// frame collects the states that leave a loop or a function early.
type frame struct {
	parent   *frame
	function bool // else it is a loop's
	jumped   states
	locals   []string // the names declared within it
}

// either is the outcome of a command that ends in the cursor's state, and may succeed or fail.
func (c *cursor) either() outcome { return eitherWay(states{c.state}) }

func (c *cursor) succeeds() outcome { return outcome{ok: states{c.state}} }

// change gives the cursor a state of its own to alter.
func (c *cursor) change() *state {
	own := *c.state
	c.state = &own
	return &own
}

// text returns a node as it was written.
func (c *cursor) text(node syntax.Node) string {
	start, end := int(node.Pos().Offset()), min(int(node.End().Offset()), len(c.source))
	return c.source[min(start, end):end]
}

// forget makes a variable one that the line has not set.
func (c *cursor) forget(name string) {
	own := c.change()
	own.variables = maps.Clone(own.variables)
	delete(own.variables, name)
}

// store replaces a variable without judging it, as assign would.
func (c *cursor) store(name string, v cmdline.Variable) {
	variables := c.line.Store(c.variables, name, v)
	c.change().variables = variables
}

func (c *cursor) print(text string) { c.streams.Print(text, c.unsure) }

// place returns where the cursor's words name files.
func (c *cursor) place() cmdline.Place {
	return cmdline.Place{Line: c.line, Dir: c.dir, LooseGlobs: c.looseGlobs, Swept: &c.swept}
}

// afterFirstReader forgets the text on standard input, of which an earlier command may have read any part.
func (c *cursor) afterFirstReader() *cursor {
	if c.streams.In == nil {
		return c
	}
	next := *c
	next.streams = c.streams.AfterReader()
	return &next
}

// subshell returns a cursor from which no change, break or return reaches this one.
func (c *cursor) subshell() *cursor {
	inner := *c
	inner.frame = nil
	if c.inFunction() {
		inner.frame = &frame{function: true}
	}
	return &inner
}

// branching returns a cursor for commands that may not run.
func (c *cursor) branching() *cursor {
	inner := *c.afterFirstReader()
	inner.unsure = true
	return &inner
}

func (c *cursor) inFunction() bool {
	f := c.frame
	for f != nil && !f.function {
		f = f.parent
	}
	return f != nil
}
