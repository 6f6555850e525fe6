package toolgate_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/internal/verdict/policyfile"
	"github.com/toolgate/toolgate/policy"
)

// TestRules judges the calls in testdata/rules. In those files, ⏎ is a newline, and a line is one of:
//
//	setup SCRIPT              start again in a fresh home, without a policy, and run this in the workspace
//	needs PROGRAM             skip the rest of the file without it
//	policy FILE               the policy from here on
//	VERDICT MODE COMMAND      a call with its verdict
//	VERDICT MODE @TOOL ARGS
func TestRules(t *testing.T) {
	files, _ := filepath.Glob("testdata/rules/*.txt")
	if len(files) == 0 {
		t.Fatal("there are no rules to test")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) { judgeRulesFile(t, file) })
	}
}

func judgeRulesFile(t *testing.T, file string) {
	fresh := func(script string) toolgate.Config {
		home := fixture.New(t).WithLinks()
		home.Run(script)
		return toolgate.Config{Workspace: home.Project}
	}
	config := fresh("")
	for line := range strings.SplitSeq(textOf(t, file), "\n") {
		verb, rest, _ := strings.Cut(strings.ReplaceAll(line, "⏎", "\n"), " ")
		switch verb {
		case "", "#":
		case "needs":
			if err := exec.CommandContext(t.Context(), rest, "--version").Run(); err != nil { // a sandbox may hide it
				t.Skipf("the setups need %s: %v", rest, err)
			}
		case "setup":
			config = fresh(rest)
		case "policy":
			layer, err := policyfile.Parse(file, []byte(rest))
			if err != nil {
				t.Fatal(err)
			}
			config.Policy = policy.New(layer)
		default:
			want, err := policy.ParseVerdict(verb)
			if err != nil {
				t.Fatal(err)
			}
			mode, call, _ := strings.Cut(rest, " ")
			config.Mode = policy.Mode(mode)
			wantVerdict(t, config, call, want)
		}
	}
}
