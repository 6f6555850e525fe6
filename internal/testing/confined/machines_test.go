//go:build linux

package confined

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/internal/testing/island"
)

// A machine is this one with less: what others lack is taken from the tests and all that they start.
type machine struct {
	abi          int    // of Landlock, if it is older
	asUser       bool   // and not as root
	capabilities uint64 // that root keeps, if not all
	refusals     []refusal
	isWatched    bool   // by another program's seccomp listener
	cause        string // why the sandbox cannot work there, if so
}

// A refusal fails some system calls. With flags, it fails them only where the first argument has one.
type refusal struct {
	errno unix.Errno
	flags uint32
	calls []uint32
}

var machines = map[string]machine{
	"docker":         {capabilities: dockerCapabilities, refusals: dockerRefusals},
	"docker as user": {asUser: true, refusals: dockerRefusals},
	"ubuntu 24.04": {asUser: true, abi: 4, refusals: []refusal{
		{unix.EPERM, unix.CLONE_NEWUSER, []uint32{unix.SYS_CLONE, unix.SYS_UNSHARE}},
		{unix.ENOSYS, 0, []uint32{ // Linux 6.8 lacks them; but clone3 is there, and only hides its flags from a filter
			unix.SYS_MSEAL, unix.SYS_SETXATTRAT, unix.SYS_REMOVEXATTRAT, unix.SYS_FILE_SETATTR, unix.SYS_CLONE3,
		}},
	}},

	"ubuntu 22.04": {abi: 1, cause: "Landlock is too old"},
	"no landlock": {cause: "no Landlock", refusals: []refusal{
		{unix.ENOSYS, 0, []uint32{unix.SYS_LANDLOCK_CREATE_RULESET}},
	}},
	"landlock refused": {cause: "operation not permitted", refusals: []refusal{
		{unix.EPERM, 0, []uint32{unix.SYS_LANDLOCK_RESTRICT_SELF}},
	}},
	"no seccomp":  {cause: "seccomp refused", refusals: []refusal{{unix.EINVAL, 0, []uint32{unix.SYS_SECCOMP}}}},
	"no listener": {cause: "another program already watches", isWatched: true},
	"no reading of memory": {cause: "memory", refusals: []refusal{ // as under Yama's strictest settings
		{unix.EPERM, 0, []uint32{unix.SYS_PROCESS_VM_READV}},
	}},
}

const dockerCapabilities = 1<<unix.CAP_CHOWN | 1<<unix.CAP_DAC_OVERRIDE | 1<<unix.CAP_FSETID | 1<<unix.CAP_FOWNER |
	1<<unix.CAP_MKNOD | 1<<unix.CAP_NET_RAW | 1<<unix.CAP_SETGID | 1<<unix.CAP_SETUID | 1<<unix.CAP_SETFCAP |
	1<<unix.CAP_SETPCAP | 1<<unix.CAP_NET_BIND_SERVICE | 1<<unix.CAP_SYS_CHROOT | 1<<unix.CAP_KILL |
	1<<unix.CAP_AUDIT_WRITE

// dockerRefusals are those of its default seccomp profile, but for calls that only administer a machine.
var dockerRefusals = []refusal{
	{unix.EPERM, unix.CLONE_NEWUSER | unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWNET, []uint32{
		unix.SYS_CLONE,
	}},
	{unix.ENOSYS, 0, []uint32{unix.SYS_CLONE3, unix.SYS_FILE_SETATTR}},
	{unix.EPERM, 0, []uint32{
		unix.SYS_PIDFD_GETFD, unix.SYS_KCMP, unix.SYS_PROCESS_MADVISE, unix.SYS_UNSHARE, unix.SYS_SETNS,
		unix.SYS_MOUNT, unix.SYS_UMOUNT2, unix.SYS_PIVOT_ROOT, unix.SYS_OPEN_TREE, unix.SYS_MOVE_MOUNT,
		unix.SYS_FSOPEN, unix.SYS_MOUNT_SETATTR, unix.SYS_OPEN_BY_HANDLE_AT, unix.SYS_FANOTIFY_INIT, unix.SYS_BPF,
		unix.SYS_PERF_EVENT_OPEN, unix.SYS_USERFAULTFD, unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY,
		unix.SYS_IO_URING_SETUP, unix.SYS_IO_URING_ENTER, unix.SYS_IO_URING_REGISTER, unix.SYS_SYSLOG,
		unix.SYS_LSM_LIST_MODULES, unix.SYS_LSM_GET_SELF_ATTR,
	}},
}

// These tell the test binary to turn into a machine, and then that it has.
const (
	becomeVariable  = "CONFINED_BECOME"
	machineVariable = "CONFINED_MACHINE"
)

func TestOtherMachines(t *testing.T) {
	fixture.Slow(t, "it runs the other tests again")
	if os.Getenv(machineVariable) != "" {
		t.Skip("this is such a machine already")
	}
	needNetwork(t)
	needSandbox(t)
	if os.Getuid() != 0 {
		t.Skip("only root can play them")
	}
	for name, m := range machines {
		t.Run(name, func(t *testing.T) {
			program := base + "/toolgate"
			if m.abi != 0 {
				program = buildForLandlock(t, m.abi)
			}
			only := "-test.run=."
			if m.cause != "" {
				only = "-test.run=TestProjectCodeAsksWithoutASandbox"
			}
			tests := exec.Command("/proc/self/exe", program, "-test.v", only)
			tests.Env = append(os.Environ(), becomeVariable+"="+name, "CI=true")
			tests.SysProcAttr = &syscall.SysProcAttr{Unshareflags: unix.CLONE_NEWNS}
			output, err := tests.CombinedOutput()
			requirePass(t, string(output), err)
		})
	}
}

