package policyfile

import (
	"fmt"
	"strings"
	"time"

	"github.com/toolgate/toolgate/policy"
)

func (f file) approval(n *node) error {
	return readFields(n,
		field{"remote", asParsed(&f.Approval.Remote, parseRemote)},
		field{"second_person", f.secondPerson},
		field{"timeout", asParsed(&f.Approval.Timeout, parseTimeout)},
	)
}

func (f file) secondPerson(n *node) error {
	if n.Text != "true" && n.Text != "false" {
		return n.Errorf("second_person takes true or false")
	}
	f.Approval.SecondPerson = n.Text == "true"
	return nil
}

func parseRemote(text string) (policy.Remote, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "none":
		return policy.RemoteNone, nil
	case "team":
		return policy.RemoteTeam, nil
	case "all":
		return policy.RemoteAll, nil
	}
	return 0, fmt.Errorf("%q does not say which asks go to the server; write none, team or all", text)
}

func parseTimeout(text string) (time.Duration, error) {
	timeout, err := time.ParseDuration(text)
	if err != nil || timeout < time.Second || timeout > 10*time.Minute {
		return 0, fmt.Errorf(`%q is not a time between "1s" and "10m"`, text)
	}
	return timeout, nil
}
