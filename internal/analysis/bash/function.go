package bash

import (
	"maps"
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/base/word"
)

func (c *cursor) define(node *syntax.FuncDecl) {
	if node.Name == nil {
		c.line.AnyCommand(c.text(node), "a function without a name")
		return
	}
	f := &function{body: node.Body, source: c.source}
	if old := c.functions[node.Name.Value]; old != nil && old.body == f.body {
		return
	}
	c.line.Spend(len(c.functions) / 8)
	functions := map[string]*function{}
	maps.Copy(functions, c.functions)
	functions[node.Name.Value] = f
	c.change().functions = functions
	f.definedIn, c.uncalled = c.state, append(c.uncalled, f)
}

func (c *cursor) callFunction(f *function, args []string) outcome {
	defer c.line.Ascend()
	f.called = true
	if !c.line.Descend() {
		return c.either()
	}
	inner := *c
	inner.source, inner.frame = f.source, &frame{function: true}
	inner.setParams(args)
	var result states
	for _, s := range inner.statement(f.body, states{inner.state}).all().union(inner.frame.jumped) {
		inner.state = s
		for _, name := range inner.frame.locals {
			inner.store(name, cmdline.Variable{Values: []string{word.Any}})
		}
		back := inner.change()
		back.params, back.hasParams = c.params, c.hasParams
		result = result.union(states{back})
	}
	return eitherWay(orElse(result, states{c.state}))
}

func (c *cursor) setParams(args []string) {
	own := c.change()
	own.params, own.hasParams = args, !c.line.DeepGlob && !slices.ContainsFunc(args, func(arg string) bool { return arg != cmdline.OneWord(arg) })
}