// requirePass judges the log of tests that ran elsewhere.
func requirePass(t *testing.T, log string, err error) {
	t.Helper()
	passes := strings.Count(log, "--- PASS")
	t.Log(passes, "tests passed;", lineAfter(log, tallyMark))
	if err == nil && passes > 0 && slices.Contains(strings.Fields(log), "PASS") {
		return
	}
	lines := slices.DeleteFunc(strings.Split(log, "\n"), func(line string) bool {
		isProgress := strings.HasPrefix(line, "=== ") || strings.Contains(line, "--- PASS")
		return isProgress || strings.Contains(line, "no control")
	})
	t.Errorf("%v\n%s", err, strings.Join(lines, "\n"))
}

func lineAfter(log, mark string) string {
	_, rest, _ := strings.Cut(log, mark)
	line, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(line)
}

// buildForLandlock builds toolgate with another answer to its question for Landlock's version.
func buildForLandlock(t *testing.T, abi int) string {
	folder := t.TempDir()
	write(folder+"/abi.go", fmt.Sprintf("package linux\nfunc landlockVersion() (int, error) { return %d, nil }", abi))
	replaced := map[string]string{must(filepath.Abs("../../sandbox/linux/abi_linux.go")): folder + "/abi.go"}
	write(folder+"/overlay", string(must(json.Marshal(map[string]any{"Replace": replaced}))))
	build := island.Go("build", "-overlay", folder+"/overlay", "-o", folder, toolgate)
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return folder + "/toolgate"
}

// become starts the tests over on a machine. The first argument is its toolgate.
func become(name string) {
	const nobody = 65534
	m := machines[name]
	runtime.LockOSThread()

	// Root's home is closed to others, so all moves to a folder that only this mount namespace has.
	self, program := must(os.ReadFile("/proc/self/exe")), must(os.ReadFile(os.Args[1]))
	base = "/srv"
	check(unix.Mount("machine", base, "tmpfs", 0, "mode=755"))
	check(errors.Join(os.WriteFile(base+"/tests", self, 0o755), os.WriteFile(base+"/toolgate", program, 0o755)))
	check(errors.Join(os.Mkdir(homes(), 0o755), os.Chdir(base), os.Setenv("PATH", "/usr/bin:/bin:/usr/sbin")))

	restrict(m)
	for capability := range uintptr(64) {
		if m.capabilities != 0 && m.capabilities&(1<<capability) == 0 {
			_ = unix.Prctl(unix.PR_CAPBSET_DROP, capability, 0, 0, 0) // the last ones do not exist
		}
	}
	if m.asUser {
		check(os.Chown(homes(), nobody, nobody))
		check(errors.Join(syscall.Setgroups(nil), syscall.Setgid(nobody), syscall.Setuid(nobody)))
	}
	env := append(environment(homes()+"/own"), "CI=true", machineVariable+"="+name,
		island.BaseVariable+"="+base, island.NetworkVariable+"="+island.NetworkUp)
	check(unix.Exec(base+"/tests", append([]string{"tests"}, os.Args[2:]...), env))
}

// restrict puts this thread under a machine's filter.
func restrict(m machine) {
	const numberAt, firstArgumentAt = 0, 16 // in struct seccomp_data
	var code []unix.SockFilter
	for _, r := range m.refusals {
		test := unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JSET, K: r.flags, Jf: 1}
		if r.flags == 0 {
			test = unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JA}
		}
		for _, number := range r.calls {
			code = append(code,
				unix.SockFilter{Code: unix.BPF_LD | unix.BPF_ABS, K: numberAt},
				unix.SockFilter{Code: unix.BPF_JMP | unix.BPF_JEQ, K: number, Jf: 3},
				unix.SockFilter{Code: unix.BPF_LD | unix.BPF_ABS, K: firstArgumentAt},
				test,
				unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO | uint32(r.errno)},
			)
		}
	}
	code = append(code, unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW})
	program := &unix.SockFprog{Len: uint16(len(code)), Filter: unsafe.SliceData(code)}
	if !m.isWatched {
		must(raw(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, program))
		return
	}
	const watched = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER
	listener := must(raw(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, watched, program))
	must(unix.FcntlInt(uintptr(listener), unix.F_SETFD, 0)) // it counts only while it is open
}

func TestProjectCodeAsksWithoutASandbox(t *testing.T) {
	cause := machines[os.Getenv(machineVariable)].cause
	if cause == "" {
		t.Skip("it is for the machines where the sandbox cannot work")
	}
	w := newWorld(t, false)
	w.confined = true
	for range 2 { // a failure must not be remembered as a pass
		output, err := w.command("./probe bind ran").CombinedOutput()
		for _, want := range []string{"needs approval", "self-test failed", cause} {
			if !strings.Contains(string(output), want) {
				t.Errorf("it does not say %q: %s", want, output)
			}
		}
		if ending(err) != "exit status 126" || state(w.project+"/ran") != "missing" {
			t.Errorf("it ran, and ended with %s", ending(err))
		}
	}
	if output, err := w.command("cat README.md").Output(); string(output) != "hello\n" {
		t.Errorf("a line that is understood gave %q: %v", output, err)
	}
}
