//go:build amd64 || arm64

package linux

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/toolgate/toolgate/internal/sandbox/profile"
	"github.com/toolgate/toolgate/internal/sandbox/signals"
)

// Front has a supervisor that waits for its order.
type Front struct {
	supervisor *line
	order      order
}

// Start starts a supervisor, which takes about a millisecond to come up. Run must follow.
func Start(p *profile.Profile, folders profile.Folders) (*Front, error) {
	judge, err := profile.NewJudge(p, folders)
	if err != nil {
		return nil, err
	}
	supervisor, err := startSupervisor(judge, p.FindsServers)
	if err != nil {
		return nil, err
	}
	return &Front{supervisor, order{Profile: *p, Folders: folders}}, nil
}

// Run runs a program under the supervisor, and passes signals on to it.
func (f *Front) Run(path string, args, env []string) (syscall.WaitStatus, []profile.Refusal, error) {
	supervisor := f.supervisor
	defer supervisor.file.Close()
	f.order.Path = []byte(path)
	f.order.Args = pack(args)
	f.order.Env = pack(env)
	if err := supervisor.send(f.order); err != nil {
		return 0, nil, fmt.Errorf("the supervisor did not start: %w", err)
	}
	defer signals.Pass(func(s syscall.Signal) { _ = supervisor.send(int(s)) })() // it may be gone
	var r report
	if supervisor.receive(&r) != nil { // the supervisor was killed, and every trapped call fails
		return syscall.WaitStatus(syscall.SIGKILL), nil, nil
	}
	if r.Failure != "" {
		return 0, nil, errors.New(r.Failure)
	}
	return syscall.WaitStatus(r.Status), r.Refusals, nil
}

// startSupervisor starts this program again, under the outer layer, and returns the line to it.
func startSupervisor(judge *profile.Judge, findsServers bool) (*line, error) {
	const self = "/proc/self/exe"
	outer, err := newLayer(allRights, 0)
	if err != nil {
		return nil, err
	}
	readable, writable := judge.Reach()
	outer.grant(readRights, append(readable, self)...)
	outer.grant(allRights, writable...)
	outer.grant(fileRights, "/dev", "/proc")
	for fd := range 3 {
		outer.grantOpen(fileRights, fd)
	}
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	defer unix.Close(pair[1])
	err = onSpentThread(func() error {
		if err := errors.Join(outer.enter(), dropCapabilities()); err != nil {
			return err
		}
		env := append(runtimeSettings(), portsVariable+"="+strconv.FormatBool(findsServers))
		env = append(env, os.Environ()...) // the first setting counts
		setting := syscall.ProcAttr{Env: env, Files: []uintptr{0, 1, 2, uintptr(pair[1])}}
		_, err := syscall.ForkExec(self, []string{SupervisorName, judge.ID}, &setting)
		return err
	})
	if err != nil {
		unix.Close(pair[0])
		return nil, fmt.Errorf("the supervisor did not start: %w", err)
	}
	return newLine(pair[0]), nil
}
