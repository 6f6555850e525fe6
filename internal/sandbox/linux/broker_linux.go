//go:build amd64 || arm64

package linux

import (
	"errors"
	"path"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/toolgate/toolgate/internal/sandbox/profile"
	"github.com/toolgate/toolgate/internal/sandbox/proxy"
)

// broker does the trapped calls of one command and all that it starts.
type broker struct {
	judge    *profile.Judge
	listener int
	handlers [lastCall + 1]func(*call) answer
	front    int  // its process
	isHalted bool // the front is, with the command
	pid      int  // the supervisor's
	proc     int  // the directory /proc
	output   output
	streams  []stream
	servers  servers
	holder   *holder // only where one is needed
	gate     *proxy.Gate
	readers  sync.Map // each call that waits for a FIFO's writer → a channel that is closed when it stops

	pinning sync.Mutex
	ptys    map[string]int // the path of each pseudo-terminal made here → a descriptor that pins it

	changing sync.Mutex
	lockFile int            // shared by all the user's supervisors
	linked   recent[fileID] // the files whose hard links were all made here; guarded by changing

	refusals profile.Refusals
}

func newBroker(judge *profile.Judge, rules []rule) (b *broker, err error) {
	b = &broker{judge: judge, pid: unix.Getpid(), front: unix.Getppid()}
	b.linked = newRecent[fileID](recentLinks)
	b.ptys = map[string]int{}
	b.streams = inheritedStreams()
	b.servers.dir = judge.State + "/servers"
	b.gate = b.newGate()
	for _, r := range rules {
		if r.handle != nil {
			b.handlers[r.call] = r.handle
		}
	}
	b.holdSockets()
	b.proc, err = unix.Open("/proc", unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	b.lockFile, err = unix.Open(path.Dir(judge.State)+"/lock", unix.O_CREAT|unix.O_RDWR|unix.O_CLOEXEC, 0o600)
	return b, err
}

// The kernel's seccomp_notif, seccomp_notif_resp and seccomp_notif_addfd.
type (
	notification struct {
		id        uint64
		tid, _    uint32
		number, _ uint32
		_         uint64
		args      [6]uint64
	}
	response struct {
		id    uint64
		value int64
		errno int32
		flags uint32
	}
	gift struct {
		id                 uint64
		_, fd, _, newFlags uint32
	}
)

// answer is what becomes of a call. The zero answer is success.
type answer struct {
	value    int
	err      error
	proceeds bool // the kernel does the call itself
	gives    bool // fd is the result, and is closed here
	fd       int
	cloexec  bool
	// wait, if set, finds the real answer, and may take long.
	wait func(*call) answer
}

var proceed = answer{proceeds: true}

func result(err error) answer { return answer{err: err} }

func give(fd, flags int) answer {
	return answer{gives: true, fd: fd, cloexec: flags&unix.O_CLOEXEC != 0}
}

// serve answers calls until no confined process is left.
func (b *broker) serve() {
	c := &call{broker: b, buffer: make([]byte, unix.PathMax)}
	for {
		c.notification = notification{}
		_, err := b.control(unix.SECCOMP_IOCTL_NOTIF_RECV, unsafe.Pointer(&c.notification))
		if err != nil {
			if b.isDeserted() {
				return
			}
			continue
		}
		a := b.handlers[c.number](c)
		if a.wait == nil {
			c.reply(a)
			continue
		}
		waiting := &call{broker: b, notification: c.notification, buffer: make([]byte, unix.PathMax)}
		go func() { waiting.reply(waiting.settled(a)) }()
	}
}

// settled waits for an answer, if need be.
func (c *call) settled(a answer) answer {
	for a.wait != nil {
		a = a.wait(c)
	}
	return a
}

func (b *broker) isDeserted() bool {
	watched := []unix.PollFd{{Fd: int32(b.listener)}}
	ready, _ := unix.Poll(watched, 0)
	return ready > 0
}

func (b *broker) control(request uintptr, argument unsafe.Pointer) (int, error) {
	value, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(b.listener), request, uintptr(argument))
	if errno != 0 {
		return -1, errno
	}
	return int(value), nil
}

func (c *call) reply(a answer) {
	if a.gives {
		a.value, a.err = c.hand(a)
	}
	r := response{id: c.id, value: int64(a.value)}
	if a.proceeds {
		r.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
	}
	if a.err != nil {
		errno := unix.EIO
		errors.As(a.err, &errno)
		r.errno = -int32(errno)
	}
	for {
		_, err := c.control(unix.SECCOMP_IOCTL_NOTIF_SEND, unsafe.Pointer(&r))
		if !errors.Is(err, unix.EINTR) { // any other failure means that the caller has died
			return
		}
	}
}

// hand moves a descriptor to the caller, and returns its number there. The kernel could answer the call in the same
// step, but the copy here would then outlive the caller's, and keep a lock held or a program busy.
func (c *call) hand(a answer) (int, error) {
	defer unix.Close(a.fd)
	g := gift{id: c.id, fd: uint32(a.fd)}
	if a.cloexec {
		g.newFlags = unix.O_CLOEXEC
	}
	return c.control(unix.SECCOMP_IOCTL_NOTIF_ADDFD, unsafe.Pointer(&g))
}

// lock keeps other changes away from between a judgement and its change. Moving a folder gives new names to all
// inside it, so that must exclude the changes of other supervisors too.
func (b *broker) lock(moves bool) (unlock func()) {
	how := unix.LOCK_SH
	if moves {
		how = unix.LOCK_EX
	}
	b.changing.Lock()
	for errors.Is(unix.Flock(b.lockFile, how), unix.EINTR) {
	}
	return func() {
		_ = unix.Flock(b.lockFile, unix.LOCK_UN)
		b.changing.Unlock()
	}
}

// may judges an op on a real path, which these links led to, and notes a refusal.
func (b *broker) may(op profile.Op, real string, via []string) error {
	return b.heed(b.judge.May(op, real, via...), op, real)
}

// heed turns a ruling into an error, and notes a refusal.
func (b *broker) heed(ruling profile.Ruling, op profile.Op, real string) error {
	if ruling.Allowed {
		return nil
	}
	b.refusals.Note(profile.Refusal{Action: op.Action(), Target: real, Guard: ruling.Guard, Ruled: ruling.Ruled})
	return unix.EACCES
}
