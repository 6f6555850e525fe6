package bash

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/program"
	"github.com/toolgate/toolgate/internal/base/word"
)

// A sourced file is project code, so its commands are followed in a line of their own, as a script's are.
// What they do to the shell is then carried back, as one more possibility. It is never the only one, since the file
// may change first, or take steps that cannot be followed.

// sourcedText is one text that the shell has run itself.
type sourcedText struct {
	text      string
	start     *state
	ended     states
	ownParams bool // the shell gets its parameters back afterwards
}

// sourceFile follows source and its twin, the dot.
func (c *cursor) sourceFile(call program.Command) outcome {
	collector := c.collecting()
	from := program.Source(collector.process(), program.Bash, call)
	left := states{c.state}
	for _, ran := range *collector.sourced {
		ran.ownParams = len(call.Words) > 2
		left = left.union(c.after(ran, from))
	}
	return eitherWay(left)
}

// callSourced follows a function from a sourced file, and returns the states that it may leave.
func (c *cursor) callSourced(f *function, call program.Command) (left states) {
	collector := c.collecting()
	from := program.CallSourced(collector.process(), call, *f.from)
	for _, ran := range *collector.sourced {
		ran.text = (&cursor{source: f.source}).text(f.body)
		ran.ownParams = true
		left = left.union(c.after(ran, from))
	}
	return left
}

// collecting returns a cursor that keeps the sourced texts which it is handed.
func (c *cursor) collecting() *cursor {
	collector := *c
	collector.sourced = new([]sourcedText)
	return &collector
}

// followSourced follows a text in the line of another cursor, which starts with all that this shell has.
func (c *cursor) followSourced(inner *cursor, script program.Script) {
	start := *c.state
	start.variables = inner.variables
	start.params = blurSets(c.params)
	inner.state = &start
	inner.isSourced = true
	inner.frame = &frame{function: true} // which return leaves
	if script.Params != nil {
		inner.setParams(script.Params)
	}
	ran := sourcedText{text: script.Text, start: inner.state}
	ran.ended = inner.shell(script.Written, script.Text).union(inner.frame.jumped)
	*c.sourced = append(*c.sourced, ran)
	c.line.NoGlob = c.line.NoGlob || inner.line.NoGlob
	c.line.Traces = c.line.Traces || inner.line.Traces
}

// after returns the states in which a sourced text leaves this shell.
func (c *cursor) after(ran sourcedText, from program.Sourcing) (left states) {
	if from.Partial {
		return states{c.afterUnread(ran.text, from)}
	}
	if len(ran.ended) == 0 {
		return nil
	}
	for _, ended := range ran.ended.folded() {
		at := *c
		at.takeOver(ran, ended, from)
		left = left.union(states{at.state})
	}
	return left
}

// takeOver changes the cursor's state as a sourced text has changed its own.
func (c *cursor) takeOver(ran sourcedText, ended *state, from program.Sourcing) {
	c.line.Spend((len(ended.functions) + len(ended.variables)) / 8)
	own := c.change()
	own.dir = ended.dir
	own.oldDir = ended.oldDir
	own.pushed = ended.pushed
	own.looseGlobs = ended.looseGlobs
	own.functions = c.functionsAfter(ended, from)
	own.variables = c.variablesAfter(ran, ended, from)
	keepsParams := ended.hasParams == ran.start.hasParams && slices.Equal(ended.params, ran.start.params)
	if !ran.ownParams && !keepsParams {
		own.params = blurSets(ended.params)
		own.hasParams = ended.hasParams
	}
}

// functionsAfter marks the functions that a sourced text has defined with where they come from.
func (c *cursor) functionsAfter(ended *state, from program.Sourcing) map[string]*function {
	functions := map[string]*function{}
	for name, f := range ended.functions {
		old, wasDefined := c.functions[name]
		switch {
		case f == old && wasDefined:
			functions[name] = f
		case f != nil:
			functions[name] = &function{body: f.body, source: f.source, from: &from}
		case wasDefined && (old == nil || old.from == nil): // the line's own may be gone
			functions[name] = nil
		}
	}
	return functions
}

// variablesAfter returns the shell's variables with those that a sourced text has changed.
func (c *cursor) variablesAfter(ran sourcedText, ended *state, from program.Sourcing) cmdline.Variables {
	variables := cmdline.Variables{}
	maps.Copy(variables, c.variables)
	maps.DeleteFunc(variables, func(name string, _ cmdline.Variable) bool {
		_, stays := ended.variables[name]
		return !stays
	})
	for name, v := range ended.variables {
		old, wasSet := ran.start.variables[name]
		looksAlike := wasSet && slices.Equal(v.Values, old.Values)
		// One unknown value may have taken the place of another, of which the shell knew more.
		mayDiffer := !slices.Equal(old.Values, variables[name].Values) && strings.Contains(ran.text, name+"=")
		if looksAlike && !mayDiffer || !isCarried(name) {
			continue
		}
		values := blurSets(v.Values)
		if from.Private || variables[name].ReadOnly {
			values = []string{either(strings.Join(values, " "), word.Any)}
		}
		c.line.SawSecret = c.line.SawSecret || cmdline.HoldsSecret(values)
		variables[name] = cmdline.Variable{Values: values, Exported: v.Exported, ReadOnly: v.ReadOnly, Sourced: true}
	}
	return variables
}

// isCarried leaves out the variables that pick which code runs, since project code may run any.
// Those that say where a path leads are kept.
func isCarried(name string) bool {
	switch name {
	case "HOME", "TMPDIR", "CDPATH":
		return true
	}
	return name != "PATH" && catalog.Variable(name, word.Any) != catalog.Loader
}

// afterUnread returns the state after a text that could not be followed, in which whatever it mentions is unknown.
// Installed software is trusted to stay in its directory, as the shell's start-up files are.
func (c *cursor) afterUnread(text string, from program.Sourcing) *state {
	at := *c
	isOutsideName := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for name := range strings.FieldsFuncSeq(text, isOutsideName) {
		v, isSet := at.variables[name]
		if isSet && isCarried(name) && word.Known(strings.Join(v.Values, "")) {
			v.Values = []string{word.Any}
			at.store(name, v)
		}
		if from.Project && (name == "cd" || name == "pushd" || name == "popd") {
			at.change().dir = word.Any
		}
	}
	return at.state
}

// blurSets makes values fit for another line, in which their sets of files mean nothing.
func blurSets(values []string) []string {
	values = slices.Clone(values)
	for i, value := range values {
		if strings.Contains(value, word.Files) {
			values[i] = word.Blur(value)
		}
	}
	return values
}
