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
	a := answer{Verdict: d.Verdict, Reason: d.Reason, Warning: d.Warning, Mode: d.Mode, AllowWith: allowWith(tool, d, (*policy.Finding).Narrowest)}
	for _, f := range d.Findings {
		e := f.Effect
		judged := judgedEffect{clip(f.Part.Text), e.Kind, word.Show(e.Path), "", e.Tree, word.Show(e.Host), e.Guard, word.Show(e.Note), f.Verdict, f.Step, f.Rule}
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

// allowWith returns the rules that together would turn an ask into an allow, or none if no rules can.
func allowWith(tool string, d *toolgate.Decision, suggest func(*policy.Finding, string, policy.Place) string) (rules []string) {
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

// report prints a decision for a person.
func report(out io.Writer, tool string, d *toolgate.Decision) error {
	_, err := io.WriteString(out, painted(term.PainterFor(out), tool, d))
	return err
}

func painted(p term.Painter, tool string, d *toolgate.Decision) string {
	const maxAllowed = 8 // of one part's effects; the others that are allowed are only counted
	var text strings.Builder
	fmt.Fprintf(&text, "%s  %s\n", p.Paint(term.Bold+";"+verdictStyles[d.Verdict], d.Verdict.String()), term.Escape(d.Reason))
	if d.Warning != "" {
		fmt.Fprintf(&text, "%s %s\n", p.Paint(term.Red, "warning:"), term.Escape(d.Warning))
	}
	for findings := d.Findings; len(findings) > 0; {
		part, allowed := findings[0].Part, 0
		fmt.Fprintf(&text, "\n  %s\n", p.Paint(term.Bold, clip(part.Text)))
		for _, f := range findings[:len(part.Effects)] {
			if f.Verdict == toolgate.Allow {
				allowed++
				if allowed > maxAllowed {
					continue
				}
			}
			fmt.Fprintf(&text, "    %s %s  %s\n", p.Paint(verdictStyles[f.Verdict], fmt.Sprintf("%-5s", f.Verdict)),
				term.Escape(f.Effect.Describe(d.Place.Short)), p.Paint(term.Dim, "← "+f.Why(d.Place)))
		}
		findings = findings[len(part.Effects):]
		if allowed > maxAllowed {
			fmt.Fprintf(&text, "    %s\n", p.Paint(term.Dim, fmt.Sprintf("and %d more that are allowed", allowed-maxAllowed)))
		}
	}
	if d.Verdict == toolgate.Ask {
		narrowest, reusable := allowWith(tool, d, (*policy.Finding).Narrowest), allowWith(tool, d, (*policy.Finding).Reusable)
		if narrowest == nil {
			text.WriteString("\nNo allow rule can lift this.\n")
		} else {
			fmt.Fprintf(&text, "\nTo allow just this:  %s\n", p.Paint(term.Cyan, allowLine(narrowest)))
		}
		if reusable != nil && !slices.Equal(reusable, narrowest) {
			fmt.Fprintf(&text, "To allow its like:   %s\n", p.Paint(term.Cyan, allowLine(reusable)))
		}
	}
	return text.String()
}

// allowLine spells rules as a line of a policy file. JSON's strings are TOML's too.
func allowLine(rules []string) string {
	list, _ := json.Marshal(rules, jsontext.SpaceAfterComma(true), jsontext.AllowInvalidUTF8(true)) // strings always encode
	return "allow = " + string(list)
}
