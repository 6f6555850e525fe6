package transcript

import (
	"github.com/toolgate/toolgate/internal/agent/protocol"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/record/audit"
	"github.com/toolgate/toolgate/policy"
)

func isLogRow(row jsonobj.Object) bool { return row.Get("v") != nil && row.Get("type") == nil }

// readLogRow reads an entry of toolgate's own log, whose call the hook has normalised already.
// What became of an ask that the agent put to the person is not recorded.
func readLogRow(s *Session, line []byte) error {
	entry, err := audit.Decode(line)
	repeatsCall := entry.Refusals != nil
	if err != nil || entry.Step == policy.StepCommand || repeatsCall {
		return err
	}
	outcomes := [...]Outcome{policy.Deny: Refused, policy.Ask: Unsure, policy.Allow: Ran}
	call := Call{
		Agent:    entry.Agent,
		ID:       entry.ID,
		Time:     entry.Time,
		Start:    entry.Workspace,
		Dir:      entry.Dir,
		Tool:     entry.Tool,
		Args:     entry.Args,
		Outcome:  outcomes[entry.Verdict],
		Prompted: entry.Verdict == policy.Ask || entry.Answer != "",
	}
	for _, agent := range s.agents {
		if agent.Facts().Name == entry.Agent {
			call.Effects = protocol.DeclaredEffects(agent, entry.Tool)
			s.pass(call)
			return nil
		}
	}
	origin, sure := originOf(&entry)
	call.Origin = origin
	if !sure && call.Outcome == Ran {
		call.Outcome = Unsure // so that no rule is learnt for a tool that may be understood better than it seems
	}
	s.pass(call)
	return nil
}
