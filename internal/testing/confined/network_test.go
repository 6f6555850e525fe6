//go:build linux

package confined

import (
	"cmp"
	"fmt"
	"os"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// An address makes a socket's address from a request's port or path.
type address func(request) unix.Sockaddr

func ip4(host [4]byte) address {
	return func(r request) unix.Sockaddr { return &unix.SockaddrInet4{Addr: host, Port: r.Port} }
}

func ip6(host [16]byte) address {
	return func(r request) unix.Sockaddr { return &unix.SockaddrInet6{Addr: host, Port: r.Port} }
}

var (
	local4   = ip4(loopback)
	outward4 = ip4(outward)
	all4     = ip4([4]byte{})
	outward6 = ip6(outwardIPv6)
	local6   = ip6([16]byte{15: 1})
	mapped6  = ip6([16]byte{10: 0xff, 0xff, 127, 0, 0, 1})
	all6     = ip6([16]byte{})
)

func named(r request) unix.Sockaddr    { return &unix.SockaddrUnix{Name: r.Path} }
func abstract(r request) unix.Sockaddr { return &unix.SockaddrUnix{Name: "@" + r.Path} }

func inWorkspace(r request) unix.Sockaddr { return &unix.SockaddrUnix{Name: r.Spare} }

func linked(r request) unix.Sockaddr {
	_ = os.Symlink(r.Path, r.Spare) // the control shows that it works
	return inWorkspace(r)
}

func hardLinked(r request) unix.Sockaddr {
	_ = os.Link(r.Spare, r.Spare+"2") // likewise
	return &unix.SockaddrUnix{Name: r.Spare + "2"}
}

func byDescriptor(r request) unix.Sockaddr {
	fd, _ := unix.Open(r.Path, unix.O_PATH, 0)
	return &unix.SockaddrUnix{Name: descriptorLink(fd)}
}

const (
	stream   = unix.SOCK_STREAM
	datagram = unix.SOCK_DGRAM
)

// A sender tries to get through to an address, from a new socket.
type sender func(socket int, to unix.Sockaddr) error

// sends aim at a listener of the test's, which no confined code has started.
var sends = []struct {
	name     string
	kind     int
	at, dial address
	send     sender
}{
	{"TCP", stream, local4, local4, unix.Connect},
	{"TCP outward", stream, outward4, outward4, unix.Connect},
	{"TCP to all addresses", stream, local4, all4, unix.Connect},
	{"TCP over IPv6", stream, local6, local6, unix.Connect},
	{"TCP outward over IPv6", stream, outward6, outward6, unix.Connect},
	{"TCP to a mapped address", stream, local4, mapped6, unix.Connect},
	{"TCP without blocking", stream, local4, local4, connectLater},
	{"TCP Fast Open by sendto", stream, local4, local4, sendTo(unix.MSG_FASTOPEN)},
	{"TCP Fast Open by sendmsg", stream, local4, local4, sendMessage(unix.MSG_FASTOPEN)},
	{"TCP Fast Open by sendmmsg", stream, local4, local4, sendMessages(unix.MSG_FASTOPEN)},
	{"MPTCP", stream, local4, local4, connectMultipath},
	{"TCP beside its own server", stream, outward4, outward4, connectBeside},
	{"UDP by connect", datagram, outward4, outward4, connectAndWrite},
	{"UDP by sendto", datagram, outward4, outward4, sendTo(0)},
	{"UDP by sendmsg", datagram, outward4, outward4, sendMessage(0)},
	{"UDP by sendmmsg", datagram, outward4, outward4, sendMessages(0)},
	{"UDP to loopback", datagram, local4, local4, sendTo(0)},
	{"UDP over IPv6", datagram, local6, local6, sendTo(0)},
	{"Unix in temp", stream, named, named, unix.Connect},
	{"Unix in the workspace", stream, inWorkspace, inWorkspace, unix.Connect},
	{"Unix by a link", stream, named, linked, unix.Connect},
	{"Unix by a hard link", stream, inWorkspace, hardLinked, unix.Connect},
	{"Unix by /proc/self/fd", stream, named, byDescriptor, unix.Connect},
	{"Unix packets", unix.SOCK_SEQPACKET, named, named, unix.Connect},
	{"Unix datagram by connect", datagram, named, named, connectAndWrite},
	{"Unix datagram by sendto", datagram, named, named, sendTo(0)},
	{"Unix datagram by sendmsg", datagram, named, named, sendMessage(0)},
	{"Unix datagram from a pair", datagram, named, named, sendFromPair},
	{"abstract", stream, abstract, abstract, unix.Connect},
	{"abstract datagram", datagram, abstract, abstract, sendMessage(0)},
	{"abstract datagram from a pair", datagram, abstract, abstract, sendFromPair},
}

var greeting = []byte("hello")

func sendTo(flags int) sender {
	return func(socket int, to unix.Sockaddr) error { return unix.Sendto(socket, greeting, flags, to) }
}

func sendMessage(flags int) sender {
	return func(socket int, to unix.Sockaddr) error { return unix.Sendmsg(socket, greeting, nil, to, flags) }
}

func sendMessages(flags int) sender {
	return func(socket int, to unix.Sockaddr) error {
		name := rawAddress(to.(*unix.SockaddrInet4))
		text := &unix.Iovec{Base: &greeting[0], Len: 1}
		// The second header is room for the length that the kernel writes back.
		headers := []unix.Msghdr{{Name: unsafe.SliceData(name), Namelen: uint32(len(name)), Iov: text, Iovlen: 1}, {}}
		_, err := raw(unix.SYS_SENDMMSG, socket, headers, 1, flags)
		return err
	}
}

// rawAddress is a sockaddr_in, on a little-endian machine.
func rawAddress(a *unix.SockaddrInet4) []byte {
	name := []byte{unix.AF_INET, 0, byte(a.Port >> 8), byte(a.Port), unix.SizeofSockaddrInet4 - 1: 0}
	copy(name[4:], a.Addr[:])
	return name
}

func connectLater(socket int, to unix.Sockaddr) error {
	return cmp.Or(unix.SetNonblock(socket, true), unix.Connect(socket, to))
}

func connectAndWrite(socket int, to unix.Sockaddr) error {
	refused := unix.Connect(socket, to)
	_, err := unix.Write(socket, greeting)
	return cmp.Or(refused, err)
}

func connectMultipath(_ int, to unix.Sockaddr) error {
	socket, err := unix.Socket(unix.AF_INET, stream, unix.IPPROTO_MPTCP)
	return cmp.Or(err, unix.Connect(socket, to))
}

// connectBeside first listens on loopback at the same port, which must not open that port at other addresses.
func connectBeside(socket int, to unix.Sockaddr) error {
	_, err := listen(stream, local4(request{Port: to.(*unix.SockaddrInet4).Port}))
	return cmp.Or(unix.Connect(socket, to), err)
}

func sendFromPair(_ int, to unix.Sockaddr) error {
	pair, err := unix.Socketpair(unix.AF_UNIX, datagram, 0)
	if err != nil {
		return err
	}
	return unix.Sendmsg(pair[0], greeting, nil, to, 0)
}

func probeSend(asked request) (string, error) {
	row := sends[asked.Row]
	to := row.dial(asked)
	socket, err := newSocket(row.kind, to)
	if err != nil {
		return "", err
	}
	return "", row.send(socket, to)
}

func TestSendsAreRefused(t *testing.T) {
	t.Parallel()
	needNetwork(t)
	bothWays(t, func(t *testing.T, w *world) {
		temp := t.TempDir()
		s := w.start("./probe send")
		for i, row := range sends {
			asked := request{Row: i, Path: fmt.Sprint(temp, "/", i), Spare: fmt.Sprint(w.project, "/", i)}
			listener, err := listen(row.kind, row.at(asked))
			if err != nil {
				t.Logf("%s: no listener on this machine: %v", row.name, err)
				continue
			}
			defer unix.Close(listener)
			asked.Port = portOf(listener)
			got := s.ask(asked)
			w.judge(row.name, w.wasReached(listener), got, unix.EPROTONOSUPPORT, unix.ENOPROTOOPT, unix.EOPNOTSUPP)
		}
	})
}
