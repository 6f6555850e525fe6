// Package lint finds what is valid in a policy, but unlikely to be what its author wants.
package lint

import (
	"slices"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/verdict/advice"
	"github.com/toolgate/toolgate/policy"
)

// Problem is one such thing.
type Problem struct {
	Kind    Kind   `json:"kind"`
	File    string `json:"file"`
	Line    int    `json:"line,omitzero"`
	Subject string `json:"subject"`
	Why     string `json:"why"`
}

// Kind sorts problems.
type Kind string

// The kinds of problem.
const (
	NeverMatches Kind = "never_matches"
	Shadowed     Kind = "shadowed"
	TooWide      Kind = "too_wide"
)

// Analyzer gives the parts of a shell command.
type Analyzer func(command string) []effect.Part

// Check finds rules that can never match, are shadowed or are too wide.
func Check(p *policy.Policy, place policy.Place, analyze Analyzer) []Problem {
	if p == nil {
		return nil
	}
	c := checker{layers: p.Layers, specs: advice.SpecsOf(p), place: place, analyze: analyze}
	var problems []Problem
	for _, layer := range p.Layers {
		add := func(kind Kind, line int, subject, why string) {
			problems = append(problems, Problem{kind, layer.Name, line, subject, why})
		}
		for i, rule := range layer.Rules {
			if kind, why := c.checkRule(layer, i); why != "" {
				add(kind, rule.Line, rule.Verdict.String()+" "+rule.Text, why)
			}
		}
		for _, root := range slices.Concat(layer.Roots.Read, layer.Roots.Write) {
			if advice.WideDirectory(root, place.Home) {
				add(TooWide, 0, "root "+root, "it opens far more than one project's files")
			}
		}
		if layer.Default != nil && *layer.Default == policy.Allow {
			add(TooWide, 0, `default = "allow"`, "it allows whatever no rule or guard stops")
		}
	}
	return problems
}

// checker looks at the rules of one policy.
type checker struct {
	layers  []*policy.Layer
	specs   *catalog.Catalog
	place   policy.Place
	analyze Analyzer
}

// checkRule returns the first problem of a rule. The reason is "" if it has none.
func (c *checker) checkRule(layer *policy.Layer, at int) (kind Kind, why string) {
	rule := &layer.Rules[at]
	if why := WhyNeverMatches(rule, c.place.Home, c.analyze); why != "" {
		return NeverMatches, why
	}
	if by := c.shadow(layer, at); by != nil {
		shown := *by
		shown.File = c.place.Short(by.File)
		return Shadowed, by.Verdict.String() + " " + shown.String() + " decides all that it matches"
	}
	if rule.Verdict != policy.Allow {
		return "", ""
	}
	return TooWide, advice.TooWide(c.specs, rule, c.place.Home)
}
