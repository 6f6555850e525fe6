package policyfile

import (
	"strings"
	"testing"
)

func TestFaultsInTheSandboxTable(t *testing.T) {
	for line, want := range map[string]string{
		`enabled = "false"`:      "p:2: enabled takes true or false",
		`except = "Bash(make)"`:  "p:2: except must be a list",
		`except = ["Read(a)"]`:   `p:2: the exception "Read(a)" must name a command`,
		`except = ["make"]`:      `p:2: the exception "make" must name a command`,
		`except = ["Bash(make"]`: "it lacks its closing parenthesis",
	} {
		if got := faultOf("[sandbox]\n" + line); !strings.Contains(got, want) {
			t.Errorf("%s: got %s", line, got)
		}
	}
}
