//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"testing"
)

const (
	agentsVariable = "TOOLGATE_E2E_AGENTS"
	// builtVariable names the directory of the built toolgate, and is set only within the namespace.
	builtVariable = "TOOLGATE_E2E_BUILT"
)

func TestMain(m *testing.M) {
	flag.Parse()
	if os.Getenv(builtVariable) != "" || os.Getenv(agentsVariable) == "" || testing.Short() {
		os.Exit(m.Run())
	}
	if err := runInNamespace(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// runInNamespace builds toolgate, and runs the tests again where no network can be reached.
func runInNamespace() error {
	dir, err := os.MkdirTemp("", "toolgate-e2e")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	output, err := exec.Command("go", "build", "-o", dir+"/toolgate", "../cmd/toolgate").CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	args := append([]string{"--net", "sh", "-c", `ip link set lo up && exec "$@"`, "sh"}, os.Args...)
	if os.Geteuid() != 0 {
		args = append([]string{"--map-root-user"}, args...)
	}
	tests := exec.Command("unshare", args...)
	tests.Env = append(os.Environ(), builtVariable+"="+dir)
	tests.Stdout = os.Stdout
	tests.Stderr = os.Stderr
	return tests.Run()
}

func needAgents(t *testing.T) {
	switch {
	case os.Getenv(builtVariable) != "":
	case os.Getenv("CI") == "true" && !testing.Short():
		t.Fatal(agentsVariable + " is not set; .ci/setup.d/agents.sh sets it")
	default:
		t.Skip("it needs the real agents: set " + agentsVariable + " as .ci/setup.d/agents.sh does, " +
			"and leave -short out")
	}
}
