package policy

import (
	"errors"
	"fmt"
	"strings"

	"github.com/toolgate/toolgate/internal/verdict/hidden"
	"github.com/toolgate/toolgate/internal/verdict/pattern"
)

// Rule gives a verdict for the effects that it names. Make one with ParseRule or ToolRule.
type Rule struct {
	Text    string  `json:"text"`
	Verdict Verdict `json:"verdict"`
	File    string  `json:"file,omitempty"`
	Line    int     `json:"line,omitzero"`

	ruleFields `json:"-"`
}

type ruleFields = hidden.Fields[hidden.Rule]

// ParseRule reads a rule such as Bash(git push *), Read(secrets/**), WebFetch(domain:go.dev) or mcp__tracker__*.
//
// It refuses a deny or ask rule that cannot match what its author meant, such as Read(a/**, b/**).
// The rule still comes with that error. In a layer it matches what it spells, and every other call asks.
func ParseRule(text string, verdict Verdict) (Rule, error) {
	trimmed := strings.TrimSpace(text)
	parsed, err := pattern.Parse(trimmed)
	if err != nil {
		return Rule{}, fmt.Errorf("rule %q: %w", text, err)
	}
	rule := Rule{Text: trimmed, Verdict: verdict}
	fields := hidden.In(&rule.ruleFields)
	fields.Pattern = parsed
	if verdict != Allow {
		fields.Mistake = parsed.Mistake(trimmed)
	}
	if fields.Mistake != "" {
		return rule, fmt.Errorf("rule %q: %w", text, errors.New(fields.Mistake))
	}
	return rule, nil
}

// ToolRule matches the calls of the tools that one glob names, on the paths that another names.
// An empty glob matches anything. It refuses mistakes as ParseRule does.
func ToolRule(tool, pathGlob string, verdict Verdict) (Rule, error) {
	text := fmt.Sprintf("tool = %q", tool)
	parsed, err := pattern.ForTool(tool, pathGlob)
	if parsed.Kind == pattern.OfToolPath {
		text += fmt.Sprintf(", path = %q", pathGlob)
	}
	if err != nil {
		return Rule{}, fmt.Errorf("rule %s: %w", text, err)
	}
	rule := Rule{Text: text, Verdict: verdict}
	fields := hidden.In(&rule.ruleFields)
	fields.Pattern = parsed
	if verdict != Allow {
		fields.Mistake = pattern.ToolMistake(tool, pathGlob)
	}
	if fields.Mistake != "" {
		return rule, fmt.Errorf("rule %s: %w", text, errors.New(fields.Mistake))
	}
	return rule, nil
}

// String returns the rule with its place, if it has one.
func (r *Rule) String() string {
	if r.Line > 0 {
		return fmt.Sprintf("%s (%s:%d)", r.Text, r.File, r.Line)
	}
	return r.Text
}
