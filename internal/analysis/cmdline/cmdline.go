// Package cmdline holds what a shell and the programs that it starts share while one command line is followed:
// the budgets, the sets of files that words stand for, accesses by word, variables and streams.
//
// It knows no shell's syntax and no program's arguments.
package cmdline

import (
	"errors"
	"slices"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Line is one command line while it is followed.
type Line struct {
	Call  *access.Call // collects the parts
	Outer *Line        // the line whose script or task this one is, if any

	DeepGlob    bool // some glob had **, whose matches differ between shells, and so have no known position
	Captures    bool // some command's output becomes words
	NoGlob      bool // a shell may leave globs as they are, as after set -f
	Traces      bool // a shell prints every word, as after set -x
	SawSecret   bool // some word holds the value of a credential
	RunsCode    bool // some command is project code
	RunsUnknown bool // some program, script or shell text cannot be determined
	Unlisted    bool // some unknown word may stand for the entries of a folder
	Repeats     bool // some command was judged more than once
	Parallel    bool // some commands run side by side
	Background  bool // some are not waited for
	Git         Git

	// Aimers are the words of the steps that give a command variables or a directory which are not followed.
	Aimers []string
	// InPackage says that a wrapper starts the command in a package's folder, which is not followed.
	InPackage bool

	steps   int
	words   int
	depth   int
	err     error
	globbed int             // the entries that globs have looked at
	sets    []*search.Set   // what each word.Files mark stands for
	bodies  map[string]bool // the scripts and tasks already read
	excused []complaint     // complaints that project code withdraws

	mayRunAnything bool
	mayLackNumber  bool // some token may be empty

	bodyFiles []bodyFile
	emptied   []emptying
	heldOpen  []*access.Part // the steps that open files for all later commands
	cleanups  []cleanup
	globs     globRecord
	placed    placeRecord
}

// New starts on a command line of size bytes, whose parts go to call.
func New(call *access.Call, size int) *Line {
	return &Line{Call: call, steps: SpareSteps + min(size, SpareSteps)}
}

// Aside follows commands in a line of their own, and returns their parts.
// Beyond a share of the steps they leave no trace in this one, not even an error.
func (l *Line) Aside(follow func(*Line)) []*access.Part {
	const maxSteps = 20_000
	allowed := min(l.steps, maxSteps)
	aside := &Line{Call: l.Call.Begin(), bodies: l.bodies, depth: l.depth, steps: allowed}
	follow(aside)
	l.bodies = aside.bodies
	l.Spend((allowed - aside.steps) / 4)
	return aside.Call.Parts
}

// Outermost returns the line that the call itself holds.
func (l *Line) Outermost() *Line {
	for l.Outer != nil {
		l = l.Outer
	}
	return l
}

// AnyCommand records that a command which cannot be determined may run.
func (l *Line) AnyCommand(text, note string) {
	part := l.Call.Part(text)
	part.Command = &effect.Command{Words: []string{word.Any}, Bare: []string{word.Any}}
	part.Unknown(note)
}

// MayRunAnything records project code that may hold whatever a deny or ask rule names. Once is enough for a call.
func (l *Line) MayRunAnything(text, note string) {
	l = l.Outermost()
	if l.mayRunAnything {
		return
	}
	l.mayRunAnything = true
	part := l.Call.Part(text)
	// With an unknown first word it would meet the rules on paths and hosts too, which project code never does.
	part.Command = &effect.Command{Words: []string{word.Show(word.Any)}, Bare: []string{word.Any}}
	part.Add(effect.Effect{Kind: effect.None, Note: note})
}

// complaint is one effect of a part.
type complaint struct {
	part  *access.Part
	index int
}

// UnlessCodeRuns lets a part's last effect stand only if the line runs no project code, which could do as much anyway.
func (l *Line) UnlessCodeRuns(part *access.Part) {
	l.excused = append(l.excused, complaint{part, len(part.Effects) - 1})
}

// Excuse withdraws the effects given to UnlessCodeRuns, once every command has been followed.
func (l *Line) Excuse() {
	if !l.RunsCode {
		return
	}
	for _, c := range slices.Backward(l.excused) {
		c.part.Effects = slices.Delete(c.part.Effects, c.index, c.index+1)
	}
}

// End closes the analysis. An error means that the command must be refused.
func (l *Line) End() error {
	l.Spend(0)
	l.endBodies()
	if errors.Is(l.err, errTooBusy) {
		l.Call.Part("").Add(effect.Effect{Kind: effect.Unparsed, Note: l.err.Error()})
		return nil
	}
	return l.err
}
