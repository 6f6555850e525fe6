//go:build linux

package confined

import (
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// networkVariable holds the state of the tests' own network, or else why there is none.
const (
	networkVariable = "CONFINED_NETWORK"
	networkDown     = "down"
	networkUp       = "up"
)

var (
	loopback = [4]byte{127, 0, 0, 1}
	// These stand for addresses that other machines can reach. They exist only in the tests' namespace.
	outward     = [4]byte{192, 0, 2, 1}
	outwardIPv6 = [16]byte{0x20, 0x01, 0x0d, 0xb8, 15: 1}
)

// startInNamespace starts this program again, in an empty network if the machine allows that.
func startInNamespace(env []string) *exec.Cmd {
	start := func(network string, attributes *syscall.SysProcAttr) (*exec.Cmd, error) {
		command := exec.Command(must(os.Executable()), os.Args[1:]...)
		command.Env = append(env, networkVariable+"="+network)
		command.Stdout = os.Stdout
		command.Stderr = os.Stderr
		command.SysProcAttr = attributes
		return command, command.Start()
	}
	attributes := &syscall.SysProcAttr{Cloneflags: unix.CLONE_NEWNET | unix.CLONE_NEWNS}
	if os.Getuid() != 0 {
		attributes.Cloneflags |= unix.CLONE_NEWUSER
		attributes.UidMappings = []syscall.SysProcIDMap{{ContainerID: os.Getuid(), HostID: os.Getuid(), Size: 1}}
		attributes.GidMappings = []syscall.SysProcIDMap{{ContainerID: os.Getgid(), HostID: os.Getgid(), Size: 1}}
		attributes.AmbientCaps = []uintptr{unix.CAP_NET_ADMIN, unix.CAP_SYS_ADMIN}
	}
	command, err := start(networkDown, attributes)
	if err != nil {
		return must(start(err.Error(), nil))
	}
	return command
}

// furnishNamespace adds the addresses and mounts, and starts over without the capabilities that this took.
func furnishNamespace() {
	// The many canaries come and go faster in memory, but the disk will do.
	if unix.Mount("", "/", "", unix.MS_PRIVATE|unix.MS_REC, "") == nil {
		_ = unix.Mount("homes", homes(), "tmpfs", 0, "mode=755")
	}
	state := networkUp
	if err := addAddresses(); err != nil {
		state = err.Error()
	}
	check(os.Setenv(networkVariable, state))
	runtime.LockOSThread()
	check(unix.Prctl(unix.PR_CAP_AMBIENT, unix.PR_CAP_AMBIENT_CLEAR_ALL, 0, 0, 0))
	check(unix.Exec(must(os.Executable()), os.Args, os.Environ()))
}

func addAddresses() error {
	socket := must(unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0))
	device := must(unix.NewIfreq("lo"))
	device.SetUint16(unix.IFF_UP)
	if err := unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, device); err != nil {
		return err
	}
	alias := must(unix.NewIfreq("lo:1"))
	check(alias.SetInet4Addr(outward[:]))
	addIPv6Address()
	return unix.IoctlIfreq(socket, unix.SIOCSIFADDR, alias)
}

// addIPv6Address does nothing on a kernel without IPv6, where those rows have no control.
func addIPv6Address() {
	socket, _ := unix.Socket(unix.AF_INET6, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	_, _ = raw(unix.SYS_IOCTL, socket, unix.SIOCSIFADDR, &struct {
		address        [16]byte
		prefix, device int32
	}{outwardIPv6, 128, 1})
}

func needNetwork(t *testing.T) {
	t.Helper()
	if state := os.Getenv(networkVariable); state != networkUp {
		t.Skip("cannot make a network namespace:", state)
	}
}
