// Package shell works out the effects of a command line by walking its syntax tree. It never runs a program.
//
// The walk carries the set of states (directory, variables, functions) that the
// shell could be in, and judges each command in each of them.
package shell

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/word"
)

const (
	maxCommand = 1 << 20
	maxNesting = 64
	maxWords   = 10_000
	// spareSteps is the work allowed beyond reading the command once; loops and expansions use it up.
	spareSteps = 200_000
)

var (
	errTooLong = errors.New("the command is longer than the limit of 1 MiB")
	errTooDeep = errors.New("the command nests deeper than the limit of 64")
	errNUL     = errors.New("the command holds a NUL")
	errTooBusy = errors.New("its loops and expansions are too large to follow")
)

// analysis is what all the steps of one command line share.
type analysis struct {
	*access.Call
	sets      []*search.Set // what each word.Files mark stands for
	uncalled  []*function
	traps     []handler
	tasks     []string       // the task bodies already read
	exported  []*access.Part // complaints about exported variables, which project code excuses
	depth     int
	steps     int
	globbed   int  // the entries that globs have looked at
	deepGlob  bool // some glob had **, whose matches differ between shells, and so have no known position
	repeats   bool // some command was judged more than once
	runsCode  bool
	parallel  bool // some commands run side by side
	captures  bool // some command's output becomes words
	traces    bool // set -x prints every word
	sawSecret bool
	// readsHighDescriptor notes a file opened for reading as descriptor 3 or above.
	readsHighDescriptor bool
	err                 error
}

// Analyze adds the parts of a command line, started in dir, to a call. An error means that it must be refused.
func Analyze(call *access.Call, dir, command string) error {
	if len(command) > maxCommand {
		return errTooLong
	}
	if strings.Contains(command, "\x00") {
		return errNUL
	}
	return analyze(call, dir, len(command), func(c *cursor) { c.shell("", command) })
}

// AnalyzeArgv is Analyze for a program and its arguments, which no shell reads.
func AnalyzeArgv(call *access.Call, dir string, argv []string) error {
	size := 0
	for i, arg := range argv {
		size += len(arg)
		if strings.Contains(arg, "\x00") {
			return errNUL
		}
		argv[i] = word.Blur(arg)
	}
	if size > maxCommand {
		return errTooLong
	}
	return analyze(call, dir, size, func(c *cursor) { c.program(invocation{words: argv}) })
}

func analyze(call *access.Call, dir string, size int, start func(*cursor)) error {
	a := &analysis{Call: call, steps: spareSteps + size}
	start(&cursor{analysis: a, state: &state{dir: dir}})
	// In a loop or side by side, an earlier command may meet a link that a later one makes.
	if a.View.HasLinks && (a.repeats || a.parallel) {
		a.repeats = true
		start(&cursor{analysis: a, state: &state{dir: dir}})
	}
	if a.traces && a.sawSecret {
		a.Part("set -x").Add(effect.Effect{Kind: effect.Query, Guard: effect.Secret, Note: "the trace prints the value of a credential"})
	}
	// A function that the line only defines may be called by a later one.
	for i := 0; i < len(a.uncalled); i++ {
		if f := a.uncalled[i]; !f.called {
			(&cursor{analysis: a, state: f.definedIn}).callFunction(f, []string{word.Many})
		}
	}
	if a.runsCode {
		for _, part := range a.exported {
			part.Effects = nil
		}
	}
	if a.repeats {
		a.dropRepeats()
	}
	if errors.Is(a.err, errTooBusy) {
		a.Part("").Add(effect.Effect{Kind: effect.Unparsed, Note: a.err.Error()})
		return nil
	}
	return a.err
}

func (a *analysis) dropRepeats() {
	seen := map[string]bool{}
	a.Parts = slices.DeleteFunc(a.Parts, func(part *access.Part) bool {
		key := fmt.Sprint(part.Text, part.Command, part.Effects)
		defer func() { seen[key] = true }()
		return seen[key]
	})
}

// spend uses up steps, and reports whether the analysis goes on.
func (a *analysis) spend(steps int) bool {
	a.steps -= steps
	if a.steps < 0 && a.err == nil {
		a.err = errTooBusy
	}
	return a.err == nil
}

// descend enters a level of nesting, and reports whether the analysis goes on. Each call needs an ascend.
func (a *analysis) descend() bool {
	a.depth++
	if a.depth > maxNesting {
		a.err = errTooDeep
	}
	return a.err == nil
}

func (a *analysis) ascend() { a.depth-- }

// anyCommand records that a command which cannot be determined may run.
func (a *analysis) anyCommand(text, note string) {
	part := a.Part(text)
	part.Command = &effect.Command{Words: []string{word.Any}, Bare: []string{word.Any}}
	part.Unknown(note)
}

// handler is the text of a trap.
type handler struct {
	written, text string
	setIn         *state
	atExit        bool
}

// shell follows the whole life of a shell: its text, then its traps, both where they were set and where it ends.
func (c *cursor) shell(written, text string) {
	outer := c.traps
	c.traps = nil
	var ended states
	if c.depth == 0 && written == "" {
		ended = c.script(text).all()
	} else {
		ended = c.evaluate(written, text).all()
	}
	for i := 0; i < len(c.traps) && c.spend(1); i++ {
		trap := c.traps[i]
		for _, s := range (states{trap.setIn}).union(ended) {
			c.state, c.repeats = s, true
			after := c.evaluate(trap.written, trap.text).all()
			if !trap.atExit && slices.ContainsFunc(after, func(other *state) bool { return !other.equal(s) }) {
				c.anyCommand(trap.written, "the handler may change the shell between any two commands")
			}
		}
	}
	c.traps = outer
}

// script parses shell text and follows it from the cursor's state.
func (c *cursor) script(text string) outcome {
	file, err := parse(text, c.posix)
	switch {
	case errors.Is(err, errTooDeep):
		c.err = err
	case err != nil:
		c.anyCommand(text, "it does not parse")
		c.Parts[len(c.Parts)-1].Effects[0] = effect.Effect{Kind: effect.Unparsed, Note: "it does not parse: " + err.Error()}
	case c.spend(len(text) / 16):
		inner := *c
		inner.source = text
		return inner.list(file.Stmts, states{c.state})
	}
	return c.either()
}
