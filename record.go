package toolgate

import (
	"errors"
	"fmt"
	"time"

	"github.com/toolgate/toolgate/internal/record/audit"
)

// Record records a decision as Authorize would, for a host that has settled the call itself.
// It returns the decision, which has become a denial if it could not be recorded.
func (e *Engine) Record(call Call, d Decision, started time.Time, failure error) (Decision, error) {
	return e.current.Load().record(&call, d, started, failure, nil)
}

// record keeps an outcome. One that cannot be recorded is denied. The noted error goes only into the entry.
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
		err := audit.Log(s.LogFile).Record(audit.Entry(entry))
		errs = append(errs, unrecorded(&d, err))
	}
	return d, errors.Join(failure, errors.Join(errs...))
}

func (s *settings) callAudit(entry Entry) (err error) {
	defer catch(&err)
	return s.Audit(entry)
}

// unrecorded denies a decision if there was an error in recording it.
func unrecorded(d *Decision, err error) error {
	if err == nil {
		return nil
	}
	err = fmt.Errorf("the decision could not be recorded: %w", err)
	d.fail(err.Error())
	return err
}
