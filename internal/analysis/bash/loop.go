package bash

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/base/word"
)

func (c *cursor) looping() *cursor {
	inner := *c
	inner.frame, inner.unsure, c.repeats = &frame{parent: c.frame}, true, true
	return &inner
}

// repeat follows a loop's round until another would start from nothing new.
func (c *cursor) repeat(round func(from states) states) outcome {
	const exactRounds, maxRounds = 2, 16
	from := states{c.state}
	for i := 0; c.line.Spend(1); i++ {
		next := from.union(round(from)).union(c.frame.jumped)
		if i >= exactRounds {
			next = next.folded()
		}
		if !slices.ContainsFunc(next, func(s *state) bool { return !slices.ContainsFunc(from, s.equal) }) {
			break
		}
		from = next
		if i == maxRounds {
			c.line.GiveUp()
		}
	}
	return eitherWay(from)
}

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

func (c *cursor) forLoop(node *syntax.ForClause) outcome {
	// round runs the body in each state, after a step that readies it.
	var loop *cursor
	round := func(from states, ready func(*cursor)) (after states) {
		for _, s := range from {
			at := *loop
			at.state = s
			ready(&at)
			after = after.union(states{at.state})
		}
		return loop.list(node.Do, after).all().union(loop.frame.jumped)
	}
	iteration, overWords := node.Loop.(*syntax.WordIter)
	if !overWords {
		header := node.Loop.(*syntax.CStyleLoop)
		c.arithmetic(header.Init)
		loop = c.afterFirstReader().looping()
		return loop.repeat(func(from states) states {
			return round(from, func(at *cursor) { at.arithmetic(header.Cond); at.arithmetic(header.Post) })
		})
	}
	items := c.words(iteration.Items)
	if !iteration.InPos.IsValid() || node.Select {
		items = []string{word.Many}
	}
	loop = c.afterFirstReader().looping()
	from := states{c.state}
	for i, item := range items {
		bind := func(at *cursor) { at.assign(iteration.Name.Value, cmdline.OneWord(item)) }
		switch {
		case word.Known(item):
			from = orElse(round(from, bind), from)
		case i == 0 || item != items[i-1]: // it stands for any number of words
			loop.state = from.folded()[0]
			if len(from.folded()) > 1 {
				loop.change().dir = word.Any
			}
			from = loop.repeat(func(from states) states { return round(from, bind) }).ok
		}
	}
	if c.looseGlobs { // with nullglob, there may be no round at all
		from = from.union(states{c.state})
	}
	if len(items) == 0 {
		round(from, func(at *cursor) { at.assign(iteration.Name.Value, word.Any) })
	}
	return eitherWay(from)
}

// jump leaves the enclosing loops, or the function.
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
