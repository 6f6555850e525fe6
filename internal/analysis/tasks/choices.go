package tasks

// choices goes through every way to pick among the alternatives that an expansion meets, one way to a run.
type choices struct {
	made []choice // in the order in which they are met
	at   int
}

type choice struct{ taken, of int }

// pick returns which of so many alternatives this run takes.
func (c *choices) pick(count int) int {
	if c.at == len(c.made) {
		c.made = append(c.made, choice{of: count})
	}
	c.at++
	return min(c.made[c.at-1].taken, count-1)
}

// next prepares another run, and reports whether a way is left for it.
func (c *choices) next() bool {
	c.at = 0
	for last := len(c.made) - 1; last >= 0; last-- {
		c.made = c.made[:last+1]
		c.made[last].taken++
		if c.made[last].taken < c.made[last].of {
			return true
		}
	}
	return false
}
