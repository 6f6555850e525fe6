//go:build amd64 || arm64

package linux

import (
	"errors"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	socketFlags  = unix.SOCK_CLOEXEC | unix.SOCK_NONBLOCK
	maxAddress   = 128 // struct sockaddr_storage
	familyLength = 2
)

// socket allows the kinds of socket that reach nothing without connect.
func (c *call) socket() answer {
	domain, kind, protocol := c.int(0), c.int(1)&^socketFlags, c.int(2)
	isInternet := domain == unix.AF_INET || domain == unix.AF_INET6
	switch {
	case domain == unix.AF_NETLINK && (protocol == unix.NETLINK_ROUTE || protocol == unix.NETLINK_SOCK_DIAG):
		return proceed // for listing interfaces and sockets
	case !isInternet && domain != unix.AF_UNIX:
		return result(unix.EAFNOSUPPORT)
	case kind == unix.SOCK_DGRAM && (protocol == 0 || protocol == unix.IPPROTO_UDP):
		return muteSocket(domain, c.int(1))
	case domain == unix.AF_UNIX && (kind == unix.SOCK_STREAM || kind == unix.SOCK_SEQPACKET):
		return proceed
	case kind == unix.SOCK_STREAM && (protocol == 0 || protocol == unix.IPPROTO_TCP):
		return proceed
	}
	return result(unix.EPROTONOSUPPORT)
}

// muteSocket makes a datagram socket that cannot send, since no filter can see where a datagram goes.
// Programs need one to list interfaces and to choose among addresses.
func muteSocket(domain, kind int) answer {
	fd, err := unix.Socket(domain, kind|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return result(err)
	}
	if err := unix.Shutdown(fd, unix.SHUT_WR); err != nil && !errors.Is(err, unix.ENOTCONN) { // which still shuts it
		unix.Close(fd)
		return result(err)
	}
	return give(fd, kind)
}

// socketPair gives packets in place of datagrams, which either end could also send to any other socket.
func (c *call) socketPair() answer {
	flags := c.int(1) & socketFlags
	switch kind := c.int(1) &^ socketFlags; {
	case c.int(0) != unix.AF_UNIX:
		return result(unix.EOPNOTSUPP)
	case kind == unix.SOCK_STREAM || kind == unix.SOCK_SEQPACKET:
		return proceed
	}
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_SEQPACKET|unix.SOCK_CLOEXEC|flags, 0)
	if err != nil {
		return result(err)
	}
	var numbers [2]int32
	for i, fd := range pair {
		number, failure := c.hand(give(fd, flags))
		numbers[i] = int32(number)
		err = errors.Join(err, failure)
	}
	if err != nil {
		return result(err)
	}
	return result(c.write(c.args[3], bytesOf(&numbers)))
}

// socket is a copy of one of the caller's.
type socket struct{ fd, domain, kind int }

func (s socket) close() { unix.Close(s.fd) }

func (s socket) isInternet() bool { return s.domain == unix.AF_INET || s.domain == unix.AF_INET6 }

// apply makes a call that takes an address as the caller spelled it.
func (s socket) apply(number uintptr, address []byte) error {
	_, err := sys(number, uintptr(s.fd), uintptr(unsafe.Pointer(unsafe.SliceData(address))), uintptr(len(address)))
	return err
}

func (c *call) borrowSocket() (s socket, err error) {
	s.fd, err = c.borrow(c.int(0))
	if err != nil {
		return s, err
	}
	s.domain, err = unix.GetsockoptInt(s.fd, unix.SOL_SOCKET, unix.SO_DOMAIN)
	if err == nil {
		s.kind, err = unix.GetsockoptInt(s.fd, unix.SOL_SOCKET, unix.SO_TYPE)
	}
	if err != nil {
		s.close()
	}
	return s, err
}

// withAddress runs a step with the socket and the address of a connect or a bind.
func (c *call) withAddress(do func(socket, []byte) error) error {
	if c.int(2) < familyLength || c.int(2) > maxAddress {
		return unix.EINVAL
	}
	address := make([]byte, c.int(2))
	if err := c.read(c.args[1], address); err != nil {
		return err
	}
	s, err := c.borrowSocket()
	if err != nil {
		return err
	}
	defer s.close()
	return do(s, address)
}

// connect may have to wait for a server with a full queue.
func (*call) connect() answer {
	return answer{wait: func(c *call) answer { return result(c.withAddress(c.connectTo)) }}
}

func (c *call) connectTo(s socket, address []byte) error {
	switch {
	case s.domain == unix.AF_UNIX:
		return c.connectLocal(s, address)
	case s.isInternet() && s.kind == unix.SOCK_STREAM:
		return c.connectTCP(s, address)
	case s.isInternet(), s.domain == unix.AF_NETLINK:
		return s.apply(unix.SYS_CONNECT, address)
	}
	return unix.EACCES
}

func (c *call) bind() answer {
	return result(c.withAddress(func(s socket, address []byte) error {
		switch {
		case s.domain == unix.AF_UNIX:
			return c.bindLocal(s, address)
		case s.isInternet():
			return bindLoopback(s, address)
		case s.domain == unix.AF_NETLINK:
			return s.apply(unix.SYS_BIND, address)
		}
		return unix.EACCES
	}))
}

func (c *call) listen() answer {
	s, err := c.borrowSocket()
	if err != nil {
		return result(err)
	}
	defer s.close()
	if s.isInternet() && s.kind == unix.SOCK_STREAM {
		return result(c.listenTCP(s, c.int(1)))
	}
	return result(unix.Listen(s.fd, c.int(1)))
}
