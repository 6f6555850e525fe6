package bash

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/base/word"
)

// looping returns a cursor for commands that may run any number of times.
func (c *cursor) looping() *cursor {
	inner := *c
	inner.frame = &frame{parent: c.frame}
	inner.unsure = true
	c.line.Repeats = true
	return &inner
}

// repeat follows a loop's round until another would start from nothing new.
func (c *cursor) repeat(round func(from states) states) outcome {
	defer c.line.RunAgain(c.line.BodyFiles())
	const exactRounds, maxRounds = 2, 16
	from := states{c.state}
	for i := 0; ; i++ {
		if !c.line.Spend(1) {
			break
		}
		next := from.union(round(from)).union(c.frame.jumped)
		if i >= exactRounds {
			next = next.folded() // values that keep changing become unknown, so that the states settle
		}
		isNew := func(s *state) bool { return !slices.ContainsFunc(from, s.equal) }
		if !slices.ContainsFunc(next, isNew) {
			break
		}
		from = next
		if i == maxRounds {
			c.line.GiveUp()
		}
	}
	return eitherWay(from)
}

// while follows while and until.
func (c *cursor) while(node *syntax.WhileClause) outcome {
	loop := c.looping()
	var left states
	result := loop.repeat(func(from states) states {
		tested := loop.list(node.Cond, from)
		if node.Until {
			tested = outcome{tested.failed, tested.ok}
		}
		left = left.union(tested.failed)
		return loop.afterFirstReader().list(node.Do, orElse(tested.ok, from)).all()
	})
	return eitherWay(result.ok.union(left))
}

// round follows a loop's body once from each state, after a step that readies it.
func (c *cursor) round(body []*syntax.Stmt, from states, ready func(*cursor)) states {
	var readied states
	for _, s := range from {
		at := *c
		at.state = s
		ready(&at)
		readied = readied.union(states{at.state})
	}
	ended := c.list(body, readied)
	return ended.all().union(c.frame.jumped)
}

// forLoop follows for and select.
func (c *cursor) forLoop(node *syntax.ForClause) outcome {
	if iteration, overWords := node.Loop.(*syntax.WordIter); overWords {
		return c.wordLoop(node, iteration)
	}
	header := node.Loop.(*syntax.CStyleLoop)
	c.arithmetic(header.Init)
	step := func(at *cursor) {
		at.arithmetic(header.Cond)
		at.arithmetic(header.Post)
	}
	loop := c.afterFirstReader().looping()
	return loop.repeat(func(from states) states { return loop.round(node.Do, from, step) })
}

// wordLoop follows a loop over words: one round for each that is known.
func (c *cursor) wordLoop(node *syntax.ForClause, iteration *syntax.WordIter) outcome {
	name := iteration.Name.Value
	items := c.words(iteration.Items)
	if node.Select { // it shows them as a menu
		c.mayShow(c.text(iteration), items...)
	}
	isOther := func(w *syntax.Word) bool { return !c.holdsOwnPIDs(w) }
	areOwnPIDs := !slices.ContainsFunc(iteration.Items, isOther)
	if !iteration.InPos.IsValid() || node.Select { // it takes the parameters, or what a person picks
		areOwnPIDs = false
		items = []string{word.Many}
	}
	loop := c.afterFirstReader().looping()
	from := states{c.state}
	for i, item := range items {
		bind := func(at *cursor) { at.assignPIDs(name, areOwnPIDs, cmdline.OneWord(item)) }
		switch {
		case word.Known(item):
			from = orElse(loop.round(node.Do, from, bind), from)
		case i == 0 || item != items[i-1]: // it stands for any number of words
			folded := from.folded()
			loop.state = folded[0]
			if len(folded) > 1 {
				loop.change().dir = word.Any
			}
			from = loop.repeat(func(from states) states { return loop.round(node.Do, from, bind) }).ok
		}
	}
	if c.looseGlobs { // with nullglob, there may be no round at all
		from = from.union(states{c.state})
	}
	if len(items) == 0 { // the body is judged all the same
		loop.round(node.Do, from, func(at *cursor) { at.assign(name, word.Any) })
	}
	return eitherWay(from)
}

// jump leaves the enclosing loops, or the function. Since break takes a count, it may land after any of the loops.
func (c *cursor) jump(fromFunction bool) outcome {
	for f := c.frame; f != nil && (fromFunction || !f.function); f = f.parent {
		f.jumped = f.jumped.union(states{c.state})
		if f.function {
			return outcome{}
		}
	}
	if c.frame == nil || c.frame.function || fromFunction {
		return c.either() // there is nothing to leave
	}
	return outcome{}
}
