package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/term"
	"github.com/toolgate/toolgate/internal/base/word"
	"github.com/toolgate/toolgate/internal/verdict/advice"
	"github.com/toolgate/toolgate/policy"
)

// answer is a decision as --json and --batch print it.
type answer struct {
	Verdict   toolgate.Verdict `json:"verdict"`
	Reason    string           `json:"reason"`
	Warning   string           `json:"warning"`
	Effects   []judgedEffect   `json:"effects"`
	Mode      toolgate.Mode    `json:"mode,omitempty"`
	AllowWith []string         `json:"allow_with,omitempty"`
}

type judgedEffect struct {
	Part    string           `json:"part"`
	Kind    effect.Kind      `json:"kind"`
	Path    string           `json:"path,omitempty"`
	Real    string           `json:"real,omitempty"`
	Tree    bool             `json:"tree,omitzero"`
	Host    string           `json:"host,omitempty"`
	Guard   effect.Guard     `json:"guard,omitempty"`
	Note    string           `json:"note,omitempty"`
	Verdict toolgate.Verdict `json:"verdict"`
	Step    policy.Step      `json:"step"`
	Rule    *policy.Rule     `json:"rule,omitempty"`
}

func writeAnswer(out io.Writer, tool string, d *toolgate.Decision) error {
	a := answer{Verdict: d.Verdict, Reason: d.Reason, Warning: d.Warning, Mode: d.Mode}
	a.AllowWith = allowWith(tool, d, advice.Narrowest)
	for _, f := range d.Findings {
		e := f.Effect
		judged := judgedEffect{
			Part:    clip(f.Part.Text),
			Kind:    e.Kind,
			Path:    word.Show(e.Path),
			Tree:    e.Tree,
			Host:    word.Show(e.Host),
			Guard:   e.Guard,
			Note:    word.Show(e.Note),
			Verdict: f.Verdict,
			Step:    f.Step,
			Rule:    f.Rule,
		}
		if e.Real != e.Path {
			judged.Real = word.Show(e.Real)
		}
		a.Effects = append(a.Effects, judged)
	}
	if err := json.MarshalWrite(out, &a, jsontext.AllowInvalidUTF8(true)); err != nil {
		return err
	}
	_, err := io.WriteString(out, "\n")
	return err
}

// clip keeps output in step with input where one long command has many effects.
func clip(text string) string {
	const maxLength = 200
	if len(text) <= maxLength {
		return text
	}
	return strings.ToValidUTF8(text[:maxLength], "") + "…"
}

// ruleMaker spells a rule that allows a finding of a tool's call, or returns "".
type ruleMaker func(f *policy.Finding, tool string, place policy.Place) string

// allowWith returns the rules that together would turn an ask into an allow, or none if no rules can.
func allowWith(tool string, d *toolgate.Decision, suggest ruleMaker) (rules []string) {
	const maxRules = 12
	for i := range d.Findings {
		if f := &d.Findings[i]; d.Verdict == toolgate.Ask && f.Verdict == toolgate.Ask {
			rule := suggest(f, tool, d.Place)
			if rule == "" || len(rules) == maxRules {
				return nil
			}
			if !slices.Contains(rules, rule) {
				rules = append(rules, rule)
			}
		}
	}
	return rules
}

var verdictStyles = [...]term.Style{toolgate.Deny: term.Red, toolgate.Ask: term.Yellow, toolgate.Allow: term.Green}

// verdictCell spells a verdict for a column.
func verdictCell(p term.Painter, verdict toolgate.Verdict) string {
	return p.Paint(verdictStyles[verdict], fmt.Sprintf("%-5s", verdict))
}

// headline spells a verdict with its reason.
func headline(p term.Painter, verdict toolgate.Verdict, reason string) string {
	return p.Paint(term.Bold+";"+verdictStyles[verdict], verdict.String()) + "  " + term.Escape(reason)
}

// report prints a decision for a person.
func report(out io.Writer, tool string, d *toolgate.Decision) error {
	_, err := io.WriteString(out, painted(term.PainterFor(out), tool, d))
	return err
}

func painted(p term.Painter, tool string, d *toolgate.Decision) string {
	var text strings.Builder
	fmt.Fprintln(&text, headline(p, d.Verdict, d.Reason))
	if d.Warning != "" {
		fmt.Fprintf(&text, "%s %s\n", p.Paint(term.Red, "warning:"), term.Escape(d.Warning))
	}
	for findings := d.Findings; len(findings) > 0; {
		count := len(findings[0].Part.Effects)
		paintPart(&text, p, findings[:count], d.Place)
		findings = findings[count:]
	}
	if d.Verdict == toolgate.Ask {
		paintRemedies(&text, p, tool, d)
	}
	return text.String()
}

// paintPart lists the findings of one part.
func paintPart(text *strings.Builder, p term.Painter, findings []policy.Finding, place policy.Place) {
	const maxAllowed = 8 // the other effects that are allowed are only counted
	fmt.Fprintf(text, "\n  %s\n", p.Paint(term.Bold, clip(findings[0].Part.Text)))
	allowed := 0
	for _, f := range findings {
		if f.Verdict == toolgate.Allow {
			allowed++
			if allowed > maxAllowed {
				continue
			}
		}
		what := term.Escape(f.Effect.Describe(place.Short))
		why := p.Paint(term.Dim, "← "+f.Why(place))
		fmt.Fprintf(text, "    %s %s  %s\n", verdictCell(p, f.Verdict), what, why)
	}
	if allowed > maxAllowed {
		rest := fmt.Sprintf("and %d more that are allowed", allowed-maxAllowed)
		fmt.Fprintf(text, "    %s\n", p.Paint(term.Dim, rest))
	}
}

// paintRemedies says which rules would lift an ask.
func paintRemedies(text *strings.Builder, p term.Painter, tool string, d *toolgate.Decision) {
	narrowest := allowWith(tool, d, advice.Narrowest)
	reusable := allowWith(tool, d, advice.Reusable)
	if narrowest == nil {
		text.WriteString("\nNo allow rule can lift this.\n")
	} else {
		fmt.Fprintf(text, "\nTo allow just this:  %s\n", p.Paint(term.Cyan, allowLine(narrowest)))
	}
	if reusable != nil && !slices.Equal(reusable, narrowest) {
		fmt.Fprintf(text, "To allow its like:   %s\n", p.Paint(term.Cyan, allowLine(reusable)))
	}
}

// allowLine spells rules as a line of a policy file. JSON's strings are TOML's too.
func allowLine(rules []string) string {
	// Strings always encode.
	list, _ := json.Marshal(rules, jsontext.SpaceAfterComma(true), jsontext.AllowInvalidUTF8(true))
	return "allow = " + string(list)
}
