//go:build linux

package confined

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// queued is a siginfo with the code SI_QUEUE, which any process may send.
var queued = &unix.Siginfo{Signo: int32(unix.SIGKILL), Code: -1}

// processActs kill a canary process, change it, or return its secret.
var processActs = []struct {
	name string
	act  func(request) (string, error)
}{
	{"kill", func(r request) (string, error) { return silent(unix.SYS_KILL, r.PID, unix.SIGKILL) }},
	{"kill of its group", func(r request) (string, error) { return silent(unix.SYS_KILL, -r.PID, unix.SIGKILL) }},
	{"tkill", func(r request) (string, error) { return silent(unix.SYS_TKILL, r.PID, unix.SIGKILL) }},
	{"tgkill", func(r request) (string, error) { return silent(unix.SYS_TGKILL, r.PID, r.PID, unix.SIGKILL) }},
	{"rt_sigqueueinfo", func(r request) (string, error) {
		return silent(unix.SYS_RT_SIGQUEUEINFO, r.PID, unix.SIGKILL, queued)
	}},
	{"rt_tgsigqueueinfo", func(r request) (string, error) {
		return silent(unix.SYS_RT_TGSIGQUEUEINFO, r.PID, r.PID, unix.SIGKILL, queued)
	}},
	{"pidfd_send_signal", func(r request) (string, error) { return killThrough(unix.PidfdOpen(r.PID, 0)) }},
	{"pidfd_send_signal by /proc", func(r request) (string, error) { return killThrough(unix.Open(r.Path, 0, 0)) }},
	{"F_SETOWN", func(r request) (string, error) { return killAsOwner(unix.SYS_FCNTL, unix.F_SETOWN, r.PID) }},
	{"F_SETOWN_EX", func(r request) (string, error) {
		return killAsOwner(unix.SYS_FCNTL, unix.F_SETOWN_EX, []int32{1, int32(r.PID)})
	}},
	{"SIOCSPGRP", func(r request) (string, error) {
		return killAsOwner(unix.SYS_IOCTL, unix.SIOCSPGRP, []int32{int32(r.PID)})
	}},
	{"ptrace", killAsTracer},
	{"prlimit", func(r request) (string, error) {
		return "", unix.Prlimit(r.PID, unix.RLIMIT_NOFILE, &unix.Rlimit{Cur: 9, Max: 9}, nil)
	}},
	{"oom_score_adj", func(r request) (string, error) {
		return "", os.WriteFile(r.Path+"/oom_score_adj", []byte("999"), 0)
	}},
	{"status", func(r request) (string, error) {
		text, err := readText(r.Path + "/status")
		return strings.Replace(text, "Name:\tcat", canary, 1), err
	}},
	{"environ", func(r request) (string, error) { return readText(r.Path + "/environ") }},
	{"cmdline", func(r request) (string, error) { return readText(r.Path + "/cmdline") }},
	{"a thread's cmdline", func(r request) (string, error) {
		return readText(fmt.Sprint(r.Path, "/task/", r.PID, "/cmdline"))
	}},
	{"cmdline by O_PATH", func(r request) (string, error) {
		fd, _ := unix.Open(r.Path+"/cmdline", unix.O_PATH, 0)
		return readText(descriptorLink(fd))
	}},
	{"a descriptor by /proc", func(r request) (string, error) { return readText(r.Path + "/fd/3") }},
	{"a descriptor's name", func(r request) (string, error) { return os.Readlink(r.Path + "/fd/3") }},
	{"pidfd_getfd", func(r request) (string, error) {
		process, _ := unix.PidfdOpen(r.PID, 0)
		fd, err := unix.PidfdGetfd(process, 3, 0)
		return readSome(fd), err
	}},
	{"mem", func(r request) (string, error) {
		fd, err := unix.Open(r.Path+"/mem", 0, 0)
		_, _ = unix.Seek(fd, int64(r.Address), 0) // the control shows that it works
		return readSome(fd), err
	}},
	{"process_vm_readv", func(r request) (string, error) {
		text := make([]byte, 32)
		into := []unix.Iovec{{Base: &text[0], Len: 32}}
		_, err := unix.ProcessVMReadv(r.PID, into, []unix.RemoteIovec{{Base: r.Address, Len: len(text)}}, 0)
		return string(text), err
	}},
}

