//go:build linux

package confined

import (
	"errors"
	"time"

	"golang.org/x/sys/unix"
)

func newSocket(kind int, at unix.Sockaddr) (int, error) {
	family := unix.AF_INET
	switch at.(type) {
	case *unix.SockaddrInet6:
		family = unix.AF_INET6
	case *unix.SockaddrUnix:
		family = unix.AF_UNIX
	}
	return unix.Socket(family, kind|unix.SOCK_CLOEXEC, 0)
}

// listen returns a socket that waits at an address. With none, the kernel chooses.
func listen(kind int, at unix.Sockaddr) (int, error) {
	socket, err := newSocket(kind, at)
	if err != nil {
		return -1, err
	}
	return socket, waitAt(socket, kind, at)
}

func waitAt(socket, kind int, at unix.Sockaddr) (err error) {
	if at != nil {
		err = unix.Bind(socket, at)
	}
	if err != nil || kind == datagram {
		return err
	}
	return unix.Listen(socket, unix.SOMAXCONN)
}

func portOf(socket int) int {
	name, _ := unix.Getsockname(socket)
	switch name := name.(type) {
	case *unix.SockaddrInet4:
		return name.Port
	case *unix.SockaddrInet6:
		return name.Port
	}
	return 0
}

// dial connects to an address, and hangs up.
func dial(to unix.Sockaddr) error {
	socket, err := newSocket(stream, to)
	if err != nil {
		return err
	}
	defer unix.Close(socket)
	return unix.Connect(socket, to)
}

// wasReached reports whether a connection or a datagram waits at a listener.
// Delivery within a machine is all but immediate, so only a control waits long.
func (w *world) wasReached(listener int) bool {
	if w.confined {
		return awaitReadable(listener, 5*time.Millisecond)
	}
	return awaitReadable(listener, time.Second)
}

// awaitReadable also tells whether the process of a pidfd has ended.
func awaitReadable(fd int, limit time.Duration) bool {
	for {
		ready, err := unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}, int(limit.Milliseconds()))
		if !errors.Is(err, unix.EINTR) {
			return must(ready, err) > 0
		}
	}
}
