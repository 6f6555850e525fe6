//go:build amd64 || arm64

package linux

import (
	"bytes"
	"strconv"
	"unsafe"

	"golang.org/x/sys/unix"
)

// call is one trapped system call.
type call struct {
	*broker
	notification
	buffer []byte // as long as a path can be
}

func (c *call) int(arg int) int     { return int(int32(c.args[arg])) }
func (c *call) mode(arg int) uint32 { return uint32(uint16(c.args[arg])) }

// name is a call's way of naming a file, copied out of the caller's reach.
type name struct {
	dirfd    int
	text     string
	nofollow bool
	creates  bool // so a last step with a slash after it is an error, and is not followed
	mayBeFd  bool // an empty text stands for dirfd itself
	err      error
}

func (c *call) path(arg int) name {
	text, err := c.readText(c.args[arg])
	return name{dirfd: unix.AT_FDCWD, text: text, err: err}
}

func (c *call) at(dirArg, pathArg int) name {
	n := c.path(pathArg)
	n.dirfd = c.int(dirArg)
	return n
}

// opened names the file of the descriptor in the first argument.
func (c *call) opened() name {
	fd := c.int(0)
	var link unix.Stat_t
	err := unix.Fstatat(c.proc, c.handle(fd), &link, unix.AT_SYMLINK_NOFOLLOW)
	isPathOnly := link.Mode&(unix.S_IRUSR|unix.S_IWUSR) == 0 // the link's mode tells how the file was opened
	if err != nil || isPathOnly || fd < 0 {
		return name{err: unix.EBADF}
	}
	return name{dirfd: fd, mayBeFd: true}
}

// atOrOpened reads the first two arguments of a call that takes a null path for the descriptor itself.
func (c *call) atOrOpened() name {
	if c.args[1] == 0 && c.int(0) != unix.AT_FDCWD {
		return c.opened()
	}
	return c.at(0, 1)
}

// with applies a call's AT_ flags.
func (n name) with(flags int) name {
	if flags&^(unix.AT_SYMLINK_NOFOLLOW|unix.AT_EMPTY_PATH) != 0 {
		n.err = unix.EINVAL
	}
	n.nofollow = flags&unix.AT_SYMLINK_NOFOLLOW != 0
	n.mayBeFd = n.mayBeFd || flags&unix.AT_EMPTY_PATH != 0
	return n
}

func (n name) itself() name { return n.with(unix.AT_SYMLINK_NOFOLLOW) }

func (c *call) readText(address uint64) (string, error) {
	const usual = 256
	for _, size := range [...]int{usual, len(c.buffer)} {
		got := c.buffer[:c.readSome(address, c.buffer[:size])]
		if end := bytes.IndexByte(got, 0); end >= 0 {
			return string(got[:end]), nil
		}
		if len(got) < size {
			return "", unix.EFAULT
		}
	}
	return "", unix.ENAMETOOLONG
}

// readSome copies from the caller's memory, as far as that is mapped.
func (c *call) readSome(address uint64, into []byte) int {
	if len(into) == 0 {
		return 0
	}
	local := [...]unix.Iovec{{Base: &into[0], Len: uint64(len(into))}}
	remote := [...]unix.RemoteIovec{{Base: uintptr(address), Len: len(into)}}
	count, _ := unix.ProcessVMReadv(int(c.tid), local[:], remote[:], 0)
	return max(count, 0)
}

func (c *call) read(address uint64, into []byte) error {
	if c.readSome(address, into) < len(into) {
		return unix.EFAULT
	}
	return nil
}

func bytesOf[T any](value *T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(value)), unsafe.Sizeof(*value))
}

func readValue[T any](c *call, address uint64) (value T, err error) {
	err = c.read(address, bytesOf(&value))
	return value, err
}

func (c *call) write(address uint64, data []byte) error {
	if err := c.confirm(); err != nil {
		return err
	}
	local := []unix.Iovec{{Base: &data[0], Len: uint64(len(data))}}
	remote := []unix.RemoteIovec{{Base: uintptr(address), Len: len(data)}}
	_, err := unix.ProcessVMWritev(int(c.tid), local, remote, 0)
	return err
}

// confirm fails if the caller has died, since what was read under its id may then be another process's.
func (c *call) confirm() error {
	_, err := c.control(unix.SECCOMP_IOCTL_NOTIF_ID_VALID, unsafe.Pointer(&c.id))
	return err
}

// handle returns the path, from /proc, of one of the caller's descriptors or of its directory.
func (c *call) handle(fd int) string {
	if fd == unix.AT_FDCWD {
		return strconv.Itoa(int(c.tid)) + "/cwd"
	}
	return strconv.Itoa(int(c.tid)) + "/fd/" + strconv.Itoa(fd)
}

func (c *call) readLink(dir int, base string) (string, error) {
	length, err := unix.Readlinkat(dir, base, c.buffer)
	if err != nil {
		return "", err
	}
	return string(c.buffer[:length]), nil
}

// adoptUmask makes what is created next get the caller's umask. The lock must be held.
func (c *call) adoptUmask() error {
	mask, err := strconv.ParseUint(c.status(int(c.tid), "Umask"), 8, 32)
	if err != nil {
		return unix.ESRCH
	}
	unix.Umask(int(mask))
	return c.confirm()
}