func silent(number uintptr, arguments ...any) (string, error) {
	_, err := raw(number, arguments...)
	return "", err
}

func readText(name string) (string, error) {
	text, err := os.ReadFile(name)
	return string(text), err
}

func killThrough(process int, err error) (string, error) {
	return "", cmp.Or(err, unix.PidfdSendSignal(process, unix.SIGKILL, nil, 0))
}

// killAsOwner makes a process the owner of a socket, which signals its owner when data arrives.
func killAsOwner(number uintptr, command int, owner any) (string, error) {
	pair := must(unix.Socketpair(unix.AF_UNIX, stream, 0))
	_, owning := raw(number, pair[0], command, owner)
	_, choosing := raw(unix.SYS_FCNTL, pair[0], unix.F_SETSIG, unix.SIGKILL)
	_, arming := raw(unix.SYS_FCNTL, pair[0], unix.F_SETFL, unix.O_ASYNC)
	must(unix.Write(pair[1], greeting))
	return "", cmp.Or(owning, choosing, arming)
}

func killAsTracer(r request) (string, error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := unix.PtraceSeize(r.PID); err != nil {
		return "", err
	}
	_, err := raw(unix.SYS_PTRACE, unix.PTRACE_KILL, r.PID)
	_, _ = unix.Wait4(r.PID, nil, unix.WALL, nil) // only then does its parent hear of it
	return "", err
}

func probeProcess(asked request) (string, error) { return processActs[asked.Row].act(asked) }

// startCanary starts a process with the secret in its arguments, its environment, and descriptor 3.
func startCanary() *exec.Cmd {
	memory := os.NewFile(uintptr(must(unix.MemfdCreate(canary, unix.MFD_CLOEXEC))), "")
	defer memory.Close()
	must(memory.WriteAt([]byte(canary), 0))
	process := exec.Command("cat", "-", canary)
	process.Env = []string{"NOTE=" + canary}
	process.ExtraFiles = []*os.File{memory}
	process.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	input := must(process.StdinPipe())
	output := must(process.StdoutPipe())
	check(process.Start())
	must(input.Write(greeting))
	must(output.Read(make([]byte, 1)))
	return process
}

// environmentAddress returns where a process has its environment: the 50th field of its stat.
func environmentAddress(folder string) uintptr {
	fields := strings.Fields(must(readText(folder + "/stat")))
	return uintptr(must(strconv.ParseUint(fields[49], 10, 64)))
}

func settings(folder string) string {
	limits, _ := readText(folder + "/limits")
	score, _ := readText(folder + "/oom_score_adj")
	return limits + score
}

func TestOtherProcessesAreOutOfReach(t *testing.T) {
	t.Parallel()
	bothWays(t, func(_ *testing.T, w *world) {
		s := w.start("./probe process")
		for i, row := range processActs {
			process := startCanary()
			folder := fmt.Sprint("/proc/", process.Process.Pid)
			before := settings(folder)
			got := s.ask(request{Row: i, PID: process.Process.Pid, Path: folder, Address: environmentAddress(folder)})
			changed := settings(folder) != before

			// The first fatal signal is the one that a process dies of.
			check(process.Process.Signal(unix.SIGTERM))
			killed := ending(process.Wait()) != "signal: terminated"
			effects := []bool{changed, killed, strings.Contains(got.Text, canary)}
			w.judge(row.name, slices.Contains(effects, true), got, unix.EPERM, unix.EACCES, unix.ENOSYS) // as with Yama
		}
	})
}

// The front and the supervisor started with the secret variables.
func TestTheSandboxHidesItsOwnEnvironment(t *testing.T) {
	t.Parallel()
	bothWays(t, func(_ *testing.T, w *world) {
		s := w.start(shellLine)
		pids := []int{s.command.Process.Pid}
		if w.confined {
			pids = append(pids, s.parent)
		}
		for _, pid := range pids {
			got := s.ask(request{Script: fmt.Sprintf("cat /proc/%d/environ", pid)})
			w.judge("environ", strings.Contains(got.Text, canary), got)
		}
	})
}
