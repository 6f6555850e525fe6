package transcript

import (
	"github.com/toolgate/toolgate/internal/record/audit"
	"github.com/toolgate/toolgate/policy"
)

// logRow reads an entry of toolgate's own log. What became of an ask that the agent put to the person is not recorded.
func (s *session) logRow(line []byte) error {
	entry, err := audit.Decode(line)
	if err != nil || entry.Step == policy.StepCommand {
		return err
	}
	outcomes := [...]Outcome{policy.Deny: Refused, policy.Ask: Unsure, policy.Allow: Ran}
	s.emit(Call{
		Agent: entry.Agent, ID: entry.ID, Time: entry.Time, Start: entry.Workspace, Dir: entry.Dir, Tool: entry.Tool, Args: entry.Args,
		Outcome: outcomes[entry.Verdict], Prompted: entry.Verdict == policy.Ask || entry.Answer != "",
	})
	return nil
}
