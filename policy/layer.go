package policy

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/verdict/hidden"
)

// Layer is one source of policy: a file, or rules built in code. It must not change once it is in use,
// but it may serve any number of places at once.
type Layer struct {
	Name    string   // its file
	Mode    Mode     // "" leaves the mode to other layers and the host
	Default *Verdict // stands in for the mode table
	Rules   []Rule   // the last that matches wins
	Roots   Roots
	Specs   fs.FS // PROGRAM.spec files, which go before the built-in catalog

	// MaxMode is a ceiling: what that mode would not allow, no other layer, root, grant or host can.
	MaxMode  Mode
	Approval Approval
	Team     *Team // set if the layer comes from a team's claim

	// Dir is the directory below the workspace from which the layer's relative paths start.
	Dir string
	// Untrusted marks a layer that may only tighten.
	Untrusted bool

	layerFields `json:"-"` //nolint:unused // reached through hidden.Of
}

type layerFields = hidden.Fields[hidden.Layer] //nolint:unused // as above

// Roots adds directories to those in which calls may work. A relative one starts from the workspace, and ~ is home.
type Roots struct {
	Read  []string // readable; writes there are denied
	Write []string
	// The host's own directories, which need no prompt. They cannot be set from a file.
	InternalRead, InternalWrite []string
}

// Lists builds a layer from rules as ParseRule reads them. Deny beats ask, and ask beats allow.
func Lists(allow, ask, deny []string) (*Layer, error) {
	layer := &Layer{}
	for i, list := range [][]string{allow, ask, deny} {
		for _, text := range list {
			rule, err := ParseRule(text, Allow-Verdict(i))
			if err != nil {
				return nil, err
			}
			layer.Rules = append(layer.Rules, rule)
		}
	}
	return layer, nil
}

// Maps builds a layer from globs of tools and of paths, each with a decision. Of two that match, a path beats a tool
// and a longer glob a shorter one; but no path opens a tool that is denied by name.
func Maps(tools, pathGlobs map[string]string) (*Layer, error) {
	forTool := func(glob string, verdict Verdict) (Rule, error) { return ToolRule(glob, "", verdict) }
	forPath := func(glob string, verdict Verdict) (Rule, error) { return ToolRule("", glob, verdict) }
	toolRules, toolErr := fromMap(tools, forTool)
	pathRules, pathErr := fromMap(pathGlobs, forPath)
	if err := errors.Join(toolErr, pathErr); err != nil {
		return nil, err
	}
	rules := slices.Concat(toolRules, pathRules)
	for i, rule := range toolRules {
		parsed := &hidden.In(&rule.ruleFields).Pattern
		isException := func(later Rule) bool {
			return later.Verdict != Deny && parsed.MatchesTool(hidden.In(&later.ruleFields).Pattern.Tool)
		}
		deniesByName := rule.Verdict == Deny && parsed.Tool != "*"
		if deniesByName && !slices.ContainsFunc(toolRules[i+1:], isException) {
			rules = append(rules, rule)
		}
	}
	return &Layer{Rules: rules}, nil
}

// fromMap makes a rule of each glob, in the order in which they beat each other: by length, and then by strictness.
func fromMap(decisions map[string]string, build func(string, Verdict) (Rule, error)) ([]Rule, error) {
	globs := slices.Sorted(maps.Keys(decisions))
	byGlob := make(map[string]Rule, len(globs))
	for _, glob := range globs {
		verdict, err := ParseVerdict(decisions[glob])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", glob, err)
		}
		rule, err := build(glob, verdict)
		if err != nil {
			return nil, err
		}
		byGlob[glob] = rule
	}
	literal := func(glob string) int { return len(glob) - strings.Count(glob, "*") }
	slices.SortStableFunc(globs, func(a, b string) int {
		return cmp.Or(cmp.Compare(literal(a), literal(b)), cmp.Compare(byGlob[b].Verdict, byGlob[a].Verdict))
	})
	rules := make([]Rule, len(globs))
	for i, glob := range globs {
		rules[i] = byGlob[glob]
	}
	return rules, nil
}
