package toolgate

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/redact"
	"github.com/toolgate/toolgate/internal/record/audit"
)

// Entry records one outcome, without secrets. docs/library.md lists its fields.
type Entry = audit.Entry

// NewEntry makes the entry that Authorize would record, for hosts that settle asks themselves.
func NewEntry(call Call, d Decision, started time.Time, failure error) Entry {
	entry := Entry{
		Version: audit.Version, ID: newID(), Time: started.UTC(),
		Session: audit.Text(call.Session), CallID: audit.Text(call.ID), Dir: audit.Text(call.Dir),
		Mode: d.Mode, Plan: d.Plan, Tool: audit.Text(call.Tool),
		Verdict: d.Verdict, Warning: audit.Text(d.Warning), Step: d.Step,
		Answer: string(d.Answer.Choice), AnsweredBy: audit.Text(d.Answer.By), Microseconds: time.Since(started).Microseconds(),
	}
	// Of a call that was not understood, nobody knows which arguments are a secret file's contents.
	entry.Args = audit.Args(call.Args, d.Parts == nil || audit.WritesSecret(d.Parts), d.Parts...)
	entry.Parts, entry.Cut = audit.Parts(d.Parts)
	entry.Reason = maskedReason(&d, entry.Parts)
	if len(d.Place.Workspaces) > 0 {
		entry.Workspace = d.Place.Workspaces[0]
	}
	if d.Rule != nil {
		rule := *d.Rule
		rule.Text, entry.Rule = redact.Text(rule.Text), &rule
	}
	if failure != nil {
		entry.Error = audit.Text(failure.Error())
	}
	return entry
}

// maskedReason masks the command that a reason quotes before it is clipped, since half a secret may not look like one.
func maskedReason(d *Decision, parts []effect.Part) string {
	reason := d.Reason
	for i := range parts {
		if text := d.Parts[i].Text; text != parts[i].Text {
			reason = strings.Replace(reason, "`"+clip(text)+"`", "`"+clip(parts[i].Text)+"`", 1)
		}
	}
	return audit.Text(reason)
}

// record keeps an outcome. One that cannot be recorded is denied.
func (s *settings) record(call *Call, d Decision, started time.Time, failure, noted error) (Decision, error) {
	if s.Audit == nil && s.LogFile == "" {
		return d, failure
	}
	entry := NewEntry(*call, d, started, errors.Join(failure, noted))
	var errs []error
	if s.Audit != nil {
		if err := s.callAudit(entry); err != nil {
			errs = append(errs, unrecorded(&d, err))
			entry = NewEntry(*call, d, started, errors.Join(failure, noted, err))
		}
	}
	if s.LogFile != "" {
		errs = append(errs, unrecorded(&d, audit.Log(s.LogFile).Record(entry)))
	}
	return d, errors.Join(failure, errors.Join(errs...))
}

func (s *settings) callAudit(entry Entry) (err error) {
	defer catch(&err)
	return s.Audit(entry)
}

// unrecorded denies a decision if there was an error in recording it.
func unrecorded(d *Decision, err error) error {
	if err != nil {
		err = fmt.Errorf("the decision could not be recorded: %w", err)
		d.fail(err.Error())
	}
	return err
}

// newID names an entry. It need not be secret, and crypto/rand is slow to start.
func newID() string {
	id := make([]byte, 16)
	for i := range id {
		id[i] = "abcdefghijklmnopqrstuvwxyz234567"[rand.IntN(32)]
	}
	return string(id)
}

// Record records a decision as Authorize would, for a host that has settled the call itself.
// It returns the decision, which has become a denial if it could not be recorded.
func (e *Engine) Record(call Call, d Decision, started time.Time, failure error) (Decision, error) {
	return e.current.Load().record(&call, d, started, failure, nil)
}
