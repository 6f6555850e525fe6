package bash

import (
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/program"
	"github.com/toolgate/toolgate/internal/base/word"
)

// To signal a job that the line has started is no more than to start it. A pid's value is just a number, which any
// text could spell, so the line's own are told by where they come from: $!, jobs -p, and the variables set from those.

// withJob returns the state after one more job has been started.
func (s *state) withJob() *state {
	next := *s
	next.jobs++
	return &next
}

// killsOwnJobs reports whether a command is kill, with no target but the line's own jobs.
func (c *cursor) killsOwnJobs(args []*syntax.Word) bool {
	if len(args) < 2 || args[0].Lit() != "kill" {
		return false
	}
	targets := args[1:]
	switch flag := targets[0].Lit(); {
	case flag == "-s" || flag == "-n":
		if len(targets) < 2 || !isSignal(targets[1].Lit()) {
			return false
		}
		targets = targets[2:]
	case strings.HasPrefix(flag, "-") && isSignal(flag[1:]):
		targets = targets[1:]
	}
	if len(targets) > 0 && targets[0].Lit() == "--" {
		targets = targets[1:]
	}
	isOther := func(w *syntax.Word) bool { return !c.isOwnJobSpec(w) && !c.holdsOwnPIDs(withoutMinus(w)) }
	return len(targets) > 0 && !slices.ContainsFunc(targets, isOther)
}

// withoutMinus returns the pid in -PID. The group of that number is the job's own, or there is none.
func withoutMinus(w *syntax.Word) *syntax.Word {
	parts := unquotedParts(w)
	if len(parts) != 2 {
		return w
	}
	if sign, ok := parts[0].(*syntax.Lit); ok && sign.Value == "-" {
		return &syntax.Word{Parts: parts[1:]}
	}
	return w
}

// isSignal reports whether a word may be the name or number of a signal, and is not the flag that lists them.
func isSignal(name string) bool {
	return name != "" && !strings.EqualFold(name, "l") && syntax.ValidName("_"+name)
}

// signalOwnJobs records a kill that killsOwnJobs has accepted. Deny and ask rules still see it.
func (c *cursor) signalOwnJobs(call program.Command) outcome {
	call.Part(c.call).Add(effect.Effect{Kind: effect.None, Note: "signals a job that the line has started"})
	return c.either()
}

// isOwnJobSpec reports whether a word such as %1 names one of the jobs that the line has started.
func (c *cursor) isOwnJobSpec(w *syntax.Word) bool {
	text, isPlain := plain(w)
	spec, isSpec := strings.CutPrefix(text, "%")
	if !isPlain || !isSpec {
		return false
	}
	switch spec {
	case "", "%", "+":
		return c.jobs > 0
	case "-":
		return c.jobs > 1
	}
	number, err := strconv.Atoi(spec)
	return err == nil && 0 < number && number <= c.jobs
}

// holdsOwnPIDs reports whether a word expands to nothing but pids of the line's own jobs, with blanks between them.
func (c *cursor) holdsOwnPIDs(w *syntax.Word) bool {
	if w == nil {
		return true
	}
	afterPID := false
	for _, part := range unquotedParts(w) {
		literal, isLiteral := part.(*syntax.Lit)
		isBlank := isLiteral && strings.Trim(literal.Value, blanks) == ""
		if !isBlank && (afterPID || !c.givesOwnPIDs(part)) {
			return false
		}
		afterPID = !isBlank
	}
	return true
}

// unquotedParts returns the parts of a word that is all in double quotes, or else its own.
func unquotedParts(w *syntax.Word) []syntax.WordPart {
	if len(w.Parts) == 1 {
		if quoted, ok := w.Parts[0].(*syntax.DblQuoted); ok {
			return quoted.Parts
		}
	}
	return w.Parts
}

// givesOwnPIDs reports whether an expansion is $!, $(jobs -p), or a variable that was set from those.
func (c *cursor) givesOwnPIDs(part syntax.WordPart) bool {
	if _, splitsDigits := c.variables["IFS"]; splitsDigits {
		return false
	}
	switch part := part.(type) {
	case *syntax.ParamExp:
		if part.Param == nil {
			return false
		}
		name := part.Param.Value
		written := strings.Trim(c.text(part), "${}")
		modifier, startsWithName := strings.CutPrefix(written, name)
		if !startsWithName || !slices.Contains([]string{"", "[@]", "[*]", ":-"}, modifier) {
			return false
		}
		if name == "!" {
			return c.jobs > 0
		}
		return c.variables[name].OwnPIDs && !c.stalePIDs
	case *syntax.CmdSubst:
		_, redefined := c.functions["jobs"]
		listings := []string{"$(jobs -p)", "$(jobs -pr)", "$(jobs -rp)", "`jobs -p`"}
		return c.jobs > 0 && !redefined && slices.Contains(listings, c.text(part))
	}
	return false
}

// assignsOwnPIDs reports whether an assignment leaves nothing but pids of the line's own jobs in its variable.
func (c *cursor) assignsOwnPIDs(node *syntax.Assign) bool {
	if node.Array == nil {
		return !node.Append && node.Index == nil && c.holdsOwnPIDs(node.Value)
	}
	isOther := func(element *syntax.ArrayElem) bool { return !c.holdsOwnPIDs(element.Value) }
	keepsOthers := node.Append && !c.variables[node.Name.Value].OwnPIDs
	return !keepsOthers && !slices.ContainsFunc(node.Array.Elems, isOther)
}

// assignPIDs is assign for values that may be nothing but pids of the line's own jobs.
func (c *cursor) assignPIDs(name string, areOwn bool, values ...string) {
	v := c.variables[name]
	if v.OwnPIDs && !areOwn && len(c.traps) > 0 {
		c.stalePIDs = true
	}
	variables := c.place().Assign(c.variables, name, values...)
	mayKeepOthers := v.ReadOnly || len(v.Values) > 1 && !v.OwnPIDs // as an array does
	if areOwn && !mayKeepOthers {
		v = variables[name]
		v.OwnPIDs = true
		variables = c.line.Store(variables, name, v)
	}
	c.change().variables = variables
}

// keepOwnPIDs spells the pids in the text of trap "kill $PID" as $!, so that they stay the line's own when it is read.
func (c *cursor) keepOwnPIDs(args []*syntax.Word, words []string) {
	if len(args) < 2 || len(words) < 2 || args[0].Lit() != "trap" {
		return
	}
	parts := unquotedParts(args[1])
	isOther := func(part syntax.WordPart) bool {
		_, isLiteral := part.(*syntax.Lit)
		return !isLiteral && !c.givesOwnPIDs(part)
	}
	// In quotes of the handler's own, or after a $ or \, the new spelling would not be an expansion.
	if !slices.ContainsFunc(parts, isOther) && !strings.ContainsAny(words[1], `'$\<`) {
		words[1] = strings.ReplaceAll(words[1], word.Token, "${!}")
	}
}

// withJobsOf returns a state that has also started the jobs which all the others have.
func (s *state) withJobsOf(others states) *state {
	if len(others) == 0 {
		return s
	}
	fewest := slices.MinFunc(others, func(a, b *state) int { return a.jobs - b.jobs })
	if fewest.jobs <= s.jobs {
		return s
	}
	next := *s
	next.jobs = fewest.jobs
	return &next
}
