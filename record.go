package toolgate

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/toolgate/toolgate/internal/audit"
	"github.com/toolgate/toolgate/internal/redact"
	"github.com/toolgate/toolgate/policy"
)

// Entry records one outcome, without secrets. docs/library.md lists its fields.
type Entry = audit.Entry

// LogFile returns an audit that appends to a private JSON Lines file, which any number of processes may share.
// At 10 MiB the file is rotated, and nine old ones are kept. Name its directory in Config.Protect.
func LogFile(path string) func(Entry) error { return audit.Log(path).Record }

// NewEntry makes the entry that Authorize would record, for hosts that settle asks themselves.
func NewEntry(call Call, d Decision, started time.Time, failure error) Entry {
	entry := Entry{
		Version: audit.Version, ID: strings.ToLower(rand.Text()[:16]), Time: started.UTC(),
		Session: audit.Text(call.Session), CallID: audit.Text(call.ID), Dir: audit.Text(call.Dir),
		Mode: d.Mode, Plan: d.Plan, Tool: audit.Text(call.Tool),
		Verdict: d.Verdict, Reason: audit.Text(d.Reason), Warning: audit.Text(d.Warning), Step: d.Step,
		Answer: string(d.Answer.Choice), AnsweredBy: audit.Text(d.Answer.By), Microseconds: time.Since(started).Microseconds(),
	}
	// Of a call that was not understood, nobody knows which arguments are a secret file's contents.
	entry.Args = audit.Args(call.Args, d.Parts == nil || audit.WritesSecret(d.Parts))
	if entry.Parts, entry.Cut = audit.Parts(d.Parts); len(d.Place.Workspaces) > 0 {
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

// record gives an outcome to the audit. One that cannot be recorded is denied.
func (s *settings) record(call *Call, d Decision, started time.Time, failure, noted error) (Decision, error) {
	if s.Audit == nil {
		return d, failure
	}
	entry := NewEntry(*call, d, started, errors.Join(failure, noted))
	err := func() (err error) {
		defer func() {
			if fault := recover(); fault != nil {
				err = fmt.Errorf("panic: %v", fault)
			}
		}()
		return s.Audit(entry)
	}()
	if err != nil {
		err = fmt.Errorf("the decision could not be recorded: %w", err)
		d.Verdict, d.Step, d.Reason, d.UpdatedArgs = Deny, policy.StepFailure, err.Error(), nil
	}
	return d, errors.Join(failure, err)
}
