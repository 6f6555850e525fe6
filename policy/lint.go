package policy

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/effect"
)

// Problem is something in a policy that is valid, but unlikely to be what its author wants.
type Problem struct {
	Kind    ProblemKind `json:"kind"`
	File    string      `json:"file"`
	Line    int         `json:"line,omitzero"`
	Subject string      `json:"subject"`
	Why     string      `json:"why"`
}

// ProblemKind sorts problems.
type ProblemKind string

// The kinds of problem.
const (
	NeverMatches ProblemKind = "never_matches"
	Shadowed     ProblemKind = "shadowed"
	TooWide      ProblemKind = "too_wide"
)

// Lint finds rules that can never match, are shadowed or are too wide. analyze gives the parts of a shell command.
func (p *Policy) Lint(place Place, analyze func(command string) []effect.Part) (problems []Problem) {
	for _, layer := range p.layers() {
		add := func(kind ProblemKind, line int, subject, why string) {
			problems = append(problems, Problem{kind, layer.Name, line, subject, why})
		}
		for i := range layer.Rules {
			rule := &layer.Rules[i]
			subject := rule.Verdict.String() + " " + rule.Text
			if why := rule.NeverMatches(analyze); why != "" {
				add(NeverMatches, rule.Line, subject, why)
			} else if by := p.shadow(layer, i); by != nil {
				shown := *by
				shown.File = place.Short(by.File)
				add(Shadowed, rule.Line, subject, by.Verdict.String()+" "+shown.String()+" decides all that it matches")
			} else if why := rule.TooWide(); why != "" && rule.Verdict == Allow {
				add(TooWide, rule.Line, subject, why)
			}
		}
		for _, root := range slices.Concat(layer.Roots.Read, layer.Roots.Write) {
			if WideDirectory(root) {
				add(TooWide, 0, "root "+root, "it opens far more than one project's files")
			}
		}
		if layer.Default != nil && *layer.Default == Allow {
			add(TooWide, 0, `default = "allow"`, "it allows whatever no rule or guard stops")
		}
	}
	return problems
}

// shadow returns the rule that leaves nothing for one of a layer's rules to decide, or nil.
func (p *Policy) shadow(layer *Layer, at int) *Rule {
	rule := &layer.Rules[at]
	unbroken := func(from int) bool {
		return !slices.ContainsFunc(layer.Rules[from:at], func(r Rule) bool { return r.Verdict != rule.Verdict })
	}
	for i := range layer.Rules {
		other := &layer.Rules[i]
		switch {
		case i == at || !other.Covers(rule):
		case other.Verdict == rule.Verdict && rule.Covers(other):
			if i < at && unbroken(i) {
				return other // of two that are the same, the second is the needless one
			}
		case other.Verdict == Allow && (rule.kind == commandRule || rule.kind != other.kind || rule.path != nil && rule.path.exact):
			// A rule that spells more out can lift what a wider allow cannot, and an allow does not reach every effect.
		case i > at || unbroken(i):
			return other
		}
	}
	for _, stricter := range p.layers() {
		for i := range stricter.Rules {
			// A wider layer's rule is of use in other workspaces, so only the earlier layers count.
			if other := &stricter.Rules[i]; stricter == layer {
				return nil
			} else if other.Verdict < rule.Verdict && (other.path == nil || stricter.Dir == layer.Dir) && other.Covers(rule) && !loosened(stricter.Rules[i+1:], other) {
				return other
			}
		}
	}
	return nil
}

// loosened reports whether some of the rules make an exception to another.
func loosened(rules []Rule, rule *Rule) bool {
	return slices.ContainsFunc(rules, func(r Rule) bool { return r.Verdict > rule.Verdict && r.Overlaps(rule) })
}

// NeverMatches says why no call can match the rule, or returns "". analyze gives the parts of a shell command.
func (r *Rule) NeverMatches(analyze func(command string) []effect.Part) string {
	if r.kind == toolRule || r.kind == toolPathRule {
		return misspelledTool(r.tool)
	}
	if r.kind != commandRule || r.command.fixed == 0 {
		return ""
	}
	if first := r.command.words[0]; syntax.IsKeyword(first) && first != "time" {
		return first + " is shell syntax, and a rule sees only the commands inside it"
	}
	seen := ""
	for _, filler := range []string{"x", "x x", "1 x"} {
		for _, part := range analyze(r.Example(filler)) {
			if part.Command == nil || unknown(part.Command.Words[0]) {
				continue
			}
			if surely, _ := r.command.restricts(part.Command); surely && r.Verdict != Allow || r.command.allows(part.Command) {
				return ""
			}
			if seen == "" {
				seen = part.Command.String()
			}
		}
	}
	if seen == "" {
		return "" // it is no whole command line, but it may be the words of one
	}
	return "rules see `" + r.Example("x") + "` as `" + seen + "`, after expansion and without wrappers, redirects and global options"
}

// Example returns a command line that a Bash rule is meant to match, with a filler for each wildcard. For other rules it is "".
func (r *Rule) Example(filler string) string {
	if r.kind != commandRule {
		return ""
	}
	_, line, specified := strings.Cut(strings.TrimSuffix(r.Text, ")"), "(")
	if prefix, ok := strings.CutSuffix(line, ":*"); ok || !specified {
		line = prefix + " *"
	}
	return strings.TrimSpace(strings.ReplaceAll(line, "*", filler))
}

// misspelledTool notices a name that is one slip away from a kind of rule. Any other name may be a host's own tool.
func misspelledTool(name string) string {
	for _, kind := range []string{"Bash", "Read", "Edit", "Write", "WebFetch", "WebSearch"} {
		if oneSlipApart(name, strings.ToLower(kind)) && name != "web_fetch" && name != "web_search" && !strings.ContainsAny(name, "*?") {
			return "no agent has a tool of this name; write " + kind
		}
	}
	return ""
}

// oneSlipApart reports whether two words differ by one letter, or by two that are swapped.
func oneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) == 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
