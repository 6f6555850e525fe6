//go:build linux

package work

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/toolgate/toolgate/internal/sandbox"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/internal/testing/island"
)

// modulesVariable names the node_modules that .ci/setup.d/sandbox.sh installs, along with all else that is needed.
const modulesVariable = "TOOLGATE_WORK_MODULES"

func TestMain(m *testing.M) {
	sandbox.Serve()
	flag.Parse()
	if !testing.Short() && need() == nil {
		island.Enter(island.Plan{Programs: []string{"../../../cmd/toolgate"}, Env: testsEnvironment})
	}
	m.Run()
}

func need() error {
	if os.Getenv(modulesVariable) == "" {
		return errors.New(modulesVariable + " is not set; see .ci/setup.d/sandbox.sh")
	}
	return nil
}

// testsEnvironment keeps the toolchains in sight, though the home changes.
func testsEnvironment() []string {
	env := append(os.Environ(), "XDG_STATE_HOME="+island.Base()+"/state")
	for name, folder := range map[string]string{"CARGO_HOME": "/.cargo", "RUSTUP_HOME": "/.rustup"} {
		if os.Getenv(name) == "" {
			env = append(env, name+"="+os.Getenv("HOME")+folder)
		}
	}
	return env
}

func needIsland(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it runs real toolchains")
	}
	island.Need(t, need())
	island.NeedNetwork(t)
	island.Need(t, sandbox.Check())
}

// In each script, $WORK is the home, and $WORK/project a repository with all its files committed.
func TestWork(t *testing.T) {
	needIsland(t)
	testscript.Run(t, testscript.Params{
		Dir:         "testdata",
		WorkdirRoot: island.Base(),
		Setup:       layHome,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"run": run, "confined": confined, "postgres": startPostgres, "sameresults": sameResults,
		},
	})
}

func layHome(e *testscript.Env) error {
	said, err := exec.Command("go", "env", "GOMOD", "GOMODCACHE", "GOROOT", "GOCACHE").Output()
	if err != nil {
		return err
	}
	goEnv := strings.Split(string(said), "\n")
	modules := os.Getenv(modulesVariable)
	e.Vars = []string{
		"WORK=" + e.WorkDir, "HOME=" + e.WorkDir, "LANG=C.UTF-8", "GIT_CONFIG_NOSYSTEM=1",
		"PATH=" + os.Getenv("PATH") + ":" + modules + "/.bin", "PNPM_HOME=" + modules, "MODULES=" + modules,
		"SOURCE=" + filepath.Dir(goEnv[0]), "GOMODCACHE=" + goEnv[1], "GOROOT=" + goEnv[2], "GOCACHE=" + goEnv[3],
	}
	for _, name := range []string{"CARGO_HOME", "RUSTUP_HOME", "XDG_STATE_HOME", "GOFLAGS", fixture.FullVariable} {
		e.Setenv(name, os.Getenv(name))
	}
	// Go's module cache is read-only, and so could not be removed.
	e.Defer(func() { _ = exec.Command("chmod", "-R", "u+w", e.WorkDir).Run() })
	e.Cd = e.WorkDir + "/project"
	git := exec.Command("sh", "-ec", `
		git config --global user.name dev
		git config --global user.email dev@example.com
		git init -q -b main project
		cd project
		git add -A
		git commit -q --allow-empty -m start`)
	git.Dir = e.WorkDir
	git.Env = e.Vars
	return git.Run()
}

// confined is run, for a line that must be in the sandbox. Only that sets $TMPDIR.
func confined(ts *testscript.TestScript, mustFail bool, args []string) {
	run(ts, mustFail, []string{fmt.Sprintf("test -n \"$TMPDIR\" || exit %d\n%s", unconfined, args[0])})
}

// The statuses of a line that did not get to its work.
const (
	unconfined = 99
	refused    = 126
)

// run runs a line through toolgate, which has no terminal to ask at.
func run(ts *testscript.TestScript, mustFail bool, args []string) {
	err := ts.Exec("setsid", "--wait", island.Base()+"/toolgate", "run", "--mode", "auto_run", "-c", args[0])
	var exit *exec.ExitError
	switch {
	case errors.As(err, &exit) && exit.ExitCode() == unconfined:
		ts.Fatalf("it ran outside the sandbox")
	case exit != nil && exit.ExitCode() == refused:
		ts.Fatalf("it was not allowed")
	case mustFail != (err != nil):
		ts.Fatalf("it ended with: %v", err)
	}
}
