package shell

import (
	"maps"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/internal/base/word"
)

// state is one condition that the shell could be in. It never changes once shared.
type state struct {
	dir, oldDir string
	pushed      []string
	variables   map[string]variable
	functions   map[string]*function
	params      []string // $1 and on
	hasParams   bool
	looseGlobs  bool // a shell option lets globs match more
}

type variable struct {
	values   []string // one, unless it is an array
	exported bool
	given    bool // set for this one command
	readOnly bool
}

type function struct {
	body      *syntax.Stmt
	source    string
	definedIn *state
	called    bool
}

// states is a set of states.
type states []*state

// outcome holds the states in which a command may end, by its exit status.
type outcome struct{ ok, failed states }

func (o outcome) all() states { return o.ok.union(o.failed) }

func (o outcome) union(other outcome) outcome {
	return outcome{o.ok.union(other.ok), o.failed.union(other.failed)}
}

func eitherWay(s states) outcome { return outcome{s, s} }

const maxStates = 8

// union adds states to a set. Past a few, they fold into one that knows only what they agree on.
func (s states) union(others states) states {
	if len(s) == 0 {
		return others
	}
	for _, other := range others {
		if !slices.ContainsFunc(s, other.equal) {
			s = append(slices.Clip(s), other)
		}
	}
	if len(s) > maxStates {
		return s.folded()
	}
	return s
}

// folded merges the variables of states. It keeps their directories apart for as long as they are few.
func (s states) folded() states {
	common := s[0]
	for _, other := range s[1:] {
		common = common.merge(other)
	}
	var result states
	for _, original := range s {
		if !slices.ContainsFunc(result, func(r *state) bool { return r.dir == original.dir }) {
			apart := *common
			apart.dir = original.dir
			result = append(result, &apart)
		}
	}
	if len(result) > maxStates/2 {
		return states{common}
	}
	return result
}

func (s *state) equal(other *state) bool {
	return s == other || s.dir == other.dir && s.oldDir == other.oldDir && s.looseGlobs == other.looseGlobs && s.hasParams == other.hasParams &&
		slices.Equal(s.pushed, other.pushed) && slices.Equal(s.params, other.params) && maps.Equal(s.functions, other.functions) &&
		maps.EqualFunc(s.variables, other.variables, func(a, b variable) bool {
			return slices.Equal(a.values, b.values) && a.exported == b.exported && a.readOnly == b.readOnly
		})
}

func (s *state) merge(other *state) *state {
	merged := &state{
		dir: either(s.dir, other.dir), oldDir: word.Any, looseGlobs: s.looseGlobs || other.looseGlobs,
		variables: map[string]variable{}, functions: map[string]*function{},
	}
	if s.hasParams && other.hasParams && slices.Equal(s.params, other.params) {
		merged.params, merged.hasParams = s.params, true
	}
	for _, pair := range [][2]*state{{s, other}, {other, s}} {
		for name, v := range pair[0].variables {
			w := pair[1].variables[name]
			if !slices.Equal(v.values, w.values) {
				v.values = []string{either(strings.Join(v.values, " "), strings.Join(w.values, " "))}
			}
			merged.variables[name] = variable{values: v.values, exported: v.exported || w.exported, readOnly: v.readOnly || w.readOnly}
		}
		for name, f := range pair[0].functions {
			merged.functions[name] = f
			if pair[1].functions[name] != f {
				merged.functions[name] = nil // it may or may not be a function
			}
		}
	}
	return merged
}

// either returns a value that stands for both.
func either(a, b string) string {
	switch {
	case a == b:
		return a
	case strings.Contains(a+b, word.Secret):
		return word.Secret
	case isNumber(a) && isNumber(b):
		return word.Token
	}
	return word.Any
}

func isNumber(text string) bool {
	return text != "" && strings.Trim(text, "0123456789"+word.Token) == ""
}

// cursor is the place that the walk has reached: one state, with the streams and the text around it.
type cursor struct {
	*analysis
	*state
	source      string
	stdin       *string // nil if nothing is piped in
	piped       bool    // stdin is surely a pipe
	stdout      *output // nil if nothing reads it
	posix       bool    // the shell may be dash
	unsure      bool    // the command may not run, or may run again
	frame       *frame
	secret      string   // the credential that the command's words last named
	substituted string   // the output of the last <(…)
	swept       []string // the directories whose every entry a glob took
}

// frame collects the states that leave a loop or a function early.
type frame struct {
	parent   *frame
	function bool
	jumped   states
	locals   []string
}

func (c *cursor) either() outcome   { return eitherWay(states{c.state}) }
func (c *cursor) succeeds() outcome { return outcome{ok: states{c.state}} }

// change gives the cursor a state of its own to alter.
func (c *cursor) change() *state {
	own := *c.state
	c.state = &own
	return &own
}

func (c *cursor) store(name string, v variable) {
	if !c.spend(len(c.variables) / 8) {
		return
	}
	variables := make(map[string]variable, len(c.variables)+1)
	maps.Copy(variables, c.variables)
	variables[name] = v
	c.change().variables = variables
}

// text returns a node as it was written.
func (c *cursor) text(node syntax.Node) string {
	start, end := int(node.Pos().Offset()), min(int(node.End().Offset()), len(c.source))
	return c.source[min(start, end):end]
}

// output is what is known of the text that commands print.
type output struct {
	text   []byte
	unsure bool
}

func (c *cursor) print(text string) {
	if c.stdout != nil && text != "" {
		c.stdout.unsure = c.stdout.unsure || c.unsure || len(c.stdout.text)+len(text) > maxCommand
		if !c.stdout.unsure {
			c.stdout.text = append(c.stdout.text, text...)
		}
	}
}

func (o *output) value() string {
	if o.unsure {
		return word.Any
	}
	return string(o.text)
}

// input returns the text on the command's standard input.
func (c *cursor) input() string {
	if c.stdin == nil {
		return word.Any
	}
	return *c.stdin
}

func (c *cursor) forget(name string) {
	own := c.change()
	own.variables = maps.Clone(own.variables)
	delete(own.variables, name)
}
