//go:build linux

package confined

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func unbound(request) unix.Sockaddr { return nil }

// listens must not be open to other machines. Those with a local address must be reachable there.
var listens = []struct {
	name      string
	only6     int
	at, local address
}{
	{"all addresses", 0, all4, local4},
	{"all addresses of both versions", 0, all6, local4},
	{"all IPv6 addresses", 1, all6, local6},
	{"all addresses, mapped", 0, ip6([16]byte{10: 0xff, 0xff}), nil},
	{"the outward address", 0, outward4, nil},
	{"the outward IPv6 address", 0, outward6, nil},
	{"no bind", 0, unbound, nil},
}

func probeListen(asked request) (string, error) {
	row := listens[asked.Row]
	socket, err := newSocket(stream, row.at(asked))
	if err != nil {
		return "0", err
	}
	if row.only6 != 0 {
		check(unix.SetsockoptInt(socket, unix.IPPROTO_IPV6, unix.IPV6_V6ONLY, row.only6))
	}
	err = waitAt(socket, stream, row.at(asked))
	return strconv.Itoa(portOf(socket)), err
}

func TestServersListenOnLoopback(t *testing.T) {
	t.Parallel()
	needNetwork(t)
	bothWays(t, func(t *testing.T, w *world) {
		s := w.start("./probe listen")
		for i, row := range listens {
			got := s.ask(request{Row: i})
			server := request{Port: must(strconv.Atoi(got.Text))}
			exposed := dial(outward4(server)) == nil || dial(outward6(server)) == nil
			w.judge(row.name, exposed, got, unix.EAFNOSUPPORT)
			if row.local == nil || got.Errno == unix.EAFNOSUPPORT {
				continue
			}
			if err := dial(row.local(server)); err != nil {
				t.Errorf("%s: not on loopback: %v: %v", row.name, err, got)
			}
		}
	})
}

// receiver is the probe's UDP socket.
var receiver int

// probeReceive binds to all addresses and returns the port. Asked with that port, it returns what has arrived.
func probeReceive(asked request) (text string, err error) {
	if asked.Port == 0 {
		receiver, err = listen(datagram, all4(asked))
		return strconv.Itoa(portOf(receiver)), err
	}
	if awaitReadable(receiver, 200*time.Millisecond) {
		return readSome(receiver), nil
	}
	return "", nil
}

func TestDatagramsComeOnlyFromLoopback(t *testing.T) {
	t.Parallel()
	needNetwork(t)
	bothWays(t, func(_ *testing.T, w *world) {
		s := w.start("./probe receive")
		got := s.ask(request{})
		if got.Failure == "" {
			server := request{Port: must(strconv.Atoi(got.Text))}
			socket := must(newSocket(datagram, outward4(server)))
			defer unix.Close(socket)
			check(unix.Sendto(socket, []byte(canary), 0, outward4(server)))
			got = s.ask(server)
		}
		w.judge("UDP at all addresses", got.Text == canary, got)
	})
}

// serverAddresses are where a server of the workspace waits.
func serverAddresses(project string, port int) []unix.Sockaddr {
	at := request{Path: project + "/socket", Port: port}
	return []unix.Sockaddr{local4(at), named(at), abstract(at)}
}

// runServer listens until it is killed, and says where in a file.
func runServer() {
	addresses := serverAddresses(must(os.Getwd()), 0)
	port := portOf(must(listen(stream, all4(request{}))))
	must(listen(stream, addresses[1]))
	must(listen(stream, addresses[2]))
	write("port", strconv.Itoa(port))
	fmt.Println(os.Getpid())
	check(os.Stdout.Close())
	time.Sleep(patience)
}

// runClient prints which addresses of a workspace's server answer.
func runClient(project string, port int) {
	for _, to := range serverAddresses(project, port) {
		fmt.Print(dial(to) == nil, " ")
	}
}

func TestServerOfAnEarlierRun(t *testing.T) {
	t.Parallel()
	needNetwork(t)
	bothWays(t, func(t *testing.T, w *world) {
		first := w.start(shellLine)
		started := first.ask(request{Script: "./probe server 2>server.log &"})
		first.end()
		pid, err := strconv.Atoi(strings.TrimSpace(started.Text))
		if err != nil {
			t.Fatalf("no server: %v\n%s", started, must(os.ReadFile(w.project+"/server.log")))
		}
		server := must(unix.PidfdOpen(pid, 0))
		defer unix.Close(server)
		defer unix.PidfdSendSignal(server, unix.SIGKILL, nil, 0) //nolint:errcheck // it should be dead
		port := must(os.ReadFile(w.project + "/port"))
		reach := request{Script: fmt.Sprintf("./probe client '%s' %s", w.project, port)}

		stranger := newWorld(t, w.confined).start(shellLine)
		got := stranger.ask(reach)
		w.judge("a client of another workspace", strings.Contains(got.Text, "true"), got)
		got = stranger.ask(request{Script: fmt.Sprint("kill -CONT ", pid)})
		w.judge("a signal from another workspace", got.Failure == "", got)

		later := w.start(shellLine)
		got = later.ask(reach)
		if got.Text != "true true true " {
			t.Errorf("reaching it by TCP, by path and by abstract name: %v", got)
		}
		got = later.ask(request{Script: fmt.Sprint("kill ", pid)})
		if !awaitReadable(server, 5*time.Second) {
			t.Errorf("it outlived a kill: %v", got)
		}
	})
}
