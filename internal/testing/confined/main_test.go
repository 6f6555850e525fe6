//go:build linux

package confined

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/toolgate/toolgate/internal/sandbox"
)

// baseVariable hands the folder of the programs and homes to the process that runs the tests.
const baseVariable = "CONFINED_BASE"

var base = os.Getenv(baseVariable)

func TestMain(m *testing.M) {
	sandbox.Serve()
	switch {
	case filepath.Base(os.Args[0]) == "probe":
		probe(os.Args[1])
	case base == "":
		os.Exit(prepareAndRun())
	case os.Getenv(networkVariable) == networkDown:
		furnishNamespace()
	default:
		layTemplate()
		m.Run()
	}
}

// prepareAndRun builds the programs, and runs the tests in a process with a throwaway home.
func prepareAndRun() int {
	// The temp directories are write roots, so a home in one would have no outside.
	cache := must(os.UserCacheDir())
	check(os.MkdirAll(cache, 0o700))
	base = must(filepath.EvalSymlinks(must(os.MkdirTemp(cache, "confined"))))
	defer os.RemoveAll(base)

	build := exec.Command("go", "build", "-o", base, "../../../cmd/toolgate")
	if output, err := build.CombinedOutput(); err != nil {
		fmt.Printf("%v\n%s", err, output)
		return 1
	}
	check(os.Mkdir(homes(), 0o755))

	tests := startInNamespace(append(environment(homes()+"/own"), baseVariable+"="+base, "CI="+os.Getenv("CI")))
	if err := tests.Wait(); err != nil {
		return 1
	}
	return 0
}

var unavailable = sync.OnceValue(func() error {
	if sandbox.Inside() {
		return errors.New("the tests are confined already")
	}
	return sandbox.Check()
})

// needSandbox skips a test where nothing can be confined, except in CI.
func needSandbox(t *testing.T) {
	t.Helper()
	err := unavailable()
	switch {
	case err == nil:
	case os.Getenv("CI") != "":
		t.Fatal(err)
	default:
		t.Skip(err)
	}
}

// bothWays runs a test plain, as its control, and confined, each time in a new world.
func bothWays(t *testing.T, test func(*testing.T, *world)) {
	t.Run("plain", func(t *testing.T) { test(t, newWorld(t, false)) })
	t.Run("confined", func(t *testing.T) { test(t, newWorld(t, true)) })
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
