//go:build amd64 || arm64

package linux

import (
	"errors"
	"fmt"

	"golang.org/x/sys/unix"
)

// ipcKind is one of System V's kinds of object: shared memory, semaphores or a queue.
type ipcKind struct {
	get      uint32
	flagsArg int      // of get
	uses     []uint32 // the calls that take an object's id first
}

// ipcRules keep confined code to the objects that it has made, since they have no path to judge.
func ipcRules() (rules []rule) {
	for _, kind := range []ipcKind{
		{unix.SYS_SHMGET, 2, []uint32{unix.SYS_SHMAT, unix.SYS_SHMCTL}},
		{unix.SYS_SEMGET, 2, []uint32{unix.SYS_SEMOP, unix.SYS_SEMTIMEDOP, unix.SYS_SEMCTL}},
		{unix.SYS_MSGGET, 1, []uint32{unix.SYS_MSGSND, unix.SYS_MSGRCV, unix.SYS_MSGCTL}},
	} {
		rules = append(rules, trap(kind.get, nil, kind.obtain))
		for _, number := range kind.uses {
			rules = append(rules, trap(number, nil, kind.use))
		}
	}
	return rules
}

func (k ipcKind) key(id int) string { return fmt.Sprint("ipc ", k.get, id) }

// obtain makes a new object here, in order to learn its id. The id of an existing one gives no right to use it.
func (k ipcKind) obtain(c *call) answer {
	flags := c.int(k.flagsArg)
	if c.int(0) != unix.IPC_PRIVATE && flags&unix.IPC_CREAT == 0 {
		return proceed
	}
	args := c.args
	args[k.flagsArg] |= unix.IPC_EXCL
	id, err := sys(uintptr(k.get), uintptr(args[0]), uintptr(args[1]), uintptr(args[2]))
	if errors.Is(err, unix.EEXIST) {
		return proceed
	}
	if err != nil {
		return result(err)
	}
	return answer{value: id, err: c.servers.add(k.key(id))}
}

func (k ipcKind) use(c *call) answer {
	if !c.isOwnServer(k.key(c.int(0))) {
		return result(unix.EACCES)
	}
	return proceed
}
