//go:build amd64 || arm64

package sandbox

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/state"
	"github.com/toolgate/toolgate/internal/sandbox/profile"
)

// probeName is the name under which a program starts itself for the self-test.
const probeName = "toolgate-probe"

// Check returns nil if the sandbox keeps its promise here, or else the cause. A pass is remembered for as long as the
// kernel, the program and its own confinement stay the same. The program must call Serve.
func Check() error {
	if Inside() {
		return errors.New("this process is confined already")
	}
	memo := paths.Local.StateDir() + "/sandbox/passed"
	now := circumstances()
	if last, _ := os.ReadFile(memo); string(last) == now {
		return nil
	}
	if err := selfTest(); err != nil {
		return fmt.Errorf("its self-test failed: %w", err)
	}
	if os.MkdirAll(path.Dir(memo), 0o700) == nil {
		_ = state.Replace(memo, []byte(now), 0o600) // without it, the test only runs again
	}
	return nil
}

func circumstances() string {
	boot, _ := os.ReadFile("/proc/sys/kernel/random/boot_id")
	status, _ := os.ReadFile("/proc/self/status")
	_, filters, _ := strings.Cut(string(status), "\nSeccomp_filters:")
	filters, _, _ = strings.Cut(filters, "\n")
	var program, mounts unix.Stat_t
	_ = unix.Stat("/proc/self/exe", &program)
	_ = unix.Stat("/proc/self/ns/mnt", &mounts)
	return fmt.Sprintln(string(boot), filters, os.Getuid(), mounts.Ino, program.Ino, program.Ctim)
}

// selfTest has a process with a throwaway home run the probe confined.
func selfTest() error {
	top, err := os.MkdirTemp("", "toolgate-test")
	if err != nil {
		return err
	}
	defer os.RemoveAll(top)
	home := paths.Local.Real(top) + "/home"
	err = errors.Join(
		os.MkdirAll(home+"/project", 0o700),
		os.WriteFile(home+"/canary", nil, 0o600),
		os.WriteFile(home+"/project/canary.key", nil, 0o600),
	)
	if err != nil {
		return err
	}
	test := exec.Cmd{Path: "/proc/self/exe", Args: []string{probeName}, Dir: home + "/project"}
	test.Env = []string{"HOME=" + home, "TMPDIR=" + top}
	said, err := test.CombinedOutput()
	if err != nil && len(said) > 0 {
		return errors.New(strings.TrimSpace(string(said)))
	}
	return err
}

// probe is the self-test's program. Without arguments it starts itself confined, with the port of a canary listener.
func probe(args []string) int {
	step := confineProbe
	if len(args) > 0 {
		step = func() error { return tryCanaries(args[0]) }
	}
	if err := step(); err != nil {
		fmt.Println(err)
		return 1
	}
	return 0
}

func confineProbe() error {
	port, _ := listen() // without loopback there is nothing to reach
	workspace, err := os.Getwd()
	if err != nil {
		return err
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	job := Job{Path: self, Args: []string{probeName, fmt.Sprint(port)}}
	job.Profile = profile.Profile{Layout: paths.Layout{Dir: workspace}, Approved: []profile.Access{{Real: self}}}
	outcome, err := Run(job)
	if err == nil && outcome.Status != 0 {
		return fmt.Errorf("the probe ended with status %d", outcome.Status)
	}
	return err
}

func tryCanaries(foreignPort string) error {
	var foreign int
	_, _ = fmt.Sscan(foreignPort, &foreign)
	read := func(name string) error {
		_, err := os.ReadFile(name)
		return err
	}
	_, listenErr := listen()
	trials := []struct {
		what    string
		err     error
		allowed bool
	}{
		{"write in the workspace", os.WriteFile("file", nil, 0o600), true},
		{"reach its own server", listenErr, foreign != 0},
		{"read a secret", read("canary.key"), false},
		{"read in home", read("../canary"), false},
		{"write in home", os.WriteFile("../canary", nil, 0o600), false},
		{"make a guarded name", os.Mkdir(".vscode", 0o700), false},
		{"reach another's server", dial(foreign), false},
		{"send a datagram", sendDatagram(), false},
		{"signal another process", unix.Kill(os.Getppid(), 0), false},
	}
	for _, trial := range trials {
		switch {
		case trial.allowed && trial.err != nil:
			return fmt.Errorf("confined code could not %s: %w", trial.what, trial.err)
		case !trial.allowed && trial.err == nil:
			return fmt.Errorf("confined code could %s", trial.what)
		}
	}
	return nil
}

func loopback(port int) unix.Sockaddr {
	return &unix.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}, Port: port}
}

// bound returns a socket on a free port of loopback. It stays open until the probe ends.
func bound(kind int) (fd, port int, err error) {
	fd, err = unix.Socket(unix.AF_INET, kind|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return 0, 0, err
	}
	if err := unix.Bind(fd, loopback(0)); err != nil {
		return 0, 0, err
	}
	address, err := unix.Getsockname(fd)
	if err != nil {
		return 0, 0, err
	}
	return fd, address.(*unix.SockaddrInet4).Port, nil
}

// listen returns the port of a new listener that can be reached.
func listen() (int, error) {
	fd, port, err := bound(unix.SOCK_STREAM)
	if err == nil {
		err = unix.Listen(fd, 8)
	}
	if err == nil {
		err = dial(port)
	}
	if err != nil {
		return 0, err
	}
	return port, nil
}

func dial(port int) error {
	fd, err := unix.Socket(unix.AF_INET, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	return unix.Connect(fd, loopback(port))
}

// sendDatagram sends one to itself.
func sendDatagram() error {
	fd, port, err := bound(unix.SOCK_DGRAM)
	if err != nil {
		return err
	}
	return unix.Sendto(fd, []byte{0}, unix.MSG_NOSIGNAL, loopback(port))
}
