package history

import (
	"cmp"
	"time"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/agent/transcript"
	"github.com/toolgate/toolgate/internal/base/redact"
	"github.com/toolgate/toolgate/internal/record/audit"
	"github.com/toolgate/toolgate/internal/verdict/decide"
	"github.com/toolgate/toolgate/policy"
)

// Rejudge returns what today's policy makes of the effects that an entry records, in the entry's mode.
// It is nil for an entry without effects, and while the policy is broken.
func Rejudge(entry *audit.Entry, place policy.Place) *toolgate.Decision {
	today := toolgate.UserConfig(cmp.Or(entry.Workspace, "/"), cmp.Or(entry.Dir, entry.Workspace, "/"), "").Policy
	today.Layers[0].Mode = entry.Mode
	if decide.Validate(today, time.Now) != nil {
		return nil
	}
	past := &transcript.Call{Tool: entry.Tool, Args: entry.Args}
	call := judged{Call: past, Decision: toolgate.Decision{Place: place}}
	request := call.request(entry.Parts)
	request.Plan = entry.Plan
	findings := decide.Findings(today, request)
	for i, f := range findings {
		if rule := f.Rule; rule != nil {
			text := redact.Text(rule.Text)
			findings[i].Rule = &policy.Rule{Text: text, Verdict: rule.Verdict, File: rule.File, Line: rule.Line}
		}
	}
	worst := decide.Strictest(findings)
	if worst == nil {
		return nil
	}
	return &toolgate.Decision{
		Verdict:  worst.Verdict,
		Reason:   reasonOf(worst, place),
		Warning:  entry.Warning,
		Step:     worst.Step,
		Rule:     worst.Rule,
		Mode:     entry.Mode,
		Plan:     entry.Plan,
		Parts:    entry.Parts,
		Findings: findings,
		Place:    place,
	}
}
