package island

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/toolgate/toolgate/internal/testing/fixture"
)

// These variables tell a process how far the island has come.
const (
	BaseVariable    = "ISLAND_BASE"
	NetworkVariable = "ISLAND_NETWORK" // one of the states below, or else why there is no network
	NetworkDown     = "down"
	NetworkUp       = "up"
)

// Base is the folder of the programs, and of the tests' homes. It lies outside the temp directories: those are write
// roots, so a home in one would have no outside.
func Base() string { return os.Getenv(BaseVariable) }

// Plan describes an island.
type Plan struct {
	Programs []string        // packages, which are built into Base
	Env      func() []string // of the tests
	Furnish  func() error    // if set, it may change the network and the mounts
}

// Enter starts the test binary again on an island. It returns only in the process that is to run the tests.
func Enter(plan Plan) {
	var err error
	switch {
	case Base() == "":
		err = launch(plan)
	case os.Getenv(NetworkVariable) == NetworkDown:
		err = furnish(plan)
	default:
		return
	}
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	os.Exit(0)
}

func launch(plan Plan) error {
	cache, err := os.UserCacheDir()
	if err != nil {
		return err
	}
	_ = os.MkdirAll(cache, 0o700) // the next step shows a failure
	base, err := os.MkdirTemp(cache, "island")
	if err != nil {
		return err
	}
	defer os.RemoveAll(base)
	real, err := filepath.EvalSymlinks(base)
	if err = errors.Join(err, os.Setenv(BaseVariable, real)); err != nil {
		return err
	}
	if err := fixture.Build(base, plan.Programs...); err != nil {
		return err
	}

	env := append(plan.Env(), BaseVariable+"="+real, "CI="+os.Getenv("CI"))
	env = append(env, fixture.FullVariable+"="+os.Getenv(fixture.FullVariable))
	for _, setting := range os.Environ() {
		namesPlace := strings.HasPrefix(setting, "XDG_") || strings.HasPrefix(setting, "HOME=")
		if namesPlace || strings.HasPrefix(setting, "GO") {
			env = append(env, outerPrefix+setting)
		}
	}
	tests, err := start(env, NetworkDown, namespaces())
	if err != nil {
		tests, err = start(env, err.Error(), nil)
	}
	if err != nil {
		return err
	}
	return tests.Wait()
}

// outerPrefix marks the settings from outside the island by which the go command finds its caches.
const outerPrefix = "ISLAND_OUTER_"

// Go prepares the go command, with the real caches though the tests have another home.
func Go(args ...string) *exec.Cmd {
	command := exec.Command("go", args...)
	command.Env = os.Environ()
	for _, setting := range os.Environ() {
		if outer, found := strings.CutPrefix(setting, outerPrefix); found {
			command.Env = append(command.Env, outer)
		}
	}
	return command
}

func start(env []string, network string, attributes *syscall.SysProcAttr) (*exec.Cmd, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	command := exec.Command(self, os.Args[1:]...)
	command.Env = append(env, NetworkVariable+"="+network)
	command.Stdout = os.Stdout
	command.Stderr = os.Stderr
	command.SysProcAttr = attributes
	return command, command.Start()
}

func namespaces() *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Cloneflags: unix.CLONE_NEWNET | unix.CLONE_NEWNS}
	if os.Getuid() != 0 {
		attributes.Cloneflags |= unix.CLONE_NEWUSER
		attributes.UidMappings = []syscall.SysProcIDMap{{ContainerID: os.Getuid(), HostID: os.Getuid(), Size: 1}}
		attributes.GidMappings = []syscall.SysProcIDMap{{ContainerID: os.Getgid(), HostID: os.Getgid(), Size: 1}}
		attributes.AmbientCaps = []uintptr{unix.CAP_NET_ADMIN, unix.CAP_SYS_ADMIN}
	}
	return attributes
}

// furnish sets the namespaces up, and starts over without the capabilities that this took.
func furnish(plan Plan) error {
	err := errors.Join(unix.Mount("", "/", "", unix.MS_PRIVATE|unix.MS_REC, ""), raiseLoopback())
	if err == nil && plan.Furnish != nil {
		err = plan.Furnish()
	}
	state := NetworkUp
	if err != nil {
		state = err.Error()
	}
	runtime.LockOSThread()
	self, err := os.Executable()
	err = errors.Join(
		err,
		os.Setenv(NetworkVariable, state),
		unix.Prctl(unix.PR_CAP_AMBIENT, unix.PR_CAP_AMBIENT_CLEAR_ALL, 0, 0, 0),
	)
	if err != nil {
		return err
	}
	return unix.Exec(self, os.Args, os.Environ())
}

func raiseLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer unix.Close(socket)
	device, err := unix.NewIfreq("lo")
	if err != nil {
		return err
	}
	device.SetUint16(unix.IFF_UP)
	return unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, device)
}

// Need skips a test if the machine lacks something, except in CI, where it fails.
func Need(t *testing.T, lack error) {
	t.Helper()
	switch {
	case lack == nil:
	case os.Getenv("CI") != "":
		t.Fatal(lack)
	default:
		t.Skip(lack)
	}
}

// NeedNetwork makes sure that the test has a network of its own.
func NeedNetwork(t *testing.T) {
	t.Helper()
	if state := os.Getenv(NetworkVariable); state != NetworkUp {
		Need(t, errors.New("cannot make a network namespace: "+state))
	}
}
