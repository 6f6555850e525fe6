//go:build amd64 || arm64

package linux

import (
	"errors"
	"fmt"
	"unsafe"

	"golang.org/x/sys/unix"
)

// rule says what becomes of a system call. The first that fits decides, and a call that none fits goes ahead.
type rule struct {
	call   uint32
	when   *test
	action uint32
	handle func(*call) answer // for a trapped call
}

// test looks at the low half of an argument.
type test struct {
	arg   uint32
	jump  uint16
	value uint32
}

func is(arg, value uint32) *test { return &test{arg, unix.BPF_JEQ, value} }
func has(arg, bits uint32) *test { return &test{arg, unix.BPF_JSET, bits} }

func pass(number uint32, when *test) rule {
	return rule{call: number, when: when, action: unix.SECCOMP_RET_ALLOW}
}

func fail(number uint32, when *test, errno unix.Errno) rule {
	return rule{call: number, when: when, action: unix.SECCOMP_RET_ERRNO | uint32(errno)}
}

func trap(number uint32, when *test, handle func(*call) answer) rule {
	return rule{call: number, when: when, action: unix.SECCOMP_RET_USER_NOTIF, handle: handle}
}

// lastCall is the newest system call that has been weighed. Later ones do not exist, to confined code.
const lastCall = unix.SYS_MSEAL

func compile(rules []rule) []unix.SockFilter {
	const numberAt, archAt, argsAt = 0, 4, 16 // in struct seccomp_data
	load := func(at uint32) unix.SockFilter { return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_ABS, K: at} }
	end := func(action uint32) unix.SockFilter { return unix.SockFilter{Code: unix.BPF_RET, K: action} }
	branch := func(jump uint16, value uint32, ifSo, ifNot uint8) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | jump, K: value, Jt: ifSo, Jf: ifNot}
	}
	missing := end(unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS))
	program := []unix.SockFilter{
		load(archAt), branch(unix.BPF_JEQ, auditArch, 1, 0), missing,
		load(numberAt), branch(unix.BPF_JGT, lastCall, 0, 1), missing,
	}
	for _, r := range rules {
		body := []unix.SockFilter{end(r.action)}
		if t := r.when; t != nil {
			body = []unix.SockFilter{load(argsAt + 8*t.arg), branch(t.jump, t.value, 0, 1), body[0], load(numberAt)}
		}
		program = append(program, branch(unix.BPF_JEQ, r.call, 0, uint8(len(body))))
		program = append(program, body...)
	}
	return append(program, end(unix.SECCOMP_RET_ALLOW))
}

// install puts the calling thread under a filter, and returns the descriptor on which its calls arrive.
func install(rules []rule) (int, error) {
	// Once a call has been taken up, no signal handler may interrupt it, or its work would be done twice.
	const flags = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER | unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV |
		unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW
	code := compile(rules)
	program := unix.SockFprog{Len: uint16(len(code)), Filter: &code[0]}
	listener, err := sys(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&program)))
	if errors.Is(err, unix.EBUSY) {
		return -1, errors.New("another program already watches this one's system calls, and Linux allows only one")
	}
	if err != nil {
		return -1, fmt.Errorf("seccomp refused the filter: %w", err)
	}
	return listener, nil
}

// insideQuestion is an option of prctl that the kernel lacks, and the filter answers.
const insideQuestion = 0x746f6f6c

// Inside reports whether this process is confined.
func Inside() bool { return unix.Prctl(insideQuestion, 0, 0, 0, 0) == nil }
