package bash

import (
	"maps"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/base/word"
)

// define keeps a function. Its body is judged where it is called, or else at the end of the line.
func (c *cursor) define(node *syntax.FuncDecl) {
	if node.Name == nil {
		c.line.AnyCommand(c.text(node), "a function without a name")
		return
	}
	f := &function{body: node.Body, source: c.source}
	if old := c.functions[node.Name.Value]; old != nil && old.body == f.body {
		return // or each round of a loop would reach a new state
	}
	c.line.Spend(len(c.functions) / 8)
	functions := map[string]*function{}
	maps.Copy(functions, c.functions)
	functions[node.Name.Value] = f
	c.change().functions = functions
	f.definedIn = c.state
	c.uncalled = append(c.uncalled, f)
}

// callFunction follows a function's body. Afterwards the caller has its parameters back, and the locals are unknown.
func (c *cursor) callFunction(f *function, args []string) outcome {
	defer c.line.Ascend()
	f.called = f.called || !c.isSourced // there it is judged only as project code
	if !c.line.Descend() {
		return c.either()
	}
	inner := *c
	inner.source = f.source
	inner.frame = &frame{function: true}
	inner.setParams(args)
	ended := inner.statement(f.body, states{inner.state})
	var result states
	for _, s := range ended.all().union(inner.frame.jumped) {
		inner.state = s
		for _, name := range inner.frame.locals {
			inner.store(name, cmdline.Variable{Values: []string{word.Any}})
		}
		back := inner.change()
		back.params = c.params
		back.hasParams = c.hasParams
		result = result.union(states{back})
	}
	return eitherWay(orElse(result, states{c.state}))
}

// setParams sets $1 and on. They count as known only if each word has a sure position.
func (c *cursor) setParams(args []string) {
	maySplit := func(arg string) bool { return strings.Contains(arg, word.Many) }
	own := c.change()
	own.params = args
	own.hasParams = !c.line.DeepGlob && !slices.ContainsFunc(args, maySplit)
}
