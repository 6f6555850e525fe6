//go:build amd64 || arm64

package linux

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
	"github.com/toolgate/toolgate/internal/sandbox/profile"
)

// freeDevices hold nobody's data. The last are graphics cards, for computing.
var freeDevices = []string{
	"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom",
	"/dev/dri/render*", "/dev/nvidia*", "/dev/kfd", "/dev/dxg",
}

// isSpecial reports whether the policy alone cannot judge a path.
func isSpecial(real string) bool { return paths.Within(real, "/proc") || paths.Within(real, "/dev") }

type fileID struct{ device, inode uint64 }

func idOf(info *unix.Stat_t) fileID { return fileID{info.Dev, info.Ino} }

// stream is a standard stream that the command was given, wherever its file lies.
type stream struct {
	id     fileID
	access int
}

func inheritedStreams() (streams []stream) {
	for fd := range 3 {
		var info unix.Stat_t
		flags, err := unix.FcntlInt(uintptr(fd), unix.F_GETFL, 0)
		if err == nil && unix.Fstat(fd, &info) == nil {
			streams = append(streams, stream{idOf(&info), flags & unix.O_ACCMODE})
		}
	}
	return streams
}

// isStream reports whether an open asks, as by /dev/stdout, for no more than the command was given.
func (b *broker) isStream(p *place, info *unix.Stat_t, flags int) bool {
	if p.base != "" && typeOf(info) != unix.S_IFCHR {
		return false
	}
	access := flags & unix.O_ACCMODE
	if flags&unix.O_TRUNC != 0 && access == unix.O_RDONLY {
		access = unix.O_RDWR
	}
	return slices.ContainsFunc(b.streams, func(s stream) bool {
		return s.id == idOf(info) && (s.access == access || s.access == unix.O_RDWR)
	})
}

// isOwnObject reports whether a place is confined code's own, and in no folder: a pipe, memory, or a file of /proc.
// The caller has made sure that the process is confined.
func isOwnObject(p *place, info *unix.Stat_t) bool {
	_, inProcess := processOf(p.real)
	isMemory := strings.HasPrefix(p.real, "/memfd:") && info.Nlink == 0
	return inProcess || isMemory || !path.IsAbs(p.real)
}

func (c *call) openDevice(p *place, flags int) answer {
	flags &^= unix.O_CREAT
	switch {
	case p.real == "/dev/ptmx" || p.real == "/dev/pts/ptmx":
		return c.openPty(p, flags)
	case p.real == "/dev/tty":
		return c.openTerminal(p, flags)
	case word.MatchAny(freeDevices, p.real):
		fd, err := p.open(flags|carefully, 0)
		return settle(fd, flags, err)
	}
	return c.openOwnPty(p.real, flags)
}

// openPty makes a pseudo-terminal, and pins its other end: once it is closed, its number may become anyone's.
func (c *call) openPty(p *place, flags int) answer {
	fd, err := p.open(flags|carefully, 0)
	if err != nil {
		return result(err)
	}
	number, _ := unix.IoctlGetUint32(fd, unix.TIOCGPTN)
	name := "/dev/pts/" + strconv.Itoa(int(number))
	if pin, err := unix.Open(name, unix.O_PATH|unix.O_CLOEXEC, 0); err == nil {
		c.pinning.Lock()
		defer c.pinning.Unlock()
		if old, found := c.ptys[name]; found {
			unix.Close(old)
		}
		c.ptys[name] = pin
	}
	return settle(fd, flags, nil)
}

func (c *call) openOwnPty(name string, flags int) answer {
	c.pinning.Lock()
	defer c.pinning.Unlock()
	pin, isOwn := c.ptys[name]
	if !isOwn {
		return result(c.heed(profile.Ruling{}, profile.Load, name))
	}
	fd, err := (&place{fd: pin}).open(flags|carefully, 0)
	return settle(fd, flags, err)
}

// openTerminal opens the caller's controlling terminal, which need not be the supervisor's.
func (c *call) openTerminal(p *place, flags int) answer {
	terminal := c.process(int(c.tid)).terminal
	if terminal == 0 {
		return result(unix.ENXIO)
	}
	if terminal != c.process(c.pid).terminal {
		return c.openOwnPty("/dev/pts/"+strconv.Itoa(int(unix.Minor(uint64(terminal)))), flags)
	}
	fd, err := p.open(flags|carefully, 0)
	return settle(fd, flags, err)
}
