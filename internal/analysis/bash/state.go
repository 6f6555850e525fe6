package bash

import (
	"maps"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/program"
	"github.com/toolgate/toolgate/internal/base/word"
)

// state is one condition that the shell could be in. It never changes once shared.
type state struct {
	dir, oldDir string
	pushed      []string // pushd's stack
	variables   cmdline.Variables
	functions   map[string]*function // nil for a name that may or may not be a function
	params      []string             // $1 and on
	hasParams   bool                 // they are known
	looseGlobs  bool                 // a shell option lets globs match more
	jobs        int                  // how many the line has surely started in this shell
}

// function is a shell function, with the text that its body's positions refer to.
type function struct {
	body      *syntax.Stmt
	source    string
	definedIn *state
	called    bool
	from      *program.Sourcing // the file that has defined it, if any
}

// states is a set of states.
type states []*state

// outcome holds the states in which a command may end, by its exit status.
type outcome struct{ ok, failed states }

func (o outcome) all() states { return o.ok.union(o.failed) }

func (o outcome) union(other outcome) outcome {
	return outcome{o.ok.union(other.ok), o.failed.union(other.failed)}
}

// eitherWay is the outcome of a command whose exit status tells nothing.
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
	if s == other {
		return true
	}
	sameDirs := s.dir == other.dir && s.oldDir == other.oldDir && slices.Equal(s.pushed, other.pushed)
	if !sameDirs || s.looseGlobs != other.looseGlobs || s.jobs != other.jobs {
		return false
	}
	sameParams := s.hasParams == other.hasParams && slices.Equal(s.params, other.params)
	return sameParams && maps.Equal(s.functions, other.functions) &&
		maps.EqualFunc(s.variables, other.variables, sameVariable)
}

func sameVariable(a, b cmdline.Variable) bool {
	sameAttributes := a.Exported == b.Exported && a.ReadOnly == b.ReadOnly && a.OwnPIDs == b.OwnPIDs
	return sameAttributes && a.Sourced == b.Sourced && slices.Equal(a.Values, b.Values)
}

// merge returns a state that stands for both.
func (s *state) merge(other *state) *state {
	merged := &state{
		dir:        either(s.dir, other.dir),
		oldDir:     either(s.oldDir, other.oldDir),
		looseGlobs: s.looseGlobs || other.looseGlobs,
		jobs:       min(s.jobs, other.jobs),
		variables:  cmdline.Variables{},
		functions:  map[string]*function{},
	}
	if slices.Equal(s.pushed, other.pushed) {
		merged.pushed = s.pushed
	}
	if s.hasParams && other.hasParams && slices.Equal(s.params, other.params) {
		merged.params = s.params
		merged.hasParams = true
	}
	for _, pair := range [][2]*state{{s, other}, {other, s}} {
		for name, v := range pair[0].variables {
			w := pair[1].variables[name]
			if !slices.Equal(v.Values, w.Values) {
				v.Values = []string{either(strings.Join(v.Values, " "), strings.Join(w.Values, " "))}
			}
			merged.variables[name] = cmdline.Variable{
				Values:   v.Values,
				Exported: v.Exported || w.Exported,
				ReadOnly: v.ReadOnly || w.ReadOnly,
				OwnPIDs:  v.OwnPIDs && w.OwnPIDs,
				Sourced:  v.Sourced && (w.Sourced || w.Values == nil),
			}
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
	case cmdline.IsNumber(a) && cmdline.IsNumber(b):
		return word.Token
	}
	return word.Any
}
